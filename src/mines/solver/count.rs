//! Counts the arrangements of the undecided squares, and how many put a mine on each.
//!
//! A forward pass counts the paths to each node of the [`Graph`] by their number of mines. The
//! areas and the inland squares, which touch no number, are joined through the total. A backward
//! pass then counts the ways to finish from each node.

use super::Impossible;
use super::logic::{Known, Logic, Place};
use super::sweep::{Graph, Group, Node};
use super::weight::{F64_SQUARES, Weight, Wide};
use crate::job::Pace;

/// The chance of a mine on each undecided square. It is 0 or 1 only where that is certain.
#[derive(Clone, Debug)]
pub struct Odds {
    /// The squares beside numbers, area by area.
    pub border: Vec<Risk>,
    /// The chance on each of the others, if there are any.
    pub inland: Option<f64>,
    pub arrangements: Wide,
    /// If not, the numbers of some areas were ignored and their squares taken as inland. That only
    /// adds arrangements, so what is certain still is.
    pub exact: bool,
}

/// The chance of a mine at a place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Risk {
    pub place: Place,
    pub risk: f64,
}

/// A mine, or none, that is supposed to be at a place.
#[derive(Clone, Copy)]
pub struct Supposition {
    pub place: Place,
    pub is_mine: bool,
}

impl Odds {
    /// The chance of a mine at every place.
    pub fn by_place(&self, logic: &Logic) -> Vec<f64> {
        let inland = self.inland.unwrap_or(0.0);
        let risk = |known| match known {
            Known::Nothing => inland,
            Known::Mine => 1.0,
            _ => 0.0,
        };
        let mut risks: Vec<f64> = logic.spots().iter().map(|spot| risk(spot.known)).collect();
        for &Risk { place, risk } in &self.border {
            risks[place] = risk;
        }
        risks
    }

    /// Records every certain square.
    pub fn decide_certain(&self, logic: &mut Logic) {
        let certain = |risk: f64| risk == 0.0 || risk == 1.0;
        if self.inland.is_some_and(certain) {
            for (place, risk) in self.by_place(logic).into_iter().enumerate() {
                if certain(risk) && logic.known(place) == Known::Nothing {
                    logic.decide(place, risk == 1.0);
                }
            }
        } else {
            for &Risk { place, risk } in self.border.iter().filter(|it| certain(it.risk)) {
                logic.decide(place, risk == 1.0);
            }
        }
    }
}

/// Whether a count heeds the board's number of mines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Total {
    Heeded,
    Ignored,
    /// For a small part of a large board, where each square has this chance of a mine to begin with.
    Density(f64),
}

/// Does the counting, and keeps its memory and its pace from one count to the next.
#[derive(Default)]
pub struct Counter {
    pub pace: Pace,
    /// The work of all counts so far, in about the units of [`Pace`].
    pub work: u64,
    graph: Graph,
    plain: Scores<f64>,
}

impl Counter {
    /// The numbers must not be overfull or short of room, as after [`Logic::deduce`].
    pub async fn count(&mut self, logic: &Logic, total: Total) -> Result<Odds, Impossible> {
        let Self { pace, graph, plain, work } = self;
        graph.build(logic, pace).await?;
        *work += (3 * logic.spots().len() + 100 * graph.groups.len() + 25 * graph.steps()) as u64;
        if logic.undecided() <= F64_SQUARES {
            plain.odds(graph, logic, total, pace).await
        } else {
            let mut wide = Scores::<Wide>::default();
            let odds = wide.odds(graph, logic, total, pace).await;
            *work += 6 * Wide::COST * wide.joined.len() as u64;
            // Handing a long list back to the system takes a slice of its own.
            for list in [wide.before, wide.after, wide.joined] {
                pace.spend(2 * list.len() as u64).await;
            }
            odds
        }
    }

    /// Applies the rules, and counts what they leave.
    pub async fn solve(&mut self, logic: &mut Logic) -> Result<Odds, Impossible> {
        let before = logic.undecided();
        logic.deduce()?;
        self.pace.spend(60 * (before - logic.undecided()) as u64).await;
        self.count(logic, Total::Heeded).await
    }

