//! Yatzy's menu: who plays, and by which rules.

mod name_picker;
mod rules_page;
mod seats;
mod who;

use super::{banner, characters, open_practice};
use crate::records::GameKind;
use crate::scenes::parts::page;
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene, matches, start};
use crate::ui::space::GAP;
use crate::ui::{Art, Button, Rect, Scroll, Ui};
use crate::words::Text;
use crate::yatzy::{Player, Rules};
use rules_page::RulesPage;
use who::Who;

const WIDE_PAGE: i32 = 620;
const UPRIGHT_PAGE: i32 = 400;

#[derive(Default)]
pub struct YatzySetup {
    /// Until one is chosen, it follows from the seats.
    who: Option<Who>,
    /// The people who sat here before another way to play was chosen.
    group: Vec<Player>,
    scroll: Scroll,
}

#[derive(Clone, Copy)]
enum Link {
    Rules,
    Together,
    Practice,
}

/// The players of a new game, each with a name. An empty table gets one person.
pub fn seated(cx: &Context, players: &[Player]) -> Vec<Player> {
    let alone = [Player::default()];
    let players = if players.is_empty() { &alone } else { players };
    let language = cx.language();
    let alike =
        |player: &Player| players.iter().filter(|it| it.computer == player.computer).count();
    let my_name = cx.records.my_name();
    let named = |(player, number): (&Player, usize)| {
        let name = match player.computer.map(|skill| language.text(characters::name(skill))) {
            Some(name) if alike(player) > 1 => format!("{name} {number}"),
            Some(name) => name.to_owned(),
            None if !player.name.is_empty() => player.name.clone(),
            None if alike(player) == 1 && !my_name.is_empty() => my_name.to_owned(),
            None => language.player_numbered(number),
        };
        Player { name, computer: player.computer }
    };
    players.iter().zip(1..).map(named).collect()
}

impl Scene for YatzySetup {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_wide = ui.metrics.is_wide();
        let width = if is_wide { WIDE_PAGE } else { UPRIGHT_PAGE };
        let mut area = page::page(ui, cx, Text::GameYatzy, width);
        let who = self.who.unwrap_or_else(|| Who::of(cx.settings()));
        let actions = page::foot(ui, &mut area);
        start::buttons(ui, cx, actions, GameKind::Yatzy, self.who.is_some());
        show_links(ui, cx, &mut area);

        let seats_height = ui.measure(area.w, &mut |ui, area| seats::list(ui, cx, area, who));
        if let Some(chosen) = who::choose(ui, cx, &mut area, who, seats_height + 2 * GAP) {
            chosen.take_seats(cx, &mut self.group);
            self.who = Some(chosen);
        }
        let list = area.cut_top(seats_height + GAP, 0);
        ui.scroll(&mut self.scroll, list, &mut |ui, area| seats::list(ui, cx, area, who));
        banner::draw(ui, cx, area);
    }
}

fn show_links(ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
    let rules = cx.settings().rules;
    let name = cx.settings().name_of(rules, ui.language);
    let offers = [
        Button::new(Text::SetupRules).showing(&name).icon(Art::Pen).gives(Link::Rules),
        Button::new(Text::MatchTogether).icon(Art::Person).gives(Link::Together),
        Button::new(Text::PracticeTitle).icon(Art::Clock).gives(Link::Practice),
    ];
    match ui.foot_buttons(area, &offers) {
        Some(Link::Rules) => cx.push(RulesPage::default()),
        Some(Link::Together) => cx.push(ask_whose_dice(rules, ui.text(Text::MatchWhichDice))),
        Some(Link::Practice) => open_practice(cx),
        None => {}
    }
}

fn ask_whose_dice(rules: Rules, about: &str) -> Question {
    let invite = |has_own_dice| {
        move |_: &mut Ui, cx: &mut Context| {
            let deal = cx.dealer.yatzy_match(rules, has_own_dice);
            matches::play_together(cx, deal);
        }
    };
    Question::new(Text::MatchTogether, about.to_owned())
        .answer(Text::MatchSameDice, invite(false))
        .answer(Text::MatchOwnDice, invite(true))
        .or_cancel()
}
