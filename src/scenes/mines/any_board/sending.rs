//! Sending a position to a friend. A link holds no doubt, so the player settles each first.

use super::editor::Editor;
use super::measures::Measures;
use super::sheet::Total;
use crate::mines;
use crate::scenes::Context;
use crate::scenes::matches::Sending;
use crate::scenes::question::Question;
use crate::ui::Ui;
use crate::words::Text;

pub fn send(cx: &mut Context) {
    let sheet = cx.any_board.sheet();
    if !sheet.doubtful.is_empty() {
        cx.warn(Text::AnyCheckFirst);
        cx.push(Editor::new(cx));
    } else if sheet.may_be_part {
        ask_if_whole(cx);
    } else if sheet.total != Total::Told {
        ask_about_total(cx);
    } else {
        let code = mines::write_position_code(&sheet.position);
        cx.push(Sending::of_code(cx, Text::AnyAboutLink, &code));
    }
}

fn ask_if_whole(cx: &mut Context) {
    let question = Question::new(Text::MatchSend, cx.language().text(Text::AnyIsWhole).into());
    let confirm = |_: &mut Ui, cx: &mut Context| {
        cx.any_board.sheet().confirmed_whole().keep(cx);
        send(cx);
    };
    cx.push(question.answer(Text::AnyConfirm, confirm).or_cancel());
}

fn ask_about_total(cx: &mut Context) {
    let sheet = cx.any_board.sheet();
    let question = Question::new(Text::MatchSend, cx.language().any_is_total(sheet.mines()));
    let confirm = move |_: &mut Ui, cx: &mut Context| {
        sheet.measured(sheet.size(), sheet.mines()).keep(cx);
        send(cx);
    };
    let change = |_: &mut Ui, cx: &mut Context| cx.push(Measures::new(cx));
    cx.push(question.answer(Text::AnyConfirm, confirm).answer(Text::AnyChange, change));
}
