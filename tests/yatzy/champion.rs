//! Playing for the match.

use crate::{plain, solution, totals};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::*;

fn last_turn(rules: &Rules, open: Row, total: u16) -> Standing {
    Standing::new(rules, rules.rows().without(open), 30, false, total).unwrap()
}

fn finished(rules: &Rules, total: u16) -> Standing {
    Standing::new(rules, rules.rows(), 30, false, total).unwrap()
}

/// The best chance in a last turn, by trying every keep and every throw.
fn plain_chance(dice: &[Die], throws: u8, worth: &dyn Fn(Counts) -> f64) -> f64 {
    fn thrown(kept: Vec<Die>, after: &dyn Fn(&[Die]) -> f64) -> f64 {
        match kept.len() {
            5 => after(&kept),
            _ => {
                Die::ALL.iter().map(|&die| thrown([&kept[..], &[die]].concat(), after)).sum::<f64>()
                    / 6.0
            }
        }
    }
    let now = worth(dice.iter().copied().collect());
    let keeps = (0..31)
        .filter(|_| throws > 0)
        .map(|bits| Places::from_bits(bits).iter().map(|place| dice[place]).collect());
    keeps
        .map(|kept| thrown(kept, &|dice| plain_chance(dice, throws - 1, worth)))
        .fold(now, f64::max)
}

#[test]
fn the_last_turn_of_the_last_seat_is_exact() {
    let rules = Rules::SCANDINAVIAN;
    for (seed, row, behind) in [
        (1, Row::Chance, 24),
        (2, Row::Pair, 10),
        (3, Row::FullHouse, 20),
        (4, Row::Yatzy, 50),
        (5, Row::TwoPairs, 3),
    ] {
        let dice = Dice::fated(5, seed, 0, 0, 0);
        let rivals = [finished(&rules, 120), finished(&rules, 150 + behind)];
        let turn = finish(solution(rules).match_turn(last_turn(&rules, row, 150), &rivals));
        let worth = |dice| f64::from(rules.points(row, dice).cmp(&behind) as i8 + 1) / 2.0;
        let found = turn.advise(dice.counts(), 1)[0].expected;
        let right = plain_chance(&dice, 1, &worth);
        assert!((found - right).abs() < 1e-7, "{row:?}: {found} for {right}");
    }
}

#[test]
fn a_rival_s_last_turn_has_its_true_spread() {
    let rules = Rules::SCANDINAVIAN;
    let chance = finish(
        solution(rules).win_chance(finished(&rules, 170), &[last_turn(&rules, Row::Yatzy, 150)]),
    );
    assert!((chance - (1.0 - 0.046_028_6)).abs() < 1e-6, "{chance}");
}

#[test]
fn when_only_a_yatzy_can_win_the_champion_throws_for_it() {
    let rules = Rules::SCANDINAVIAN;
    let filled = rules.rows().without(Row::Yatzy).without(Row::FullHouse);
    let hand: Counts = [6, 6, 6, 5, 5].into_iter().filter_map(Die::new).collect();
    let situation = Situation::new(rules, filled, 30, false, hand, 2).unwrap();
    assert_eq!(finish(solution(rules).advise(&situation))[0].choice, Choice::Score(Row::FullHouse));
    let turn = finish(
        solution(rules)
            .match_turn(Standing::in_situation(&situation, 150).unwrap(), &[finished(&rules, 195)]),
    );
    assert!(matches!(turn.advise(hand, 2)[0].choice, Choice::Keep(keep) if keep.sum() == 18));
}

