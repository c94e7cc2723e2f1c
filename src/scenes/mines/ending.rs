//! What is said and shown when a game of Minesweeper is over.

use super::board_view::BoardView;
use super::figures::GameFigures;
use super::race::Ghost;
use crate::mines::{Face, Game, Square, State};
use crate::records::{GameKind, History, MinesPlay, MinesResult, MinesSummary, Unranked};
use crate::scenes::parts::figures::Figure;
use crate::scenes::parts::{effects, phrases};
use crate::scenes::records::Rewards;
use crate::scenes::{Context, daily, matches};
use crate::session::MinesSession;
use crate::ui::Ui;
use crate::words::Text;

/// A loss with this share of the safe squares open was close.
const CLOSE: f32 = 0.75;
const LIST_LENGTH: usize = 10;

/// The best that can truly be said of a game.
enum Praise {
    Opened { open: usize, safe: usize },
    FasterThan(String),
    SlowerThan(String),
    FurtherThan(String),
    Record { by_millis: u32 },
    FirstTime,
    Daily,
    Streak(u32),
    Place(usize),
    AllFound(u16),
}

pub struct Ending {
    pub at: u64,
    summary: MinesSummary,
    figures: GameFigures,
    praise: Praise,
    /// Then a cleared board need not be a win.
    is_in_match: bool,
    /// What kept a time that was good enough out of its list.
    lost_place_to: Vec<Unranked>,
    /// What the game has earned, and where it leaves the daily streak.
    news: Vec<String>,
    /// The par of a daily game.
    usual_millis: Option<u32>,
}

/// What the words on the ending's card are.
pub struct Words {
    pub title: &'static str,
    pub result: String,
    pub sentence: String,
    pub note: String,
}

fn against(friend: &Ghost, millis: u32) -> Option<Praise> {
    let name = friend.name.clone();
    let theirs = &friend.whole;
    match theirs.state() {
        State::Won(_) if millis < theirs.last_move_at() => Some(Praise::FasterThan(name)),
        State::Won(_) => (millis > theirs.last_move_at()).then_some(Praise::SlowerThan(name)),
        State::Lost | State::Playing => Some(Praise::FurtherThan(name)),
    }
}

fn praise_of_win(cx: &Context, play: &MinesPlay, summary: &MinesSummary) -> Praise {
    let history = cx.records.history();
    let times = summary.list(false).map_or_else(Vec::new, |it| history.best_times(it));
    let place = times.iter().position(|it| it.entry.id() == play.info.id);
    let streak = history.totals().of_level(summary.level).streak;
    match (place, times.get(1)) {
        (Some(0), Some(second)) => Praise::Record { by_millis: second.value - summary.millis },
        (Some(0), None) => Praise::FirstTime,
        _ if play.info.daily.is_some() => Praise::Daily,
        (Some(place @ ..3), _) => Praise::Place(place + 1),
        _ if streak > 1 && play.info.is_ranked() => Praise::Streak(streak),
        (Some(place), _) => Praise::Place(place + 1),
        (None, _) => Praise::AllFound(summary.mines),
    }
}

fn has_lost_a_place(history: &History, play: &MinesPlay, summary: &MinesSummary) -> bool {
    let would_enter = |list| {
        history.best_times(list).get(LIST_LENGTH - 1).is_none_or(|it| summary.millis < it.value)
    };
    summary.result == MinesResult::Won
        && phrases::was_for_a_list(&play.info)
        && summary.list(false).is_some_and(would_enter)
}

