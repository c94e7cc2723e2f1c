//! All kept games, with a filter.

use super::GameList;
use super::statistics::Statistics;
use crate::records::{Entry, GameKind};
use crate::scenes::games::{self, Filter, Link};
use crate::scenes::matches::MatchList;
use crate::scenes::parts::page;
use crate::scenes::{Context, Scene};
use crate::ui::{Art, Rect, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

const STATISTICS: Link = Link {
    label: Text::StatisticsTitle,
    icon: Art::Chart,
    follow: |cx| cx.push(Statistics::new(cx)),
};
const MATCHES: Link =
    Link { label: Text::MatchList, icon: Art::Person, follow: |cx| cx.push(MatchList::default()) };

/// Filters of which one is chosen.
#[derive(Default)]
struct FilterChoice {
    filters: Vec<Filter>,
    chosen: usize,
}

impl FilterChoice {
    /// Returns whether another was chosen.
    fn update(&mut self, ui: &mut Ui, rect: Rect, label: Text) -> bool {
        let before = self.chosen;
        let name = self.filters.get(before).map_or("", |filter| ui.text(filter.name));
        ui.cycle(rect, label, &mut self.chosen, &Vec::from_iter(0..self.filters.len()), name);
        self.chosen != before
    }

    /// Returns whether the chosen one may now be another, so that the choice has begun anew.
    fn offer(&mut self, filters: Vec<Filter>) -> bool {
        let has_changed = filters.len() != self.filters.len();
        if has_changed {
            self.chosen = 0;
        }
        self.filters = filters;
        has_changed
    }

    fn passes(&self, entry: &Entry) -> bool {
        self.filters.get(self.chosen).is_none_or(|filter| (filter.passes)(entry))
    }
}

fn game_filters(cx: &Context) -> Vec<Filter> {
    let mut filters = vec![Filter::new(Text::HistoryAllGames, |_| true)];
    for &kind in GameKind::VARIANTS {
        filters.push(Filter::new(kind.text(), move |entry| entry.kind() == kind));
        filters.extend(games::of(kind).variant_filters(cx));
    }
    filters
}

fn outcome_filters() -> Vec<Filter> {
    let mut filters = vec![Filter::new(Text::HistoryAllResults, |_| true)];
    filters.extend(games::all().flat_map(|game| game.outcome_filters()));
    filters.extend([
        Filter::new(Text::HistoryRanked, |entry| entry.info.is_ranked()),
        Filter::new(Text::HistoryDaily, |entry| entry.info.daily.is_some()),
        Filter::new(Text::HistoryReplays, |entry| entry.has_replay),
    ]);
    filters
}

#[derive(Default)]
pub struct HistoryPage {
    game: FilterChoice,
    outcome: FilterChoice,
    list: GameList,
}

impl Scene for HistoryPage {
    /// Finding the filters takes every game, so it is not done for each frame.
    fn resume(&mut self, cx: &mut Context) {
        if self.game.offer(game_filters(cx)) | self.outcome.offer(outcome_filters()) {
            self.list = GameList::default();
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::HistoryTitle, 480);
        let has_friends = cx.records.journal().has_matches();
        let history = cx.records.history();
        if history.games().is_empty() && history.totals().all_games() == 0 && !has_friends {
            page::sheet(ui, area, true, Text::HistoryEmpty);
            return;
        }
        let links = if has_friends { &[STATISTICS, MATCHES][..] } else { &[STATISTICS] };
        let offers = Vec::from_iter(links.iter().map(|link| link.button().gives(link)));
        if let Some(link) = ui.buttons(&mut area, &offers) {
            (link.follow)(cx);
        }
        let [game_at, outcome_at] = page::pair(ui, &mut area);
        let has_new_game = self.game.update(ui, game_at, Text::HistoryGame);
        let has_new_outcome = self.outcome.update(ui, outcome_at, Text::HistoryOutcome);
        if has_new_game || has_new_outcome {
            self.list = GameList::default();
        }
        let passes = |entry: &Entry| self.game.passes(entry) && self.outcome.passes(entry);
        self.list.update(ui, cx, area, &passes);
    }
}