#[test]
fn the_champion_plays_any_rules_and_the_review_follows_the_chances() {
    for rules in
        [Rules::AMERICAN, Rules::UPPER_FIRST, Rules::FORCED, Rules::FINNISH_MAXI, Rules::MAXI]
    {
        let game = play_match(&[Skill::Easy, Skill::Champion], 5, solution(rules));
        assert!(game.is_over(), "{rules}");
        let result = f64::from(game.leaders() == [1]);
        let chances = finish(review(game, 1, solution(rules).clone().into())).win_chances;
        assert_eq!(
            (chances.len(), chances[chances.len() - 1]),
            (2 * rules.rows().len() + 1, result)
        );
        assert!(chances[0] > 0.75, "{rules}: {}", chances[0]);
    }
}

#[test]
fn the_chance_at_the_start_is_the_share_of_games_won_against_each_computer() {
    const GAMES: u64 = 400;
    let solution = solution(Rules::UPPER_FIRST);
    for rival in [Skill::Easy, Skill::Normal, Skill::Perfect] {
        let play = |seed| play_match(&[Skill::Perfect, rival], seed, solution);
        let won = (0..GAMES).filter(|&seed| play(seed).leaders() == [0]).count();
        let start = play(0).rewound(0);
        let rivals = Standing::of_rivals(&start, 0);
        let chance = finish(solution.win_chance(Standing::of_seat(&start, 0), &rivals));
        assert!((chance - won as f64 / GAMES as f64).abs() < 0.07, "{rival}: {chance}, {won} won");
    }
}

/// The chance of six alike in so many throws, from `alike` of them, by the dice that are thrown.
fn plain_chance_of_six(alike: usize, throws: u8) -> f64 {
    let mut chances = [0.0; 7];
    chances[alike] = 1.0;
    for _ in 0..throws {
        for (alike, chance) in std::mem::take(&mut chances).into_iter().enumerate() {
            for plain::Hand { dice, ways } in plain::hands(6 - alike) {
                let count = |face| dice.iter().filter(|&&die| die == face).count();
                let most = (2..=6).map(count).fold(alike + count(1), usize::max);
                chances[most] += chance * f64::from(*ways) / 6_f64.powi(dice.len() as i32);
            }
        }
    }
    chances[6]
}

#[test]
fn saved_throws_count_in_a_rival_s_chances() {
    let rules = Rules::MAXI;
    for saved in [0, 5, 20] {
        let rival = last_turn(&rules, Row::Yatzy, 150).with_saved_throws(&rules, saved).unwrap();
        let chance = finish(solution(rules).win_chance(finished(&rules, 200), &[rival]));
        let right = 1.0 - plain_chance_of_six(0, saved + Rules::THROWS);
        assert!((chance - right).abs() < 1e-6, "{saved}: {chance} for {right}");
    }
}

#[test]
fn the_aim_of_a_keep_counts_every_throw_that_is_left() {
    let rules = Rules::MAXI;
    let filled = rules.rows().without(Row::Yatzy);
    for throws_left in [1, 2, 9, 29] {
        let hand = plain::counts(&[3, 5, 3, 5, 3, 4]);
        let situation = Situation::new(rules, filled, 30, false, hand, throws_left).unwrap();
        let strategy = finish(solution(rules).strategy(&situation));
        let endings = strategy.endings(plain::counts(&[3; 3]), throws_left);
        let chance: f64 = endings.iter().filter(|it| it.end.points > 0).map(|it| it.chance).sum();
        let right = plain_chance_of_six(3, throws_left);
        assert!((chance - right).abs() < 1e-7, "{chance} for {right}");
    }
}

const EVERY_KIND: [&str; 9] = [
    "upper-first",
    "scandinavian",
    "forced",
    "american",
    "maxi",
    "maxi,saved-throws=no,bonus=50,bonus-from=75",
    "scandinavian,bonus=25,yatzy=100,large-straight=40",
    "scandinavian,saved-throws=yes",
    "scandinavian,saved-throws=yes,order=forced,bonus=0",
];

