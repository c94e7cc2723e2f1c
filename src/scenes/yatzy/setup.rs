//! The choice of rules and players for a game of Yatzy.

use super::HighScores;
use super::{house_rules::HouseRulesPage, name_picker};
use crate::records::{GameKind, Settings};
use crate::scenes::open::OpenDialog;
use crate::scenes::parts::banners::banner;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::records::PeoplePage;
use crate::scenes::{Context, Scene, start};
use crate::ui::{Art, Button, Label, Rect, Scroll, Style, Ui};
use crate::words::Text;
use crate::words::{describe_rules, skill_under};
use crate::yatzy::{Game, Player, Rules, Skill};
use strum::VariantArray;

const KINDS: [Option<Skill>; 5] =
    [None, Some(Skill::Easy), Some(Skill::Normal), Some(Skill::Perfect), Some(Skill::Champion)];

#[derive(Default)]
pub struct YatzySetup {
    rules: Scroll,
    players: Scroll,
}

/// The players of a new game, each with a name.
pub fn seated(cx: &Context, rules: &Rules, players: &[Player]) -> Vec<Player> {
    let language = cx.language();
    let computers = players.iter().filter(|player| player.computer.is_some()).count();
    let computer_name = |skill| language.setup_computer(language.text(skill_under(rules, skill)));
    let named = |(player, number): (&Player, usize)| {
        let name = match player.computer.map(computer_name) {
            Some(name) if computers > 1 => format!("{name} {number}"),
            Some(name) => name,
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
                rules(ui, cx, area, &mut settings)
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
                rules(ui, cx, area, &mut settings);
                players(ui, cx, area, &mut settings);
            });
        }
        banner(ui, cx, area, GameKind::Yatzy);
        cx.records.set_settings(settings);

        if page::button(ui, links.cut_left(links.w * 2 / 5, GAP), Text::ScoresTitle, Art::Trophy) {
            cx.push(HighScores::new(cx.settings().rules));
        }
        let [people, open] = links.columns(GAP);
        if page::button(ui, people, Text::PeopleTitle, Art::Person) {
            cx.push(PeoplePage::default());
        }
        if page::button(ui, open, Text::OpenButton, Art::Folder) {
            cx.push(OpenDialog::default());
        }
        start::buttons(ui, cx, actions, GameKind::Yatzy, true);
    }
}

fn rules(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    let boxed = [&Rules::CLASSIC[..], &[Rules::MAXI, Rules::FINNISH_MAXI]].concat();
    let across = if area.w >= 260 { 3 } else { 2 };
    let rect = area.cut_top(6 / across * (ui.metrics.target.max(30) + 3) - 3, GAP);
    ui.choice(rect, &mut settings.rules, &boxed, across as usize);
    let (is_house, name) =
        (!boxed.contains(&settings.rules), settings.name_of(settings.rules, ui.language));
    let mut house = Button::new(Text::HouseTitle).icon(Art::Pen).selected(is_house);
    if is_house {
        house = house.showing(&name).may_cut();
    }
    if ui.button(page::row(ui, area), house) {
        cx.push(HouseRulesPage::new(settings.rules));
    }
    ui.paragraph(area, &describe_rules(&settings.rules, ui.language), Style::DIM, GAP);
    let row = page::row(ui, area);
    ui.switch(row, Text::SetupRealDice, &mut settings.real_dice);
}

fn players(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::SetupPlayers);
    let Settings { players, rules, real_dice, .. } = settings;

    players.resize(players.len().clamp(1, Game::MAX_PLAYERS), Player::default());
    let (named, count, mut removed) = (seated(cx, rules, players), players.len(), None);
    for (seat, player) in players.iter_mut().enumerate() {
        // Computers sit out while the dice are real.
        if *real_dice && player.computer.is_some() {
            continue;
        }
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
            name_picker::open(cx, name_label.clone(), &player.name, seat);
        }
        let (shown, icon) = match player.computer {
            Some(skill) => (ui.text(skill_under(rules, skill)), Art::Computer),
            None => (ui.text(Text::SetupPerson), Art::Person),
        };
        if ui.button(
            kind,
            Button::new(Label::item("seat-kind", seat, &kind_label))
                .showing(shown)
                .icon(icon)
                .enabled(!*real_dice),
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
            if ui.button(
                rect,
                Button::new(key).icon(Art::Plus).enabled(computer.is_none() || !*real_dice),
            ) {
                players.push(Player { name: String::new(), computer });
            }
        }
    }
    if let Some(seat) = removed {
        players.remove(seat);
    }
    if !*real_dice {
        for &skill in Skill::VARIANTS {
            if players.iter().any(|player| player.computer == Some(skill)) {
                ui.paragraph(area, &about_computer(ui, rules, skill), Style::DIM, 2);
            }
        }
    }
}

fn about_computer(ui: &Ui, rules: &Rules, skill: Skill) -> String {
    match skill {
        Skill::Easy => ui.text(Text::SetupAboutEasy).into(),
        Skill::Normal => ui.text(Text::SetupAboutNormal).into(),
        Skill::Perfect => ui.language.setup_about_best(ui.text(skill_under(rules, skill))),
        Skill::Champion => ui.text(Text::SetupAboutChampion).into(),
    }
}
