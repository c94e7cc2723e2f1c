//! The end of a Yatzy game: the winner, and the way on to the high scores.

use super::felt::draw_felt;
use super::layout::Layout;
use super::{HighScores, YatzyReview, advice};
use super::{card_picture, podium};
use crate::records::Challenge;
use crate::records::{Slot, YatzyList, YatzyPlay};
use crate::scenes::Context;
use crate::scenes::daily::Daily;
use crate::scenes::message::Message;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::text_entry::{Entered, TextEntry};
use crate::scenes::parts::{effects, phrases};
use crate::scenes::records::PeoplePage;
use crate::scenes::start::NewGame;
use crate::ui::font::LINE;
use crate::ui::host::Sound;
use crate::ui::{Art, Colour, Scroll, Style, Ui};
use crate::ui::{Button, Rect};
use crate::words::{Text, is_numbered_player};
use crate::yatzy::Game;

pub struct Ending {
    at: u64,
    has_asked: bool,
    words: Scroll,
}

fn people(game: &Game) -> impl DoubleEndedIterator<Item = usize> {
    (0..game.players().len()).filter(|&seat| game.players()[seat].computer.is_none())
}

fn is_won_by_a_person(game: &Game) -> bool {
    people(game).any(|seat| game.leaders().contains(&seat))
}

fn result(ui: &Ui, game: &Game) -> String {
    let leaders = game.leaders();
    let names: Vec<&str> = leaders.iter().map(|&seat| game.players()[seat].name.as_str()).collect();
    match (game.players().len(), &names[..]) {
        (1, _) => ui.text(Text::YatzyGameOver).to_owned(),
        (_, [name]) => ui.language.yatzy_winner(name),
        _ => ui.language.yatzy_tie(names.join(", ")),
    }
}

fn best_total(ui: &Ui, game: &Game) -> String {
    phrases::points(ui, game.cards().iter().map(|card| card.total().into()).max().unwrap_or(0))
}

impl Ending {
    pub fn new(at: u64) -> Self {
        Self { at, has_asked: false, words: Scroll::default() }
    }

    pub fn tell(&self, ui: &mut Ui, cx: &mut Context, play: &YatzyPlay) {
        for seat in people(&play.game) {
            // For the statistics, whether or not anyone opens it.
            let _ = cx.solutions.review(&play.info.id, &play.game, seat);
        }
        ui.play(if is_won_by_a_person(&play.game) { Sound::Win } else { Sound::Score });
        ui.announce(format!("{} {}", result(ui, &play.game), best_total(ui, &play.game)));
    }

    pub fn celebrate(&self, ui: &mut Ui, game: &Game) {
        if is_won_by_a_person(game) {
            effects::confetti(ui, ui.metrics.full, self.at);
        }
    }

    pub fn update(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout, play: &YatzyPlay) {
        let (game, id) = (&play.game, &play.info.id);
        if game.players().len() > 1 {
            let both = Rect {
                h: layout.message.h + GAP + layout.table.h,
                y: layout.message.y,
                ..layout.table
            };
            podium::draw(ui, cx, both, play, &result(ui, game));
        } else {
            self.write_alone(ui, cx, layout, play);
        }
        let mut actions = layout.action;
        let onward = actions.cut_right((actions.w / 4).max(66), GAP);
        let [review, share, rematch] = actions.columns(GAP);
        if ui.button(review, Button::new(Text::ReviewTitle).symbol(Art::Chart)) {
            cx.push(YatzyReview::new(id.clone(), game.clone()));
        }
        if game.has_real_dice() {
            if ui.button(share, Button::new(Text::YatzyPicture).only(Art::Share)) {
                card_picture::share(ui, cx, game);
            }
        } else if ui.button(share, Button::new(Text::ChallengeButton).symbol(Art::Share)) {
            cx.send(Message::ChallengeWith { id: id.clone(), seat: None });
        }
        if ui.button(rematch, Button::new(Text::YatzyRematch).symbol(Art::Die)) {
            cx.send(Message::Start(NewGame::like(game)));
        }
        if let Some(code) = &play.challenge {
            if page::onward(ui, onward, Text::ChallengeCompare, self.at)
                && let Ok(theirs) = Challenge::from_code(code)
            {
                cx.send(Message::Compare { theirs: theirs.into(), own: None });
            }
        } else if page::onward(ui, onward, Text::CommonContinue, self.at) {
            match play.info.slot() {
                Slot::Daily => {
                    cx.home();
                    cx.push(Daily::default());
                }
                _ if game.has_real_dice() => {
                    cx.home();
                    cx.push(PeoplePage::default());
                }
                _ => cx.push(HighScores::after(play)),
            }
            self.ask_nickname(ui, cx, play);
        }
    }

    fn write_alone(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout, play: &YatzyPlay) {
        let game = &play.game;
        let felt = draw_felt(ui, layout.table).inset(2);
        let has_trophy = felt.h >= 110;
        let mut area = felt.at_most(felt.w, if has_trophy { 108 } else { 64 });
        if has_trophy {
            ui.canvas.icon(Art::Trophy, area.cut_top(36, 8), 4, Colour::GOLD);
        }
        ui.label(area.cut_top(20, 5), &result(ui, game), Style::TEXT.bold().big().centred());
        ui.label(area.cut_top(20, 5), &best_total(ui, game), Style::HEADING.big().centred());
        let unranked = phrases::unranked(ui, &play.info.unranked);
        ui.label(area.cut_top(LINE, 0), &unranked, Style::TEXT.centred().may_cut());

        let review = game.can_review(0).then(|| cx.solutions.review(&play.info.id, game, 0));
        layout.write(ui, &mut self.words, &mut |ui, area| {
            page::warn_if_unsaved(ui, cx, area);
            match &review {
                Some(Ok(review)) => ui.paragraph(
                    area,
                    &advice::summary(ui, review, game.card().total()),
                    Style::TEXT,
                    0,
                ),
                Some(Err(share)) => advice::progress(ui, area, *share),
                None => ui.paragraph(area, ui.text(Text::ReviewNeedsThrows), Style::DIM, 0),
            }
        });
    }

    /// Asks, once, those who reached the top ten without having given a name at the start.
    pub fn ask_nickname(&mut self, ui: &Ui, cx: &mut Context, play: &YatzyPlay) {
        if std::mem::replace(&mut self.has_asked, true) {
            return;
        }
        let (game, id) = (&play.game, &play.info.id);
        let history = cx.records.history().clone();
        let scores =
            history.high_scores(YatzyList { rules: *game.rules(), played_in_terminal: false });
        // The last to be pushed is the first to be asked.
        for (place, score) in scores.iter().enumerate().rev().filter(|(_, it)| it.entry.id() == id)
        {
            if is_numbered_player(&game.players()[score.seat].name) {
                let title =
                    ui.language.scores_nickname(place + 1, phrases::points(ui, score.value));
                let is_remembered = people(game).count() == 1;
                let entered =
                    Entered::ResultName { id: id.clone(), seat: score.seat, is_remembered };
                cx.push(TextEntry::name(title, score.name, entered));
            }
        }
    }
}
