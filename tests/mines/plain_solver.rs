//! A slow solver that shares nothing with the game's: it tries each way to fill some squares.

use pipsweeper::internals::mines::{Board, Cell, Grade, Position, Square};
use std::collections::{BTreeMap, BTreeSet};

/// Some squares, and how many of them are mines.
type Rule = (Vec<Square>, usize);
/// For each number of mines that some rules allow, what each square can then be.
type Ways = BTreeMap<usize, BTreeSet<(Square, bool)>>;

/// Whether digging only certain squares clears the board from its first dig.
pub fn solves(board: &Board) -> bool {
    let size = board.size();
    let mut known: Vec<Option<bool>> = vec![None; size.area()];
    let mut found = vec![(board.first().unwrap(), false)];
    let mut numbers = Vec::new();
    while !found.is_empty() {
        for (square, mine) in found {
            assert_eq!(board.is_mine(square), mine);
            if known[size.index(square)].replace(mine).is_none() && !mine {
                numbers.push(square);
            }
        }
        let is = |state| {
            let known = &known;
            move |square: &Square| known[size.index(*square)] == state
        };
        numbers.retain(|&number| size.neighbours(number).any(|near| is(None)(&near)));
        let rule = |&number: &Square| {
            let mines = size.neighbours(number).filter(is(Some(true))).count();
            let squares = size.neighbours(number).filter(is(None)).collect();
            (squares, usize::from(board.number(number).unwrap()) - mines)
        };
        let rules: Vec<Rule> = numbers.iter().map(rule).collect();
        let plain = rules.iter().filter(|(squares, mines)| [0, squares.len()].contains(mines));
        found =
            plain.flat_map(|(squares, mines)| squares.iter().map(|&at| (at, *mines > 0))).collect();
        if found.is_empty() {
            found = by_pairs(&numbers, &rules);
        }
        if found.is_empty() {
            let unknown = size.squares().filter(is(None)).collect();
            let mines = board.mine_count() - size.squares().filter(is(Some(true))).count();
            found = by_everything(rules, unknown, mines);
        }
    }
    known.iter().all(Option::is_some)
}

fn by_pairs(numbers: &[Square], rules: &[Rule]) -> Vec<(Square, bool)> {
    let mut found = Vec::new();
    for (index, (a, first)) in numbers.iter().zip(rules).enumerate() {
        for (b, second) in numbers.iter().zip(rules).take(index) {
            if a.x.abs_diff(b.x) <= 2 && a.y.abs_diff(b.y) <= 2 {
                found.extend(certain(ways(&[first.clone(), second.clone()]).values()));
            }
        }
    }
    found
}

fn by_everything(
    mut rules: Vec<Rule>,
    mut inland: BTreeSet<Square>,
    mines: usize,
) -> Vec<(Square, bool)> {
    let mut areas: Vec<Ways> = Vec::new();
    while let Some(first) = rules.pop() {
        let mut area = vec![first];
        let mut next = 0;
        while let Some((squares, _)) = area.get(next).cloned() {
            area.extend(
                rules.extract_if(.., |(other, _)| other.iter().any(|at| squares.contains(at))),
            );
            inland.retain(|square| !squares.contains(square));
            next += 1;
        }
        areas.push(ways(&area));
    }
    let inland_ways = |count| {
        let states = [(count > 0).then_some(true), (count < inland.len()).then_some(false)];
        states
            .into_iter()
            .flatten()
            .flat_map(|mine| inland.iter().map(move |&at| (at, mine)))
            .collect()
    };
    areas.push((0..=inland.len().min(mines)).map(|count| (count, inland_ways(count))).collect());
    let mut found = Vec::new();
    for (index, area) in areas.iter().enumerate() {
        let mut others = BTreeSet::from([0]);
        for other in areas[..index].iter().chain(&areas[index + 1..]) {
            others =
                others.iter().flat_map(|sum| other.keys().map(move |count| sum + count)).collect();
        }
        let fits = |count: usize| count <= mines && others.contains(&(mines - count));
        found.extend(certain(area.iter().filter(|(count, _)| fits(**count)).map(|(_, way)| way)));
    }
    found
}

fn certain<'a>(ways: impl Iterator<Item = &'a BTreeSet<(Square, bool)>>) -> Vec<(Square, bool)> {
    let all: BTreeSet<_> = ways.flatten().copied().collect();
    all.iter().copied().filter(|&(square, mine)| !all.contains(&(square, !mine))).collect()
}

fn ways(rules: &[Rule]) -> Ways {
    fn fill(rules: &[Rule], chosen: &mut BTreeMap<Square, bool>, ways: &mut Ways) {
        for (squares, mines) in rules {
            let count = |state| squares.iter().filter(|at| chosen.get(at) == Some(&state)).count();
            if count(true) > *mines || count(false) > squares.len() - mines {
                return;
            }
        }
        let next =
            rules.iter().flat_map(|(squares, _)| squares).find(|at| !chosen.contains_key(at));
        let Some(&next) = next else {
            let mines = chosen.values().filter(|&&mine| mine).count();
            return ways.entry(mines).or_default().extend(chosen.clone());
        };
        for mine in [false, true] {
            chosen.insert(next, mine);
            fill(rules, chosen, ways);
        }
        chosen.remove(&next);
    }
    let mut ways = Ways::new();
    fill(rules, &mut BTreeMap::new(), &mut ways);
    ways
}

/// The grade of each safe square of a position.
pub fn grades(position: &Position) -> BTreeMap<Square, Grade> {
    let size = position.size();
    let number =
        |square| if let Cell::Open(number) = position.cell(square) { Some(number) } else { None };
    let mut known = BTreeMap::new();
    let mut grades = BTreeMap::new();
    for grade in [Grade::Simple, Grade::Patterns, Grade::Deep] {
        loop {
            let unknown: BTreeSet<Square> = size
                .squares()
                .filter(|it| number(*it).is_none() && !known.contains_key(it))
                .collect();
            let numbers: Vec<Square> = size
                .squares()
                .filter(|&it| {
                    number(it).is_some() && size.neighbours(it).any(|near| unknown.contains(&near))
                })
                .collect();
            let rule = |&at: &Square| {
                let mines =
                    size.neighbours(at).filter(|near| known.get(near) == Some(&true)).count();
                (
                    size.neighbours(at).filter(|near| unknown.contains(near)).collect(),
                    usize::from(number(at).unwrap()) - mines,
                )
            };
            let rules: Vec<Rule> = numbers.iter().map(rule).collect();
            let mines = position.mine_count() - known.values().filter(|&&mine| mine).count();
            let mut found: Vec<_> = rules
                .iter()
                .flat_map(|rule| certain(ways(std::slice::from_ref(rule)).values()))
                .collect();
            found.extend(unknown.iter().filter(|_| mines == 0).map(|&square| (square, false)));
            match grade {
                Grade::Patterns if found.is_empty() => found = by_pairs(&numbers, &rules),
                Grade::Deep if found.is_empty() => found = by_everything(rules, unknown, mines),
                _ => {}
            }
            if found.is_empty() {
                break;
            }
            grades
                .extend(found.iter().filter(|(_, mine)| !mine).map(|&(square, _)| (square, grade)));
            known.extend(found);
        }
    }
    grades
}
