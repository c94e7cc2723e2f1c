//! Playing together: the ways into a match, and its screens.

mod friends;
mod list;
mod other_ways;
mod page;
mod sending;
mod side_by_side;
mod standings;

pub use list::MatchList;

use super::games::{self, Opening};
use super::mines::{Drill, open_practice};
use super::parts::text_entry::TextEntry;
use super::question::Question;
use super::{Context, share};
use crate::matches::{self, Attempt, CannotSend, Deal, Link, Turn};
use crate::records::{Day, Entry, GameInfo, GameKind, MatchId, Records};
use crate::session::Dealer;
use crate::share::Shared;
use crate::ui::Ui;
use crate::ui::host::Request;
use crate::words::{Language, Text};
use page::MatchPage;
pub use sending::Sending;

/// A friend's game in the match that the player's own belongs to.
#[derive(Clone)]
pub struct Rival {
    pub name: String,
    pub attempt: Attempt,
    pub has_undone: bool,
}

/// The best first.
pub fn rivals(cx: &Context, info: &GameInfo, kind: GameKind) -> Vec<Rival> {
    let id = matches::id_of(info, kind);
    let both =
        id.and_then(|id| matches::load(&cx.records, id).zip(matches::table_of(&cx.records, id)));
    let Some((game, table)) = both else {
        return Vec::new();
    };
    let rival = |other: &matches::Standing| {
        let name = friends_name(&other.name, cx.language()).to_owned();
        Some(Rival { name, attempt: game.attempt(other.person)?, has_undone: other.marks.undo })
    };
    table.others().filter_map(rival).collect()
}

/// The match whose table a game's ending leads to. A daily game has one once a friend has played it.
pub fn with_table(records: &Records, info: &GameInfo, kind: GameKind) -> Option<MatchId> {
    let table = matches::table_of(records, matches::id_of(info, kind)?)?;
    (table.day.is_none() || table.others().next().is_some()).then_some(table.id)
}

/// How many matches there are, and how many wait for the player to play or to send.
#[derive(Clone, Copy, Default)]
pub struct Waits {
    pub all: usize,
    pub for_player: usize,
}

impl Waits {
    pub fn of(records: &Records) -> Self {
        let tables = matches::tables(records);
        let for_player = tables.iter().filter(|table| table.turn <= Turn::Send).count();
        Self { all: tables.len(), for_player }
    }
}

fn friends_name(name: &str, language: Language) -> &str {
    if name.is_empty() { language.text(Text::MatchFriend) } else { name }
}

pub fn show(cx: &mut Context, id: MatchId) {
    cx.home();
    cx.push(MatchList::default());
    cx.push(MatchPage::new(id));
}

pub fn play_together(cx: &mut Context, deal: Deal) {
    let id = matches::new_id(&mut cx.records);
    invite(cx, id, deal, Text::MatchAboutInviting);
}

/// Shows the link before anyone has moved.
fn invite(cx: &mut Context, id: MatchId, deal: Deal, about: Text) {
    with_my_name(cx, move |cx| {
        let now = cx.timestamp();
        matches::host(&mut cx.records, id, deal.clone(), now);
        show(cx, id);
        if let Some(sending) = sending(cx, id, None) {
            cx.push(sending.inviting(about));
        }
    });
}

/// Everyone who asks for a rematch of one match gets the same new one.
pub fn rematch(cx: &mut Context, id: MatchId) {
    let next = id.of_rematch();
    let mut dealer = Dealer::new(None, next.number());
    let game = matches::load(&cx.records, id);
    cx.once_dealt(async move { dealer.rematch(&game?.deal).await }, move |cx, deal| match deal {
        Some(deal) => invite(cx, next, deal, Text::MatchAboutRematch),
        None => open_practice(cx),
    });
}

/// Send, for a finished game. A group's game first asks whose it is.
pub fn send_game(ui: &mut Ui, cx: &mut Context, id: &str) {
    let Some(entry) = cx.records.history().find(id).cloned() else {
        return;
    };
    if !entry.can_be_sent() {
        return other_ways::send_without_match(ui, cx, &entry);
    }
    if let Some(seat) = entry.lone_seat() {
        return send_seat(cx, &entry, seat);
    }
    let mut question = Question::new(Text::MatchWhose, String::new());
    for seat in entry.named_seats() {
        let entry = entry.clone();
        let name = entry.names()[seat].text.clone();
        question = question.answer_named(name, move |_, cx| send_seat(cx, &entry, seat));
    }
    cx.push(other_ways::offer(question, cx, &entry));
}

