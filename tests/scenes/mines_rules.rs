//! The coach, the replay, Play from here and saved files follow the rules that the game has.

use crate::driver::{Driver, click};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::{Face, Level, Square, analyse};
use pipsweeper::internals::records::{CustomBoard, GameKind, MinesResult};
use pipsweeper::internals::ui::host::{Button, Key};
use pipsweeper::internals::ui::{Id, Rect};
use pipsweeper::internals::words::Text;

impl Driver {
    pub fn start_lucky_game(&mut self) {
        self.set(|settings| {
            settings.is_lucky = true;
            settings.level = Level::Custom;
            settings.custom = CustomBoard::new(7, 7, 20);
        });
        self.start(GameKind::Mines);
        self.dig(Square::new(3, 3));
    }

    /// Digs what is certain. Then gives a mine that only a guess could dig, unless the game is won.
    pub fn reach_a_guess(&mut self) -> Option<Square> {
        loop {
            let odds = finish(analyse(self.unfinished_mines()?.game.position())).unwrap();
            match odds.safe.first() {
                Some(&safe) => self.dig(safe),
                None => return self.hidden(true).into_iter().find(|it| !odds.mines.contains(it)),
            }
        }
    }

    /// On a 1-2-1, with no dig but the first.
    pub fn win_by_flags(&mut self) {
        self.open_board(&[".*.*.", ".....", "..o.."]);
        self.dig(Square::new(2, 2));
        self.pass_time(1_234);
        self.flag(Square::new(1, 0));
        self.flag(Square::new(3, 0));
    }

    pub fn finish_by_luck(&mut self) {
        while let Some(mine) = self.reach_a_guess() {
            self.dig(mine);
        }
        assert_eq!(self.last_game().mines().unwrap().result, MinesResult::Won);
    }
}

#[test]
fn a_guess_that_cannot_lose_has_no_risk_and_is_no_mistake_also_after_a_restart() {
    let mut driver = Driver::desktop();
    driver.start_lucky_game();
    driver.reach_a_guess().expect("a guess");
    let mut driver = driver.restarted();
    driver.press(Id::Item("continue", 0));
    driver.take_help(Text::MinesOdds);
    driver.expect("any one marked guess comes off");
    driver.follow(&[Text::CommonHint]);
    driver.expect("this guess cannot lose");
    driver.finish_by_luck();
    driver.follow(&[Text::ReviewTitle]);
    driver.expect("no needless guess");
    driver.key(Key::Escape);
    driver.follow(&[Text::DetailsTitle, Text::DetailsReplay, Text::ReplayNextDoubt]);
    driver.expect("mistakes: 0");
    driver.expect("A lucky guess");
}

#[test]
fn play_from_here_keeps_lucky_guesses_also_from_a_file() {
    for is_from_file in [false, true] {
        let mut driver = Driver::desktop();
        driver.start_lucky_game();
        driver.finish_by_luck();
        if is_from_file {
            let entry = driver.last_game();
            let file = driver.records().mines_replay(&entry).unwrap().to_evf();
            driver.go_home();
            driver.drop_file("game.evf", file);
        } else {
            driver.follow(&[Text::DetailsTitle, Text::DetailsReplay]);
        }
        driver.press(Text::ReplayNextDoubt);
        driver.take_help(Text::ReplayPlayOn);
        let mut driver = driver.restarted();
        driver.press(Id::Item("continue", 0));
        assert!(driver.reach_a_guess().is_some());
        driver.finish_by_luck();
    }
}

#[test]
fn a_mark_can_be_taken_away_after_flags_are_turned_off() {
    for mut driver in [Driver::desktop(), Driver::phone()] {
        driver.set(|settings| settings.question_marks = true);
        driver.open_board(&["*...*", ".....", "..*..", "*...."]);
        driver.dig(Square::new(4, 3));
        let flagged = Square::new(1, 0);
        let questioned = Square::new(2, 0);
        for square in [flagged, questioned, questioned] {
            driver.flag(square);
        }
        driver.set(|settings| settings.flags = false);
        for square in [flagged, questioned, flagged] {
            driver.flag(square);
            assert_eq!(driver.mines().face(square), Face::Hidden);
        }
        driver.dig(flagged);
        assert_eq!(driver.mines().face(flagged), Face::Open(1));
    }
}

