//! The choice of rules and players for a game of Yatzy.

use super::{Gallery, HighScores};
use crate::records::{GameKind, Settings};
use crate::scenes::open::OpenDialog;
use crate::scenes::parts::banners::banner;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::text_entry::{Entered, TextEntry};
use crate::scenes::{Context, Scene, start};
use crate::ui::{Art, Button, Label, Rect, Scroll, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Game, Player, Rules, Skill};

const KINDS: [Option<Skill>; 4] =
    [None, Some(Skill::Easy), Some(Skill::Normal), Some(Skill::Perfect)];

#[derive(Default)]
pub struct YatzySetup {
    rules: Scroll,
    players: Scroll,
}

/// The players of a new game, each with a name.
pub fn seated(cx: &Context, players: &[Player]) -> Vec<Player> {
    let language = cx.language();
    let computers = players.iter().filter(|player| player.computer.is_some()).count();
    let named = |(player, number): (&Player, usize)| {
        let name = match player.computer.map(|skill| language.text(computer_name(skill))) {
            Some(name) if computers > 1 => format!("{name} {number}"),
            Some(name) => name.to_owned(),
            None if player.name.is_empty() => language.player_numbered(number),
            None => player.name.clone(),
        };
        Player { name, computer: player.computer }
    };
    players.iter().zip(1..).map(named).collect()
}

impl Scene for YatzySetup {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_wide = ui.metrics.is_wide();
        let mut area = page::page(ui, cx, Text::GameYatzy, if is_wide { 620 } else { 400 });
        let mut settings = cx.settings().clone();
        let actions = page::foot(ui, &mut area);
        let [mut links, actions] = match is_wide {
            true => actions.columns(GAP),
            false => [page::foot(ui, &mut area), actions],
        };
        if is_wide {
            let [mut left, mut right] = area.columns(GAP);
            page::form(ui, &mut self.rules, &mut left, &mut |ui, area| {
                rules(ui, area, &mut settings)
            });
            page::form(ui, &mut self.players, &mut right, &mut |ui, area| {
                players(ui, cx, area, &mut settings)
            });
            area.cut_top(area.h - left.h.min(right.h), 0);
            if area.h < 48 {
                area = if left.h > right.h { left } else { right };
            }
        } else {
            page::form(ui, &mut self.rules, &mut area, &mut |ui, area| {
                rules(ui, area, &mut settings);
                players(ui, cx, area, &mut settings);
            });
        }
        banner(ui, cx, area, GameKind::Yatzy);
        cx.records.set_settings(settings);

        if page::button(ui, links.cut_left(links.w * 2 / 5, GAP), Text::ScoresTitle, Art::Trophy) {
            cx.push(HighScores::new(cx.settings().rules));
        }
        let [dice, open] = links.columns(GAP);
        if page::button(ui, dice, Text::DiceButton, Art::Die) {
            cx.push(Gallery::default());
        }
        if page::button(ui, open, Text::OpenButton, Art::Folder) {
            cx.push(OpenDialog::default());
        }
        start::buttons(ui, cx, actions, GameKind::Yatzy, true);
    }
}

fn rules(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::SetupRules);
    if ui.metrics.is_wide() {
        let rect = area.cut_top(2 * ui.metrics.target + 3, GAP);
        ui.choice(rect, &mut settings.rules, &Rules::CLASSIC, 2);
    } else {
        let (row, name) = (page::row(ui, area), ui.text(settings.rules));
        ui.cycle(row, Text::SetupRules, &mut settings.rules, &Rules::CLASSIC, name);
    }
    ui.paragraph(area, ui.text(about(settings.rules)), Style::DIM, GAP);
    let row = page::row(ui, area);
    ui.switch(row, Text::SettingsTrueWorth, &mut settings.true_worth);
    if settings.true_worth {
        ui.paragraph(area, ui.text(Text::SettingsTrueWorthNote), Style::DIM, GAP);
    }
}

fn players(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::SetupPlayers);
    let players = &mut settings.players;
    players.resize(players.len().clamp(1, Game::MAX_PLAYERS), Player::default());
    let (named, count, mut removed) = (seated(cx, players), players.len(), None);
    for (seat, player) in players.iter_mut().enumerate() {
        let name_label = ui.language.setup_name_of(seat + 1);
        let kind_label = ui.language.setup_kind_of(seat + 1);
        let remove_label = ui.language.setup_remove(seat + 1);
        let mut row = page::row(ui, area);
        let remove = row.cut_right(ui.metrics.target, GAP);
        let kind = row.cut_right((row.w * 2 / 5).max(84), GAP);
        let name = &named[seat].name;
        let button =
            Button::new(Label::item("seat-name", seat, &name_label)).showing(name).may_cut();
        let button =
            if player.computer.is_some() { button.enabled(false) } else { button.icon(Art::Pen) };
        if ui.button(row, button) {
            cx.push(TextEntry::name(name_label.clone(), &player.name, Entered::SeatName(seat)));
        }
        let (shown, icon) = match player.computer {
            Some(skill) => (ui.text(skill), Art::Computer),
            None => (ui.text(Text::SetupPerson), Art::Person),
        };
        if ui.button(
            kind,
            Button::new(Label::item("seat-kind", seat, &kind_label)).showing(shown).icon(icon),
        ) {
            let index = KINDS.iter().position(|&kind| kind == player.computer).unwrap_or(0);
            player.computer = KINDS[(index + 1) % KINDS.len()];
        }
        if ui.button(
            remove,
            Button::new(Label::item("seat-remove", seat, &remove_label))
                .only(Art::Cross)
                .enabled(count > 1),
        ) {
            removed = Some(seat);
        }
    }
    if count < Game::MAX_PLAYERS {
        let [person, computer] = page::row(ui, area).columns(GAP);
        for (rect, key, computer) in
            [(person, Text::SetupAddPerson, None), (computer, Text::SetupAddComputer, KINDS[2])]
        {
            if page::button(ui, rect, key, Art::Plus) {
                players.push(Player { name: String::new(), computer });
            }
        }
    }
    if let Some(seat) = removed {
        players.remove(seat);
    }
}

fn computer_name(skill: Skill) -> Text {
    match skill {
        Skill::Easy => Text::SetupComputerEasy,
        Skill::Normal => Text::SetupComputerNormal,
        Skill::Perfect => Text::SetupComputerPerfect,
    }
}

fn about(rules: Rules) -> Text {
    match rules {
        Rules::UPPER_FIRST => Text::SetupAboutUpperFirst,
        Rules::FORCED => Text::SetupAboutForced,
        Rules::AMERICAN => Text::SetupAboutAmerican,
        _ => Text::SetupAboutScandinavian,
    }
}
