//! A game of Minesweeper that takes typed commands.

use super::view::{self, Json};
use crate::cli::play::{Reply, TextGame, misunderstood, places, spoken};
use crate::mines::{Action, Face, Outcome, Refusal, Square, State};
use crate::records::{GameInfo, MinesPlay, Records};
use crate::session::mines::{Command, Event, Intent};
use crate::session::{MinesSession, Moment, Options};
use crate::words::{Language, Problem, Text, steps_with_squares};
use serde::Serialize;

/// A typed command means just what it says, and one that is refused changes nothing.
const TYPED: Options =
    Options { follows_click_settings: false, counts_idle_clicks: false, keeps_pointer_path: false };

pub struct TextMines {
    pub session: MinesSession,
    language: Language,
}

impl TextMines {
    pub fn start(
        mut play: MinesPlay,
        records: &mut Records,
        now: Moment,
        language: Language,
    ) -> Self {
        play.info.played_in_terminal = true;
        Self { session: MinesSession::start(play, TYPED, records, now), language }
    }

    pub fn resume(play: MinesPlay, language: Language) -> Self {
        Self { session: MinesSession::resume(play, TYPED), language }
    }

    fn square(&self, x: &str, y: &str, usage: &str) -> Result<Square, String> {
        crate::cli::play::square(x, y, self.session.game().size(), usage, self.language)
    }

    /// Waits for any long work, and tells what came of the command.
    fn carry_out(
        &mut self,
        command: Command,
        records: &mut Records,
        now: Moment,
    ) -> Result<Reply, String> {
        let mut events = self.session.obey(command, records, now);
        while self.session.work() {
            events.extend(self.session.tick(records, now));
        }
        let mut reply = Reply::default();
        for event in events {
            self.tell(event, &mut reply)?;
        }
        Ok(reply)
    }

    fn tell(&self, event: Event, reply: &mut Reply) -> Result<(), String> {
        let language = self.language;
        match event {
            Event::Moved { action, square, outcome } => {
                reply.said.push(self.outcome(action, square, outcome));
                reply.shows_picture = true;
            }
            Event::Refused { square, refusal } => return Err(self.refusal(square, refusal)),
            Event::NotLaid(problem) => return Err(problem.describe(language)),
            Event::StartAt(first) => {
                *reply = Reply::hinting(language.play_marked_first(spoken(first)))
            }
            Event::Hinted(hint) => {
                *reply = Reply::hinting(match hint {
                    _ if self.session.game().board().is_none() => {
                        language.text(Text::PlayHintFirst).into()
                    }
                    Ok(hint) => steps_with_squares(&hint, language).join("\n"),
                    Err(_) => language.text(Text::HintImpossible).into(),
                });
            }
            Event::Ended => reply.said.push(self.ending()),
            // These come only after a save, and `catch_up` has taken them.
            Event::CaughtUp | Event::EndedElsewhere => {}
        }
        Ok(())
    }

    fn outcome(&self, action: Action, square: Square, outcome: Outcome) -> String {
        let language = self.language;
        let game = self.session.game();
        match outcome {
            Outcome::Opened(1) if action == Action::Dig => view::square(language, game, square),
            Outcome::Opened(count) => language.play_opened(count),
            Outcome::Marked => {
                let done = match action {
                    Action::Flag => language.play_flagged(spoken(square)),
                    _ => language.play_unflagged(spoken(square)),
                };
                format!("{done} {}", language.play_mines_left(game.mines_left()))
            }
            Outcome::Exploded => {
                let hit = game.size().squares().find(|&square| game.face(square) == Face::HitMine);
                language.play_exploded(spoken(hit.unwrap_or(square)))
            }
        }
    }

    fn refusal(&self, square: Square, refusal: Refusal) -> String {
        let language = self.language;
        let square = spoken(square);
        match refusal {
            Refusal::Flagged => language.play_refused_flagged(square),
            Refusal::AlreadyOpen => language.play_refused_open(square),
            Refusal::NotANumber => language.play_refused_no_number(square),
            Refusal::FlagsDiffer => language.play_refused_flags(square),
            _ => language.play_refused_no_change(square),
        }
    }

    fn ending(&self) -> String {
        let summary = self.session.play().summary();
        let seconds = self.language.decimal(f64::from(summary.millis) / 1000.0, 2);
        match self.session.game().state() {
            State::Won(_) => self.language.play_won(seconds, summary.bbbv, summary.clicks),
            _ => self.language.play_lost(seconds),
        }
    }
}

impl TextGame for TextMines {
    fn help(&self) -> String {
        self.language.text(Text::PlayMinesHelp).into()
    }

    fn begin(&mut self, records: &mut Records, now: Moment) -> Reply {
        // The timer of a continued game runs from when its board is shown.
        self.session.tick(records, now);
        let game = self.session.game();
        let language = self.language;
        let width = game.size().width();
        let height = game.size().height();
        let mut said = vec![language.play_mines_begin(width, height, game.mine_count())];
        if let Some(first) = self.session.marked_start() {
            said.push(language.play_marked_first(spoken(first)));
        }
        Reply { said, shows_picture: true, ..Reply::default() }
    }

    fn obey(
        &mut self,
        command: &str,
        arguments: &[&str],
        records: &mut Records,
        now: Moment,
    ) -> Result<Reply, String> {
        let usage = match command {
            "dig" | "flag" | "chord" | "look" => Some(format!("{command} X Y")),
            "row" => Some("row Y".into()),
            _ => None,
        };
        let usage = misunderstood(self.language, command, usage.as_deref());
        let game = self.session.game();
        let command = match (command, arguments) {
            ("dig", [x, y]) => Command::Click(Intent::Dig, self.square(x, y, &usage)?),
            ("chord", [x, y]) => Command::Click(Intent::Chord, self.square(x, y, &usage)?),
            ("flag", [x, y]) => Command::Click(Intent::Mark, self.square(x, y, &usage)?),
            ("hint", []) => Command::Hint,
            ("look", [x, y]) => {
                let said = view::surroundings(self.language, game, self.square(x, y, &usage)?);
                return Ok(Reply::listing(said));
            }
            ("row", [y]) => {
                let y = self.square("0", y, &usage)?.y;
                return Ok(Reply::saying(view::row(self.language, game, y)));
            }
            _ => return Err(usage),
        };
        self.carry_out(command, records, now)
    }

    fn state(&self) -> impl Serialize {
        Json::of(self.session.game())
    }

    fn picture(&self) -> Vec<String> {
        view::picture(self.session.game())
    }

    fn catch_up(&mut self, records: &mut Records, now: Moment) -> bool {
        self.session.tick(records, now).contains(&Event::CaughtUp)
    }

    fn set_aside(&mut self, records: &mut Records, now: Moment) {
        self.session.obey(Command::Pause, records, now);
    }

    fn info(&self) -> &GameInfo {
        &self.session.play().info
    }

    fn is_over(&self) -> bool {
        self.session.is_over()
    }

    fn rank(&self, records: &Records) -> Vec<String> {
        let play = self.session.play();
        let list = play.summary().list(true);
        let times = list.map(|list| records.history().best_times(list)).unwrap_or_default();
        places(times, &play.info).map(|(place, _)| self.language.play_best_time(place)).collect()
    }
}
