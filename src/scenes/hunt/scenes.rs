//! Dice Hunt's answers to the shared scenes.

use super::best::{BestHunts, against_par};
use super::map::Map;
use super::statistics::HuntStatistics;
use super::{help, start};
use crate::hunt::{FieldSize, Variant};
use crate::records::{HuntSummary, Settings};
use crate::scenes::Context;
use crate::scenes::games::{
    Filter, GameScenes, GameStatistics, Glance, GlanceLine, Link, SettingsTab, SharedFile, Topic,
};
use crate::share::Shared;
use crate::ui::{Art, Rect, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

pub struct HuntScenes;

fn filter(name: Text, passes: impl Fn(&HuntSummary) -> bool + 'static) -> Filter {
    Filter::new(name, move |entry| entry.hunt().is_some_and(&passes))
}

impl GameScenes for HuntScenes {
    fn icon(&self) -> Art {
        Art::Star
    }

    fn draw_banner(&self, ui: &mut Ui, cx: &Context, rect: Rect) {
        help::draw_banner(ui, cx, rect);
    }

    fn open_menu(&self, cx: &mut Context) {
        cx.push(Map::new(cx));
    }

    fn reminder(&self, _: &Context) -> Option<Link> {
        None
    }

    fn start_by_settings(&self, cx: &mut Context) {
        start::anew(cx, Variant::Free(cx.settings().hunt_size));
    }

    fn can_start(&self, _: &Settings) -> bool {
        true
    }

    fn replace_question(&self) -> Text {
        Text::HuntReplaces
    }

    fn square_size(&self, _: &Settings) -> Option<u8> {
        None
    }

    fn about_code(&self) -> Text {
        Text::HuntAboutCode
    }

    fn deal_file(&self, _: &Shared) -> Option<SharedFile> {
        None
    }

    fn daily_title(&self) -> Text {
        Text::DailyHunt
    }

    fn write_rules(&self, ui: &mut Ui, cx: &Context, area: &mut Rect) {
        help::write(ui, cx, area);
    }

    fn keys(&self) -> Topic {
        Topic { heading: Text::HuntHelpKeys, text: Text::HuntHelpKeysAbout }
    }

    fn lesson(&self) -> Option<Link> {
        None
    }

    fn settings_tabs(&self) -> &'static [SettingsTab] {
        &[]
    }

    fn glance(&self, ui: &Ui, cx: &Context) -> Glance {
        let line = |&size: &FieldSize| {
            let list = cx.records.history().best_hunts(size, false);
            let best = list.first().and_then(|best| best.entry.hunt());
            GlanceLine { name: ui.text(size).into(), best: best.map(|game| against_par(ui, game)) }
        };
        Glance { title: Text::HuntBest, lines: FieldSize::VARIANTS.iter().map(line).collect() }
    }

    fn open_best_lists(&self, cx: &mut Context) {
        cx.push(BestHunts::new(cx));
    }

    fn variant_filters(&self, _: &Context) -> Vec<Filter> {
        let of_size = |&size: &FieldSize| {
            filter(size.text(), move |game| game.variant == Variant::Free(size))
        };
        let path = filter(Text::HuntPath, |game| matches!(game.variant, Variant::Level(_)));
        FieldSize::VARIANTS.iter().map(of_size).chain([path]).collect()
    }

    fn outcome_filters(&self) -> Vec<Filter> {
        vec![filter(Text::HuntPar, |game| game.short_of_par() == 0)]
    }

    fn statistics(&self, cx: &Context) -> Box<dyn GameStatistics> {
        Box::new(HuntStatistics::new(cx))
    }
}
