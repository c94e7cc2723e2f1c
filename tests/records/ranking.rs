//! Which games enter which lists.

use crate::device::Device;
use crate::fresh;
use crate::grids::{at, board};
use pipsweeper::internals::mines::{Action, Game, Spec, State, Win};
use pipsweeper::internals::records::{
    DiceSet, Kind, MinesList, MinesPlay, MinesResult, Unranked, YatzyList,
};
use pipsweeper::internals::yatzy::{Player, Row, RuleSet, Skill};

const BOARD: &str = ".*.*. ..... ..o.. ..... ....*";
const WIN: [(Action, u8, u8); 4] =
    [(Action::Dig, 2, 2), (Action::Dig, 0, 0), (Action::Dig, 2, 0), (Action::Dig, 4, 0)];

fn played(device: &mut Device, grid: &str, moves: &[(Action, u8, u8)], millis: u32) -> MinesPlay {
    let board = board(grid);
    let mut game = Game::new(Spec::new(5, 5, board.mine_count()).unwrap(), true);
    game.lay(board);
    let mut play =
        MinesPlay { millis, ..MinesPlay::new(device.records.new_standing(), game, 0, false) };
    for &(action, x, y) in moves {
        play.act(action, at(x, y)).unwrap();
    }
    play
}

fn end(device: &mut Device, play: &MinesPlay) -> String {
    let now = device.later();
    device.records.end_mines(play, now);
    play.standing.id.clone()
}

fn list() -> MinesList {
    MinesList { spec: Spec::new(5, 5, 3).unwrap(), no_guess: false, text: false }
}

#[test]
fn ten_times_are_listed_and_the_older_stays_ahead_on_a_tie() {
    let mut device = fresh(1);
    let ids = [9, 5, 7, 5, 1, 2, 3, 4, 6, 8, 9, 20].map(|millis| {
        let play = played(&mut device, BOARD, &WIN, millis);
        end(&mut device, &play)
    });
    device.records.rename(&ids[4], 0, "Åsa Äijälä-Öhmanin");
    let times = device.records.history().best_times(list());
    let listed = times.iter().map(|placing| &placing.entry.id);
    assert!(listed.eq([4, 5, 6, 7, 1, 3, 8, 2, 9, 0].map(|index| &ids[index])));
    assert_eq!(times[0].name, "Åsa Äijälä-Öhman");
}

#[test]
fn no_guess_boards_text_games_and_each_mine_count_have_their_own_lists() {
    let mut device = fresh(1);
    for (no_guess, text) in [(false, false), (false, true), (true, false)] {
        let mut play = MinesPlay { no_guess, ..played(&mut device, BOARD, &WIN, 5) };
        play.standing.text = text;
        end(&mut device, &play);
    }
    let play = played(&mut device, ".*.*. ..... ..o.. ..... .....", &WIN, 5);
    end(&mut device, &play);
    let lists = device.records.history().all_best_times();
    assert_eq!(Vec::from_iter(lists.iter().map(|(_, times)| times.len())), [1; 4]);
}

#[test]
fn an_unranked_win_is_in_the_history_with_its_reason_but_in_no_list() {
    use Unranked::{Code, Daily, Exported, File, Hint, Retry, Seed, Shared, Undo};
    let mut device = fresh(1);
    for reason in [Hint, Undo, Seed, Code, File, Retry, Daily, Shared, Exported] {
        let mut play = played(&mut device, BOARD, &WIN, 5);
        play.standing.unrank(reason);
        let id = end(&mut device, &play);
        assert_eq!(device.records.history().find(&id).unwrap().unranked, [reason]);
    }
    assert_eq!(device.records.history().all_best_times(), []);
    assert_eq!(device.records.history().totals().mines[3].won, 9);
}

#[test]
fn a_win_by_the_first_dig_stands_but_is_no_best_time() {
    let play = played(&mut fresh(1), "*.... ..... ..o.. ..... .....", &WIN[..1], 0);
    assert_eq!(play.game.state(), State::Won(Win::Cleared));
    assert_eq!(play.standing.unranked, [Unranked::OneDig]);
}

