//! Proofs in steps, the reviews, and what to practise.

use super::{Tour, take_part};
use crate::driver::{DESKTOP, screen};
use crate::past_games::add_past_games;
use pipsweeper::internals::mines::{Clash, Hint, Reason};
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::words::{Named, Text};
use pipsweeper::internals::yatzy::Rules;

impl Tour {
    /// Looks at each step of such a hint, and then loses the game there.
    fn proof(&mut self, is_wanted: fn(&Hint) -> bool) {
        let hint = self.driver.reach_hint(is_wanted);
        self.driver.letter('h');
        self.look("where to look");
        for _ in hint.steps() {
            self.visit(&[Text::CommonHint]);
        }
        self.driver.wait(20_000);
        self.driver.dig(hint.last.safe[0]);
        let mine = self.driver.hidden(true)[0];
        self.driver.dig(mine);
        self.visit(&[Text::ReviewTitle]);
        self.driver.go_home();
    }

    fn steps_and_practice(&mut self) {
        self.driver.follow(&[Text::GameMines, Text::CommonMore]);
        self.visit(&[Text::LessonTitle]);
        self.driver.follow(&[Text::LessonNext; 9]);
        self.visit(&[Text::LessonNext]);
        self.driver.go_home();
        for kind in [GameKind::Mines, GameKind::Yatzy] {
            self.driver.follow(&[kind.text()]);
            if self.driver.has(Text::CommonMore) {
                self.driver.follow(&[Text::CommonMore]);
            }
            self.visit(&[Text::PracticeTitle]);
            self.driver.go_home();
        }
        self.proof(|hint| {
            hint.lead.len() == 1 && matches!(hint.lead[0].reason, Reason::Overlap { .. })
        });
        self.proof(|hint| matches!(hint.last.reason, Reason::Clash(Clash::Pair { .. })));
        self.proof(|hint| hint.last.groups.len() > 1 && hint.lead.len() == 1);
        self.visit(&[Text::GameMines, Text::PracticeTitle]);
        self.driver.go_home();

        add_past_games(&mut self.driver);
        self.visit(&[Text::GameMines, Text::PracticeTitle]);
        self.visit(&[Text::DrillStart]);
        self.driver.answer_puzzle();
        self.look("puzzle");
        self.driver.go_home();
        self.driver.records().clear();
        self.driver.name_me("Aino");
        self.driver.set(|settings| settings.rules = Rules::FORCED);
        self.driver.start(GameKind::Yatzy);
        self.driver.finish_yatzy();
        self.visit(&[Text::ReviewTitle]);
        self.driver.go_home();
        self.visit(&[Text::GameYatzy]);
        self.visit(&[Text::PracticeTitle]);
        self.visit(&[Text::DrillStart]);
        self.driver.press(Id::Item("answer", 0));
        self.look("choice");
    }
}

#[test]
fn steps_and_practice_fit_a_small_phone() {
    take_part("steps-320x480", screen(320, 480, 1.0), true, 0, Tour::steps_and_practice);
}

#[test]
fn steps_and_practice_fit_a_phone_upright_and_on_its_side() {
    take_part("steps-360x640", screen(1080, 1920, 3.0), true, 0, Tour::steps_and_practice);
    take_part("steps-844x390", screen(2532, 1170, 3.0), true, 0, Tour::steps_and_practice);
}

#[test]
fn steps_and_practice_fit_a_desktop() {
    take_part("steps-1280x720", DESKTOP, false, 0, Tour::steps_and_practice);
}
