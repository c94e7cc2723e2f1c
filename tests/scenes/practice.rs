//! Hints in steps, a review's verdict, and what to practise.

use crate::driver::Driver;
use crate::menus::saved;
use crate::past_games::add_past_games;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;
use pipsweeper::internals::records::{GameKind, MinesPlay, Timestamp, Unranked, YatzyPlay};
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::words::{Named, Text};
use pipsweeper::internals::yatzy;

/// A board, and the digs that follow its hints up to one that is wanted.
fn way_to_hint(is_wanted: fn(&Hint) -> bool) -> (Game, Hint) {
    let spec = Spec::new(8, 7, 14).unwrap();
    for seed in 0.. {
        let mut game = Game::on_board(uniform_board(spec, Square::new(0, 0), seed), false);
        let mut square = Square::new(0, 0);
        while game.play(Move { action: Action::Dig, square, at: 0 }).is_ok()
            && game.state() == State::Playing
            && let Ok(hint @ Hint { guess: None, .. }) = finish(game.hint())
        {
            if is_wanted(&hint) && game.share_open() < 0.95 {
                return (game, hint);
            }
            square = hint.last.safe[0];
        }
    }
    unreachable!()
}

impl Driver {
    /// Plays a game up to a position that has such a hint.
    pub fn reach_hint(&mut self, is_wanted: fn(&Hint) -> bool) -> Hint {
        let (game, hint) = way_to_hint(is_wanted);
        self.drop_file("board.txt", write_text(game.board().unwrap()).into_bytes());
        for made in game.moves() {
            self.dig(made.square);
        }
        hint
    }

    /// Records a won game in which a 1-2-1 took so long to see, and the other digs 0.1 s each.
    fn add_one_two_one(&mut self, millis: u32) -> String {
        let mines = [Square::new(1, 0), Square::new(3, 0)];
        let game = Game::on_board(Board::new(Size::new(5, 3).unwrap(), mines), false);
        let mut play = MinesPlay::new(self.records().new_info(), game, 0, false);
        for (x, y, wait) in [(2, 2, 0), (4, 0, millis), (2, 0, 100), (0, 0, 100)] {
            play.millis += wait;
            let square = Square::new(x, y);
            play.game.play(Move { action: Action::Dig, square, at: play.millis }).unwrap();
        }
        let now = Timestamp::from_unix_millis(self.now.unix);
        self.records().finish(&play.clone().into(), now);
        self.send(&[]);
        play.info.id
    }

    fn practice_page(&mut self, kind: GameKind) -> String {
        self.go_home();
        self.follow(&[kind.text()]);
        if !self.has(Text::PracticeTitle) {
            self.follow(&[Text::CommonMore]);
        }
        self.follow(&[Text::PracticeTitle]);
        self.text().to_owned()
    }
}

fn is_two_steps(hint: &Hint) -> bool {
    hint.lead.len() == 1 && hint.pattern() == Some(Pattern::OneTwo)
}

#[test]
fn a_hint_first_lights_its_numbers_and_then_takes_a_press_for_each_step() {
    let mut driver = Driver::desktop();
    let hint = driver.reach_hint(is_two_steps);
    for words in ["Look at the lit numbers", "Step 1/2  The 1-2 pattern", "2/2", "Look at the lit"]
    {
        driver.follow(&[Text::CommonHint]);
        driver.expect(words);
        assert_eq!(driver.text().contains("are safe"), words == "2/2");
        assert_eq!(
            driver.unfinished_mines().unwrap().info.unranked,
            [Unranked::File, Unranked::Hint]
        );
    }
    driver.follow(&[Text::CommonHint]);
    driver.flag(hint.lead[0].mines[0]);
    driver.follow(&[Text::CommonHint]);
    driver.expect("2/2");
}