impl Ending {
    pub fn new(cx: &mut Context, session: &MinesSession, friend: Option<&Ghost>) -> Self {
        let play = session.play();
        let game = session.game();
        let summary = play.summary();
        let praise = if game.state() == State::Lost {
            let safe = game.size().area() - game.mine_count();
            let open = game.size().squares().filter(|&it| matches!(game.face(it), Face::Open(_)));
            Praise::Opened { open: open.count(), safe }
        } else {
            friend
                .filter(|_| !play.info.has(&Unranked::Undo))
                .and_then(|friend| against(friend, summary.millis))
                .unwrap_or_else(|| praise_of_win(cx, play, &summary))
        };
        let has_lost_place = has_lost_a_place(cx.records.history(), play, &summary);
        Self {
            at: cx.now.steady,
            figures: GameFigures::of_own(&summary, Some(game), Some(session.trace())),
            summary,
            praise,
            is_in_match: matches::with_table(&cx.records, &play.info, GameKind::Mines).is_some(),
            lost_place_to: if has_lost_place { play.info.unranked.clone() } else { Vec::new() },
            news: daily::streak_note(cx, &play.info).into_iter().chain(Rewards::news(cx)).collect(),
            usual_millis: play
                .info
                .daily
                .and_then(|_| cx.records.history().usual_daily_millis(&play.info.id)),
        }
    }

    fn is_lost(&self) -> bool {
        self.summary.result == MinesResult::Lost
    }

    pub fn is_happy(&self) -> bool {
        !self.is_lost() && !matches!(self.praise, Praise::SlowerThan(_))
    }

    pub fn figures(&self, ui: &Ui) -> Vec<Figure> {
        self.figures.list(ui)
    }

    fn sentence(&self, ui: &Ui) -> String {
        let language = ui.language;
        match &self.praise {
            Praise::Opened { open: 0, .. } => ui.text(Text::EndingBadStart).to_owned(),
            Praise::Opened { open, safe } => language.ending_opened(open, safe),
            Praise::FasterThan(name) => language.ending_faster(name),
            Praise::SlowerThan(name) => language.ending_slower(name),
            Praise::FurtherThan(name) => language.ending_further(name),
            Praise::Record { by_millis } => {
                language.ending_record(phrases::seconds(ui, *by_millis))
            }
            Praise::FirstTime => ui.text(Text::EndingFirstTime).to_owned(),
            Praise::Daily => ui.text(Text::EndingDaily).to_owned(),
            Praise::Streak(wins) => language.ending_streak(wins),
            Praise::Place(place) => language.ending_placed(place),
            Praise::AllFound(mines) => language.ending_all_found(mines),
        }
    }

    /// The time is exact for those who have asked for figures.
    pub fn words(&self, ui: &Ui, is_exact: bool) -> Words {
        let title = match self.praise {
            Praise::Opened { open, safe } if open as f32 >= CLOSE * safe as f32 => {
                Text::EndingSoClose
            }
            Praise::Opened { .. } => Text::EndingBoom,
            Praise::Record { .. } => Text::EndingCheer,
            Praise::SlowerThan(_) => Text::EndingCleared,
            Praise::AllFound(_) | Praise::Daily if self.is_in_match => Text::EndingCleared,
            _ => Text::EndingYouWon,
        };
        let time = if is_exact {
            phrases::seconds(ui, self.summary.millis)
        } else {
            phrases::rough_seconds(ui, self.summary.millis / 100 * 100)
        };
        let usual = self.usual_millis.map(|it| phrases::rough_seconds(ui, it / 1000 * 1000));
        let mut notes = Vec::from_iter(usual.map(|time| ui.language.daily_usual(time)));
        notes.extend(self.news.iter().cloned());
        notes.push(phrases::unranked(ui, &self.lost_place_to));
        Words {
            title: ui.text(title),
            result: if self.is_lost() { ui.language.ending_lost(time) } else { time },
            sentence: self.sentence(ui),
            note: notes.join("\n").trim().to_owned(),
        }
    }

    pub fn tell(&self, ui: &mut Ui) {
        let time = phrases::seconds(ui, self.summary.millis);
        let language = ui.language;
        let result =
            if self.is_lost() { language.ending_lost(time) } else { language.ending_won(time) };
        let Words { sentence, note, .. } = self.words(ui, true);
        ui.announce(format!("{result}. {sentence} {note}").trim_end().to_owned());
    }

    pub fn animate(&self, ui: &mut Ui, view: &BoardView, game: &Game) {
        if self.is_lost() {
            let last = game.moves().last().map_or(Square::default(), |last| last.square);
            effects::explosion(ui, view.rect(last).centre(), self.at);
        } else if self.is_happy() {
            effects::confetti(ui, ui.metrics.full, self.at);
        }
    }
}
