//! A game of Yatzy that takes typed commands.

use super::view::{self, Json};
use crate::cli::Progress;
use crate::cli::play::{Reply, TextGame, misunderstood, places};
use crate::platform;
use crate::records::{GameInfo, Records, YatzyList, YatzyPlay};
use crate::session::yatzy::{Command, Event};
use crate::session::{Moment, Solutions, YatzySession};
use crate::text::excerpt;
use crate::words::{Language, Text};
use crate::yatzy::{Outcome, Places, Refusal, Row};
use serde::Serialize;
use strum::VariantArray;

pub struct TextYatzy {
    pub session: YatzySession,
    pub solutions: Solutions,
    language: Language,
}

impl TextYatzy {
    pub fn start(
        mut play: YatzyPlay,
        records: &mut Records,
        now: Moment,
        language: Language,
    ) -> Self {
        play.info.played_in_terminal = true;
        Self::of(YatzySession::start(play, records, now), language)
    }

    pub fn resume(play: YatzyPlay, language: Language) -> Self {
        Self::of(YatzySession::resume(play), language)
    }

    fn of(session: YatzySession, language: Language) -> Self {
        Self { session, solutions: Solutions::new(platform::threads()), language }
    }

    /// Lets the solver and the computers do their part, until a person can go on.
    fn settle(&mut self, records: &mut Records, now: Moment, reply: &mut Reply) {
        let mut progress = None;
        loop {
            for event in self.session.tick(records, &mut self.solutions, now) {
                match event {
                    Event::Moved { outcome, game } => {
                        reply.said.extend(view::computer_outcome(self.language, &game, outcome));
                    }
                    Event::Hinted => *reply = Reply::hinting(self.hint()),
                    Event::Undone | Event::Ended | Event::CaughtUp | Event::EndedElsewhere => {}
                }
            }
            if !self.session.waits_for_solver() {
                return;
            }
            if let Err(share) = self.solutions.get(self.session.game().rules()) {
                progress.get_or_insert_with(|| Progress::new(100)).show((share * 100.0) as u64);
            }
            self.solutions.work(records);
            self.session.work();
        }
    }

    fn hint(&self) -> String {
        let language = self.language;
        let game = self.session.game();
        let for_mean = view::advice(language, game, self.session.advice());
        let Some(to_win) = self.session.match_hint() else { return for_mean };
        let choice = view::choice(language, game, to_win.choice);
        format!("{for_mean} {}", to_win.describe(&choice, language))
    }

    fn begin_turn(&self, reply: &mut Reply) {
        reply.said.extend(view::turn(self.language, self.session.game()));
        reply.shows_picture = true;
    }

    fn carry_out(
        &mut self,
        command: Command,
        records: &mut Records,
        now: Moment,
    ) -> Result<Reply, String> {
        let events = match self.session.obey(command, records, now) {
            Ok(events) => events,
            Err(Refusal::NotThrown) if command == Command::Hint => {
                return Ok(Reply::hinting(self.language.text(Text::PlayHintThrow).into()));
            }
            Err(refusal) => return Err(self.refusal(refusal)),
        };
        let mut reply = Reply::default();
        let mut has_scored = false;
        for event in events {
            if let Event::Moved { outcome, game } = event {
                reply.said.extend(view::outcome(self.language, &game, outcome));
                has_scored = matches!(outcome, Outcome::Scored { .. });
            }
        }
        self.settle(records, now, &mut reply);
        if has_scored {
            self.begin_turn(&mut reply);
        }
        Ok(reply)
    }

    fn refusal(&self, refusal: Refusal) -> String {
        let text = self.language.text(match refusal {
            Refusal::GameOver | Refusal::NotInTurn => Text::PlayRefusedOver,
            Refusal::NotThrown => Text::PlayRefusedNotThrown,
            Refusal::NoThrowsLeft => Text::PlayRefusedNoThrows,
            Refusal::AllHeld => Text::PlayRefusedAllHeld,
            Refusal::DiceCount => Text::PlayPlaces,
            Refusal::NoSuchRow | Refusal::NotWritable => Text::PlayRefusedNoRow,
            Refusal::RowFilled => Text::PlayRefusedFilled,
            Refusal::RowLocked => Text::PlayRefusedLocked,
        });
        match refusal {
            Refusal::RowLocked => {
                format!("{text} {}", view::offers(self.language, self.session.game()))
            }
            _ => text.into(),
        }
    }

