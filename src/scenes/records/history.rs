//! All kept games, with a filter.

use super::game_list;
use crate::mines::Level;
use crate::records::{Entry, Kind, MinesResult};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene};
use crate::ui::{Scroll, Ui};
use crate::yatzy::RuleSet;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Filter {
    #[default]
    All,
    Game(Kind),
    Level(Level),
    Rules(RuleSet),
    Result(MinesResult),
    Ranked,
    Daily,
    Replays,
}

impl Filter {
    fn passes(self, entry: &Entry) -> bool {
        match self {
            Self::All => true,
            Self::Game(kind) => entry.kind() == kind,
            Self::Level(level) => entry.mines().is_some_and(|game| game.level == level),
            Self::Rules(rules) => entry.yatzy().is_some_and(|game| game.rules == rules),
            Self::Result(result) => entry.mines().is_some_and(|game| game.result == result),
            Self::Ranked => entry.is_ranked(),
            Self::Daily => entry.daily.is_some(),
            Self::Replays => entry.moves.is_some(),
        }
    }

    fn name(self, ui: &Ui, all_key: &str) -> &'static str {
        match self {
            Self::All => ui.text(all_key),
            Self::Game(kind) => ui.name("game", kind.name()),
            Self::Level(level) => ui.name("level", level.name()),
            Self::Rules(rules) => ui.name("rules", rules.name()),
            Self::Result(result) => ui.name("result", result.name()),
            Self::Ranked => ui.text("history.ranked"),
            Self::Daily => ui.text("daily.title"),
            Self::Replays => ui.text("history.replays"),
        }
    }
}

#[derive(Default)]
pub struct HistoryPage {
    /// By the game, and by how it went.
    filters: [Filter; 2],
    scroll: Scroll,
}

impl Scene for HistoryPage {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, ui.text("history.title"), 480);
        let games = [
            &[Filter::All, Filter::Game(Kind::Mines)][..],
            &Level::ALL.map(Filter::Level),
            &[Filter::Game(Kind::Yatzy)],
            &RuleSet::ALL.map(Filter::Rules),
        ]
        .concat();
        let results =
            [MinesResult::Won, MinesResult::Lost, MinesResult::Abandoned].map(Filter::Result);
        let outcomes =
            [&[Filter::All][..], &results, &[Filter::Ranked, Filter::Daily, Filter::Replays]]
                .concat();
        let first = page::row(ui, &mut area);
        let rects =
            if first.w >= 400 { first.columns(GAP) } else { [first, page::row(ui, &mut area)] };
        let before = self.filters;
        let kinds = [
            ("history.game", "history.all-games", games),
            ("history.outcome", "history.all-results", outcomes),
        ];
        for ((filter, rect), (key, all_key, options)) in
            self.filters.iter_mut().zip(rects).zip(kinds)
        {
            let name = filter.name(ui, all_key);
            ui.cycle(rect, ui.text(key), filter, &options, name);
        }
        if self.filters != before {
            self.scroll = Scroll::default();
        }
        game_list(ui, cx, &mut self.scroll, area, &|entry| {
            self.filters.iter().all(|it| it.passes(entry))
        });
    }
}
