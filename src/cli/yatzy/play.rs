//! `yatzy play`.

use super::TextYatzy;
use crate::chance::Seeds;
use crate::cli::play::Conversation;
use crate::cli::play::take_up;
use crate::cli::saving::SavedRecords;
use crate::cli::{Context, Failure};
use crate::records::{self, GameKind};
use crate::records::{MAX_NAME_CHARS, YatzyPlay};
use crate::text::{Lines, excerpt};
use crate::words::Language;
use crate::words::Text;
use crate::yatzy::{Game, Player, Rules, Skill};
use clap::Args;
use std::io;

#[derive(Args)]
pub struct Play {
    /// One to six names, or cpu:easy, cpu:normal, cpu:perfect or cpu:champion, with commas between
    #[arg(long, value_name = "NAME,cpu:perfect", allow_hyphen_values = true)]
    players: Option<String>,
    /// Answer a friend's challenge, under its rules: its code, its link, or a message that holds one
    #[arg(long, value_name = "CODE", allow_hyphen_values = true)]
    challenge: Option<String>,
    /// Reply with one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Play {
    pub fn run(self, rules: Rules, context: &Context) -> Result<(), Failure> {
        let language = context.language();
        let players = read_players(self.players.as_deref(), language).map_err(Failure::Usage)?;
        let mut saved = SavedRecords::open(context);
        if let Some(text) = &self.challenge
            && let (theirs, records::Play::Yatzy(play)) =
                take_up(text, GameKind::Yatzy, &mut saved, context)?
        {
            let [player @ Player { computer: None, .. }] = &players[..] else {
                return Err(Failure::Usage(language.text(Text::CliChallengeAlone).into()));
            };
            let game = Game::alone_in_seat(
                *play.game.rules(),
                player.clone(),
                play.game.seed(),
                play.game.first_dice(),
            );
            let mut talk = Conversation::new(
                TextYatzy::new(YatzyPlay { game, ..play }, language),
                language,
                self.json,
            );
            talk.rival = Some(theirs);
            return talk.run(Lines::new(io::stdin()), saved);
        }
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