#[test]
fn a_dig_ends_a_hint_whose_steps_are_still_to_come() {
    let mut driver = Driver::desktop();
    let hint = driver.reach_hint(is_two_steps);
    driver.follow(&[Text::CommonHint, Text::CommonHint]);
    driver.dig(hint.last.safe[0]);
    assert!(!driver.text().contains("1/2"));
}

#[test]
fn a_review_opens_with_its_verdict_and_goes_through_a_proof_s_steps() {
    let mut driver = Driver::desktop();
    let hint = driver.reach_hint(|hint| is_two_steps(hint) && hint.last.safe.len() == 1);
    driver.wait(9_000);
    driver.dig(hint.last.safe[0]);
    driver.clear_board();
    driver.follow(&[Text::ReviewTitle]);
    assert!(driver.text().lines().nth(1).unwrap().contains("guess"), "{}", driver.text());
    driver.expect("2/2  The 1-2 pattern");
    driver.press(Id::Item("proof", 0));
    driver.expect("1/2  The 1-2 pattern");
}

#[test]
fn the_page_adds_up_the_seconds_of_a_pattern_and_drills_it() {
    let mut driver = Driver::desktop();
    assert!(driver.practice_page(GameKind::Mines).contains("No games yet"));
    let ids = [8_200, 6_200, 4_200, 2_200].map(|millis| driver.add_one_two_one(millis));
    driver.expect("From your last 2 games");
    driver.expect("The 1-2-1 pattern: 3.0 down from 7.0");
    driver.records().delete(&ids[3]);
    driver.send(&[]);
    driver.expect("From your last 3 games");
    driver.expect("The 1-2-1 pattern: 6.0");
    driver.follow(&[Text::DrillStart]);
    driver.answer_puzzle();
    assert_eq!(driver.records().journal().drills[0].pattern, Pattern::OneTwoOne);
}

#[test]
fn the_pages_are_the_same_after_a_restart_and_after_an_import() {
    let pages =
        |driver: &mut Driver| [GameKind::Mines, GameKind::Yatzy].map(|it| driver.practice_page(it));
    let mut driver = Driver::desktop();
    add_past_games(&mut driver);
    let before = pages(&mut driver);
    assert!(before.iter().all(|page| page.contains("the most to gain")), "{before:?}");
    assert!(before[1].contains("Using every throw"), "those games never throw twice");
    let mut driver = driver.restarted();
    assert_eq!(pages(&mut driver), before);

    driver.go_home();
    driver.follow(&[Text::SettingsTitle, Text::RecordsClear, Text::RecordsExportFirst]);
    let export = saved(&driver);
    driver.follow(&[Text::RecordsClearAll]);
    assert!(pages(&mut driver).iter().all(|page| page.contains("No games yet")));
    driver.drop_file("a.json", export);
    driver.wait(10_000);
    assert_eq!(pages(&mut driver), before);
}

#[test]
fn a_computer_from_the_terminal_has_its_character_s_name() {
    let mut driver = Driver::desktop();
    let computer = yatzy::Player { name: "cpu:easy".into(), computer: Some(yatzy::Skill::Easy) };
    let person = yatzy::Player { name: "Aino".into(), computer: None };
    let mut game = yatzy::Game::new(yatzy::Rules::FORCED, vec![person, computer], 1);
    while !game.is_over() {
        game.play(yatzy::Move { action: game.throw(), at: 0 }).unwrap();
        let row = game.legal_rows().iter().next().unwrap();
        game.play(yatzy::Move { action: yatzy::Action::Score(row), at: 0 }).unwrap();
    }
    let play = YatzyPlay::new(driver.records().new_info(), game);
    let now = Timestamp::from_unix_millis(driver.now.unix);
    driver.records().finish(&play.into(), now);
    driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);
    driver.press(Id::Item("game", 0));
    driver.expect("Bleep");
    driver.follow(&[Text::ReviewTitle]);
    assert!(driver.labels().iter().any(|label| label.contains("Bleep")), "{:?}", driver.labels());
}
