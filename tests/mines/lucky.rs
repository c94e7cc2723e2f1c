//! Under lucky guesses, hints, odds and verdicts tell what a dig can really cost.

use crate::grids::at;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::review::review;
use pipsweeper::internals::mines::*;

fn played(mut game: Game, action: Action, square: Square) -> Game {
    let dug = game.targets(action, square).unwrap_or_default();
    if let Some(board) = finish(lucky_board(game.position(), dug, Chance::new(1))) {
        game.move_mines(board);
    }
    game.play(Move { action, square, at: 0 }).unwrap();
    game
}

#[test]
fn a_dig_has_no_risk_exactly_where_it_cannot_lose() {
    let mut lucky_digs = 0;
    for seed in 0..25 {
        let board = uniform_board(Spec::new(6, 6, 10).unwrap(), at(2, 2), seed);
        let mut game = Game::on_board(board, true).with_lucky_guesses(true);
        game.play(Move { action: Action::Dig, square: at(2, 2), at: 0 }).unwrap();
        while game.state() == State::Playing {
            let odds = finish(game.odds()).unwrap();
            for square in game.size().squares() {
                let Some(risk) = odds.risk(square) else { continue };
                let after = played(game.clone(), Action::Dig, square);
                let judged = finish(after.rewound(game.moves().len()).judge(&[square])).unwrap();
                assert!(risk > 0.0 || after.state() != State::Lost, "seed {seed}");
                assert!((judged.risk - risk).abs() < 1e-9, "seed {seed}");
                // That takes in a 50/50 that could have waited.
                assert_eq!(judged.is_mistake(), risk > 0.0, "seed {seed}");
            }
            let hint = finish(game.hint()).unwrap();
            assert_eq!(hint.last.reason == Reason::LuckyGuess, odds.luck == Luck::Holds);
            assert!(hint.guess.is_none_or(|guess| guess.risk == 0.0));
            lucky_digs += u32::from(odds.luck == Luck::Holds);
            game = played(game, Action::Dig, hint.square().unwrap());
        }
        assert_eq!(game.state(), State::Won(Win::Cleared));
        assert_eq!(finish(review(&game, &Default::default())).findings, []);
    }
    assert!(lucky_digs > 10);
}

#[test]
fn a_chord_on_a_guessed_flag_is_a_guess_like_any_other() {
    let board = Board::new(Size::new(2, 4).unwrap(), [at(0, 0)]);
    let mut game = Game::on_board(board, false).with_lucky_guesses(true);
    for (action, square) in [(Action::Dig, at(0, 3)), (Action::Flag, at(1, 0))] {
        game.play(Move { action, square, at: 0 }).unwrap();
    }
    // If the mine did stay, the risk was real.
    assert_eq!(
        finish(game.judge(&[at(0, 0)])).unwrap().verdict,
        Verdict::ForcedGuess { risk: 0.5 }
    );
    let won = played(game, Action::Chord, at(0, 1));
    assert_eq!(won.state(), State::Won(Win::Cleared));
    let steps = finish(review(&won, &Default::default())).steps;
    assert_eq!(steps[0].judgement.verdict, Verdict::LuckyGuess);
}
