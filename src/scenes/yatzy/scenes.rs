//! Yatzy's answers to the shared scenes.

use super::statistics::{YatzyStatistics, played_rules};
use super::{HighScores, NewTable, YatzySetup, banner, help, settings};
use crate::records::Settings;
use crate::scenes::Context;
use crate::scenes::games::{
    Filter, GameScenes, GameStatistics, Glance, GlanceLine, Link, SettingsTab, SharedFile, Topic,
};
use crate::share::Shared;
use crate::ui::{Art, Rect, Ui};
use crate::words::{Named, Text};
use crate::yatzy::Rules;

pub struct YatzyScenes;

impl GameScenes for YatzyScenes {
    fn icon(&self) -> Art {
        Art::Die
    }

    fn draw_banner(&self, ui: &mut Ui, cx: &Context, rect: Rect) {
        banner::draw(ui, cx, rect);
    }

    fn open_menu(&self, cx: &mut Context) {
        cx.push(YatzySetup::default());
    }

    fn reminder(&self, _: &Context) -> Option<Link> {
        None
    }

    fn start_by_settings(&self, cx: &mut Context) {
        NewTable::by_settings(cx).start(cx);
    }

    fn can_start(&self, _: &Settings) -> bool {
        true
    }

    fn replace_question(&self) -> Text {
        Text::StartReplacesYatzy
    }

    fn square_size(&self, _: &Settings) -> Option<u8> {
        None
    }

    fn about_code(&self) -> Text {
        Text::ShareDice
    }

    fn deal_file(&self, _: &Shared) -> Option<SharedFile> {
        None
    }

    fn daily_title(&self) -> Text {
        Text::DailyYatzy
    }

    fn write_rules(&self, ui: &mut Ui, cx: &Context, area: &mut Rect) {
        help::write(ui, cx, area);
    }

    fn keys(&self) -> Topic {
        Topic { heading: Text::HelpHeadingYatzyKeys, text: Text::HelpTextYatzyKeys }
    }

    fn lesson(&self) -> Option<Link> {
        None
    }

    fn settings_tabs(&self) -> &'static [SettingsTab] {
        settings::TABS
    }

    fn glance(&self, ui: &Ui, cx: &Context) -> Glance {
        let line = |Best { rules, score }| GlanceLine {
            name: cx.settings().name_of(rules, ui.language),
            best: score.map(|points| points.to_string()),
        };
        Glance { title: Text::ScoresTitle, lines: bests(cx).into_iter().map(line).collect() }
    }

    fn open_best_lists(&self, cx: &mut Context) {
        let bests = bests(cx);
        let chosen = bests.iter().find(|best| best.rules == cx.settings().rules);
        cx.push(HighScores::new(chosen.unwrap_or(&bests[0]).rules));
    }

    fn variant_filters(&self, cx: &Context) -> Vec<Filter> {
        let filter = |rules: Rules| {
            Filter::new(rules.text(), move |entry| {
                entry.yatzy().is_some_and(|game| game.rules == rules)
            })
        };
        played_rules(&cx.records.history().totals()).into_iter().map(filter).collect()
    }

    fn outcome_filters(&self) -> Vec<Filter> {
        Vec::new()
    }

    fn statistics(&self, cx: &Context) -> Box<dyn GameStatistics> {
        Box::new(YatzyStatistics::new(cx))
    }
}

struct Best {
    rules: Rules,
    score: Option<u32>,
}

/// Of up to three rule sets that have been played, or else the chosen one.
fn bests(cx: &Context) -> Vec<Best> {
    let all = cx.records.history().all_high_scores();
    let lists = all.into_iter().filter(|(list, _)| !list.played_in_terminal);
    let mut bests: Vec<Best> = lists
        .map(|(list, scores)| Best { rules: list.rules, score: Some(scores[0].value) })
        .take(3)
        .collect();
    if bests.is_empty() {
        bests.push(Best { rules: cx.settings().rules, score: None });
    }
    bests
}
