//! What the `play` commands share: a line in, a reply out.

use super::saving::{SavedRecords, now};
use super::{Failure, Output, tell};
use crate::matches::{self, Deal, Match};
use crate::mines::{Size, Square};
use crate::records::{GameInfo, GameKind, Placing, Play, Records, Score, Slot};
use crate::session::{Moment, dealer};
use crate::text::{Lines, TextError, excerpt, is_blank, printable};
use crate::words::{Language, Problem, Text};
use clap::Args;
use serde::Serialize;
use std::io::{self, IsTerminal};

pub trait TextGame {
    /// The game's own commands, one on a line.
    fn help(&self) -> String;

    /// What is said before the first line.
    fn begin(&mut self, records: &mut Records, now: Moment) -> Reply;

    /// Carries out a command in lower case. An error says why nothing changed.
    fn obey(
        &mut self,
        command: &str,
        arguments: &[&str],
        records: &mut Records,
        now: Moment,
    ) -> Result<Reply, String>;

    /// The reply for programs.
    fn state(&self) -> impl Serialize;

    /// The board or the scoreboard, for the eye.
    fn picture(&self) -> Vec<String>;

    /// Takes in what another copy has played of the same game. Returns whether there was any.
    fn catch_up(&mut self, records: &mut Records, now: Moment) -> bool;

    /// The input has ended, and the game waits for `--continue`.
    fn set_aside(&mut self, _records: &mut Records, _now: Moment) {}

    fn is_over(&self) -> bool;

    fn info(&self) -> &GameInfo;

    /// What is said once the game is stored.
    fn rank(&self, records: &Records) -> Vec<String>;
}

#[derive(Default)]
pub struct Reply {
    /// Whole sentences. They come before the picture, so that a screen reader starts with them.
    pub said: Vec<String>,
    pub shows_picture: bool,
    pub hint: Option<String>,
    pub error: Option<String>,
    /// Whether the game that this reply ends is on disk.
    pub saved: Option<bool>,
    pub challenge: Option<MatchResults>,
}

/// How a match stands against the best friend who has finished: points, or milliseconds with `None`
/// for a loss.
#[derive(Serialize)]
pub struct MatchResults {
    name: String,
    theirs: Option<i64>,
    yours: Option<i64>,
}

/// The ways to a match's seat.
#[derive(Args)]
pub struct Seat {
    /// Play this device's seat in a match, from where it was left; quit keeps the moves
    #[arg(long = "match", value_name = "ID", group = "which")]
    id: Option<String>,
    /// Open a match and play it: its code, its link, or a message that holds one
    #[arg(long, value_name = "CODE", group = "which", allow_hyphen_values = true)]
    challenge: Option<String>,
}

impl Seat {
    pub fn is_given(&self) -> bool {
        self.id.is_some() || self.challenge.is_some()
    }

    /// The game to play on. The match is stored at once, so that it is known after any ending.
    pub fn take(
        &self,
        kind: GameKind,
        saved: &mut SavedRecords,
        language: Language,
    ) -> Result<Play, Failure> {
        let records = &mut saved.records;
        let id = match &self.challenge {
            Some(text) => super::matches::open(text, records, language)?,
            None => super::matches::find(records, self.id.as_deref().unwrap_or(""), language)?.id,
        };
        let is_its_game =
            |game: Match| game.deal.kind() == kind && !matches!(game.deal, Deal::Puzzle(_));
        if !matches::load(records, id).is_some_and(is_its_game) {
            return Err(refused(language, Text::CliOtherChallenge));
        }
        let play = matches::own_play(records, id, &language.player_numbered(1));
        let play = play.map(|play| marked_if_late(records, play));
        saved.save_or_warn();
        play.ok_or_else(|| Failure::Refused(language.cli_match_played(id)))
    }
}

/// The text game that was cut off last.
pub fn cut_off(records: &mut Records, kind: GameKind) -> Option<Play> {
    let play = records.unfinished(kind, Slot::Text).cloned()?;
    Some(marked_if_late(records, play))
}

fn marked_if_late(records: &mut Records, mut play: Play) -> Play {
    dealer::mark_if_late(records, &mut play, now().time.day(crate::platform::now().utc_offset));
    play
}

