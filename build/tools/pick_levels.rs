//! Picks the sixty levels of Dice Hunt, by measuring random fields against what each is to teach.
//!
//! `cargo run --release --example pick_levels > levels.txt` prints what `assets/hunt/levels.txt`
//! holds, and tells each level's measures on standard error. The levels are frozen: stars, codes
//! and replays name them by number.

use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::hunt::{
    Action, Field, Game, Knowledge, Level, Move, Recipe, Sight, Solution, Variant,
    greed_may_reach_par, solve,
};
use pipsweeper::internals::job::{Pace, finish};
use pipsweeper::internals::mines::{Size, Square};
use pipsweeper::internals::yatzy::{Row, RowSet};

/// Of this many fields that suit a level, it gets the one whose effort is in the middle.
const CANDIDATES: usize = 5;
/// A card of low pairs is no fun to fill.
const LEAST_PAR_PER_ROW: usize = 15;

/// What it takes to reach par on a field.
#[derive(Debug)]
struct Measures {
    digs: usize,
    /// Numbers at the start that count more than one die.
    sums: usize,
    /// Dice that touch no number at the start.
    buried: usize,
    /// A whole hand can be taken with no dig, each die as the last closed square of a number.
    needs_no_dig: bool,
    /// Times that nothing less than two numbers, or than three, leads on.
    differences: usize,
    triples: usize,
    /// The way to par puts three numbers together.
    is_deep: bool,
    /// Dice that are taken to see on, before all of their hand is on offer.
    takes_to_see: usize,
    /// The best hand on offer must be left at some point, however ties are broken.
    must_leave: bool,
}

/// Clears the field by the easiest step each time, taking every die as it is found. Returns how
/// many steps took one, two and three numbers, or `None` if logic gets stuck.
fn stalls(mut game: Game) -> Option<[usize; 3]> {
    let mut counts = [0; 3];
    while !game.is_over() {
        let mut known = Knowledge::of(game.position());
        if known.steps.is_empty() {
            known.deepen();
        }
        let step = known.steps.first()?;
        counts[step.numbers.len() - 1] += 1;
        for &square in &step.squares {
            let action = step.die.map_or(Action::Dig(square), |die| Action::Take(square, die));
            let row = game.position().open_rows.iter().next();
            for action in [action].into_iter().chain(row.map(Action::Score)) {
                let _ = game.play(Move { action, at: 0 });
            }
        }
    }
    Some(counts)
}

fn needs_no_dig(mut game: Game) -> bool {
    let size = game.field().size;
    while !game.position().is_hand_full() {
        let is_closed = |square: &Square| !game.position().cell(*square).is_open();
        let last_of = |number| match Vec::from_iter(size.neighbours(number).filter(is_closed))[..] {
            [last] => Some(Action::Take(last, game.field().die(last)?)),
            _ => None,
        };
        let Some(action) = size.squares().filter(|it| !is_closed(it)).find_map(last_of) else {
            return false;
        };
        game.play(Move { action, at: 0 }).expect("the die is there");
    }
    true
}

impl Measures {
    /// `None` if the field is not fair.
    fn of(field: &Field) -> Option<Self> {
        let pace = &mut Pace::default();
        let [_, differences, triples] = stalls(Game::new(field.clone()))?;
        let Solution { moves, is_deep, takes_to_see } = finish(solve(field, pace))?;
        let game = Game::new(field.clone());
        let size = field.size;
        let dice_around = |at| size.neighbours(at).filter_map(|it| field.die(it)).count();
        let open = size.squares().filter(|&it| game.position().cell(it).is_open());
        let is_buried = |at| size.neighbours(at).all(|it| !game.position().cell(it).is_open());
        Some(Self {
            digs: moves.iter().filter(|it| matches!(it, Action::Dig(_))).count(),
            sums: open.filter(|&it| dice_around(it) > 1).count(),
            buried: size.squares().filter(|&it| field.die(it).is_some() && is_buried(it)).count(),
            needs_no_dig: needs_no_dig(game.clone()),
            differences,
            triples,
            is_deep,
            takes_to_see,
            must_leave: !finish(greed_may_reach_par(field, Sight::TwoNumbers, pace)),
        })
    }

    fn effort(&self) -> usize {
        self.digs + 3 * self.differences + 6 * self.triples + 2 * self.takes_to_see
    }

    fn is_one_number(&self) -> bool {
        self.differences + self.triples == 0
    }
}

/// What a level is to be like.
struct Wish {
    width: usize,
    height: usize,
    rows: usize,
    /// If not empty, the rows of the card.
    card: RowSet,
    in_hand: usize,
    suits: Box<dyn Fn(&Measures) -> bool>,
}

fn wish(
    width: usize,
    height: usize,
    rows: usize,
    suits: impl Fn(&Measures) -> bool + 'static,
) -> Wish {
    Wish { width, height, rows, card: RowSet::NONE, in_hand: 0, suits: Box::new(suits) }
}

