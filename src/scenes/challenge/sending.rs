//! A challenge's link, to share or to scan.

use crate::code;
use crate::records::Challenge;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::text_entry::{Entered, TextEntry};
use crate::scenes::{Context, Message, Scene};
use crate::ui::host::{Key, Request};
use crate::ui::{Art, Button, Colour, Rect, Style, Ui};
use crate::words::Text;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// The white margin that a scanner needs, in modules.
const QUIET: i32 = 3;

pub struct Sending {
    own: Challenge,
    is_answer: bool,
    link: String,
    /// `None` if the link is too long for one.
    qr: Option<QrCode>,
}

impl Sending {
    pub fn new(own: Challenge, is_answer: bool) -> Self {
        Self { own, is_answer, link: String::new(), qr: None }
    }

    fn make_link(&mut self, cx: &Context) {
        self.link = code::link(cx.launch.site.as_deref(), &self.own.code().unwrap_or_default());
        // The code's own letters take a third less room than the address's.
        let (address, code) = self.link.split_at(self.link.rfind('=').map_or(0, |place| place + 1));
        let segments =
            [QrSegment::make_bytes(address.as_bytes()), QrSegment::make_alphanumeric(code)];
        self.qr = QrCode::encode_segments(&segments, QrCodeEcc::Low).ok();
    }

    fn draw_qr(&self, ui: &mut Ui, room: Rect) {
        let side_of = |qr: &QrCode| room.w.min(room.h) / (qr.size() + 2 * QUIET);
        let Some((qr, side)) =
            self.qr.as_ref().map(|qr| (qr, side_of(qr))).filter(|(_, side)| *side > 0)
        else {
            return ui.notice(room, ui.text(Text::ChallengeNoQr), Style::DIM);
        };
        let modules = room.centred(qr.size() * side, qr.size() * side);
        ui.canvas.fill(modules.inset(-QUIET * side), Colour::WHITE);
        for (x, y) in (0..qr.size().pow(2)).map(|index| (index % qr.size(), index / qr.size())) {
            if qr.get_module(x, y) {
                ui.canvas.fill(
                    Rect::new(modules.x + x * side, modules.y + y * side, side, side),
                    Colour::INK,
                );
            }
        }
    }
}

impl Scene for Sending {
    fn resume(&mut self, cx: &mut Context) {
        self.make_link(cx);
    }

    fn receive(&mut self, _: &mut Ui, cx: &mut Context, message: &Message) {
        if let Message::Entered(Entered::OwnName, name) = message {
            self.own.name = name.trim().to_owned();
            self.make_link(cx);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::ChallengeButton, 560);
        let mut side = match ui.metrics.is_wide() {
            true => area.cut_right(area.w * 2 / 5, 2 * GAP),
            false => area,
        };
        let (mut copy, name_at) = (page::foot(ui, &mut side), page::foot(ui, &mut side));
        let about = if self.is_answer { Text::ChallengeAboutAnswer } else { Text::ChallengeAbout };
        let how =
            if cx.launch.site.is_some() { Text::ChallengeHowLink } else { Text::ChallengeHowCode };
        ui.paragraph(&mut side, &format!("{} {}", ui.text(about), ui.text(how)), Style::TEXT, GAP);
        self.draw_qr(ui, if ui.metrics.is_wide() { area } else { side });
        let label = ui.text(Text::EndingName);
        let shown = if self.own.name.is_empty() { label } else { &self.own.name };
        if ui.button(name_at, Button::new(Text::EndingName).showing(shown).icon(Art::Pen).may_cut())
        {
            cx.push(TextEntry::name(label.to_owned(), &self.own.name, Entered::OwnName));
        }
        if cx.launch.abilities.share_sheet
            && ui.button(
                copy.cut_right(copy.w / 2, GAP),
                Button::new(Text::ChallengeSend).symbol(Art::Share).primary(),
            )
        {
            ui.request(Request::ShareLink(self.link.clone()));
        }
        let button = Button::new(Text::ShareCopy);
        if ui.button(copy, if cx.launch.abilities.share_sheet { button } else { button.primary() })
            || ui.key(Key::Copy)
        {
            ui.request(Request::Copy(self.link.clone()));
            cx.tell(Text::ShareCopied);
        }
    }
}