    fn places(&self, words: &[&str]) -> Result<Places, String> {
        let mut bits = 0;
        for word in words {
            match word.parse::<usize>() {
                Ok(place) if (1..=self.session.game().rules().dice()).contains(&place) => {
                    bits |= 1 << (place - 1)
                }
                _ => return Err(self.refusal(Refusal::DiceCount)),
            }
        }
        Ok(Places::from_bits(bits))
    }

    /// By its name in files, or as the scoreboard has it in any language.
    fn row(&self, words: &[&str]) -> Result<Row, String> {
        let spoken = words.join(" ");
        let is_named = |row: &Row| {
            row.name() == words.join("-")
                || Language::VARIANTS.iter().any(|it| it.text(*row).to_lowercase() == spoken)
        };
        let rows = self.session.game().rules().rows();
        rows.iter().chain(Row::VARIANTS.iter().copied()).find(is_named).ok_or_else(|| {
            let names: Vec<&str> = rows.iter().map(Row::name).collect();
            self.language.play_unknown_row(excerpt(&spoken), names.join(", "))
        })
    }
}

impl TextGame for TextYatzy {
    fn help(&self) -> String {
        self.language.text(Text::PlayYatzyHelp).into()
    }

    fn begin(&mut self, records: &mut Records, now: Moment) -> Reply {
        let rules = *self.session.game().rules();
        let mut reply = Reply::saying(self.language.play_yatzy_begin(self.language.text(rules)));
        if rules.scores_held_only {
            reply.said.push(self.language.text(Text::PlayHeldOnly).into());
        }
        self.settle(records, now, &mut reply);
        self.begin_turn(&mut reply);
        let game = self.session.game();
        // A continued game may be in the middle of a turn.
        if game.dice().is_some() {
            reply.said.extend(view::outcome(self.language, game, Outcome::Thrown(game.loose())));
        }
        reply
    }

    fn obey(
        &mut self,
        command: &str,
        arguments: &[&str],
        records: &mut Records,
        now: Moment,
    ) -> Result<Reply, String> {
        let command = match (command, arguments) {
            ("throw", []) => Command::Throw,
            ("hold", places) => Command::Hold(self.places(places)?),
            ("score", [_, ..]) => Command::Score(self.row(arguments)?),
            ("hint", []) => Command::Hint,
            ("card", []) => {
                return Ok(Reply::saying(view::card(self.language, self.session.game())));
            }
            ("score", _) => return Err(misunderstood(self.language, command, Some("score ROW"))),
            ("throw" | "card", _) => {
                return Err(misunderstood(self.language, command, Some(command)));
            }
            _ => return Err(misunderstood(self.language, command, None)),
        };
        self.carry_out(command, records, now)
    }

    fn state(&self) -> impl Serialize {
        Json::of(self.session.game())
    }

    fn picture(&self) -> Vec<String> {
        view::scoreboard(self.language, self.session.game())
    }

    fn catch_up(&mut self, records: &mut Records, now: Moment) -> bool {
        self.session.tick(records, &mut self.solutions, now).contains(&Event::CaughtUp)
    }

    fn info(&self) -> &GameInfo {
        &self.session.play().info
    }

    fn is_over(&self) -> bool {
        self.session.game().is_over()
    }

    fn rank(&self, records: &Records) -> Vec<String> {
        let list = YatzyList { rules: *self.session.game().rules(), played_in_terminal: true };
        places(records.history().high_scores(list), &self.session.play().info)
            .map(|(place, it)| self.language.play_high_score(it.name, place))
            .collect()
    }
}
