//! Which games enter which lists.

use crate::device::Device;
use crate::fresh;
use crate::grids::{at, board};
use pipsweeper::internals::mines::{Game, Level, Spec, Win};
use pipsweeper::internals::records::{
    DiceSet, Entry, MinesList, MinesPlay, MinesResult, Timestamp, Unranked, YatzyList,
};
use pipsweeper::internals::session::MinesSession;
use pipsweeper::internals::session::Moment;
use pipsweeper::internals::session::mines::{Command, Intent};
use pipsweeper::internals::yatzy::{Player, Row, Rules, Skill};

const BOARD: &str = ".*.*. ..... ..o.. ..... ....*";
const WIN: [(Intent, u8, u8); 4] =
    [(Intent::Dig, 2, 2), (Intent::Dig, 0, 0), (Intent::Dig, 2, 0), (Intent::Dig, 4, 0)];

/// Plays through a session, with all moves but the first `millis` later. Returns the game's id.
fn play_as(
    device: &mut Device,
    grid: &str,
    moves: &[(Intent, u8, u8)],
    millis: u64,
    prepare: impl Fn(&mut MinesPlay),
) -> String {
    let board = board(grid);
    let mut game = Game::new(Spec::new(5, 5, board.mine_count()).unwrap(), true);
    game.lay(board);
    let mut play = MinesPlay::new(device.records.new_info(), game, 0, false);
    prepare(&mut play);
    let mut now = Moment { steady: 0, time: device.later() };
    let mut session = MinesSession::start(play, Default::default(), &mut device.records, now);
    for &(intent, x, y) in moves {
        session.obey(Command::Click(intent, at(x, y)), &mut device.records, now);
        now.steady = millis;
    }
    session.play().info.id.clone()
}

fn play(device: &mut Device, grid: &str, moves: &[(Intent, u8, u8)], millis: u64) -> String {
    play_as(device, grid, moves, millis, |_| {})
}

fn entry_of(grid: &str, moves: &[(Intent, u8, u8)]) -> Entry {
    let mut device = fresh(1);
    let id = play(&mut device, grid, moves, 5);
    device.records.history().find(&id).unwrap().clone()
}

fn list() -> MinesList {
    MinesList {
        spec: Spec::new(5, 5, 3).unwrap(),
        is_lucky: false,
        no_guess: false,
        played_in_terminal: false,
    }
}

#[test]
fn ten_times_are_listed_and_the_older_stays_ahead_on_a_tie() {
    let mut device = fresh(1);
    let ids =
        [9, 5, 7, 5, 1, 2, 3, 4, 6, 8, 9, 20].map(|millis| play(&mut device, BOARD, &WIN, millis));
    device.records.rename(&ids[4], 0, "Åsa Äijälä-Öhmanin", Timestamp::default());
    let times = device.records.history().best_times(list());
    let listed = times.iter().map(|placing| &placing.entry.info.id);
    assert!(listed.eq([4, 5, 6, 7, 1, 3, 8, 2, 9, 0].map(|index| &ids[index])));
    assert_eq!(times[0].name, "Åsa Äijälä-Öhmanin");
}

#[test]
fn no_guess_boards_text_games_and_each_mine_count_have_their_own_lists() {
    let mut device = fresh(1);
    for (no_guess, text) in [(false, false), (false, true), (true, false)] {
        play_as(&mut device, BOARD, &WIN, 5, |play| {
            play.no_guess = no_guess;
            play.info.played_in_terminal = text;
        });
    }
    play(&mut device, ".*.*. ..... ..o.. ..... .....", &WIN, 5);
    let lists = device.records.history().all_best_times();
    assert_eq!(Vec::from_iter(lists.values().map(Vec::len)), [1; 4]);
}

#[test]
fn an_unranked_win_is_in_the_history_with_its_reason_but_in_no_list() {
    use Unranked::{Code, Daily, Exported, File, Hint, Retry, Seed, Shared, Undo};
    let mut device = fresh(1);
    for reason in [Hint, Undo, Seed, Code, File, Retry, Daily, Shared, Exported] {
        let id = play_as(&mut device, BOARD, &WIN, 5, |play| play.info.unrank(reason.clone()));
        assert_eq!(device.records.history().find(&id).unwrap().info.unranked, [reason]);
    }
    assert_eq!(device.records.history().all_best_times().len(), 0);
    assert_eq!(device.records.history().totals().of_level(Level::Custom).won, 9);
}

