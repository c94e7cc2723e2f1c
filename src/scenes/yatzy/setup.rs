//! The choice of rules and players for a game of Yatzy.

use super::{Gallery, HighScores};
use crate::records::{Kind, Settings};
use crate::scenes::open::OpenDialog;
use crate::scenes::parts::banners::banner;
use crate::scenes::parts::name_entry::NameEntry;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene, start};
use crate::ui::{Button, Rect, Scroll, Style, Ui};
use crate::yatzy::{Game, Player, RuleSet, Skill};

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
        let name = match player.computer.map(|skill| language.name("setup.computer", skill.name()))
        {
            Some(name) if computers > 1 => format!("{name} {number}"),
            Some(name) => name.to_owned(),
            None if player.name.is_empty() => {
                language.fill("player.numbered", &[("number", &number)])
            }
            None => player.name.clone(),
        };
        Player { name, computer: player.computer }
    };
    players.iter().zip(1..).map(named).collect()
}

impl Scene for YatzySetup {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_wide = ui.metrics.is_wide();
        let mut area = page::page(ui, cx, ui.text("game.yatzy"), if is_wide { 620 } else { 400 });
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
        banner(ui, cx, area, Kind::Yatzy);
        cx.records.set_settings(settings);

        if page::button(ui, links.cut_left(links.w * 2 / 5, GAP), "scores.title", "trophy") {
            cx.push(HighScores::new(cx.settings().rules));
        }
        let [dice, open] = links.columns(GAP);
        if page::button(ui, dice, "dice.button", "die") {
            cx.push(Gallery::default());
        }
        if page::button(ui, open, "open.button", "folder") {
            cx.push(OpenDialog::default());
        }
        start::buttons(ui, cx, actions, Kind::Yatzy, true);
    }
}

fn rules(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, ui.text("setup.rules"));
    let names = RuleSet::ALL.map(|rules| ui.name("rules", rules.name()));
    if ui.metrics.is_wide() {
        let rect = area.cut_top(2 * ui.metrics.target + 3, GAP);
        if let Some(index) = ui.choice(rect, &names, settings.rules as usize, 2) {
            settings.rules = RuleSet::ALL[index];
        }
    } else {
        let (row, name) = (page::row(ui, area), names[settings.rules as usize]);
        ui.cycle(row, ui.text("setup.rules"), &mut settings.rules, &RuleSet::ALL, name);
    }
    ui.paragraph(area, ui.name("setup.about", settings.rules.name()), Style::DIM, GAP);
    let row = page::row(ui, area);
    ui.switch(row, ui.text("settings.true-worth"), &mut settings.true_worth);
    if settings.true_worth {
        ui.paragraph(area, ui.text("settings.true-worth-note"), Style::DIM, GAP);
    }
}

fn players(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, ui.text("setup.players"));
    let players = &mut settings.players;
    players.resize(players.len().clamp(1, Game::MAX_PLAYERS), Player::default());
    let (named, count, mut removed) = (seated(cx, players), players.len(), None);
    for (seat, player) in players.iter_mut().enumerate() {
        let label = |key: &str| ui.fill(key, &[("number", &(seat + 1))]);
        let [name_label, kind_label, remove_label] =
            ["setup.name-of", "setup.kind-of", "setup.remove"].map(label);
        let mut row = page::row(ui, area);
        let remove = row.cut_right(ui.metrics.target, GAP);
        let kind = row.cut_right((row.w * 2 / 5).max(84), GAP);
        let name = &named[seat].name;
        let button = Button::new(&name_label).showing(name).may_cut();
        let button =
            if player.computer.is_some() { button.enabled(false) } else { button.icon("pen") };
        if ui.button(row, button) {
            cx.push(NameEntry::new(name_label.clone(), &player.name, move |cx, name| {
                cx.change_settings(|settings| {
                    if let Some(player) = settings.players.get_mut(seat) {
                        name.clone_into(&mut player.name);
                    }
                });
            }));
        }
        let (shown, icon) = match player.computer {
            Some(skill) => (ui.name("skill", skill.name()), "computer"),
            None => (ui.text("setup.person"), "person"),
        };
        if ui.button(kind, Button::new(&kind_label).showing(shown).icon(icon)) {
            let index = KINDS.iter().position(|&kind| kind == player.computer).unwrap_or(0);
            player.computer = KINDS[(index + 1) % KINDS.len()];
        }
        if ui.button(remove, Button::new(&remove_label).only("cross").enabled(count > 1)) {
            removed = Some(seat);
        }
    }
    if count < Game::MAX_PLAYERS {
        let [person, computer] = page::row(ui, area).columns(GAP);
        for (rect, key, computer) in
            [(person, "setup.add-person", None), (computer, "setup.add-computer", KINDS[2])]
        {
            if page::button(ui, rect, key, "plus") {
                players.push(Player { name: String::new(), computer });
            }
        }
    }
    if let Some(seat) = removed {
        players.remove(seat);
    }
}
