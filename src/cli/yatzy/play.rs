//! `yatzy play`.

use super::TextYatzy;
use crate::cli::play::{Conversation, Seat, cut_off, refused};
use crate::cli::saving::{SavedRecords, now};
use crate::cli::{Context, Failure};
use crate::records::{GameKind, MAX_NAME_CHARS, Play};
use crate::text::{Lines, excerpt};
use crate::words::{Language, Text};
use crate::yatzy::{Game, Player, Rules, Skill};
use clap::Args;
use std::io;

#[derive(Args)]
pub struct PlayArgs {
    /// One to six names, or cpu:easy, cpu:normal, cpu:perfect or cpu:champion, with commas between
    #[arg(long, value_name = "NAME,cpu:perfect", allow_hyphen_values = true)]
    players: Option<String>,
    #[command(flatten)]
    seat: Seat,
    /// Go on with the text game that was cut off by the end of input, Ctrl-C or a kill
    #[arg(long = "continue", group = "which", conflicts_with = "players")]
    continues: bool,
    /// Reply with one JSON object a line
    #[arg(long)]
    json: bool,
}

impl PlayArgs {
    pub fn run(self, rules: Rules, context: &Context) -> Result<(), Failure> {
        let language = context.language();
        let players = read_players(self.players.as_deref(), language).map_err(Failure::Usage)?;
        let mut saved = SavedRecords::open(context);
        let records = &mut saved.records;
        let game = if self.continues {
            let Some(Play::Yatzy(play)) = cut_off(records, GameKind::Yatzy) else {
                return Err(refused(language, Text::CliNothingToContinue));
            };
            TextYatzy::resume(play, language)
        } else if self.seat.is_given() {
            self.take_seat(&players, &mut saved, language)?
        } else {
            let play = context.dealer().yatzy(records, rules, players);
            TextYatzy::start(play, records, now(), language)
        };
        Conversation::new(game, language, self.json).run(Lines::new(io::stdin()), saved)
    }

    fn take_seat(
        &self,
        players: &[Player],
        saved: &mut SavedRecords,
        language: Language,
    ) -> Result<TextYatzy, Failure> {
        let [Player { name, computer: None }] = players else {
            return Err(Failure::Usage(language.text(Text::CliChallengeAlone).into()));
        };
        if self.players.is_some() && saved.records.my_name().is_empty() {
            saved.records.name_me(name);
        }
        let Play::Yatzy(mut play) = self.seat.take(GameKind::Yatzy, saved, language)? else {
            return Err(refused(language, Text::CliOtherChallenge));
        };
        if saved.records.current().find(&play.info.id).is_some() {
            return Ok(TextYatzy::resume(play, language));
        }
        if self.players.is_some() {
            play.game.rename_player(0, name);
        }
        Ok(TextYatzy::start(play, &mut saved.records, now(), language))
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
