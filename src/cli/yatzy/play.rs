//! `yatzy play`.

use super::TextYatzy;
use crate::chance::Seeds;
use crate::cli::play::Conversation;
use crate::cli::saving::SavedRecords;
use crate::cli::{Context, Failure};
use crate::records::{MAX_NAME_CHARS, YatzyPlay};
use crate::text::{Lines, excerpt};
use crate::words::Language;
use crate::yatzy::{Game, Player, Rules, Skill};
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
    pub fn run(self, rules: Rules, context: &Context) -> Result<(), Failure> {
        let language = context.language();
        let players = read_players(self.players.as_deref(), language).map_err(Failure::Usage)?;
        let mut saved = SavedRecords::open(context);
        let game = Game::new(rules, players, Seeds::for_yatzy(context.seed()).draw());
        let game = TextYatzy::new(YatzyPlay::new(saved.new_info(context), game), language);
        Conversation::new(game, language, self.json).run(Lines::new(io::stdin()), saved)
    }
}

fn read_players(list: Option<&str>, language: Language) -> Result<Vec<Player>, String> {
    let Some(list) = list else {
        let name = language.player_numbered(1);
        return Ok(vec![Player { name, computer: None }]);
    };
    let names: Vec<&str> = list.split(',').map(|name| name.trim_matches(' ')).collect();
    if names.len() > Game::MAX_PLAYERS || names.contains(&"") {
        return Err(language.cli_players(Game::MAX_PLAYERS));
    }
    names.into_iter().map(|name| read_player(name, language)).collect()
}

fn read_player(name: &str, language: Language) -> Result<Player, String> {
    let lower = name.to_lowercase();
    match lower.strip_prefix("cpu:").map(str::parse::<Skill>) {
        Some(Ok(skill)) => Ok(Player { name: lower, computer: Some(skill) }),
        Some(Err(_)) => Err(language.cli_skill(excerpt(name))),
        None if name.chars().count() > MAX_NAME_CHARS => {
            Err(language.cli_long_name(excerpt(name), MAX_NAME_CHARS))
        }
        None => Ok(Player { name: name.into(), computer: None }),
    }
}
