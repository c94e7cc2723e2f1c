//! The end of a Yatzy game: the podium, the nickname, and the way on to the high scores.

use super::characters::Reaction;
use super::scoreboard::{self, Marks, SheetView};
use super::verdict::{Standing, Verdict};
use super::whole_card::WholeCard;
use super::{HighScores, NewTable, YatzyReview, layout, podium};
use crate::records::{GameKind, YatzyPlay};
use crate::scenes::faces::Face;
use crate::scenes::onward::Onward;
use crate::scenes::parts::ending::{EndingCard, send_button};
use crate::scenes::parts::{effects, page, phrases};
use crate::scenes::records::{PeoplePage, ResultName, Rewards};
use crate::scenes::{Context, daily, matches};
use crate::ui::host::{Key, Sound};
use crate::ui::space::{GAP, RIM, TIGHT};
use crate::ui::{Art, Button, Colour, Control, Rect, Role, Style, Ui, font};
use crate::words::{Text, is_numbered_player};
use crate::yatzy::{Game, Skill, autoplay};

/// Upright, the card stays in view if its lines can be this high.
const LEAST_LINE: i32 = 10;

#[derive(Clone, Copy)]
enum Next {
    Menu,
    Review,
    Send,
    Rematch,
    Onward(Onward),
    Lists,
}

pub struct Ending {
    at: u64,
    standing: Standing,
    /// What the game has earned, or what help has cost it.
    note: String,
    /// What the best computer scores with a daily game's dice, once that is known.
    par: Option<u16>,
    /// The seats whose nickname has been asked for.
    asked: Vec<usize>,
    sheet: SheetView,
}

/// The game under the nicknames that have been given since it ended.
fn with_nicknames(cx: &Context, play: &YatzyPlay, game: &Game) -> Game {
    let mut game = game.clone();
    if let Some(entry) = cx.records.history().find(&play.info.id) {
        for seat in entry.named_seats() {
            game.rename_player(seat, &entry.names()[seat].text);
        }
    }
    game
}

impl Ending {
    /// `shown` is the game with the cards of its match beside it, if it has one.
    pub fn begin(ui: &mut Ui, cx: &mut Context, play: &YatzyPlay, shown: &Game) -> Self {
        let standing = Standing::of(&cx.records, play);
        let mut notes = Vec::from_iter(daily::streak_note(cx, &play.info));
        notes.extend(Rewards::news(cx));
        if standing.has_lost_place {
            notes.push(phrases::unranked(ui, &play.info.unranked));
        }
        let is_undecided = play.info.match_id.is_some() && shown.players().len() == 1;
        notes.extend(is_undecided.then(|| ui.text(Text::MatchSendToSee).to_owned()));
        let note = notes.join("\n");
        let ending = Self {
            at: cx.now.steady,
            standing,
            note,
            par: None,
            asked: Vec::new(),
            sheet: SheetView::default(),
        };
        let Verdict { is_happy, title, result, sentence } = ending.verdict(ui, play, shown);
        ui.play(if is_happy { Sound::Win } else { Sound::Score });
        ui.announce(format!("{title} {result}. {sentence} {}", ending.note).trim_end().to_owned());
        if let Some(reaction) = Reaction::to_ending(shown.players(), &shown.leaders()) {
            ui.announce(reaction.words(shown.players(), ui.language));
        }
        ending
    }

    fn verdict(&self, ui: &Ui, play: &YatzyPlay, shown: &Game) -> Verdict {
        let has_rival = shown.players().len() > play.game.players().len();
        Verdict::of(ui, shown, has_rival, &self.standing)
    }

    /// Queues the reviews. The statistics take the people's.
    pub fn start_reviews(&mut self, cx: &mut Context, play: &YatzyPlay) {
        if play.info.daily.is_some()
            && self.par.is_none()
            && let Ok(solution) = cx.solutions.get(play.game.rules())
        {
            self.par = Some(autoplay(Skill::Perfect, play.game.seed(), &solution).card().total());
        }
        for seat in (0..play.game.players().len()).filter(|&seat| play.game.can_review(seat)) {
            cx.solutions.start_review(&play.info.id, &play.game, seat);
        }
    }

