//! The settings and the unfinished games.

use super::games::read_info;
use super::json::write_list;
use super::{Fields, Object, Stored, Wrong, move_log};
use crate::records::{Current, GameInfo, GameKind, MinesPlay, Play, YatzyPlay};
use crate::yatzy::Die;

impl Stored for Current {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        let mut current = Self { settings: fields.or_default("settings"), ..Self::default() };
        let mut games = fields.list("unfinished");
        games.extend(fields.take_json("mines"));
        games.extend(fields.take_json("yatzy"));
        for json in games.into_iter().filter(|&json| json != "null") {
            match Play::read(json) {
                Ok(play) if play.is_over() => {}
                Ok(play) => current.put(play),
                Err(_) => current.unknown_games.push(json.lines().collect()),
            }
        }
        current.journal = fields.or_default("journal");
        current.unknown = fields.unknown();
        Ok(current)
    }

    /// The last game of each kind stands under that kind's name, and the others in a list.
    fn write(&self, json: &mut Vec<u8>) {
        let (mines, yatzy) = (self.last_played(GameKind::Mines), self.last_played(GameKind::Yatzy));
        let mut object = Object::new(json);
        object.put("settings", &self.settings);
        for (name, play) in [("mines", mines), ("yatzy", yatzy)] {
            object.field(name).extend(play.map_or("null".into(), Play::to_json).as_bytes());
        }
        let is_other =
            |play: &&Play| [mines, yatzy].iter().flatten().all(|it| it.id() != play.id());
        let others = self.unfinished.iter().filter(is_other).map(Play::to_json);
        let others = self.unknown_games.iter().cloned().chain(others);
        write_list(object.field("unfinished"), others, |game, json| json.extend(game.as_bytes()));
        object.put_unless_default("journal", &self.journal);
        object.end_with(&self.unknown);
    }
}

impl Stored for GameInfo {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        let info = read_info(&mut fields)?;
        Ok(Self { unknown: fields.unknown(), ..info })
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        object.put("id", &self.id);
        object.put("text", &self.played_in_terminal);
        object.put("unranked", &self.unranked);
        object.put("daily", &self.daily);
        object.end_with(&self.unknown);
    }
}

impl Stored for Play {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        let (info, revision) = (fields.required("standing")?, fields.or_default("revision"));
        let game = fields.required_json("game")?;
        let illegal = || Wrong::expected(game, "a legal game");
        // A game of Minesweeper is its log alone.
        if let Ok(log) = String::read(game) {
            let game = move_log::read_mines(&log).ok_or_else(illegal)?;
            return Ok(Self::Mines(MinesPlay {
                info,
                revision,
                seed: fields.or_default("seed"),
                no_guess: fields.or_default("no_guess"),
                grade: fields.optional("logic"),
                is_lucky: fields.or_default("lucky"),
                challenge: fields.optional("challenge"),
                millis: game.last_move_at().max(fields.or_default("millis")),
                paused: fields.or_default("paused"),
                clicks: fields.or_default("clicks"),
                flag_mode: fields.or_default("flag_mode"),
                replaces: fields.optional("replaces"),
                had_auto_flags: fields.or_default("auto_flags"),
                trace: move_log::read_trace(&fields.or_default::<String>("pointer"))
                    .unwrap_or_default(),
                game,
                unknown: fields.unknown(),
            }));
        }
        let mut parts = Fields::of(game)?;
        let log: String = parts.required("moves")?;
        let game = move_log::read_yatzy(&log, parts.required("rules")?, parts.required("players")?);
        let game = game.ok_or_else(illegal)?;
        let entered = fields.or_default::<Vec<u8>>("entered").into_iter().filter_map(Die::new);
        Ok(Self::Yatzy(YatzyPlay {
            info,
            revision,
            entered: entered.take(game.rules().dice()).collect(),
            entering_throws: fields.or_default("entering_throws"),
            challenge: fields.optional("challenge"),
            game,
            unknown: fields.unknown(),
        }))
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        object.put("standing", self.info());
        object.put_unless_default("revision", &self.revision());
        object.put_unless_default("challenge", &self.challenge().map(String::from));
        match self {
            Self::Mines(play) => {
                object.put("game", &move_log::write_mines(&play.game));
                object.put("seed", &play.seed);
                object.put("no_guess", &play.no_guess);
                object.put_unless_default("logic", &play.grade);
                object.put_unless_default("lucky", &play.is_lucky);
                object.put("millis", &play.millis);
                object.put("paused", &play.paused);
                object.put("clicks", &play.clicks);
                object.put_unless_default("flag_mode", &play.flag_mode);
                object.put_unless_default("replaces", &play.replaces);
                object.put_unless_default("auto_flags", &play.had_auto_flags);
                object.put_unless_default("pointer", &move_log::write_trace(&play.trace));
                object.end_with(&play.unknown);
            }
            Self::Yatzy(play) => {
                let mut game = Object::new(object.field("game"));
                game.put("rules", play.game.rules());
                game.put("players", &play.game.players().to_vec());
                game.put("moves", &move_log::write_yatzy(&play.game));
                game.end();
                object.put_unless_default(
                    "entered",
                    &Vec::from_iter(play.entered.iter().map(|it| it.pips())),
                );
                object.put_unless_default("entering_throws", &play.entering_throws);
                object.end_with(&play.unknown);
            }
        }
    }
}