    /// The chance that all these suppositions, which are of undecided squares, are true.
    pub async fn chance_of(&mut self, logic: &Logic, odds: &Odds, squares: &[Supposition]) -> f64 {
        let mut supposed = logic.clone();
        for &Supposition { place, is_mine } in squares {
            supposed.decide(place, is_mine);
        }
        let then = self.solve(&mut supposed).await;
        then.map_or(0.0, |then| then.arrangements.over(odds.arrangements).min(1.0))
    }

    /// The squares of each area of the last count, and the fewest mines that it can hold.
    pub fn areas(&self) -> impl Iterator<Item = (&[Place], usize)> {
        let areas = self.graph.areas.iter();
        areas.map(|area| (&self.graph.squares[area.squares.clone()], area.end.fewest.into()))
    }

    /// The squares of each area of the last count whose number of mines is fixed.
    pub fn fixed_areas(&self) -> impl Iterator<Item = (&[Place], usize)> {
        let fixed = self.graph.areas.iter().filter(|area| area.end.span() == 1);
        fixed.map(|area| (&self.graph.squares[area.squares.clone()], area.end.fewest.into()))
    }
}

/// The ways to choose `k` of a group's `n` squares, as `[n][k]`.
const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let n = index / 9;
        let k = index % 9;
        table[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        index += 1;
    }
    table
};

struct Scores<W> {
    /// For each node and count of mines: the ways to get there, and the ways to finish.
    before: Vec<W>,
    after: Vec<W>,
    /// The ways to fill no area, the first, the first two and so on, by mines above the fewest.
    joined: Vec<W>,
    /// The ways to fill all but the areas so far, by the mines of those.
    rest: Vec<W>,
}

impl<W> Default for Scores<W> {
    fn default() -> Self {
        Self { before: Vec::new(), after: Vec::new(), joined: Vec::new(), rest: Vec::new() }
    }
}

impl<W: Weight> Scores<W> {
    async fn odds(
        &mut self,
        graph: &Graph,
        logic: &Logic,
        total: Total,
        pace: &mut Pace,
    ) -> Result<Odds, Impossible> {
        let zero = W::of(0.0);
        self.make_room(graph);
        self.joined.push(W::of(1.0));
        let mut span = 1;
        let mut fewest = 0;
        for area in &graph.areas {
            self.before.push(W::of(1.0));
            for group in &graph.groups[area.groups.clone()] {
                self.forward(graph, group);
                pace.spend(2 * W::COST * group.steps as u64).await;
            }
            let end = self.joined.len();
            self.joined.resize(end + span + area.end.span() - 1, zero);
            for (extra, at) in area.end.weights().enumerate() {
                let (old, new) = self.joined.split_at_mut(end);
                add_scaled(&mut new[extra..], &old[end - span..], self.before[at]);
                pace.spend(W::COST * span as u64).await;
            }
            span += area.end.span() - 1;
            fewest += area.end.fewest as isize;
        }

        let inland = logic.undecided() - graph.squares.len();
        let spare = logic.mines_left() - fewest;
        let (arrangements, inland_risk) = self.join_inland(span, inland, spare, total)?;
        let mut border = vec![Risk::default(); graph.squares.len()];
        for area in graph.areas.iter().rev() {
            self.joined.truncate(self.joined.len() - span);
            span -= area.end.span() - 1;
            for (extra, at) in area.end.weights().enumerate() {
                self.after[at] = dot(&self.joined[self.joined.len() - span..], &self.rest[extra..]);
                pace.spend(W::COST * span as u64).await;
            }
            for mines in 0..span {
                self.rest[mines] = dot(&self.before[area.end.weights()], &self.rest[mines..]);
                pace.spend(W::COST * area.end.span() as u64).await;
            }
            for group in graph.groups[area.groups.clone()].iter().rev() {
                let risk = self.backward(graph, group);
                for index in group.squares.clone() {
                    border[index] = Risk { place: graph.squares[index], risk };
                }
                pace.spend(3 * W::COST * group.steps as u64).await;
            }
        }
        Ok(Odds {
            border,
            inland: (inland > 0).then_some(inland_risk),
            arrangements: arrangements.wide(),
            exact: !graph.incomplete,
        })
    }