    pub fn update(&mut self, ui: &mut Ui, cx: &mut Context, play: &YatzyPlay, shown: &Game) {
        let game = with_nicknames(cx, play, shown);
        let faces = Face::of_table(&cx.records, game.players());
        let verdict = self.verdict(ui, play, &game);
        let again = if game.players().len() > 1 { Text::YatzyRematch } else { Text::CommonNewGame };
        let onward = match Onward::after(cx, &play.info, GameKind::Yatzy) {
            Some(onward) => onward.button().gives(Next::Onward(onward)),
            None => Button::new(Text::CommonContinue).gives(Next::Lists),
        };
        let par = self.par.map(|points| ui.language.daily_par(phrases::points(ui, points.into())));
        let note = format!("{}\n{}", par.unwrap_or_default(), self.note);
        let menu = Button::new(Text::CommonToMenu).showing(ui.text(Text::CommonBack));
        let buttons = [
            menu.icon(Art::Back).gives(Next::Menu),
            Button::new(Text::ReviewTitle).icon(Art::Chart).gives(Next::Review),
            send_button().gives(Next::Send),
            Button::new(again).icon(Art::Die).gives(Next::Rematch),
            onward,
        ];
        let card = EndingCard {
            at: self.at,
            is_happy: verdict.is_happy,
            title: &verdict.title,
            result: &verdict.result,
            sentence: &verdict.sentence,
            note: note.trim(),
            figures: &[],
            buttons: &buttons,
        };

        let (mut area, mut sheet) = layout::sides(ui, &game);
        let asked = self.asked_seat(play, &game);
        let question_height = if asked.is_some() { ui.metrics.target + GAP } else { 0 };
        let height = card.height(ui, cx, area.w).min(area.h - question_height);
        let mut words = area.cut_bottom(height + question_height, GAP);
        if sheet.is_none() && area.h >= podium::LIKED_HEIGHT + scoreboard::height(&game, LEAST_LINE)
        {
            let stage = area.cut_bottom(podium::LIKED_HEIGHT, GAP);
            sheet = Some(std::mem::replace(&mut area, stage));
        }
        if area.h < podium::LEAST_HEIGHT {
            words = Rect { y: area.y, h: words.bottom() - area.y, ..words };
        } else {
            if sheet.is_none() {
                let button = Button::new(Text::SheetWhole).icon(Art::List);
                let row = page::row(ui, &mut area);
                if ui.button(row, button) {
                    cx.push(WholeCard::new(game.clone()));
                }
            }
            podium::draw(ui, area, &game, &faces);
        }
        if let Some(seat) = asked {
            self.ask_nickname(ui, cx, page::row(ui, &mut words), play, &game, seat);
        }
        let next = card.show(ui, cx, words).or_else(|| ui.key(Key::Escape).then_some(Next::Menu));
        if game.players().len() > 1 {
            podium::transcribe(ui, &game);
        }
        if let Some(rect) = sheet {
            scoreboard::update(ui, cx, &mut self.sheet, rect, &game, Marks::default());
        }
        if verdict.is_happy {
            effects::confetti(ui, ui.metrics.full, self.at);
        }
        if let Some(next) = next {
            go_on(ui, cx, play, next);
        }
    }

    /// Those in the top ten who gave no name are asked in turn, and a lone person always.
    fn asked_seat(&self, play: &YatzyPlay, named: &Game) -> Option<usize> {
        let players = play.game.players();
        let is_alone = players.iter().filter(|player| player.computer.is_none()).count() == 1;
        let seats = self.standing.listed.iter().map(|listed| listed.seat);
        let mut asked = seats.filter(|&seat| is_alone || is_numbered_player(&players[seat].name));
        let is_nameless = |seat: &usize| is_numbered_player(&named.players()[*seat].name);
        let next = asked.clone().filter(is_nameless).find(|seat| !self.asked.contains(seat));
        next.or(asked.next_back())
    }

    fn ask_nickname(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        row: Rect,
        play: &YatzyPlay,
        game: &Game,
        seat: usize,
    ) {
        let name = &game.players()[seat].name;
        let control = Control::new(Role::TextField, Text::OverNickname).with_value(name);
        let response = ui.interact(row, control);
        ui.ring(row, response);
        let mut inside = ui.panel(row).pad(0, TIGHT - RIM);
        let question = ui.text(Text::OverNickname);
        ui.label(inside.cut_left(font::width(question, true), GAP), question, Style::TEXT.bold());
        let mut field = ui.paper(inside.pad(0, 1)).pad(TIGHT, 0);
        let pen = if response.hovered { Colour::PRINT_BLUE } else { Colour::PRINT_DIM };
        ui.canvas.icon(Art::Pen, field.cut_right(font::CAP, TIGHT), 1, pen);
        ui.caption(field, name, Style::PRINT.bold().may_cut());
        let listed = self.standing.listed.iter().find(|listed| listed.seat == seat);
        if let Some(listed) = listed.filter(|_| response.clicked) {
            let points = phrases::points(ui, game.cards()[seat].total().into());
            let title = ui.language.scores_nickname(listed.place, points);
            self.asked.push(seat);
            cx.push(ResultName { id: play.info.id.clone(), seat }.dialog(title, name));
        }
    }
}

fn go_on(ui: &mut Ui, cx: &mut Context, play: &YatzyPlay, next: Next) {
    let game = with_nicknames(cx, play, &play.game);
    match next {
        Next::Menu => cx.back(),
        Next::Review => cx.push(YatzyReview::new(play.info.id.clone(), game)),
        Next::Send => matches::send_game(ui, cx, &play.info.id),
        Next::Rematch => match play.info.match_id.filter(|_| play.info.daily.is_none()) {
            Some(id) => matches::rematch(cx, id),
            None => NewTable::like(&game).start(cx),
        },
        Next::Onward(onward) => onward.follow(cx),
        Next::Lists if game.has_real_dice() => {
            cx.home();
            cx.push(PeoplePage::default());
        }
        Next::Lists => cx.push(HighScores::after(&YatzyPlay { game, ..play.clone() })),
    }
}