#[test]
fn a_hint_s_chance_for_a_scoring_is_the_chart_s_after_it() {
    for rules in EVERY_KIND.map(|text| text.parse().unwrap()) {
        let solution = solution(rules);
        let game = play_match(&[Skill::Perfect, Skill::Champion], 3, solution);
        let charts = [0, 1]
            .map(|seat| finish(review(game.clone(), seat, solution.clone().into())).win_chances);
        let mut replay = game.rewound(0);
        let mut turns = 0;
        for &step in game.moves() {
            if let (Action::Score(row), Some(dice)) = (step.action, replay.dice()) {
                let seat = replay.seat();
                let rivals = Standing::of_rivals(&replay, seat);
                let turn = finish(solution.match_turn(Standing::of_seat(&replay, seat), &rivals));
                let advice = turn.advise(dice.counts(), replay.throws_left());
                let hint = advice.iter().find(|it| it.choice == Choice::Score(row)).unwrap();
                turns += 1;
                assert!((hint.expected - charts[seat][turns]).abs() < 1e-5, "{rules}, {turns}");
                let both = charts[0][turns] + charts[1][turns];
                assert!((both - 1.0).abs() < 0.005, "{rules}, turn {turns}: {both}");
            }
            replay.play(step).unwrap();
        }
    }
}

/// The share of games under each total is what a finished rival with that total is given.
#[test]
fn the_spread_of_a_whole_game_is_that_of_played_games() {
    const GAMES: usize = 200;
    for rules in EVERY_KIND.map(|text| text.parse::<Rules>().unwrap()) {
        let solution = solution(rules);
        let mut totals = totals(Skill::Perfect, rules, GAMES);
        totals.sort();
        let start = Standing::new(&rules, RowSet::NONE, 0, false, 0).unwrap();
        for tenths in [1, 3, 5, 7, 9] {
            let rival = finished(&rules, totals[totals.len() * tenths / 10]);
            let given = finish(solution.win_chance(rival, &[start]));
            let share = tenths as f64 / 10.0;
            let error = (share * (1.0 - share) / GAMES as f64).sqrt();
            assert!((given - share).abs() < 3.5 * error, "{rules}: {given} for {share}");
        }
    }
}

/// While the match is open, playing to win is all but playing for the mean.
#[test]
fn the_champion_gives_few_points_away_with_saved_throws() {
    const GAMES: u64 = 10;
    let solution = solution(Rules::MAXI);
    let mut given_away = 0.0;
    for seed in 0..GAMES {
        let game = play_match(&[Skill::Perfect, Skill::Champion], seed, solution);
        let review = finish(review(game, 1, solution.clone().into()));
        let is_open = |step: &&JudgedChoice| {
            (0.2..0.8).contains(&review.win_chances[2 * step.turn + 1]) && step.turn < 16
        };
        given_away += review.steps.iter().filter(is_open).map(|step| step.cost).sum::<f64>();
    }
    assert!(given_away / (GAMES as f64) < 1.5, "{given_away}");
}

/// Estimated spreads mislead under such points, so it plays for the mean until they are true.
#[test]
fn under_house_points_the_champion_plays_as_perfect_until_the_last_turns() {
    const EARLY_TURNS: usize = 11;
    let text = "scandinavian,saved-throws=yes,bonus=126,bonus-from=7,small-straight=80,yatzy=85";
    let solution = solution(text.parse().unwrap());
    let early = |game: &Game| {
        let is_scoring = |&index: &usize| matches!(game.moves()[index].action, Action::Score(_));
        let end = (0..game.moves().len()).filter(is_scoring).nth(2 * EARLY_TURNS).unwrap();
        game.moves()[..=end].to_vec()
    };
    let mut has_differed = false;
    for seed in 0..6 {
        let [champion, perfect] = [Skill::Champion, Skill::Perfect]
            .map(|skill| play_match(&[skill, Skill::Perfect], seed, solution));
        assert_eq!(early(&champion), early(&perfect), "seed {seed}");
        has_differed |= champion.moves() != perfect.moves();
    }
    assert!(has_differed, "it never plays to win");
}
