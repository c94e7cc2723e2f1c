//! A link, to scan or to send.

use super::other_ways;
use crate::code;
use crate::matches::{self, Turn};
use crate::records::MatchId;
use crate::scenes::parts::page;
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene};
use crate::ui::host::{Key, Request};
use crate::ui::space::{GAP, WIDE};
use crate::ui::{Art, Button, Colour, Rect, Style, Ui};
use crate::words::Text;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// The white margin that the standard asks for, in modules.
const QUIET: i32 = 4;

pub struct Sending {
    title: Text,
    about: Text,
    /// What the share sheet puts before the link, so that a chat's links can be told apart.
    greeting: Option<String>,
    /// The link, after a daily game's picture if it is one.
    message: String,
    /// `None` if the link is too long for one.
    qr: Option<QrCode>,
    /// The match, if the player has yet to begin it and can do so from here.
    unplayed: Option<MatchId>,
    /// The finished game that this was sent from.
    game: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    More,
    Copy,
    Share,
    Play,
}

impl Sending {
    pub fn of_code(cx: &Context, about: Text, code: &str) -> Self {
        let link = code::link(cx.launch.site.as_deref(), code);
        // The code's own letters take a third less room than the address's.
        let (address, code) = link.split_at(link.rfind('=').map_or(0, |place| place + 1));
        let segments =
            [QrSegment::make_bytes(address.as_bytes()), QrSegment::make_alphanumeric(code)];
        let qr = QrCode::encode_segments(&segments, QrCodeEcc::Low).ok();
        Self {
            title: Text::MatchSend,
            about,
            greeting: None,
            message: link,
            qr,
            unplayed: None,
            game: None,
        }
    }

    pub fn new(cx: &Context, id: MatchId, code: &str, game: Option<String>) -> Self {
        let table = matches::table_of(&cx.records, id);
        let is_alone = table.as_ref().is_none_or(|table| table.others().next().is_none());
        let is_playing = table.as_ref().is_some_and(|table| table.turn == Turn::Play);
        let about = if is_playing && is_alone {
            Text::MatchAboutInviting
        } else if is_playing {
            Text::MatchAboutSoFar
        } else if is_alone {
            Text::MatchAboutChallenging
        } else {
            Text::MatchAboutResult
        };
        let mut sending = Self::of_code(cx, about, code);
        if let Some(picture) = matches::daily_picture(&cx.records, id, cx.language()) {
            sending.message = format!("{picture}\n{}", sending.message);
        } else if let Some(table) = &table
            && let Some(own) = table.own().filter(|own| !own.name.is_empty())
        {
            let language = cx.language();
            let game = language.text(table.game);
            sending.greeting = Some(if is_alone {
                language.match_invites(&own.name, game)
            } else {
                language.match_sends(game, &own.name)
            });
        }
        Self { unplayed: is_playing.then_some(id), game, ..sending }
    }

    /// A rematch may be known already, and then it goes on as any match does.
    pub fn inviting(self, about: Text) -> Self {
        if self.about != Text::MatchAboutInviting {
            return self;
        }
        Self { title: Text::MatchTogether, about, ..self }
    }

    fn draw_qr(&self, ui: &mut Ui, room: Rect) {
        let side_of = |qr: &QrCode| room.w.min(room.h) / (qr.size() + 2 * QUIET);
        let Some(qr) = self.qr.as_ref().filter(|qr| side_of(qr) > 0) else {
            return ui.notice(room, ui.text(Text::MatchNoQr), Style::DIM);
        };
        let side = side_of(qr);
        let modules = room.centred(qr.size() * side, qr.size() * side);
        ui.canvas.fill(modules.inset(-QUIET * side), Colour::WHITE);
        for y in 0..qr.size() {
            for x in (0..qr.size()).filter(|&x| qr.get_module(x, y)) {
                let module = Rect::new(modules.x + x * side, modules.y + y * side, side, side);
                ui.canvas.fill(module, Colour::INK);
            }
        }
    }

    fn act(&self, ui: &mut Ui, cx: &mut Context, action: Action) {
        match action {
            Action::More => {
                if let Some(entry) = self.game.as_ref().and_then(|id| cx.records.history().find(id))
                {
                    let question = Question::new(Text::MatchSend, String::new());
                    cx.push(other_ways::offer(question, cx, entry));
                }
            }
            Action::Copy => {
                ui.request(Request::Copy(self.message.clone()));
                cx.tell(Text::ShareCopied);
            }
            Action::Share => ui.request(Request::ShareLink(match &self.greeting {
                Some(greeting) => format!("{greeting}\n{}", self.message),
                None => self.message.clone(),
            })),
            Action::Play => {
                cx.back();
                if let Some(id) = self.unplayed {
                    super::play(cx, id);
                }
            }
        }
    }
}

impl Scene for Sending {
    fn keeps_awake(&self) -> bool {
        true
    }

    /// An earlier notice would lie over the QR code.
    fn resume(&mut self, cx: &mut Context) {
        cx.toasts.withdraw_good_news();
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, self.title, 560);
        let is_wide = ui.metrics.is_wide();
        let mut side = if is_wide { area.cut_right(area.w * 2 / 5, WIDE) } else { area };
        let mut offers = vec![Button::new(Text::ShareCopy).icon(Art::File).gives(Action::Copy)];
        if cx.launch.abilities.share_sheet {
            offers.push(Button::new(Text::MatchShareLink).icon(Art::Share).gives(Action::Share));
        }
        if self.unplayed.is_some() {
            offers.push(Button::new(Text::MatchPlay).icon(Art::Right).gives(Action::Play));
        }
        if let Some(next) = offers.last_mut() {
            next.button = next.button.primary();
        }
        if self.game.is_some() {
            offers.push(Button::new(Text::CommonMore).icon(Art::More).gives(Action::More));
        }
        let pressed = ui.foot_buttons(&mut side, &offers);
        let how = if cx.launch.site.is_some() { Text::MatchHowLink } else { Text::MatchHowCode };
        let words = format!("{} {}", ui.text(self.about), ui.text(how));
        ui.paragraph(&mut side, &words, Style::TEXT.centred(), GAP);
        self.draw_qr(ui, if is_wide { area } else { side });
        if let Some(action) = pressed.or(ui.key(Key::Copy).then_some(Action::Copy)) {
            self.act(ui, cx, action);
        }
    }
}
