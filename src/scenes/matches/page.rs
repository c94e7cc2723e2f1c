//! One match: its table, and what is to be done next.

use super::side_by_side::SideBySide;
use super::{friends_name, standings};
use crate::matches::{self, Deal, Friend, Match, Table, Turn};
use crate::records::{MatchId, Records, Score};
use crate::scenes::parts::{page, phrases};
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene, daily};
use crate::ui::space::{GAP, WIDE};
use crate::ui::{Art, Button, Rect, Scroll, Style, Ui};
use crate::words::{self, Text};
use std::cmp::Ordering;

pub struct MatchPage {
    id: MatchId,
    /// `None` once the match is removed.
    table: Option<Table>,
    /// `None` if only the results of a released challenge are known.
    game: Option<Match>,
    friends: Vec<Friend>,
    scroll: Scroll,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Play,
    Send,
    Rematch,
    Remove,
}

impl Action {
    fn button(self) -> Button<'static> {
        match self {
            Self::Play => Button::new(Text::MatchPlay).icon(Art::Right),
            Self::Send => Button::new(Text::MatchSend).icon(Art::Share),
            Self::Rematch => Button::new(Text::MatchRematch).icon(Art::Plus),
            Self::Remove => Button::new(Text::MatchRemove).icon(Art::Erase),
        }
    }
}

impl MatchPage {
    pub fn new(id: MatchId) -> Self {
        Self { id, table: None, game: None, friends: Vec::new(), scroll: Scroll::default() }
    }

    fn write(&self, ui: &mut Ui, cx: &mut Context, area: &mut Rect, table: &Table) {
        ui.text_line(area, &headline(ui, table), Style::HEADING.big().centred().may_cut(), GAP);
        ui.paragraph(area, &self.about(ui, cx, table), Style::DIM.centred(), WIDE);
        if let Some(index) = standings::draw(ui, &cx.records, area, table)
            && let Some(game) = &self.game
        {
            SideBySide::open(ui, cx, game, table, &table.standings[index]);
        }
        for other in table.others().filter(|_| table.turn != Turn::Play) {
            let friend = self.friends.iter().find(|it| it.id == other.friend(&cx.records));
            if let Some(Friend { name, meetings, .. }) = friend.filter(|it| it.meetings.games() > 1)
            {
                let name = friends_name(name, ui.language);
                let score =
                    ui.language.match_score(name, meetings.won, meetings.tied, meetings.lost);
                ui.paragraph(area, &score, Style::TEXT.centred(), GAP);
            }
        }
        let advice = match table.turn {
            Turn::Play => Text::MatchAdvicePlay,
            Turn::Send => Text::MatchAdviceSend,
            Turn::Waiting => Text::MatchAdviceWaiting,
            Turn::Done if self.game.is_some() => Text::MatchAdviceDone,
            Turn::Done => return,
        };
        ui.paragraph(area, ui.text(advice), Style::DIM.centred(), GAP);
    }

    fn about(&self, ui: &Ui, cx: &Context, table: &Table) -> String {
        if let Some(day) = table.day {
            return daily::dated_title(ui, table.game, day);
        }
        let variant = match self.game.as_ref().map(|game| &game.deal) {
            Some(Deal::Mines { board, .. }) => {
                phrases::board(ui, board.size(), board.mine_count(), false, false)
            }
            Some(&Deal::Yatzy { rules, has_own_dice, .. }) => {
                let dice = if has_own_dice { Text::MatchOwnDice } else { Text::MatchSameDice };
                format!("{}. {}.", cx.settings().name_of(rules, ui.language), ui.text(dice))
            }
            Some(Deal::Hunt(field)) => words::hunt::variant(field.variant, ui.language),
            Some(Deal::Puzzle(_)) => return ui.text(Text::MatchPuzzle).into(),
            None => phrases::date_of(ui, table.at),
        };
        format!("{}, {variant}", ui.text(table.game))
    }

    fn act(&self, cx: &mut Context, action: Action) {
        let id = self.id;
        match action {
            Action::Play => super::play(cx, id),
            Action::Send => super::send(cx, id),
            Action::Rematch => super::rematch(cx, id),
            Action::Remove => {
                let text = cx.language().text(Text::MatchRemoveQuestion).to_owned();
                let question = Question::new(Text::MatchRemove, text).or_cancel();
                cx.push(question.answer(Text::MatchRemove, move |_, cx| {
                    matches::remove(&mut cx.records, id);
                }));
            }
        }
    }
}

/// Only what is certain: while anyone plays, no one has won.
fn headline(ui: &Ui, table: &Table) -> String {
    let language = ui.language;
    let Some(own) = table.own().filter(|own| own.score != Score::Unfinished) else {
        return ui.text(Text::MatchYourTurn).into();
    };
    let others = Vec::from_iter(table.others());
    let is_anyone_playing = others.iter().any(|other| other.score == Score::Unfinished);
    let Some(best) = others.first().filter(|_| !is_anyone_playing) else {
        return own.score.describe(language);
    };
    let name = friends_name(&best.name, language);
    let is_lead_shared = others.get(1).is_some_and(|second| second.compare(best).is_eq());
    match own.compare(best) {
        Ordering::Greater if others.len() == 1 => language.match_beat(name),
        Ordering::Greater => ui.text(Text::MatchWon).into(),
        Ordering::Equal => ui.text(Text::MatchTied).into(),
        Ordering::Less if is_lead_shared => language.match_place(table.place_of(own)),
        Ordering::Less => language.match_wins(name),
    }
}

impl Scene for MatchPage {
    fn read_records(&mut self, records: &Records) {
        self.table = matches::table_of(records, self.id);
        self.game = matches::load(records, self.id);
        self.friends = matches::friends(records);
    }

    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        if self.table.is_none() {
            cx.back();
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::MatchTitle, 420);
        let Some(table) = &self.table else {
            return;
        };
        let next = match table.turn {
            Turn::Play => Action::Play,
            Turn::Send | Turn::Waiting => Action::Send,
            Turn::Done => Action::Rematch,
        };
        let last = if table.turn == Turn::Play { Action::Play } else { Action::Rematch };
        let offers = [Action::Remove, Action::Send, last].map(|action| {
            let button = action.button();
            if action == next { button.primary() } else { button }.gives(action)
        });
        if self.game.is_some()
            && let Some(action) = ui.foot_buttons(&mut area, &offers)
        {
            self.act(cx, action);
        }
        let mut scroll = self.scroll;
        page::form(ui, &mut scroll, &mut area, &mut |ui, area| self.write(ui, cx, area, table));
        self.scroll = scroll;
    }
}
