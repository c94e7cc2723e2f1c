//! Plays a game of Minesweeper, and holds all that the screen says against the model.

use super::model::Place;
use super::{Playing, mines_of, place, square};
use crate::covering::pick;
use crate::sitting::{expect_in, numbers_after};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::{Face, State, Win, analyse, write_position};
use pipsweeper::internals::records::{GameKind, Unranked};
use pipsweeper::internals::ui::host::Key;
use pipsweeper::internals::ui::host::reader::Node;
use pipsweeper::internals::words::{Language, Text};

/// What the numbers prove. The solver that says so has a plain one beside it in its own tests.
struct Certain {
    safe: Vec<Place>,
    mines: Vec<Place>,
}

impl Playing<'_> {
    pub(super) fn dig_first(&mut self, mine_count: usize) {
        let game = self.game();
        let first = game.board().and_then(|board| board.first()).unwrap_or(game.size().centre());
        if !game.is_started() {
            self.sitting.driver.dig(first);
        }
        self.field.mines = mines_of(self.game().board().unwrap());
        assert_eq!((self.field.mines.len(), self.field.number(place(first))), (mine_count, 0));
        self.field.dig(place(first));
        self.compare_faces();
    }

    pub(super) fn play_to_the_end(&mut self) {
        let case = self.sitting.case;
        let before = self.game();
        self.sitting.take_a_break(GameKind::Mines);
        assert_eq!(self.game(), before);
        match case.value("help") {
            "odds" => self.check_odds(),
            "undo" => self.lose_and_undo(),
            "any board" => self.ask_any_board(),
            _ => {}
        }
        match case.value("ending") {
            "cleared" => {
                while !self.field.hidden_safe().is_empty() {
                    self.dig_well();
                }
            }
            "flagged" => self.field.mines.clone().into_iter().for_each(|mine| self.flag(mine)),
            "lost" => self.lose(),
            other => unreachable!("{other}"),
        }
        let (state, headline) = match case.value("ending") {
            "cleared" => (State::Won(Win::Cleared), "Won in"),
            "flagged" => (State::Won(Win::Flagged), "Won in"),
            _ => (State::Lost, "Lost after"),
        };
        assert_eq!(self.game().state(), state);
        let heard = self.sitting.driver.heard();
        assert!(heard.contains(&format!("{headline} {}", self.time())), "{heard}");
        self.sitting.driver.expect(&format!("{}.{} s", self.millis / 1000, self.millis / 100 % 10));
    }

    fn certain(&mut self) -> Certain {
        let analysis = finish(analyse(self.game().position())).unwrap();
        let safe = analysis.safe.into_iter().map(place).collect();
        Certain { safe, mines: analysis.mines.into_iter().map(place).collect() }
    }

    /// Does something with the timer running.
    fn timed(&mut self, act: impl FnOnce(&mut Self)) {
        let before = self.sitting.driver.now.steady;
        act(self);
        self.millis += (self.sitting.driver.now.steady - before) as u32;
    }

    fn think(&mut self) {
        let millis = 400 + u64::from(self.sitting.chance.below(900));
        self.timed(|playing| playing.sitting.driver.pass_time(millis));
        if self.sitting.case.is("help", "hint") {
            self.check_hint();
        }
        self.sitting.driver.heard();
    }

    /// A proven square if there is one. Where luck is promised, a guess tries it on a mine.
    fn dig_well(&mut self) {
        let certain = self.certain();
        let mut options = certain.safe;
        if options.is_empty() {
            assert!(!self.is_no_guess(), "a no-guess board needs a guess");
            self.guesses += 1;
            if self.is_lucky() {
                options.extend(self.field.mines.iter().filter(|it| !certain.mines.contains(it)));
            } else {
                options = self.field.hidden_safe();
            }
        }
        let dug = pick(&mut self.sitting.chance, &options);
        self.think();
        self.timed(|playing| playing.sitting.driver.dig(square(dug)));
        if self.is_lucky() {
            let mines = mines_of(self.game().board().unwrap());
            self.field.move_mines(mines);
        }
        assert!(!self.field.mines.contains(&dug), "a forced guess lost");
        let count = self.field.dig(dug);
        if !self.field.hidden_safe().is_empty() {
            expect_in(&self.sitting.driver.heard(), &format!("Squares opened: {count}."));
            self.compare_faces();
        }
    }

    fn flag(&mut self, mine: Place) {
        self.think();
        self.timed(|playing| playing.sitting.driver.flag(square(mine)));
        self.field.flags.insert(mine);
        let left = self.field.mines.len() - self.field.flags.len();
        if left > 0 {
            expect_in(&self.sitting.driver.heard(), &format!("Mines left: {left}."));
            self.compare_faces();
        } else {
            // A long press sets its flag before the finger lifts.
            let at = self.game().last_move_at();
            assert!((self.millis - 100..=self.millis).contains(&at));
            self.millis = at;
        }
    }

    /// Digs a proven mine, which no luck saves.
    fn lose(&mut self) {
        while self.certain().mines.is_empty() {
            self.dig_well();
        }
        let mine = self.certain().mines[0];
        self.think();
        self.timed(|playing| playing.sitting.driver.dig(square(mine)));
        self.sitting.driver.expect_in_review("certainly a mine");
        self.has_hit_a_mine = true;
    }

    fn lose_and_undo(&mut self) {
        self.lose();
        let lost = self.sitting.id.clone();
        self.sitting.driver.follow(&[Text::EndingUndo]);
        self.sitting.adopt(GameKind::Mines);
        assert!(self.sitting.driver.records().history().find(&lost).is_some());
        self.sitting.unranked.push(Unranked::Undo);
        self.has_hit_a_mine = false;
        self.compare_faces();
    }

    /// Help that costs something says so first, and then takes a second press.
    fn ask_for_help(&mut self, key: char) {
        self.sitting.driver.heard();
        self.sitting.driver.letter(key);
        if self.sitting.driver.text().contains("Press again") {
            self.sitting.driver.heard();
            self.sitting.driver.letter(key);
        }
    }

    /// A hint guesses only when nothing is certain, and names no risk where luck is promised.
    fn check_hint(&mut self) {
        self.ask_for_help('h');
        self.sitting.unranked.push(Unranked::Hint);
        let heard = self.sitting.driver.heard();
        let is_forced = self.certain().safe.is_empty();
        assert_eq!(heard.contains("guess"), is_forced, "{heard}");
        assert_eq!(heard.contains('%'), is_forced && !self.is_lucky(), "{heard}");
        if !is_forced {
            assert!(!heard.contains("safe"), "the first press gives it away: {heard}");
            self.check_steps();
        }
    }

    /// Each further press shows one step, and the last puts the cursor on a safe square.
    fn check_steps(&mut self) {
        for step in 1.. {
            self.sitting.driver.letter('h');
            let heard = self.sitting.driver.heard();
            assert!(
                heard.contains(&format!("Step {step} of")) || !heard.contains("Step"),
                "{heard}"
            );
            if heard.contains(&format!("Step {step} of {step}")) || !heard.contains("Step") {
                let at = self.place_in(&heard);
                return assert!(self.certain().safe.contains(&at), "{heard}");
            }
        }
    }

    /// The square that a screen reader was told of.
    fn place_in(&mut self, heard: &str) -> Place {
        let at = numbers_after(heard, "column");
        let (x, y) = (at[0] as u8 - 1, at[1] as u8 - 1);
        if self.is_turned() { (y, x) } else { (x, y) }
    }

    /// Reads every hidden square. Only what is proven is called safe, or a mine.
    fn check_odds(&mut self) {
        self.ask_for_help('o');
        self.sitting.unranked.push(Unranked::Hint);
        assert_eq!(self.sitting.driver.text().to_lowercase().contains("luck"), self.is_lucky());
        let certain = self.certain();
        let mut nodes = self.sitting.driver.stage.describe().nodes;
        let mut checked = 0;
        while let Some(Node { name, children, .. }) = nodes.pop() {
            nodes.extend(children);
            if name.starts_with("hidden, column") {
                let at = self.place_in(&name);
                let is_called = |text| name.ends_with(Language::English.text(text));
                assert_eq!(is_called(Text::AnySafeSquare), certain.safe.contains(&at), "{name}");
                assert_eq!(is_called(Text::ReaderSureMine), certain.mines.contains(&at), "{name}");
                checked += 1;
            }
        }
        assert!(checked > 0, "no odds were read out");
        self.sitting.driver.letter('o');
    }

    /// The game's own position is a hint however it comes in, and its link gives a friend the same.
    fn ask_any_board(&mut self) {
        let verdict = match self.certain().safe.len() {
            0 => "No safe square".to_owned(),
            count => format!("{count} safe square"),
        };
        let text = write_position(&self.game().position());
        let driver = &mut self.sitting.driver;
        driver.paste(&text);
        if driver.has(Text::AnySolve) {
            driver.press(Text::AnySolve);
        }
        driver.expect(&verdict);
        driver.press(Text::MatchSend);
        let link = driver.copy();
        driver.key(Key::Escape);
        driver.key(Key::Escape);
        driver.wait(20_000);
        if driver.has(Text::CommonContinue) {
            driver.press(Text::CommonContinue);
        }
        self.sitting.unranked.push(Unranked::Hint);
        let mut friend = self.sitting.other_device();
        friend.paste(&link);
        friend.expect(&verdict);
    }

    fn is_turned(&mut self) -> bool {
        let view = self.sitting.driver.rect(Text::MinesBoard);
        (view.w > view.h) != (self.field.width > self.field.height)
    }

    fn compare_faces(&mut self) {
        let game = self.game();
        for at in self.field.places() {
            let face = if self.field.open.contains(&at) {
                Face::Open(self.field.number(at) as u8)
            } else if self.field.flags.contains(&at) {
                Face::Flag
            } else {
                Face::Hidden
            };
            assert_eq!(game.face(square(at)), face, "at {at:?}");
        }
    }
}