    /// Empties the lists and sizes them at once, since moving a long one would overrun a slice.
    fn make_room(&mut self, graph: &Graph) {
        let weights = graph.groups.last().map_or(0, |group| group.weights_end);
        let mut span = 1;
        let mut joined = 1;
        for area in &graph.areas {
            span += area.end.span() - 1;
            joined += span;
        }
        for (list, length) in
            [(&mut self.before, weights), (&mut self.after, weights), (&mut self.joined, joined)]
        {
            list.clear();
            list.reserve(length);
        }
    }

    /// Starts `rest` with the ways to put what is left of `spare` mines on the inland squares.
    /// Returns the number of all arrangements, and the risk inland.
    fn join_inland(
        &mut self,
        span: usize,
        inland: usize,
        spare: isize,
        total: Total,
    ) -> Result<(W, f64), Impossible> {
        let border = &self.joined[self.joined.len() - span..];
        let mut mined = W::of(0.0);
        let mut clear = W::of(0.0);
        self.rest.clear();
        self.rest.resize(span, W::of(f64::from(total == Total::Ignored)));
        if let Total::Density(density) = total {
            let density = density.clamp(0.001, 0.999);
            let mut weight = W::of(1.0);
            for rest in &mut self.rest {
                *rest = weight;
                weight = weight * W::of(density / (1.0 - density));
            }
            mined = W::of(density);
            clear = W::of(1.0 - density);
        } else if total == Total::Heeded {
            let spare = usize::try_from(spare).map_err(|_| Impossible)?;
            let mut ways = W::of(1.0);
            for mines in 0..spare.min(inland) + 1 {
                if spare - mines < span {
                    self.rest[spare - mines] = ways;
                    let all = ways * border[spare - mines];
                    mined += all * W::of(mines as f64);
                    clear += all * W::of((inland - mines) as f64);
                }
                ways = ways * W::of((inland - mines) as f64 / (mines + 1) as f64);
            }
        }
        let arrangements = dot(border, &self.rest);
        if arrangements.is_zero() {
            return Err(Impossible);
        }
        Ok((arrangements, if total == Total::Ignored { 0.5 } else { risk(mined, clear) }))
    }

    fn forward(&mut self, graph: &Graph, group: &Group) {
        self.before.resize(group.weights_end, W::of(0.0));
        self.after.resize(group.weights_end, W::of(0.0));
        for edge in &graph.edges[group.edges.clone()] {
            let from = graph.nodes[edge.from as usize];
            let to = graph.nodes[edge.to as usize];
            let ways = W::of(CHOOSE[group.squares.len()][usize::from(edge.mines)].into());
            let (old, new) = self.before.split_at_mut(landing(from, to, edge.mines));
            add_scaled(new, &old[from.weights()], ways);
        }
    }

    /// Returns the risk on each of the group's squares.
    fn backward(&mut self, graph: &Graph, group: &Group) -> f64 {
        let size = group.squares.len();
        let mut mined = W::of(0.0);
        let mut clear = W::of(0.0);
        for edge in &graph.edges[group.edges.clone()] {
            let from = graph.nodes[edge.from as usize];
            let to = graph.nodes[edge.to as usize];
            let ways = W::of(CHOOSE[size][usize::from(edge.mines)].into());
            let (old, new) = self.after.split_at_mut(landing(from, to, edge.mines));
            add_scaled(&mut old[from.weights()], new, ways);
            let through = ways * dot(&self.before[from.weights()], new);
            mined += through * W::of(edge.mines.into());
            clear += through * W::of((size as u8 - edge.mines).into());
        }
        risk(mined, clear)
    }
}

/// The weight of `to` that the first weight of `from` leads to.
fn landing(from: Node, to: Node, mines: u8) -> usize {
    to.at as usize + usize::from(from.fewest + u16::from(mines) - to.fewest)
}

fn add_scaled<W: Weight>(sums: &mut [W], terms: &[W], scale: W) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum += term * scale;
    }
}

fn dot<W: Weight>(left: &[W], right: &[W]) -> W {
    let mut sum = W::of(0.0);
    for (&left, &right) in left.iter().zip(right) {
        sum += left * right;
    }
    sum
}

fn risk<W: Weight>(mined: W, mut clear: W) -> f64 {
    if mined.is_zero() || clear.is_zero() {
        return f64::from(clear.is_zero());
    }
    clear += mined;
    mined.over(clear).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}