#[test]
fn a_flag_win_is_ranked_unless_the_flags_were_tried_out() {
    let flag = |x, y| (Action::Flag, x, y);
    let start = [WIN[0], flag(1, 0), flag(4, 4)];
    let honest = played(&mut fresh(1), BOARD, &[&start[..], &[flag(3, 0)]].concat(), 5);
    assert_eq!(
        (honest.summary("").won_by, &*honest.standing.unranked),
        (Some(Win::Flagged), &[][..])
    );
    let tried = [&start[..], &[flag(4, 0), (Action::Unmark, 4, 0), flag(3, 0)]].concat();
    assert_eq!(played(&mut fresh(1), BOARD, &tried, 5).standing.unranked, [Unranked::FlagCount]);
}

#[test]
fn an_abandoned_game_ends_a_streak_and_an_untouched_one_leaves_no_record() {
    let mut device = fresh(1);
    for (moves, streak) in [(4, 1), (0, 1), (4, 2), (1, 0), (4, 1)] {
        let (play, now) = (played(&mut device, BOARD, &WIN[..moves], 5), device.later());
        device.records.keep_mines(&play);
        device.records.abandon(Kind::Mines, now);
        assert_eq!(device.records.unfinished_mines(), None);
        assert_eq!(device.records.history().totals().mines[3].streak, streak);
    }
    let history = device.records.history();
    assert_eq!((history.games().len(), history.totals().mines[3].best_streak), (4, 2));
    assert_eq!(history.games()[2].mines().unwrap().result, MinesResult::Abandoned);
}

#[test]
fn yatzy_lists_and_rewards_for_points_take_only_people_in_ranked_games() {
    let mut device = fresh(1);
    let players =
        [None, Some(Skill::Perfect)].map(|computer| Player { name: "A".into(), computer });
    let (mut ranked, mut best_chance) = (Vec::new(), 0);
    for game in 0..30 {
        let (mut play, now) = (device.yatzy(RuleSet::Forced, players.to_vec(), 30), device.later());
        let card = play.game.cards()[0];
        if game % 2 == 0 {
            ranked.push((u32::from(card.total()), now));
            best_chance = best_chance.max(card.row(Row::Chance).unwrap().into());
        } else {
            play.standing.unrank(Unranked::TrueWorth);
        }
        device.records.end_yatzy(&play, now);
    }
    ranked.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    let (history, list) =
        (device.records.history(), YatzyList { rules: RuleSet::Forced, text: false });
    let scores = history.high_scores(list);
    assert_eq!(Vec::from_iter(scores.iter().map(|it| (it.value, it.entry.finished))), ranked[..10]);
    assert_eq!(history.row_records(list)[Row::Chance as usize].unwrap().value, best_chance);
    assert_eq!(history.high_scores(YatzyList { rules: RuleSet::American, ..list }), []);
    assert_eq!(history.high_scores(YatzyList { text: true, ..list }), []);
    let progress = history.dice_progress();
    assert_eq!(progress[DiceSet::Gold as usize], (ranked[0].0, 300));
    assert_eq!(progress[DiceSet::Mines as usize], (30, 100));
}

#[test]
fn faces_are_counted_apart_for_people_and_computers() {
    let mut device = fresh(1);
    let seats = [None, Some(Skill::Easy)].map(|computer| Player { name: String::new(), computer });
    let (play, now) = (device.yatzy(RuleSet::Forced, seats.into(), 30), device.later());
    device.records.end_yatzy(&play, now);
    let mut expected = [[0; 6]; 2];
    for (count, step) in play.game.moves().iter().enumerate() {
        if let pipsweeper::internals::yatzy::Action::Throw(dice) = step.action {
            let before = play.game.rewound(count);
            for place in before.held().others().iter() {
                expected[before.seat()][dice.0[place].index()] += 1;
            }
        }
    }
    assert_eq!(device.records.history().totals().faces, expected);
}
