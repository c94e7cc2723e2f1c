//! A browser may clear a site's storage, and Safari does after a week without a visit.

use super::context::Context;
use super::question::Question;
use super::records;
use crate::ui::Ui;
use crate::ui::host::Request;
use crate::words::Text;

const GAMES_WORTH_KEEPING: usize = 5;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Durability {
    #[default]
    NotAsked,
    Asked,
    AtRisk,
}

/// Firefox puts the question to the player, so it waits until there is something to keep.
pub fn ask_to_keep(ui: &mut Ui, cx: &mut Context) {
    if cx.durability == Durability::NotAsked && !cx.records.history().games().is_empty() {
        cx.durability = Durability::Asked;
        ui.request(Request::KeepStorage);
    }
}

pub fn is_worth_a_warning(cx: &Context) -> bool {
    cx.durability == Durability::AtRisk && cx.records.history().games().len() >= GAMES_WORTH_KEEPING
}

/// For the way back to the title: a dialog that came by itself would take a click that was meant
/// for something else. After this, only the page of records says it.
pub fn warn_once(cx: &mut Context) {
    if is_worth_a_warning(cx) && !cx.settings().knows_storage_risk {
        cx.change_settings(|settings| settings.knows_storage_risk = true);
        let text = cx.language().text(Text::RecordsAtRisk).to_owned();
        cx.push(
            Question::notice(Text::RecordsTitle, text).answer(Text::RecordsExport, records::export),
        );
    }
}
