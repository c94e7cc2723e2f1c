//! A game that is under way.

use super::event::{Event, EventKind};
use super::game::{read_id, read_origin, read_reasons};
use super::lenient::List;
use super::{Lenient, move_log, pointer, to_json};
use crate::mines::Grade;
use crate::records::{
    Day, GameInfo, HuntPlay, Key, MatchId, MinesPlay, Origin, PersonId, Play, Unranked, YatzyPlay,
};
use crate::yatzy::{Die, Player, Rules};
use serde::{Deserialize, Serialize};

/// One save of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub play: Play,
    /// The length of its log, in which a move that was taken back counts twice.
    pub progress: u64,
    /// Orders all saves of all unfinished games.
    pub clock: u64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredInfo {
    id: Lenient<String>,
    source: Lenient<Origin>,
    text: Lenient<bool>,
    unranked: List<Unranked>,
    daily: Lenient<Day>,
    #[serde(rename = "match")]
    match_id: Lenient<MatchId>,
    people: List<PersonId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corrects: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredLog {
    Mines(String),
    Yatzy { rules: Rules, players: Vec<Player>, moves: String },
    Hunt { hunt: String },
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredPlay {
    standing: StoredInfo,
    game: Option<StoredLog>,
    revision: Lenient<u64>,
    progress: Lenient<u32>,
    clock: Lenient<u32>,
    challenge: Lenient<String>,

    seed: Lenient<u64>,
    no_guess: Lenient<bool>,
    logic: Lenient<Grade>,
    lucky: Lenient<bool>,
    millis: Lenient<u32>,
    paused: Lenient<bool>,
    clicks: Lenient<u32>,
    flag_mode: Lenient<bool>,
    replaces: Lenient<String>,
    auto_flags: Lenient<bool>,
    pointer: Lenient<String>,

    entered: List<u8>,
    entering_throws: List<u8>,
}

impl StoredInfo {
    fn read(self) -> Option<GameInfo> {
        let unranked = read_reasons(self.unranked);
        Some(GameInfo {
            id: read_id(self.id).ok()?,
            origin: read_origin(self.source, &unranked),
            played_in_terminal: self.text.or_default(),
            unranked,
            daily: self.daily.get(),
            match_id: self.match_id.get(),
            released_challenge: None,
            corrects: self.corrects,
            people: self.people.items().collect(),
        })
    }

    fn of(info: &GameInfo) -> Self {
        let GameInfo {
            id,
            origin,
            played_in_terminal,
            unranked,
            daily,
            match_id,
            people,
            corrects,
            ..
        } = info.clone();
        Self {
            id: Lenient::Given(id),
            source: Lenient::Given(origin),
            text: Lenient::Given(played_in_terminal),
            unranked: List::of_items(unranked),
            daily: daily.into(),
            match_id: match_id.into(),
            corrects,
            people: Lenient::Given(people.into_iter().map(Lenient::from).collect()),
        }
    }
}

impl StoredPlay {
    fn read(self) -> Option<Play> {
        let info = GameInfo { released_challenge: self.challenge.get(), ..self.standing.read()? };
        let revision = self.revision.or_default();
        Some(match self.game? {
            StoredLog::Mines(log) => {
                let game = move_log::read_mines(&log)?.with_lucky_guesses(self.lucky.or_default());
                Play::Mines(MinesPlay {
                    info,
                    revision,
                    seed: self.seed.or_default(),
                    no_guess: self.no_guess.or_default(),
                    grade: self.logic.get(),
                    millis: game.last_move_at().max(self.millis.or_default()),
                    was_ever_paused: self.paused.or_default(),
                    clicks: self.clicks.or_default(),
                    flag_mode: self.flag_mode.or_default(),
                    replaces: self.replaces.get(),
                    had_auto_flags: self.auto_flags.or_default(),
                    trace: pointer::read(&self.pointer.or_default()).unwrap_or_default(),
                    game,
                })
            }
            StoredLog::Hunt { hunt } => {
                let game = move_log::read_hunt(&hunt)?;
                let millis = game.last_move_at().max(self.millis.or_default());
                Play::Hunt(HuntPlay { info, revision, game, millis })
            }
            StoredLog::Yatzy { rules, players, moves } => {
                let entered = self.entered.items().flatten().filter_map(Die::new);
                Play::Yatzy(YatzyPlay {
                    info,
                    revision,
                    game: move_log::read_yatzy(&moves, rules, players)?,
                    entered: entered.take(rules.dice()).collect(),
                    entering_throws: self.entering_throws.items().flatten().collect(),
                })
            }
        })
    }

    fn of_mines(play: &MinesPlay) -> Self {
        Self {
            game: Some(StoredLog::Mines(move_log::write_mines(&play.game))),
            seed: Lenient::Given(play.seed),
            no_guess: Lenient::Given(play.no_guess),
            logic: play.grade.into(),
            lucky: Lenient::unless_default(play.game.has_lucky_guesses()),
            millis: Lenient::Given(play.millis),
            paused: Lenient::Given(play.was_ever_paused),
            clicks: Lenient::Given(play.clicks),
            flag_mode: Lenient::unless_default(play.flag_mode),
            replaces: play.replaces.clone().into(),
            auto_flags: Lenient::unless_default(play.had_auto_flags),
            pointer: pointer::write(&play.trace).into(),
            ..Self::default()
        }
    }

    fn of_hunt(play: &HuntPlay) -> Self {
        Self {
            game: Some(StoredLog::Hunt { hunt: move_log::write_hunt(&play.game) }),
            millis: Lenient::Given(play.millis),
            ..Self::default()
        }
    }

    fn of_yatzy(play: &YatzyPlay) -> Self {
        let rules = *play.game.rules();
        let players = play.game.players().to_vec();
        let moves = move_log::write_yatzy(&play.game);
        Self {
            game: Some(StoredLog::Yatzy { rules, players, moves }),
            entered: List::of_items(play.entered.iter().map(|die| die.pips())),
            entering_throws: List::of_items(play.entering_throws.clone()),
            ..Self::default()
        }
    }
}

impl Unfinished {
    /// `None` unless it is a legal game that has yet to end.
    pub fn read(json: &str) -> Option<Self> {
        let stored: StoredPlay = serde_json::from_str(json).ok()?;
        let progress = stored.progress.clone().or_default().into();
        let clock = stored.clock.clone().or_default().into();
        let play = stored.read().filter(|play| !play.is_over())?;
        Some(Self { progress: u64::max(progress, play.move_count() as u64), clock, play })
    }

    pub fn json(&self) -> String {
        let own_fields = match &self.play {
            Play::Mines(play) => StoredPlay::of_mines(play),
            Play::Yatzy(play) => StoredPlay::of_yatzy(play),
            Play::Hunt(play) => StoredPlay::of_hunt(play),
        };
        let mut fields = super::Fields::default();
        fields.set_all(&StoredPlay {
            standing: StoredInfo::of(self.play.info()),
            revision: Lenient::Given(self.play.revision()),
            progress: u32::try_from(self.progress).ok().into(),
            clock: u32::try_from(self.clock).ok().into(),
            challenge: self.play.info().released_challenge.clone().into(),
            ..own_fields
        });
        to_json(&fields)
    }

    pub fn key(&self) -> Key {
        Key::of(self.play.id())
    }

    pub fn event(&self) -> Event {
        Event {
            kind: EventKind::Playing,
            key: self.key(),
            number: self.progress,
            body: self.json(),
        }
    }
}
