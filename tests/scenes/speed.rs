//! What a speed player uses: controls, figures and replays.

use crate::driver::{Driver, launch, screen};
use pipsweeper::internals::mines::replay::{Figures, Played, Replay};
use pipsweeper::internals::mines::{Face, Level, Square};
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::Event;
use pipsweeper::internals::words::Text;

const CORNERED: [&str; 4] = ["*...*", ".....", "..*..", "*...."];

fn points_per_square(driver: &mut Driver) -> f32 {
    let view = driver.rect(Text::MinesBoard);
    let size = driver.mines().size();
    let side = view.w.max(view.h) as f32 / size.width().max(size.height()) as f32;
    side / driver.screen.pixel_ratio
}

#[test]
fn keys_start_the_levels_at_one_square_size_and_can_be_taken_back() {
    let mut driver = Driver::desktop();
    driver.set(|settings| settings.square_size = Some(24));
    driver.start(GameKind::Mines);
    driver.dig(Square::new(4, 4));
    let first = driver.mines();
    for (key, mines) in [('2', 40), ('3', 99), ('1', 10)] {
        driver.letter(key);
        assert_eq!(driver.mines().mine_count(), mines);
        let view = driver.rect(Text::MinesBoard);
        let size = driver.mines().size();
        assert_eq!(view.w as usize, 24 * size.width());
    }
    driver.follow(&[Text::MinesBringBack]);
    assert_eq!(driver.mines(), first);
}

#[test]
fn hard_fills_an_upright_phone() {
    let mut driver = Driver::new(screen(1170, 2532, 3.0), launch(true), MemoryStorage::default());
    driver.set(|settings| settings.level = Level::Hard);
    driver.start(GameKind::Mines);
    let points = points_per_square(&mut driver);
    assert!(points >= 21.0, "{points}");
}

#[test]
fn automatic_flags_are_off_at_first_and_mark_the_game() {
    for is_on in [false, true] {
        let mut driver = Driver::desktop();
        if is_on {
            driver.set(|settings| settings.auto_flags = true);
        }
        driver.open_board(&CORNERED);
        for (x, y) in [(1, 0), (0, 1), (1, 1), (2, 0), (2, 1), (1, 0)] {
            driver.dig(Square::new(x, y));
        }
        assert_eq!(driver.mines().face(Square::new(0, 0)) == Face::Flag, is_on);
        assert_eq!(driver.unfinished_mines().unwrap().had_auto_flags, is_on);
    }
}

#[test]
fn with_flags_switched_off_a_right_click_does_nothing() {
    let mut driver = Driver::desktop();
    driver.set(|settings| settings.flags = false);
    driver.open_board(&CORNERED);
    driver.flag(Square::new(0, 0));
    assert_eq!(driver.mines().face(Square::new(0, 0)), Face::Hidden);
}

#[test]
fn a_saved_game_has_the_figures_that_its_ending_showed() {
    let mut driver = Driver::desktop();
    driver.open_board(&CORNERED);
    driver.dig(Square::new(1, 0));
    driver.flag(Square::new(0, 0));
    driver.dig(Square::new(0, 0));
    let at = driver.spot(Square::new(4, 3));
    driver.pass_time(50);
    driver.send(&[Event::MouseMoved(at)]);
    driver.pass_time(50);
    driver.dig(Square::new(1, 0));
    driver.clear_board();
    driver.press(Text::EndingFigures);
    let shown = driver.text().to_owned();

    let mut driver = driver.restarted();
    let entry = driver.last_game();
    let replay = driver.records().mines_replay(&entry).unwrap();
    for file in [replay.to_evf(), replay.to_rawvf()] {
        let figures = Figures::of(&Played::of(&Replay::read(&file).unwrap().unwrap()));
        assert!(figures.won && figures.millis == entry.mines().unwrap().millis);
        assert_eq!((figures.clicks.right, figures.clicks.double, figures.clicks.wasted), (1, 1, 1));
        let left = figures.clicks.left;
        let path = figures.path;
        assert!(shown.contains(&format!("Left clicks {left}\n")), "{shown}");
        assert!(shown.contains(&format!("Path {path:.0}\n")), "{shown}");
    }
}

#[test]
fn another_program_s_replay_plays_and_joins_no_list() {
    let mut driver = Driver::desktop();
    driver.drop_file("game", std::fs::read("tests/formats/samples/rmv/won-2.rmv").unwrap());
    driver.expect("Player 1");
    driver.hold_still(2_000);
    driver.expect("3BV 7\n");
    driver.follow(&[Text::FigureZini]);
    driver.expect(driver.language().text(Text::FigureAboutZini));
    assert!(driver.records().history().games().is_empty());
}

#[test]
fn a_continued_game_has_its_keys_on_the_last_move() {
    let mut driver = Driver::desktop();
    driver.set(|settings| settings.level = Level::Hard);
    driver.start(GameKind::Mines);
    driver.dig(Square::new(15, 8));
    let mine = driver.hidden(true)[50];
    driver.flag(mine);
    driver.go_home();
    driver.set(|settings| settings.square_size = Some(64));
    driver.press(Id::Item("continue", 0));
    driver.letter('f');
    assert_eq!(driver.mines().moves().last().unwrap().square, mine);
}
