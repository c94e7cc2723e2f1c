//! What must hold on every screen.

use crate::driver::Driver;
use pipsweeper::internals::ui::font::CAP;
use pipsweeper::internals::ui::{Id, Placed};

const LONGEST_NAME: &str = "Maximiliana Wüst";

pub fn broken_rules(driver: &Driver) -> Vec<String> {
    let ui = driver.stage.ui();
    let safe = ui.metrics.safe;
    let mut faults = Vec::from_iter(ui.overflows().iter().map(|it| format!("{it:?} does not fit")));
    for &Placed { ref label, visible, .. } in ui.controls() {
        if visible.intersection(safe.pad(-2, 0)) != visible {
            faults.push(format!("{label:?} is outside the safe area"));
        }
    }
    // Only the longest name that there can be may lack room, and only on a small screen.
    let is_small = safe.w.min(safe.h) < 340;
    let cut = ui.shortened().iter().filter(|text| !(is_small && text.contains(LONGEST_NAME)));
    faults.extend(cut.map(|text| format!("{text:?} is shortened")));

    let lines = ui.controls().filter(|it| matches!(it.id, Id::Item("game" | "placing", _)));
    let heights = Vec::from_iter(lines.map(|it| it.visible.h).filter(|&height| height > 0));
    if heights.iter().min() != heights.iter().max() {
        faults.push(format!("a list's row is cut: {heights:?}"));
    }
    let capital = (CAP * ui.metrics.scale) as f32 / driver.screen.pixel_ratio;
    if capital < 9.0 {
        faults.push(format!("a capital has {capital} points"));
    }
    faults
}
