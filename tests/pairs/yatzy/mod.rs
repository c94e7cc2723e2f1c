//! Yatzy's dimensions, and the ways into a game.

mod actions;
mod model;
mod turns;

use crate::covering::{Case, Dimension, Only, Space, shuffled};
use crate::driver::SOLVED;
use crate::sitting::Sitting;
use model::Table;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::matches::{Attempt, Deal};
use pipsweeper::internals::records::{GameKind, Play, Speed, Unranked};
use pipsweeper::internals::share::Shared;
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::{Action, Game, Move, Player, Rules, Skill, solve};

const HOUSE: &str = "scandinavian,order=upper-first,saved-throws=yes,bonus=25,bonus-from=50,\
    small-straight=30,full-house=25,yatzy=70,yatzy-adds-dice=yes";
const FINNISH_MAXI: &str = "maxi,saved-throws=no,bonus=50,bonus-from=75";
const REAL_DICE: &[&str] = &["each real throw", "last real dice", "real points"];

#[rustfmt::skip]
static SPACE: Space = Space {
    dimensions: &[
        Dimension("rules", &["upper-first", "scandinavian", "forced", "american", "maxi", FINNISH_MAXI, HOUSE]),
        Dimension("seats", &["alone", "two people", "person, normal", "champion, person, easy"]),
        Dimension("dice", &["thrown", "each real throw", "last real dice", "real points"]),
        Dimension("help", &["none", "hint", "true worth", "undo", "late undo"]),
        Dimension("origin", &["new", "daily", "code", "file", "retry", "match"]),
        Dimension("break", &["none", "restart", "move to another device"]),
        Dimension("device", &["desktop", "phone"]),
    ],
    limits: &[
        Only(Dimension("origin", &["daily"]), Dimension("rules", &["scandinavian"])),
        Only(Dimension("origin", &["daily", "match"]), Dimension("seats", &["alone"])),
        Only(Dimension("dice", REAL_DICE), Dimension("origin", &["new"])),
        Only(Dimension("dice", REAL_DICE), Dimension("seats", &["alone", "two people"])),
        Only(Dimension("help", &["hint", "true worth"]), Dimension("dice", &["thrown", "each real throw"])),
        Only(Dimension("help", &["late undo"]), Dimension("dice", &["thrown"])),
    ],
};

#[test]
fn every_pair_holds_in_yatzy() {
    // Each case has several devices, and most of the time would go to solving these on each.
    let solved = |rules| finish(solve(rules, 1, Default::default())).into();
    SOLVED.set([Rules::SCANDINAVIAN, Rules::AMERICAN].map(solved).into());
    SPACE.check(|case| {
        let mut playing = Playing::begin(case);
        playing.play_to_the_end();
        for (name, action) in shuffled(&mut playing.sitting.chance, actions::ALL) {
            println!("    {name}");
            action(&mut playing);
        }
    });
}

struct Playing<'a> {
    sitting: Sitting<'a>,
    table: Table,
    /// By seat, as the game began.
    players: Vec<Player>,
}

fn seats_of(case: &Case) -> Vec<Player> {
    let player = |(seat, name): (&str, &str)| match seat.parse::<Skill>() {
        Ok(skill) => Player { computer: Some(skill), ..Player::default() },
        Err(_) => Player { name: name.into(), ..Player::default() },
    };
    let seats = case.value("seats").replace("two people", "person, person");
    seats.split(", ").zip(["Aino", "Eero", "Åsa"]).map(player).collect()
}

/// A friend's whole game, in which the first open row takes each first throw.
fn hasty_game(rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(rules, Vec::new(), seed);
    while !game.is_over() {
        game.play(Move { action: game.throw(), at: 0 }).unwrap();
        let row = game.legal_rows().iter().next().unwrap();
        game.play(Move { action: Action::Score(row), at: 0 }).unwrap();
    }
    game
}

impl<'a> Playing<'a> {
    fn begin(case: &'a Case) -> Self {
        let mut sitting = Sitting::new(case);
        let rules: Rules = case.value("rules").parse().unwrap();
        let players = seats_of(case);
        let seed = sitting.chance.next_u64() >> 16;
        let code = Shared::Yatzy { rules, seed, players: players.clone() }.code();
        let driver = &mut sitting.driver;
        driver.set(|settings| {
            settings.computer_speed = Speed::Instant;
            settings.true_worth = case.is("help", "true worth");
            settings.real_dice = !case.is("dice", "thrown");
            // A given game must bring its own rules and seats.
            if case.is("origin", "new") || case.is("origin", "retry") {
                settings.rules = rules;
                settings.players = players.clone();
            }
        });
        let reason = match case.value("origin") {
            "new" => {
                driver.start(GameKind::Yatzy);
                (!case.is("dice", "thrown")).then_some(Unranked::RealDice)
            }
            "daily" => {
                driver.follow(&[Text::DailyTitle, Text::DailyYatzy]);
                Some(Unranked::Daily)
            }
            "code" => {
                driver.paste(&code);
                Some(Unranked::Code)
            }
            "file" => {
                driver.drop_file("dice.txt", code.into_bytes());
                Some(Unranked::Code)
            }
            "retry" => {
                driver.start(GameKind::Yatzy);
                sitting.adopt(GameKind::Yatzy);
                sitting.driver.finish_yatzy();
                sitting.open_details();
                sitting.driver.follow(&[Text::DetailsRetry]);
                Some(Unranked::Retry)
            }
            "match" => {
                let deal = Deal::Yatzy { rules, seed, seat: 0, has_own_dice: false };
                sitting.join(deal, &Attempt::Yatzy(hasty_game(rules, seed)));
                Some(Unranked::Challenge)
            }
            other => unreachable!("{other}"),
        };
        sitting.unranked.extend(reason);
        sitting.adopt(GameKind::Yatzy);
        let table = Table::new(case.value("rules"), players.len());
        let mut playing = Self { sitting, table, players: Vec::new() };
        let game = playing.game();
        assert_eq!(*game.rules(), rules);
        assert_eq!(kinds(game.players()), kinds(&players));
        playing.players = game.players().to_vec();
        playing
    }

    /// The game as it is stored, finished or not.
    fn game(&mut self) -> Game {
        if let Some(Play::Yatzy(play)) = self.sitting.unfinished() {
            return play.game;
        }
        let entry = self.sitting.entry();
        self.sitting.driver.records().yatzy_game(&entry).expect("a game that replays")
    }

    fn people(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&seat| self.players[seat].computer.is_none()).collect()
    }

    fn has_real_dice(&self) -> bool {
        !self.sitting.case.is("dice", "thrown")
    }
}

fn kinds(players: &[Player]) -> Vec<Option<Skill>> {
    players.iter().map(|player| player.computer).collect()
}

fn totals(game: &Game) -> Vec<u16> {
    game.cards().iter().map(|card| card.total()).collect()
}