/// Each has a line of text in the game, and shows what that line says.
fn teaching(place: usize) -> Wish {
    let lesson = |side, card: &[Row], in_hand, suits: fn(&Measures) -> bool| Wish {
        card: card.iter().copied().collect(),
        in_hand,
        ..wish(side, side, card.len(), move |it| !it.is_deep && suits(it))
    };
    match place {
        0 => lesson(5, &[Row::Yatzy], 4, |it| it.digs == 0 && it.takes_to_see == 0),
        1 => {
            lesson(6, &[Row::FullHouse], 3, |it| it.digs == 0 && it.sums >= 2 && it.is_one_number())
        }
        2 => lesson(5, &[Row::FourKind], 2, |it| it.needs_no_dig && it.buried >= 1),
        3 => lesson(6, &[Row::LargeStraight], 0, |it| it.needs_no_dig && it.sums >= 2),
        4 => lesson(7, &[Row::Pair, Row::Yatzy], 0, |it| {
            it.is_one_number() && it.sums <= 4 && it.digs <= 9 && it.takes_to_see == 0
        }),
        5 => lesson(7, &[Row::ThreeKind, Row::SmallStraight], 0, |it| {
            it.is_one_number() && it.sums <= 4 && it.takes_to_see == 0
        }),
        6 => lesson(5, &[Row::TwoPairs], 0, |it| it.differences == 1 && it.digs <= 5),
        7 => lesson(7, &[Row::FourKind, Row::Chance], 0, |it| {
            it.is_one_number() && it.must_leave && it.takes_to_see == 0
        }),
        8 => lesson(7, &[Row::TwoPairs, Row::FullHouse], 0, |it| {
            it.differences == 1 && it.takes_to_see == 0 && !it.must_leave
        }),
        _ => lesson(7, &[Row::Pair, Row::LargeStraight, Row::Yatzy], 0, |it| {
            it.differences == 1 && it.takes_to_see == 0 && !it.must_leave
        }),
    }
}

/// The fields grow through each chapter, and its idea is asked for more often.
fn wish_for(level: Level) -> Wish {
    let place = level.index() % Level::IN_CHAPTER;
    let stage = place / 4;
    let (width, height, rows) = [(6, 7, 2), (7, 8, 3), (9, 9, 4)][stage];
    match level.chapter() {
        0 => teaching(place),
        // Two numbers at a time.
        1 => wish(width, height, rows, move |it| {
            it.differences >= 2 + place / 2 && !it.is_deep && it.takes_to_see == 0 && !it.must_leave
        }),
        // A die that must be left for later.
        2 => wish(width, height, rows, move |it| {
            it.must_leave && it.takes_to_see == 0 && !it.is_deep && it.differences <= 1 + place / 3
        }),
        // A die that must be taken to see on.
        3 => wish(width, height, rows, move |it| {
            it.takes_to_see >= 2 + place / 3 && !it.is_deep && it.must_leave == (place >= 6)
        }),
        // Three numbers at a time.
        4 => wish(width, height, rows, move |it| {
            it.triples > place / 7 && it.must_leave == (place >= 4)
        }),
        // All of it.
        _ => {
            let (width, height, rows) = [(9, 9, 4), (9, 11, 5), (10, 13, 6)][place * 3 / 10];
            wish(width, height, rows, move |it| {
                it.must_leave && it.triples > 0 && it.takes_to_see > place / 4
            })
        }
    }
}

fn candidate(level: Level, wish: &Wish, chance: &mut Chance) -> Option<(Field, Measures)> {
    let size = Size::new(wish.width, wish.height)?;
    let mut field = Recipe { variant: Variant::Level(level), size, rows: wish.rows }.strew(chance);
    if !wish.card.is_empty() && field.card != wish.card {
        return None;
    }
    // A die on the rim has fewer numbers to show it, so those are the ones that go to the hand.
    let mut squares = Vec::from_iter(size.squares().filter(|&it| field.die(it).is_some()));
    squares.sort_by_key(|&square| size.neighbours(square).count());
    for &square in &squares[..wish.in_hand] {
        field.hand.extend(field.dice[size.index(square)].take());
    }
    field.hand.sort();
    let is_inside = squares[wish.in_hand..].iter().all(|&it| size.neighbours(it).count() == 8);
    if (level.number() <= 2 && !is_inside)
        || usize::from(field.par()) < LEAST_PAR_PER_ROW * wish.rows
    {
        return None;
    }
    let game = Game::new(field.clone());
    let closed = game.position().cells.iter().filter(|cell| !cell.is_open()).count();
    if level.number() <= 2 && closed != field.tally().count() {
        return None;
    }
    let measures = Measures::of(&field).filter(|it| (wish.suits)(it))?;
    Some((field, measures))
}

fn line_of(field: &Field) -> String {
    let mut rows = field.rows();
    let x = usize::from(field.start.x);
    rows[usize::from(field.start.y)].replace_range(x..=x, "S");
    let card = Vec::from_iter(field.card.iter().map(Row::name));
    let hand: String = field.hand.iter().map(|die| die.pips().to_string()).collect();
    format!("{} {} {hand}", rows.join("/"), card.join(",")).trim_end().to_owned()
}

fn main() {
    for level in Level::all() {
        let wish = wish_for(level);
        let mut chance = Chance::new(level.number() as u64);
        let suitable = std::iter::repeat_with(|| candidate(level, &wish, &mut chance)).flatten();
        let mut found = Vec::from_iter(suitable.take(CANDIDATES));
        found.sort_by_key(|(_, measures)| measures.effort());
        let (field, measures) = &found[CANDIDATES / 2];
        eprintln!("{:2}: par {:3}, {measures:?}", level.number(), field.par());
        println!("{}", line_of(field));
    }
}
