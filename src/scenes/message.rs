//! What a dialog's answer or a link asks for.

use super::challenge;
use super::help::Help;
use super::parts::text_entry::Entered;
use super::settings::SettingsPage;
use super::start::NewGame;
use super::{Context, exit, records, share, start};
use crate::records::Challenge;
use crate::records::{GameKind, Shared};
use crate::ui::Ui;
use crate::ui::host::Request;
use crate::yatzy::Row;

#[derive(Clone, Debug)]
pub enum Message {
    /// Starts a game, after asking if that would end another.
    Start(NewGame),
    StartAnyway(NewGame),
    OpenSettings,
    OpenHelp(GameKind),
    /// `unfinished` is the id of a game that this gives away.
    Share {
        shared: Shared,
        unfinished: Option<String>,
    },
    ShareAnyway {
        shared: Shared,
        unfinished: String,
    },
    /// Offers a finished game to a friend. A group is first asked whose.
    ChallengeWith {
        id: String,
        seat: Option<usize>,
    },
    Challenge(Box<Challenge>),
    /// A friend's link has been opened.
    Invited(Box<Challenge>),
    /// `own` is given where the records do not keep the player's game.
    Compare {
        theirs: Box<Challenge>,
        own: Option<Box<Challenge>>,
    },
    Export {
        then: Option<Box<Message>>,
    },
    ExportAnyway {
        then: Option<Box<Message>>,
    },
    SaveFile {
        name: String,
        content: Vec<u8>,
    },
    AskToClear,
    Clear,
    Exit,
    ExitAnyway,
    Entered(Entered, String),
    RenamePerson {
        from: String,
        to: String,
    },

    /// These are for the scene that asked.
    Score {
        row: Row,
        counts_all_dice: bool,
    },
    Undo,
    Write {
        seat: usize,
        row: Row,
        points: Option<u16>,
    },
    SharePicture,
}

impl Message {
    /// Does what means the same in every scene.
    pub fn carry_out(self, ui: &mut Ui, cx: &mut Context) {
        match self {
            Self::Start(game) => start::after_asking(cx, game),
            Self::StartAnyway(game) => start::begin(cx, game),
            Self::OpenSettings => cx.push(SettingsPage::default()),
            Self::OpenHelp(kind) => cx.push(Help::new(Some(kind))),
            Self::Share { shared, unfinished } => share::after_asking(cx, shared, unfinished),
            Self::ShareAnyway { shared, unfinished } => share::give_away(cx, shared, &unfinished),
            Self::ChallengeWith { id, seat } => challenge::offer_game(cx, id, seat),
            Self::Challenge(own) => challenge::offer(cx, *own),
            Self::Invited(theirs) => challenge::receive(cx, *theirs),
            Self::Compare { theirs, own } => challenge::compare(cx, *theirs, own.map(|own| *own)),
            Self::Export { then } => records::export_after_asking(cx, then),
            Self::ExportAnyway { then } => {
                records::export(ui, cx);
                cx.messages.extend(then.map(|message| *message));
            }
            Self::SaveFile { name, content } => ui.request(Request::SaveFile { name, content }),
            Self::AskToClear => records::ask_to_clear(cx),
            Self::Clear => records::clear(cx),
            Self::Exit => exit::after_asking(cx),
            Self::ExitAnyway => ui.request(Request::Quit),
            Self::Entered(entered, text) => entered.apply(cx, &text),
            Self::RenamePerson { from, to } => cx.records.rename_person(&from, &to, cx.timestamp()),
            Self::Score { .. } | Self::Undo | Self::Write { .. } | Self::SharePicture => {}
        }
    }
}