fn send_seat(cx: &mut Context, entry: &Entry, seat: usize) {
    let now = cx.timestamp();
    match matches::of_entry(&mut cx.records, entry, seat, now) {
        Ok(id) => send_from(cx, id, Some(entry.id().to_owned())),
        Err(problem) => cx.complain(&problem),
    }
}

/// Send, during a game. Outside a match or a day, it is the deal that is sent.
pub fn send_unfinished(cx: &mut Context, info: &GameInfo, deal: Shared) {
    match (info.match_id, info.daily) {
        (Some(id), _) => send(cx, id),
        (None, Some(day)) => send_daily(cx, day, deal.kind()),
        (None, None) => share::after_asking(cx, deal, &info.id),
    }
}

pub fn send_daily(cx: &mut Context, day: Day, kind: GameKind) {
    let now = cx.timestamp();
    match matches::daily(&mut cx.records, day, kind, now) {
        Some(id) => send(cx, id),
        None => cx.complain(&CannotSend::NoDeal),
    }
}

/// Works before, during and after the game.
pub fn send(cx: &mut Context, id: MatchId) {
    send_from(cx, id, None);
}

/// `game` is the finished game whose Send was pressed.
fn send_from(cx: &mut Context, id: MatchId, game: Option<String>) {
    let table = matches::table_of(&cx.records, id);
    let own = table.as_ref().and_then(|table| table.own());
    if own.is_some_and(|own| own.name.is_empty() && cx.records.is_me(own.person)) {
        with_my_name(cx, move |cx| show_link(cx, id, game.clone()));
    } else {
        show_link(cx, id, game);
    }
}

fn show_link(cx: &mut Context, id: MatchId, game: Option<String>) {
    if let Some(sending) = sending(cx, id, game) {
        cx.push(sending);
    }
}

/// `None` once the player has been told why not.
fn sending(cx: &mut Context, id: MatchId, game: Option<String>) -> Option<Sending> {
    let now = cx.timestamp();
    let code = matches::send(&mut cx.records, id, None, now);
    let code = code.inspect_err(|problem| cx.complain(problem)).ok()?;
    Some(Sending::new(cx, id, &code, game))
}

/// No link goes out before the player has been asked for a name.
fn with_my_name(cx: &mut Context, then: impl Fn(&mut Context) + 'static) {
    if !cx.records.my_name().is_empty() {
        return then(cx);
    }
    let title = cx.language().text(Text::MatchYourName).to_owned();
    cx.push(TextEntry::name(title, "", move |cx, name| {
        cx.records.name_me(name);
        then(cx);
    }));
}

/// An answer to a match that is not known here was most likely opened in the wrong browser.
pub fn receive(cx: &mut Context, link: Link) {
    if !link.is_answer || matches::table_of(&cx.records, link.game.id).is_some() {
        return join(cx, link);
    }
    let language = cx.language();
    let text = language.match_unknown(friends_name(link.sender_name(), language));
    let address = crate::code::link(cx.launch.site.as_deref(), &link.code().unwrap_or_default());
    let question = Question::new(Text::MatchTitle, text)
        .answer(Text::ShareCopy, |ui, cx| {
            ui.request(Request::Copy(address));
            cx.tell(Text::ShareCopied);
        })
        .answer(Text::MatchJoinHere, |_, cx| join(cx, link));
    cx.push(question.or_cancel());
}

fn join(cx: &mut Context, link: Link) {
    let sender = link.sender();
    let name = friends_name(link.sender_name(), cx.language()).to_owned();
    // Its timer would start at once.
    let is_puzzle = matches!(link.game.deal, Deal::Puzzle(_));
    let was_known = matches::table_of(&cx.records, link.game.id).is_some();
    let now = cx.timestamp();
    let id = match matches::open(&mut cx.records, link, now) {
        Ok(id) => id,
        Err(problem) => return cx.complain(&problem),
    };
    show(cx, id);
    if matches::table_of(&cx.records, id).is_some_and(|it| it.turn == Turn::Play) && !is_puzzle {
        play(cx, id);
        let language = cx.language();
        if !cx.records.is_me(sender) {
            cx.toasts.tell(if was_known {
                language.match_news(name)
            } else {
                language.match_joined(name)
            });
        }
    }
}

fn play(cx: &mut Context, id: MatchId) {
    let own_name = cx.own_name();
    if let Some(play) = matches::own_play(&mut cx.records, id, &own_name) {
        let is_kept = cx.records.current().find(play.id()).is_some();
        games::open(cx, play, if is_kept { Opening::Resumed } else { Opening::New });
    } else if let Some(Deal::Puzzle(puzzle)) = matches::load(&cx.records, id).map(|game| game.deal)
    {
        cx.push(Drill::in_match(id, *puzzle));
    }
}
