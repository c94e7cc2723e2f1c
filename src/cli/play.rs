//! What both `play` commands share: a line in, a reply out.

use super::Context;
use super::saving::{SavedRecords, now};
use super::{Failure, Output};
use crate::records::result_text;
use crate::records::{Challenge, GameKind, Play};
use crate::records::{GameInfo, Placing, Records};
use crate::session::Moment;
use crate::text::{Lines, TextError, excerpt, is_blank, printable};
use crate::words::{Language, Problem, Text};
use serde::Serialize;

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

    fn is_over(&self) -> bool;

    fn id(&self) -> &str;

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
    pub challenge: Option<Outcome>,
}

/// How a challenge ended: points, or milliseconds with `None` for a loss.
#[derive(Serialize)]
pub struct Outcome {
    name: String,
    theirs: Option<u32>,
    yours: Option<u32>,
}

/// A friend's challenge to a kind of game, and the game that answers it.
pub fn take_up(
    text: &str,
    kind: GameKind,
    saved: &mut SavedRecords,
    context: &Context,
) -> Result<(Challenge, Play), Failure> {
    let language = context.language();
    let theirs =
        Challenge::from_code(text).map_err(|error| Failure::Refused(error.describe(language)))?;
    let play = theirs
        .play(saved.new_info(context), &language.player_numbered(1))
        .filter(|play| play.kind() == kind);
    let play =
        play.ok_or_else(|| Failure::Refused(language.text(Text::CliOtherChallenge).into()))?;
    Ok((theirs, play))
}

impl Reply {
    pub fn saying(sentence: String) -> Self {
        Self { said: vec![sentence], ..Self::default() }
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
    pub rival: Option<Challenge>,
    language: Language,
    json: bool,
    /// The picture comes only when it is asked for.
    brief: bool,
    has_quit: bool,
}

impl<G: TextGame> Conversation<G> {
    pub fn new(game: G, language: Language, json: bool) -> Self {
        Self { game, rival: None, language, json, brief: false, has_quit: false }
    }

    /// Plays until the game is over, or the player quits or has no more to say.
    pub fn run(mut self, mut input: Lines, mut saved: SavedRecords) -> Result<(), Failure> {
        let language = self.language;
        let unreadable = |error: TextError| {
            let name = language.text(Text::CliStandardInput);
            Failure::Refused(format!("{name}: {}", error.describe(language)))
        };
        saved.warn();
        let mut output = Output::new();
        let mut reply = self.game.begin(&mut saved.records, now());
        reply.said.insert(reply.said.len().min(1), language.text(Text::PlayInvitation).into());
        while !self.game.is_over() {
            self.send(&reply, &mut output)?;
            if self.has_quit {
                return Ok(());
            }
            reply = match input.read() {
                Ok(None) => return Ok(()),
                Ok(Some(line)) => self.answer(line.text, &mut saved.records, now()),
                Err(error @ TextError::LineTooLong { .. }) => {
                    input.skip_long_line().map_err(unreadable)?;
                    Reply::refusing(error.describe(language))
                }
                Err(error) => return Err(unreadable(error)),
            };
        }
        if let Some(theirs) = &self.rival {
            let records = &saved.records;
            let own = records
                .history()
                .find(self.game.id())
                .and_then(|entry| Challenge::of_entry(records, entry, 0));
            let (name, yours) =
                (theirs.shown_name(language), own.and_then(|own| own.effort.result()));
            let [their_words, own_words] = [theirs.effort.result(), yours]
                .map(|it| result_text(theirs.effort.kind(), it, language));
            reply.said.push(language.challenge_results(name, their_words, own_words));
            reply.challenge =
                Some(Outcome { name: theirs.name.clone(), theirs: theirs.effort.result(), yours });
        }
        let stored = saved.save();
        reply.saved = Some(stored.is_ok());
        if stored.is_ok() {
            reply.said.extend(self.game.rank(&saved.records));
        }
        stored.and(self.send(&reply, &mut output))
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
                Reply { said: lines.map(String::from).collect(), ..Reply::default() }
            }
            ["board"] => Reply { said: self.game.picture(), ..Reply::default() },
            ["brief"] => {
                self.brief = !self.brief;
                say(if self.brief { Text::PlayBriefOn } else { Text::PlayBriefOff })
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
            challenge: Option<&'a Outcome>,
        }
        if self.json {
            let (hint, error) = (reply.hint.as_deref(), reply.error.as_deref());
            let (state, saved) = (self.game.state(), reply.saved);
            return output.json(&Json {
                state,
                hint,
                error,
                saved,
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

/// The places that a game took in a list, counted from 1.
pub fn places<'a>(
    list: Vec<Placing<'a>>,
    info: &GameInfo,
) -> impl Iterator<Item = (usize, Placing<'a>)> {
    (1..).zip(list).filter(|(_, placing)| placing.entry.id() == info.id)
}
