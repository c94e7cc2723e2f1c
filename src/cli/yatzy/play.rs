//! `yatzy play`.

use super::YatzyTable;
use crate::chance::Seeds;
use crate::cli::play::Conversation;
use crate::cli::store::Store;
use crate::cli::{Context, Failure};
use crate::records::{MAX_NAME_CHARS, YatzyPlay};
use crate::text::{Lines, excerpt};
use crate::words::Language;
use crate::yatzy::{Game, Player, RuleSet, Skill};
use clap::Args;
use std::io;

#[derive(Args)]
pub struct Play {
    /// One to six names, or cpu:easy, cpu:normal or cpu:perfect, with commas between
    #[arg(long, value_name = "NAME,cpu:perfect", allow_hyphen_values = true)]
    players: Option<String>,
    /// Reply with one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Play {
    pub fn run(self, rule_set: RuleSet, context: &Context) -> Result<(), Failure> {
        let language = context.language();
        let players = read_players(self.players.as_deref(), language).map_err(Failure::Usage)?;
        let mut store = Store::open(context);
        let game = Game::new(rule_set, players, Seeds::for_yatzy(context.seed()).draw());
        let table =
            YatzyTable::new(YatzyPlay { standing: store.standing(context), game }, language);
        Conversation::new(table, language, self.json).run(Lines::new(io::stdin()), store)
    }
}

fn read_players(list: Option<&str>, language: Language) -> Result<Vec<Player>, String> {
    let Some(list) = list else {
        let name = language.fill("player.numbered", &[("number", &1)]);
        return Ok(vec![Player { name, computer: None }]);
    };
    let names: Vec<&str> = list.split(',').map(|name| name.trim_matches(' ')).collect();
    if names.len() > Game::MAX_PLAYERS || names.contains(&"") {
        return Err(language.fill("cli.players", &[("most", &Game::MAX_PLAYERS)]));
    }
    names.into_iter().map(|name| read_player(name, language)).collect()
}

fn read_player(name: &str, language: Language) -> Result<Player, String> {
    let refuse = |key| language.fill(key, &[("name", &excerpt(name)), ("most", &MAX_NAME_CHARS)]);
    let lower = name.to_lowercase();
    match lower.strip_prefix("cpu:") {
        Some(level) => {
            let skill = Skill::ALL.into_iter().find(|skill| skill.name() == level);
            Ok(Player { computer: Some(skill.ok_or_else(|| refuse("cli.skill"))?), name: lower })
        }
        None if name.chars().count() > MAX_NAME_CHARS => Err(refuse("cli.long-name")),
        None => Ok(Player { name: name.into(), computer: None }),
    }
}