#[test]
fn a_win_by_the_first_dig_stands_but_is_no_best_time() {
    let entry = entry_of("*.... ..... ..o.. ..... .....", &WIN[..1]);
    assert_eq!(entry.mines().unwrap().won_by, Some(Win::Cleared));
    assert_eq!(entry.info.unranked, [Unranked::OneDig]);
}

#[test]
fn a_flag_win_is_ranked_unless_the_flags_were_tried_out() {
    let flag = |x, y| (Intent::Mark, x, y);
    let start = [WIN[0], flag(1, 0), flag(4, 4)];
    let honest = entry_of(BOARD, &[&start[..], &[flag(3, 0)]].concat());
    assert_eq!(
        (honest.mines().unwrap().won_by, &*honest.info.unranked),
        (Some(Win::Flagged), &[][..])
    );
    let tried = [&start[..], &[flag(4, 0), (Intent::Mark, 4, 0), flag(3, 0)]].concat();
    assert_eq!(entry_of(BOARD, &tried).info.unranked, [Unranked::FlagCount]);
}

#[test]
fn an_abandoned_game_ends_a_streak_and_an_untouched_one_leaves_no_record() {
    let mut device = fresh(1);
    for (moves, streak) in [(4, 1), (0, 1), (4, 2), (1, 0), (4, 1)] {
        let id = play(&mut device, BOARD, &WIN[..moves], 5);
        let now = device.later();
        device.records.give_up(&id, now);
        assert_eq!(crate::unfinished_mines(&device.records), None);
        assert_eq!(device.records.history().totals().of_level(Level::Custom).streak, streak);
    }
    let history = device.records.history();
    assert_eq!(
        (history.games().len(), history.totals().of_level(Level::Custom).best_streak),
        (4, 2)
    );
    assert_eq!(history.games()[2].mines().unwrap().result, MinesResult::Abandoned);
}

#[test]
fn yatzy_lists_and_rewards_for_points_take_only_people_in_ranked_games() {
    let mut device = fresh(1);
    let players =
        [None, Some(Skill::Perfect)].map(|computer| Player { name: "A".into(), computer });
    let mut ranked = Vec::new();
    let mut best_chance = 0;
    for game in 0..30 {
        let mut play = device.yatzy(Rules::FORCED, players.to_vec(), 30);
        let card = play.game.cards()[0];
        if game % 2 == 0 {
            ranked.push((u32::from(card.total()), play.info.id.clone()));
            best_chance = best_chance.max(card.row(Row::Chance).unwrap().into());
        } else {
            play.info.unrank(Unranked::TrueWorth);
        }
        device.end(play.clone());
    }
    ranked.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    let history = device.records.history();
    let list = YatzyList { rules: Rules::FORCED, played_in_terminal: false };
    let scores = history.high_scores(list);
    assert_eq!(
        Vec::from_iter(scores.iter().map(|it| (it.value, it.entry.info.id.clone()))),
        ranked[..10]
    );
    assert_eq!(history.row_records(list)[Row::Chance as usize].unwrap().value, best_chance);
    assert_eq!(history.high_scores(YatzyList { rules: Rules::AMERICAN, ..list }), []);
    assert_eq!(history.high_scores(YatzyList { played_in_terminal: true, ..list }), []);
    let progress = Vec::from_iter(history.dice_progress().iter().map(|it| (it.done, it.needed)));
    assert_eq!(progress[DiceSet::Gold as usize], (ranked[0].0, 300));
    assert_eq!(progress[DiceSet::Mines as usize], (30, 100));
}

#[test]
fn faces_are_counted_apart_for_people_and_computers() {
    let mut device = fresh(1);
    let seats = [None, Some(Skill::Easy)].map(|computer| Player { name: String::new(), computer });
    let play = device.yatzy(Rules::FORCED, seats.into(), 30);
    device.end(play.clone());
    let mut expected = [[0; 6]; 2];
    for (count, step) in play.game.moves().iter().enumerate() {
        if let pipsweeper::internals::yatzy::Action::Throw(dice) = step.action {
            let before = play.game.rewound(count);
            for place in before.loose().iter() {
                expected[before.seat()][dice[place].index()] += 1;
            }
        }
    }
    let totals = device.records.history().totals();
    assert_eq!([totals.people_faces, totals.computer_faces], expected);
}