/// A row near the top of a square's pixels, on a board of five columns.
fn top_edge(driver: &Driver, board: Rect, column: i32) -> Vec<u8> {
    let scale = driver.stage.ui().metrics.scale;
    let picture = driver.stage.picture();
    let side = board.w / 5 / scale;
    let start = (board.y / scale + 3) * picture.width as i32 + board.x / scale + column * side;
    picture.rgba[4 * start as usize..][..4 * side as usize].to_vec()
}

#[test]
fn after_a_fatal_chord_only_the_wrong_flag_is_marked() {
    for right in [1, 3] {
        let mut driver = Driver::desktop();
        driver.open_board(&[".*.*.", ".....", "..o.."]);
        driver.dig(Square::new(2, 2));
        driver.flag(Square::new(right, 0));
        driver.flag(Square::new(2, 0));
        let board = driver.rect(Text::MinesBoard);
        let unframed = top_edge(&driver, board, right.into());
        driver.dig(Square::new(2, 1));
        driver.wait(5_000);
        driver.expect_in_review("The framed flag was wrong");
        assert_ne!(top_edge(&driver, board, 2), unframed);
        assert_eq!(top_edge(&driver, board, right.into()), unframed);
    }
}

fn won_by_flags() -> Driver {
    let mut driver = Driver::desktop();
    driver.win_by_flags();
    driver
}

#[test]
fn the_review_accounts_for_the_time_after_the_last_dig() {
    let mut driver = won_by_flags();
    let millis = driver.last_game().mines().unwrap().millis;
    driver.follow(&[Text::ReviewTitle]);
    driver.expect(&format!("After digging {:.1} s", f64::from(millis) / 1000.0));
}

#[test]
fn a_replay_shows_its_exact_time_and_is_still_there_after_its_review() {
    let mut driver = won_by_flags();
    let time = format!("{:.3} s", f64::from(driver.last_game().mines().unwrap().millis) / 1000.0);
    driver.follow(&[Text::DetailsTitle, Text::DetailsReplay]);
    driver.expect(&format!("Won in {time}"));
    driver.key(Key::End);
    for _ in 0..3 {
        driver.follow(&[Text::ReviewTitle, Text::DetailsReplay, Text::ReviewTitle]);
        driver.key(Key::Escape);
        driver.expect(&format!("Time {time}"));
    }
    driver.key(Key::Escape);
    assert!(driver.has(Text::ReplaySave));
}

#[test]
fn a_replay_has_the_chosen_square_size() {
    let mut driver = won_by_flags();
    driver.set(|settings| settings.square_size = Some(24));
    let in_game = driver.stage.ui().metrics.square;
    driver.follow(&[Text::DetailsTitle, Text::DetailsReplay]);
    assert!(in_game.is_some() && driver.stage.ui().metrics.square == in_game);
}

fn dig_in_lesson(driver: &mut Driver, x: i32, y: i32) {
    let board = driver.rect(Text::MinesBoard);
    let at = |start: i32, place: i32| (start + board.w * (2 * place + 1) / 10) as f32;
    driver.send(&click(Button::Left, (at(board.x, x), at(board.y, y))));
}

#[test]
fn the_lesson_takes_any_safe_dig_and_shows_the_counter_that_it_speaks_of() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::GameMines, Text::LessonTitle]);
    dig_in_lesson(&mut driver, 0, 0);
    driver.expect("An empty square opens its neighbours");
    driver.follow(&[Text::LessonNext; 3]);
    dig_in_lesson(&mut driver, 0, 0);
    driver.expect("That is not the move here");
    driver.follow(&[Text::LessonNext; 5]);
    assert!(!driver.text().contains("Mines left"));
    driver.follow(&[Text::LessonNext]);
    driver.expect("Mines left: 1");
}