pub fn refused(language: Language, why: Text) -> Failure {
    Failure::Refused(language.text(why).into())
}

impl Reply {
    pub fn saying(sentence: String) -> Self {
        Self::listing(vec![sentence])
    }

    pub fn listing(said: Vec<String>) -> Self {
        Self { said, ..Self::default() }
    }

    pub fn hinting(hint: String) -> Self {
        Self { hint: Some(hint.clone()), ..Self::saying(hint) }
    }

    fn refusing(error: String) -> Self {
        Self { error: Some(error.clone()), ..Self::saying(error) }
    }
}

pub struct Conversation<G> {
    pub game: G,
    language: Language,
    json: bool,
    /// The picture comes only when it is asked for.
    brief: bool,
    has_quit: bool,
}

impl<G: TextGame> Conversation<G> {
    pub fn new(game: G, language: Language, json: bool) -> Self {
        Self { game, language, json, brief: false, has_quit: false }
    }

    /// Plays until the game is over, or the player quits or has no more to say. A move is stored
    /// before it is answered, and a game with no move is not stored at all.
    pub fn run(mut self, mut input: Lines, mut saved: SavedRecords) -> Result<(), Failure> {
        let language = self.language;
        let unreadable = |error: TextError| {
            let name = language.text(Text::CliStandardInput);
            Failure::Refused(format!("{name}: {}", error.describe(language)))
        };
        let mut output = Output::new();
        let mut reply = self.game.begin(&mut saved.records, now());
        reply.said.insert(reply.said.len().min(1), language.text(Text::PlayInvitation).into());
        let mut has_moved = false;
        while !self.game.is_over() {
            self.send(&reply, &mut output)?;
            let changes = saved.records.change_count();
            reply = match input.read() {
                Ok(None) => return self.set_aside(saved, has_moved),
                Ok(Some(line)) => self.answer(line.text, &mut saved.records, now()),
                Err(error @ TextError::LineTooLong { .. }) => {
                    input.skip_long_line().map_err(unreadable)?;
                    Reply::refusing(error.describe(language))
                }
                Err(error) => return Err(unreadable(error)),
            };
            if self.has_quit {
                // A match has one attempt, which quitting must not take back.
                if self.game.info().match_id.is_some() {
                    self.game.set_aside(&mut saved.records, now());
                    reply = Reply::saying(language.text(Text::PlayQuitMatch).into());
                } else {
                    saved.records.discard(&self.game.info().id);
                }
                saved.save_or_warn();
                return self.send(&reply, &mut output);
            }
            let is_move = reply.error.is_none() && saved.records.change_count() != changes;
            if is_move && !self.game.is_over() {
                has_moved = true;
                self.save_move(&mut saved, &mut reply)?;
            }
        }
        self.compare_with_rival(&saved.records, &mut reply);
        let stored = saved.save();
        reply.saved = Some(stored.is_ok());
        if stored.is_ok() {
            reply.said.extend(self.game.rank(&saved.records));
        }
        stored.and(self.send(&reply, &mut output))
    }

    /// A save also tells whether another copy has continued the same game.
    fn save_move(&mut self, saved: &mut SavedRecords, reply: &mut Reply) -> Result<(), Failure> {
        saved.save_or_warn();
        if saved.records.current().find(&self.game.info().id).is_none() {
            return Err(refused(self.language, Text::StartEndedElsewhere));
        }
        if self.game.catch_up(&mut saved.records, now()) {
            *reply = Reply::refusing(self.language.text(Text::StartCaughtUp).into());
            reply.shows_picture = true;
        }
        Ok(())
    }

    fn set_aside(mut self, mut saved: SavedRecords, has_moved: bool) -> Result<(), Failure> {
        if !has_moved {
            return Ok(());
        }
        self.game.set_aside(&mut saved.records, now());
        // A program that feeds the moves has no use for the advice.
        if saved.save_or_warn() && io::stdin().is_terminal() {
            tell(self.language.text(Text::PlaySetAside));
        }
        Ok(())
    }

