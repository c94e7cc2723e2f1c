//! The stops of Dice Hunt.

use super::{Tour, take_part};
use crate::driver::{DESKTOP, PHONE, screen};
use pipsweeper::internals::hunt::{Action, FieldSize, Hint};
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Event, Key, Screen};
use pipsweeper::internals::words::Text;

impl Tour {
    /// A stop that needs no picture of its own.
    fn check(&mut self, name: &str) {
        self.look(name);
        self.pictures.pop();
    }

    fn first_levels(&mut self) {
        self.look("title");
        self.visit(&[Text::GameHunt]);
        self.driver.press(Id::Item("next-level", 0));
        self.look("level 1");
        let die = self.driver.closed_square(true);
        let at = self.driver.hunt_spot(die);
        self.driver.press_at(at);
        self.look("the picker");
        self.driver.key(Key::Escape);
        self.driver.hunt_on(1);
        self.look("a full hand");
        self.driver.finish_hunt();
        self.look_at_ending("three stars");
        self.driver.set(|settings| settings.shows_figures = false);
        self.driver.press(Text::HuntNext);
        self.driver.finish_hunt();
        self.visit(&[Text::CommonToMenu]);
        for _ in 1..6 {
            self.driver.press(Id::Item("more", 0));
            self.check("a chapter");
        }
        self.driver.go_home();
        for lesson in [2, 3, 4, 5, 6, 7, 8, 9, 11, 21, 31, 41] {
            self.driver.open_level(lesson);
            self.check("a lesson");
        }
        // Three numbers make the longest sentences.
        let is_deep = |hint: Hint| hint.numbers().count() >= 3 && hint.parts.len() == 1;
        while !Hint::of(self.driver.hunt().position()).is_some_and(is_deep) {
            self.driver.hunt_on(1);
        }
        self.visit(&[Text::CommonHint, Text::CommonHint]);
        self.driver.go_home();
    }

    fn large_field(&mut self) {
        self.driver.set(|settings| settings.hunt_size = FieldSize::Large);
        self.visit(&[Text::GameHunt, Text::HuntFree]);
        self.driver.follow(&[Text::CommonStart, Text::StartAnyway]);
        while self.driver.hunt().position().tally.count() > 23 {
            self.driver.hunt_on(1);
        }
        for _ in 0..3 {
            let square = self.driver.closed_square(true);
            let die = self.driver.hunt().field().die(square);
            self.driver.make(Action::Mark(square, die));
        }
        let die = self.driver.closed_square(true);
        self.driver.make(Action::Dig(die));
        self.look("a mistake");
        self.driver.take_help(Text::CommonHint);
        self.check("lit numbers");
        for _ in 0..4 {
            self.driver.press(Text::CommonHint);
            self.check("a step");
        }
        self.look("a hint");
        self.peek(&[Text::CommonMore]);
        self.driver.send(&[Event::Background, Event::Foreground]);
        self.check("covered");
        self.driver.press(Text::CommonContinue);
        self.driver.pass_time(400);
        let face = self.driver.hunt().field().die(die).unwrap();
        self.driver.make(Action::Take(die, face));
        self.driver.finish_hunt();
        self.look_at_ending("short of par");
        self.visit(&[Text::ReviewTitle]);
        self.driver.press(Text::HuntNextLoss);
        self.check("the next loss");
        self.driver.key(Key::End);
        self.look("the best split");
        self.driver.go_home();
    }

    fn hunt_records(&mut self) {
        self.driver.set(|settings| settings.hunt_size = FieldSize::Small);
        self.driver.start(GameKind::Hunt);
        self.driver.finish_hunt();
        self.visit(&[Text::CommonToMenu]);
        self.peek(&[Text::HuntBest]);
        self.driver.press(Id::Item("game", 1));
        self.look("details");
        self.driver.go_home();
        self.visit(&[Text::RecordsTitle]);
        self.peek(&[Text::RewardsTitle]);
        self.visit(&[Text::HistoryTitle, Text::StatisticsTitle]);
        self.driver.go_home();
        self.peek(&[Text::HelpTitle, Text::GameHunt]);
        self.visit(&[Text::DailyTitle]);
        self.visit(&[Text::DailyHunt]);
        self.driver.go_home();
        self.look("title with a hunt");
    }
}

fn take_tour(name: &str, screen: Screen, touch: bool, interface_size: i8) {
    take_part(&format!("hunt-{name}"), screen, touch, interface_size, |tour| {
        tour.first_levels();
        tour.large_field();
        tour.hunt_records();
    });
}

#[test]
fn dice_hunt_fits_a_small_phone() {
    take_tour("320x480", screen(320, 480, 1.0), true, 0);
}

#[test]
fn dice_hunt_fits_a_narrow_phone() {
    take_tour("360x640", screen(1080, 1920, 3.0), true, 0);
}

#[test]
fn dice_hunt_fits_a_phone_with_the_large_interface() {
    take_tour("390x844-large", PHONE, true, 1);
}

#[test]
fn dice_hunt_fits_a_phone_on_its_side() {
    take_tour("844x390", Screen { insets: [141, 0, 141, 63], ..screen(2532, 1170, 3.0) }, true, 0);
}

#[test]
fn dice_hunt_fits_a_desktop() {
    take_tour("1280x720", DESKTOP, false, 0);
}

#[test]
fn dice_hunt_fits_a_laptop_with_the_large_interface() {
    take_tour("1366x650-large", screen(1366, 650, 1.0), false, 1);
}
