//! A game of Yatzy that takes typed commands.

use super::solver::solved;
use super::view::{self, Json};
use crate::cli::play::{Reply, TextGame, misunderstood, places};
use crate::cli::store::now;
use crate::records::{Records, Unranked, YatzyList, YatzyPlay};
use crate::text::excerpt;
use crate::words::Language;
use crate::yatzy::{
    Action, Move, Outcome, Places, Refusal, Row, Situation, Solution, computer_move,
};
use serde::Serialize;
use std::rc::Rc;

pub struct YatzyTable {
    pub play: YatzyPlay,
    language: Language,
    /// Solved when it is first wanted.
    pub solution: Option<Rc<Solution>>,
}

impl YatzyTable {
    pub fn new(play: YatzyPlay, language: Language) -> Self {
        Self { play, language, solution: None }
    }

    fn solution(&mut self) -> Rc<Solution> {
        let rule_set = self.play.game.rule_set();
        self.solution.get_or_insert_with(|| Rc::new(solved(rule_set, None))).clone()
    }

    fn make(&mut self, action: Action, at: u32) -> Result<Reply, String> {
        let language = self.language;
        let game = &mut self.play.game;
        let outcome = game.play(Move { action, at }).map_err(|refusal| {
            let text = language.text(match refusal {
                Refusal::GameOver => "play.refused-over",
                Refusal::NotThrown => "play.refused-not-thrown",
                Refusal::NoThrowsLeft => "play.refused-no-throws",
                Refusal::AllHeld => "play.refused-all-held",
                Refusal::NoSuchRow => "play.refused-no-row",
                Refusal::RowFilled => "play.refused-filled",
                Refusal::RowLocked => "play.refused-locked",
            });
            match refusal {
                Refusal::RowLocked => format!("{text} {}", view::offers(language, game)),
                _ => text.into(),
            }
        })?;
        let mut reply = Reply { said: view::outcome(language, game, outcome), ..Reply::default() };
        if let Outcome::Scored { .. } = outcome {
            self.pass_turn(at, &mut reply);
        }
        Ok(reply)
    }

    /// Lets the computers play, until a person is in turn or the game is over.
    fn pass_turn(&mut self, at: u32, reply: &mut Reply) {
        let language = self.language;
        while let Some(skill) = self.play.game.player().computer {
            let solution = self.solution();
            let game = &mut self.play.game;
            let action = computer_move(skill, game, &solution);
            let Some(Ok(outcome)) = action.map(|action| game.play(Move { action, at })) else {
                break;
            };
            reply.said.extend(view::computer_outcome(language, game, outcome));
        }
        reply.said.extend(view::turn(language, &self.play.game));
        reply.shows_picture = true;
    }

    fn places(&self, words: &[&str]) -> Result<Places, String> {
        let bit = |word: &&str| word.parse::<u8>().ok().filter(|place| (1..=5).contains(place));
        let bits = words.iter().try_fold(0, |bits, word| Some(bits | 1 << (bit(word)? - 1)));
        bits.map(Places::from_bits).ok_or_else(|| self.language.text("play.places").into())
    }

    /// By its name in files, or as the scoreboard has it in either language.
    fn row(&self, words: &[&str]) -> Result<Row, String> {
        let spoken = words.join(" ");
        let is_named = |row: &Row| {
            let shown =
                Language::ALL.map(|language| language.name("row", row.name()).to_lowercase());
            row.name() == words.join("-") || shown.contains(&spoken)
        };
        Row::ALL.into_iter().find(is_named).ok_or_else(|| {
            let rows = self.play.game.rule_set().rules().rows.iter().map(Row::name);
            let rows = rows.collect::<Vec<_>>().join(", ");
            self.language.fill("play.unknown-row", &[("row", &excerpt(&spoken)), ("rows", &rows)])
        })
    }

    fn hint(&mut self) -> Reply {
        self.play.standing.unrank(Unranked::Hint);
        let Some(situation) = Situation::of(&self.play.game) else {
            return Reply::hinting(self.language.text("play.hint-throw").into());
        };
        let advice = self.solution().advise(&situation);
        Reply::hinting(view::advice(self.language, &self.play.game, &advice))
    }
}

impl TextGame for YatzyTable {
    const HELP: &str = "play.yatzy-help";

    fn begin(&mut self) -> Reply {
        let rule_set = self.play.game.rule_set();
        let rules = self.language.name("rules", rule_set.name());
        let mut reply = Reply::saying(self.language.fill("play.yatzy-begin", &[("rules", &rules)]));
        if rule_set.rules().scores_held_only {
            reply.said.push(self.language.text("play.held-only").into());
        }
        self.pass_turn(0, &mut reply);
        reply
    }

    fn obey(&mut self, command: &str, arguments: &[&str], millis: u32) -> Result<Reply, String> {
        let action = match (command, arguments) {
            ("throw", []) => self.play.game.throw(),
            ("hold", places) => Action::Hold(self.places(places)?),
            ("score", [_, ..]) => Action::Score(self.row(arguments)?),
            ("hint", []) => return Ok(self.hint()),
            ("card", []) => return Ok(Reply::saying(view::card(self.language, &self.play.game))),
            ("score", _) => return Err(misunderstood(self.language, command, Some("score ROW"))),
            ("throw", _) => return Err(misunderstood(self.language, command, Some("throw"))),
            _ => return Err(misunderstood(self.language, command, None)),
        };
        self.make(action, millis)
    }

    fn state(&self) -> impl Serialize {
        Json::of(&self.play.game)
    }

    fn picture(&self) -> Vec<String> {
        view::scoreboard(self.language, &self.play.game)
    }

    fn is_over(&self) -> bool {
        self.play.game.is_over()
    }

    fn record(&self, records: &mut Records) {
        records.end_yatzy(&self.play, now());
    }

    fn rank(&self, records: &Records) -> Vec<String> {
        let list = YatzyList { rules: self.play.game.rule_set(), text: true };
        let told =
            places(records.history().high_scores(list), &self.play.standing).map(|(place, it)| {
                self.language.fill("play.high-score", &[("name", &it.name), ("place", &place)])
            });
        told.collect()
    }
}