    fn compare_with_rival(&self, records: &Records, reply: &mut Reply) {
        let Some(table) = self.game.info().match_id.and_then(|id| matches::table_of(records, id))
        else {
            return;
        };
        let language = self.language;
        let Some(own) = table.own() else {
            return;
        };
        for other in table.others().filter(|other| other.score != Score::Unfinished) {
            let name =
                if other.name.is_empty() { language.text(Text::MatchFriend) } else { &other.name };
            let theirs = other.describe(language);
            reply.said.push(language.match_results(name, theirs, own.describe(language)));
            let name = other.name.clone();
            reply.challenge.get_or_insert(MatchResults {
                name,
                theirs: other.score.number(),
                yours: own.score.number(),
            });
        }
        reply.said.push(language.cli_match_send(table.id));
    }

    pub fn answer(&mut self, line: &str, records: &mut Records, now: Moment) -> Reply {
        let line = line.to_lowercase();
        let words = line.split(|letter| is_blank(letter) || letter == ',');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let say = |key: Text| Reply::saying(self.language.text(key).into());
        match words[..] {
            [] => Reply::refusing(self.language.text(Text::PlayEmpty).into()),
            ["quit"] => {
                self.has_quit = true;
                say(Text::PlayQuit)
            }
            ["help"] => {
                let own = self.game.help();
                let lines = own.lines().chain(self.language.text(Text::PlayHelp).lines());
                Reply::listing(lines.map(String::from).collect())
            }
            ["board"] => Reply::listing(self.game.picture()),
            ["brief"] => {
                self.brief = !self.brief;
                say(if self.brief { Text::PlayBriefOn } else { Text::PlayBriefOff })
            }
            [command @ ("quit" | "help" | "board" | "brief" | "hint"), _, ..] => {
                Reply::refusing(self.language.play_usage(command))
            }
            [command, ref arguments @ ..] => {
                self.game.obey(command, arguments, records, now).unwrap_or_else(Reply::refusing)
            }
        }
    }

    fn send(&self, reply: &Reply, output: &mut Output) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Json<'a, S> {
            #[serde(flatten)]
            state: S,
            #[serde(skip_serializing_if = "Option::is_none")]
            hint: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            saved: Option<bool>,
            #[serde(skip_serializing_if = "Option::is_none")]
            challenge: Option<&'a MatchResults>,
        }
        if self.json {
            return output.json(&Json {
                state: self.game.state(),
                hint: reply.hint.as_deref(),
                error: reply.error.as_deref(),
                saved: reply.saved,
                challenge: reply.challenge.as_ref(),
            });
        }
        let picture = (reply.shows_picture && !self.brief).then(|| self.game.picture());
        let lines = reply.said.iter().chain(picture.iter().flatten());
        output.line(&lines.map(|line| printable(line) + "\n").collect::<String>())
    }
}

/// Why a command was not understood. `usage` is how it is written, if it is a command at all.
pub fn misunderstood(language: Language, command: &str, usage: Option<&str>) -> String {
    match usage {
        Some(usage) => language.play_usage(usage),
        None => language.play_unknown(excerpt(command)),
    }
}

/// A square as it is typed.
pub fn spoken(square: Square) -> String {
    format!("{} {}", square.x, square.y)
}

/// A typed column and row. What is not two numbers is answered with `usage`.
pub fn square(
    x: &str,
    y: &str,
    size: Size,
    usage: &str,
    language: Language,
) -> Result<Square, String> {
    let (x, y) = x.parse::<i128>().ok().zip(y.parse::<i128>().ok()).ok_or(usage)?;
    match (u8::try_from(x), u8::try_from(y)) {
        (Ok(x), Ok(y)) if size.contains(Square::new(x, y)) => Ok(Square::new(x, y)),
        _ => Err(language.play_off_board(size.width() - 1, size.height() - 1)),
    }
}

/// The places that a game took in a list, counted from 1.
pub fn places<'a>(
    list: Vec<Placing<'a>>,
    info: &GameInfo,
) -> impl Iterator<Item = (usize, Placing<'a>)> {
    (1..).zip(list).filter(|(_, placing)| placing.entry.id() == info.id)
}
