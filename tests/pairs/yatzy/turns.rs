//! Plays a game of Yatzy, and holds all that the screen says against the model.

use super::{Playing, totals};
use crate::covering::pick;
use crate::sitting::{expect_in, numbers_after, value_of};
use pipsweeper::internals::records::{GameKind, Unranked};
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::words::{Language, Named, Text};
use pipsweeper::internals::yatzy::{Action, Row};

fn row_named(name: &str) -> Row {
    name.parse().unwrap()
}

fn title(name: &str) -> &'static str {
    Language::English.text(row_named(name))
}

fn digits(dice: &[u8]) -> String {
    dice.iter().map(u8::to_string).collect()
}

impl Playing<'_> {
    pub(super) fn play_to_the_end(&mut self) {
        let rounds = self.table.rows().len() as u32;
        let break_round = 2 + self.sitting.chance.below(rounds - 1) as usize;
        let undo_round = 1 + self.sitting.chance.below(rounds - 1) as usize;
        let first_person = self.people()[0];
        self.follow_computers();
        while !self.table.is_full() {
            let round = (self.table.seat() == first_person).then(|| self.table.round());
            if round == Some(break_round) {
                let before = self.game();
                self.sitting.take_a_break(GameKind::Yatzy);
                assert_eq!(self.game(), before);
            }
            self.play_turn(round == Some(undo_round));
            self.compare_cards();
        }
        if self.has_real_dice() {
            self.sitting.driver.follow(&[Text::PadFinish]);
        }
        self.check_ending();
    }

    fn play_turn(&mut self, undoes: bool) {
        let case = self.sitting.case;
        let name = &self.players[self.table.seat()].name;
        let heading = format!("{name}, round {}/{}", self.table.round(), self.table.rows().len());
        // A small screen leaves the heading out.
        if self.sitting.driver.text().contains(", round ") {
            self.sitting.driver.expect(&heading);
        }
        let mut dice = self.real_throw(self.table.dice());
        let mut throws_left = None;
        match case.value("dice") {
            "last real dice" => self.sitting.driver.write(&digits(&dice)),
            "real points" => {}
            _ => throws_left = Some(self.throw_for_a_turn(&mut dice)),
        }
        self.try_a_locked_row(&dice);
        if undoes && (case.is("help", "undo") || case.is("help", "late undo")) {
            self.score_and_undo(&dice, throws_left);
        }
        self.score(&dice, throws_left);
        self.follow_computers();
    }

    /// Dice from a real table, loaded so that jokers are common.
    fn real_throw(&mut self, count: usize) -> Vec<u8> {
        let chance = &mut self.sitting.chance;
        let mut dice = Vec::from_iter((0..count).map(|_| 1 + chance.below(6) as u8));
        if chance.below(3) == 0 {
            dice = vec![dice[0]; count];
        }
        dice
    }

    fn shown_dice(&self) -> Vec<u8> {
        let face = |place| value_of(&self.sitting.driver, Id::Item("die", place))[..1].parse();
        (0..self.table.dice()).map(|place| face(place).unwrap()).collect()
    }

    /// Keeps the commonest face, and stops now and then. Returns the throws that are left.
    fn throw_for_a_turn(&mut self, dice: &mut Vec<u8>) -> u8 {
        if self.has_real_dice() && self.table.round() == 1 {
            self.sitting.driver.follow(&[Text::PadEnterThrows]);
        }
        let mut throws_left = self.table.throws();
        let mut held = vec![false; dice.len()];
        loop {
            throws_left -= 1;
            self.throw(dice, &held, throws_left);
            if self.sitting.case.is("help", "true worth") {
                self.sitting.unranked.push(Unranked::TrueWorth);
            }
            if self.sitting.case.is("help", "hint") && self.table.round() % 3 == 1 {
                self.check_hint(dice, throws_left);
            }
            let count = |face: &u8| dice.iter().filter(|die| *die == face).count();
            let kept = (1..=6).max_by_key(count).unwrap();
            if throws_left == 0 || count(&kept) == dice.len() || self.sitting.chance.below(3) == 0 {
                return throws_left;
            }
            for place in 0..dice.len() {
                if held[place] != (dice[place] == kept) {
                    held[place] ^= true;
                    self.sitting.driver.hold(place);
                }
            }
        }
    }

    fn throw(&mut self, dice: &mut Vec<u8>, held: &[bool], throws_left: u8) {
        let loose = Vec::from_iter((0..dice.len()).filter(|&place| !held[place]));
        let landed = if self.has_real_dice() {
            let landed = self.real_throw(loose.len());
            self.sitting.driver.write(&digits(&landed));
            landed
        } else {
            self.sitting.driver.follow(&[Text::YatzyThrow]);
            let shown = self.shown_dice();
            loose.iter().map(|&place| shown[place]).collect()
        };
        for (place, face) in loose.into_iter().zip(landed) {
            dice[place] = face;
        }
        assert_eq!(self.shown_dice(), *dice);
        let faces = Vec::from_iter(dice.iter().map(u8::to_string)).join(" ");
        let heard = self.sitting.driver.heard();
        expect_in(&heard, &format!("Dice: {faces}. Throws left: {throws_left}."));
    }

    /// The best choice is one that the rules allow, and is called by what it gives.
    fn check_hint(&mut self, dice: &[u8], throws_left: u8) {
        self.sitting.driver.follow(&[Text::CommonHint]);
        self.sitting.unranked.push(Unranked::Hint);
        let mut heard = self.sitting.driver.heard();
        if heard.contains("Press again") {
            self.sitting.driver.follow(&[Text::CommonHint]);
            heard = self.sitting.driver.heard();
        }
        let best = heard.lines().find(|line| line.starts_with("Best")).expect("a hint");
        let (_, choice) = best.split_once(": ").unwrap();
        if choice.starts_with("Keep") || choice.starts_with("Throw") {
            assert!(throws_left > 0, "{best}");
            let kept = numbers_after(best, ": ");
            for face in 1..=6 {
                let count = kept.iter().filter(|&&it| it == f64::from(face)).count();
                assert!(count <= dice.iter().filter(|&&it| it == face).count(), "{best} {dice:?}");
            }
            return;
        }
        let words = |row| match self.table.points(row, dice) {
            0 => format!("Cross out {}", title(row)),
            _ => format!("Score {}", title(row)),
        };
        let is_legal = self.table.legal_rows(dice).into_iter().any(|row| words(row) == choice);
        assert!(is_legal, "{best} with {dice:?}");
    }

    fn legal_rows(&self, dice: &[u8]) -> Vec<&'static str> {
        let is_seen = !self.sitting.case.is("dice", "real points");
        self.table.legal_rows(if is_seen { dice } else { &[] })
    }

    fn try_a_locked_row(&mut self, dice: &[u8]) {
        let legal = self.legal_rows(dice);
        let mut locked = self.table.open_rows();
        locked.retain(|row| !legal.contains(row));
        if locked.is_empty() {
            return;
        }
        let before = self.game();
        let row = pick(&mut self.sitting.chance, &locked);
        self.sitting.driver.press(row_named(row).text());
        let heard = self.sitting.driver.heard();
        assert!(heard.contains("These rules fill") || heard.contains("A joker!"), "{heard}");
        // A scorepad offers the row's other cells, if any of them can be written.
        if self.sitting.driver.has(Text::CommonCancel) {
            assert!(!self.sitting.driver.has(Id::Item("points", 0)));
            self.sitting.driver.follow(&[Text::CommonCancel]);
        }
        assert_eq!(self.game(), before);
    }

    /// Takes the row with the most points.
    fn score(&mut self, dice: &[u8], throws_left: Option<u8>) {
        let legal = self.legal_rows(dice);
        let row = legal.into_iter().max_by_key(|row| self.table.points(row, dice)).unwrap();
        let points = self.table.points(row, dice);
        let name = &self.players[self.table.seat()].name;
        let sentence = match points {
            0 => format!("{name} crossed out {}.", title(row)),
            _ => format!("{name} scored {points} point"),
        };
        let driver = &mut self.sitting.driver;
        match self.sitting.case.value("dice") {
            "thrown" => driver.score(row_named(row)),
            _ => driver.press(row_named(row).text()),
        }
        if self.sitting.case.is("dice", "real points") {
            driver.press(Id::Item("points", points.into()));
            self.table.write(row, points);
        } else {
            self.table.score(row, dice, throws_left);
        }
        let heard = driver.heard();
        let told = heard.lines().find(|line| line.starts_with(&sentence));
        assert!(told.is_some_and(|it| it.contains(title(row))), "{dice:?} in {row}: {heard}");
    }

    /// An undo brings the same dice back. After another throw it unranks the game.
    fn score_and_undo(&mut self, dice: &[u8], throws_left: Option<u8>) {
        let before = self.table.clone();
        self.score(dice, throws_left);
        self.table = before;
        let is_late = self.sitting.case.is("help", "late undo");
        let driver = &mut self.sitting.driver;
        if is_late {
            driver.follow(&[Text::YatzyThrow]);
            self.sitting.unranked.push(Unranked::Undo);
        }
        driver.follow(&[Text::YatzyUndo]);
        if driver.has(Text::CommonCancel) {
            assert!(is_late, "{}", driver.text());
            driver.follow(&[Text::YatzyUndo]);
        }
        self.compare_cards();
        match self.sitting.case.value("dice") {
            "real points" => {}
            "last real dice" => self.sitting.driver.write(&digits(dice)),
            _ => assert_eq!(self.shown_dice(), dice),
        }
    }

    /// The model takes the computers' turns from the log, and refuses any that breaks the rules.
    fn follow_computers(&mut self) {
        let game = self.game();
        let mut replay = game.rewound(0);
        let mut turns = 0;
        let mut throws = 0;
        for &step in game.moves() {
            match step.action {
                Action::Throw(_) => throws += 1,
                Action::Score(row) => {
                    if turns == self.table.turns() {
                        assert!(self.players[self.table.seat()].computer.is_some());
                        let counted = replay.scoring_dice().unwrap();
                        let dice = Vec::from_iter(counted.dice().map(|die| die.pips()));
                        let left = self.table.throws().checked_sub(throws).expect("legal throws");
                        self.table.score(row.name(), &dice, Some(left));
                    }
                    turns += 1;
                    throws = 0;
                }
                _ => {}
            }
            replay.play(step).unwrap();
        }
    }

    fn compare_cards(&mut self) {
        let game = self.game();
        for (card, plain) in game.cards().iter().zip(&self.table.cards) {
            let filled = card.filled().iter().map(|row| (row.name(), card.row(row).unwrap()));
            assert_eq!(plain.points, filled.collect());
        }
        let banked = Vec::from_iter(game.cards().iter().map(|card| card.banked()));
        assert_eq!(banked, self.table.totals());
    }

    fn check_ending(&mut self) {
        let plain = self.table.totals();
        assert_eq!(totals(&self.game()), plain);
        let best = *plain.iter().max().unwrap();
        let seats = (0..plain.len()).filter(|&seat| plain[seat] == best);
        let winners = Vec::from_iter(seats.map(|seat| self.players[seat].name.as_str()));
        let driver = &self.sitting.driver;
        match winners[..] {
            _ if plain.len() == 1 => driver.expect(&format!("{best} points")),
            [name] => driver.expect(&format!("{name} wins!")),
            _ => driver.expect(&format!("A tie: {}", winners.join(", "))),
        }
        for (player, total) in self.players.iter().zip(&plain).filter(|_| plain.len() > 1) {
            let place = 1 + plain.iter().filter(|other| *other > total).count();
            driver.expect(&format!("{place}. {}", player.name));
            driver.expect(&format!("\n{total}\n"));
        }
    }
}
