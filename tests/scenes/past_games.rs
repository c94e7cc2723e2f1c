//! A few weeks of play, so that the lists and the charts have something to show.

use crate::driver::Driver;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::{self, Action, Square, uniform_board};
use pipsweeper::internals::records::{MinesPlay, Timestamp, YatzyPlay};
use pipsweeper::internals::yatzy::{self, Places, Player, Rules, Skill};

pub fn add_past_games(driver: &mut Driver) {
    let mut chance = Chance::new(7);
    for index in 0..60 {
        let finished = Timestamp::from_unix_millis(driver.now.unix - (60 - index) * 25_000_000);
        let mut info = driver.records().new_info();
        info.daily = (index % 4 == 0 || index > 54).then(|| finished.day(0));
        if index % 3 == 0 {
            let computer = (index % 2 == 0).then_some(Skill::Easy);
            let players = vec![
                Player { name: "Aino".into(), computer: None },
                Player { name: "Eero".into(), computer },
            ];
            let rules = if index < 12 { Rules::UPPER_FIRST } else { Rules::AMERICAN };
            let mut game = yatzy::Game::new(rules, players, chance.next_u64());
            while !game.is_over() {
                game.play(yatzy::Move { action: game.throw(), at: 0 }).unwrap();
                game.play(yatzy::Move { action: yatzy::Action::Hold(Places::first(5)), at: 0 })
                    .unwrap();
                let points = |row: &yatzy::Row| game.preview(*row, game.scoring_dice().unwrap());
                let row = game.legal_rows().iter().max_by_key(points).unwrap();
                game.play(yatzy::Move { action: yatzy::Action::Score(row), at: 0 }).unwrap();
            }
            let id = info.id.clone();
            driver.records().finish(&YatzyPlay::new(info, game).into(), finished);
            driver.records().note_review(&id, 0, f64::from(chance.below(30) + 60) - index as f64);
        } else {
            let spec = [mines::Spec::EASY, mines::Spec::HARD][index as usize % 2];
            let board = uniform_board(spec, Square::new(3, 3), chance.next_u64());
            let mut play =
                MinesPlay::new(info, mines::Game::on_board(board.clone(), true), 0, false);
            let loses = chance.below(3) == 0;
            for square in spec.size().squares().filter(|&it| loses || !board.is_mine(it)) {
                play.millis += 150 + chance.below(100 - index as u32) * 6;
                play.clicks += u32::from(
                    play.game
                        .play(mines::Move { action: Action::Dig, square, at: play.millis })
                        .is_ok(),
                );
            }
            play.was_ever_paused = index % 5 == 0;
            driver.records().finish(&play.clone().into(), finished);
            driver.records().rename(
                &play.info.id,
                0,
                ["Aino", "Eero", "Maximiliana Wüst"][index as usize % 7 % 3],
                finished,
            );
        }
    }
    driver.send(&[]);
}
