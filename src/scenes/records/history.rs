//! All kept games, with a filter.

use super::{GameList, played_rules};
use crate::mines::Level;
use crate::records::{Entry, GameKind, MinesResult};
use crate::scenes::parts::page;
use crate::scenes::{Context, Scene};
use crate::ui::Ui;
use crate::words::Text;
use crate::yatzy::Rules;
use strum::VariantArray;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Filter {
    #[default]
    All,
    Game(GameKind),
    Level(Level),
    Rules(Rules),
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
            Self::Ranked => entry.info.is_ranked(),
            Self::Daily => entry.info.daily.is_some(),
            Self::Replays => entry.moves.is_kept(),
        }
    }

    fn name(self, ui: &Ui, all: Text) -> &'static str {
        match self {
            Self::All => ui.text(all),
            Self::Game(kind) => ui.text(kind),
            Self::Level(level) => ui.text(level),
            Self::Rules(rules) => ui.text(rules),
            Self::Result(result) => ui.text(result),
            Self::Ranked => ui.text(Text::HistoryRanked),
            Self::Daily => ui.text(Text::DailyTitle),
            Self::Replays => ui.text(Text::HistoryReplays),
        }
    }
}

#[derive(Default)]
pub struct HistoryPage {
    /// By the game, and by how it went.
    filters: [Filter; 2],
    /// Finding these takes every game, so it is not done for each frame.
    rules: Vec<Rules>,
    list: GameList,
}

impl Scene for HistoryPage {
    fn resume(&mut self, cx: &mut Context) {
        self.rules = played_rules(cx);
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::HistoryTitle, 480);
        let mut games = vec![Filter::All, Filter::Game(GameKind::Mines)];
        games.extend(Level::VARIANTS.iter().copied().map(Filter::Level));
        games.push(Filter::Game(GameKind::Yatzy));
        games.extend(self.rules.iter().copied().map(Filter::Rules));
        let results =
            [MinesResult::Won, MinesResult::Lost, MinesResult::Abandoned].map(Filter::Result);
        let outcomes =
            [&[Filter::All][..], &results, &[Filter::Ranked, Filter::Daily, Filter::Replays]]
                .concat();
        let rects = page::pair(ui, &mut area);
        let before = self.filters;
        let kinds = [
            (Text::HistoryGame, Text::HistoryAllGames, games),
            (Text::HistoryOutcome, Text::HistoryAllResults, outcomes),
        ];
        for ((filter, rect), (label, all, options)) in self.filters.iter_mut().zip(rects).zip(kinds)
        {
            let name = filter.name(ui, all);
            ui.cycle(rect, label, filter, &options, name);
        }
        if self.filters != before {
            self.list = GameList::default();
        }
        self.list.update(ui, cx, area, &|entry| self.filters.iter().all(|it| it.passes(entry)));
    }
}
