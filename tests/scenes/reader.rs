//! The screens as a screen reader finds them, and what its own actions do.

use crate::any_board::EASY;
use crate::drawn::position;
use crate::driver::{Driver, launch, screen};
use pipsweeper::internals::hunt;
use pipsweeper::internals::mines::{Face, Square, write_position_code};
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::ui::host::reader::{Act, Amount, Area, Kind, Node};
use pipsweeper::internals::ui::host::{Event, Key};
use pipsweeper::internals::ui::{Placed, Rect};
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::Row;

pub fn all_nodes(nodes: &[Node]) -> Vec<Node> {
    nodes.iter().flat_map(|node| [vec![node.clone()], all_nodes(&node.children)].concat()).collect()
}

/// What a screen reader would miss on this screen, or stumble on.
pub fn unheard(driver: &mut Driver) -> Vec<String> {
    let description = driver.stage.describe();
    let nodes = all_nodes(&description.nodes);
    let mut faults = Vec::new();
    for (place, node) in nodes.iter().enumerate() {
        if nodes[..place].iter().any(|other| other.id == node.id) {
            faults.push(format!("{:?} has another node's id", node.name));
        }
        if node.name.is_empty() && !matches!(node.kind, Kind::Row { .. }) {
            faults.push(format!("a {:?} has no name", node.kind));
        }
    }
    for Placed { label, visible, .. } in driver.stage.controls() {
        let Rect { x, y, w: width, h: height } = visible;
        let is_it =
            |node: &Node| node.name.contains(&label) || node.area == Area { x, y, width, height };
        if !nodes.iter().any(|node| node.is_usable && is_it(node)) {
            faults.push(format!("a screen reader cannot press {label:?}"));
        }
    }
    if !nodes.iter().any(|node| node.is_usable && Some(node.id) == description.focus) {
        faults.push("a screen reader finds no focus".to_owned());
    }
    faults
}

fn nodes(driver: &mut Driver) -> Vec<Node> {
    all_nodes(&driver.stage.describe().nodes)
}

/// The first node whose name begins so.
#[track_caller]
fn node(driver: &mut Driver, start: &str) -> Node {
    let nodes = nodes(driver);
    let found = nodes.iter().find(|node| node.name.starts_with(start)).cloned();
    let names = Vec::from_iter(nodes.iter().map(|node| &node.name));
    found.unwrap_or_else(|| panic!("no {start:?} among {names:?}"))
}

#[track_caller]
fn act(driver: &mut Driver, act: Act, start: &str) {
    let node = node(driver, start).id;
    driver.send(&[Event::Reader { node, act }]);
}

fn focused(driver: &mut Driver) -> String {
    let focus = driver.stage.describe().focus;
    nodes(driver).into_iter().find(|node| Some(node.id) == focus).expect("a focus").name
}

#[track_caller]
fn expect_mark(driver: &mut Driver, mark: &str) {
    let names = Vec::from_iter(nodes(driver).into_iter().map(|node| node.name));
    assert!(names.iter().any(|name| name.ends_with(&format!(", {mark}"))), "{names:?}");
}

const BOARD: [&str; 3] = ["*..*.*", "......", "....*."];

#[test]
fn a_reader_digs_flags_and_chords() {
    let mut driver = Driver::desktop();
    driver.set(|settings| settings.left_handed = true);
    driver.open_board(&BOARD);
    let square = node(&mut driver, "hidden, column 2, row 1");
    assert_eq!(square.kind, Kind::Cell { row: 0, column: 1 });
    act(&mut driver, Act::Press, "hidden, column 2, row 1");
    assert_eq!(node(&mut driver, "1, column 2, row 1").id, square.id);
    act(&mut driver, Act::Mark, "hidden, column 1, row 1");
    act(&mut driver, Act::Press, "Presses put flags");
    assert_eq!(node(&mut driver, "Presses put flags").kind, Kind::Switch { is_on: true });
    act(&mut driver, Act::Press, "hidden, column 4, row 1");
    node(&mut driver, "Mines left: 2.");
    act(&mut driver, Act::Press, "1, column 2, row 1");
    assert_eq!(driver.mines().face(Square::new(2, 1)), Face::Open(1));
    assert_eq!(focused(&mut driver), "1, column 2, row 1");
}

#[test]
fn the_keys_go_on_from_the_square_that_a_reader_has_chosen() {
    let mut driver = Driver::desktop();
    driver.open_board(&BOARD);
    act(&mut driver, Act::Focus, "hidden, column 4, row 3");
    driver.key(Key::Right);
    driver.letter('f');
    assert_eq!(focused(&mut driver), "flag, column 5, row 3");
}

#[test]
fn a_pause_hides_the_squares_from_a_reader_too_and_an_ending_shows_the_mines() {
    let mut driver = Driver::desktop();
    driver.open_board(&BOARD);
    act(&mut driver, Act::Press, "hidden, column 2, row 1");
    act(&mut driver, Act::Press, "Pause");
    assert!(nodes(&mut driver).iter().all(|node| !node.name.contains("column")));
    act(&mut driver, Act::Press, "Continue");
    act(&mut driver, Act::Press, "hidden, column 1, row 1");
    assert!(!node(&mut driver, "mine, column 5, row 3").is_usable);
}

#[test]
fn of_a_huge_board_a_reader_gets_the_part_around_the_cursor_and_can_walk_on() {
    let mut driver = Driver::desktop();
    let row = format!("*{}", ".".repeat(99));
    driver.open_board(&[row.as_str(); 100]);
    assert_eq!(node(&mut driver, "Board").kind, Kind::Grid { rows: 100, columns: 100 });
    let mut corner = String::new();
    for _ in 0..14 {
        let mut cells = nodes(&mut driver);
        cells.retain(|node| matches!(node.kind, Kind::Cell { .. }));
        assert_eq!(cells.len(), 15 * 15);
        corner = cells.pop().unwrap().name;
        act(&mut driver, Act::Focus, &corner);
    }
    assert_eq!(corner, "hidden, column 100, row 100");
    assert!(node(&mut driver, &corner).area.width > 0);
}

#[test]
fn a_square_s_name_has_its_odds_and_a_hint_s_mark() {
    let mut driver = Driver::desktop();
    driver.open_board(&BOARD);
    act(&mut driver, Act::Press, "hidden, column 2, row 1");
    act(&mut driver, Act::Press, "Odds");
    // One mine among five neighbours.
    node(&mut driver, "hidden, column 1, row 1, 20");
    act(&mut driver, Act::Press, "Odds");
    act(&mut driver, Act::Press, "hidden, column 1, row 3");
    act(&mut driver, Act::Press, "Hint");
    expect_mark(&mut driver, "part of the reason");
}

#[test]
fn a_reader_finds_a_puzzle_s_numbers_and_answers_it() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::GameMines, Text::PracticeTitle, Text::DrillStart]);
    assert!(!node(&mut driver, "1, column").is_usable);
    act(&mut driver, Act::Press, "hidden, column");
    expect_mark(&mut driver, "part of the reason");
}

#[test]
fn a_reader_edits_a_position() {
    let mut driver = Driver::desktop();
    let code = write_position_code(&position(10, EASY));
    driver.set(|settings| settings.edited_position = Some(format!("{code} assumed 38")));
    driver.follow(&[Text::GameMines, Text::AnyTitle, Text::CommonContinue]);
    act(&mut driver, Act::Mark, "hidden, column 2, row 1");
    assert!(focused(&mut driver).starts_with("flag, column 2, row 1"));
}

#[test]
fn a_reader_marks_digs_takes_and_scores_a_hunt_by_presses_alone() {
    let mut driver = Driver::desktop();
    driver.open_level(7);
    let place = |square: Square| format!("column {}, row {}", square.x + 1, square.y + 1);
    let noted = driver.closed_square(true);
    let face = driver.hunt().field().die(noted).unwrap().pips();
    act(&mut driver, Act::Press, &format!("hidden, {}", place(noted)));
    act(&mut driver, Act::Press, &format!("Mark as {face}"));
    assert_eq!(focused(&mut driver), format!("marked {face}, {}", place(noted)));
    node(&mut driver, "Still hidden, by face:");
    while driver.unfinished_hunt().is_some() {
        let action = driver.careful_move();
        if let Some(square) = action.square() {
            let cell = nodes(&mut driver).into_iter().find(|it| it.name.ends_with(&place(square)));
            act(&mut driver, Act::Press, &cell.unwrap().name);
        }
        let choice = match action {
            hunt::Action::Take(_, die) => format!("Take a {}", die.pips()),
            hunt::Action::Score(_) => "Two pairs: +".to_owned(),
            _ => "Dig".to_owned(),
        };
        act(&mut driver, Act::Press, &choice);
    }
    node(&mut driver, "3 stars");
}

#[test]
fn a_card_tells_each_cell_and_enter_acts_where_the_reader_is() {
    for mut driver in [Driver::desktop(), Driver::phone()] {
        driver.start(GameKind::Yatzy);
        assert!(!node(&mut driver, "Fives: free").is_usable);
        act(&mut driver, Act::Press, "Throw the dice");
        act(&mut driver, Act::Focus, "Die 2");
        driver.key(Key::Enter);
        assert!(focused(&mut driver).ends_with("held"));
        assert!(driver.yatzy().card().filled().iter().next().is_none());

        act(&mut driver, Act::Focus, "Chance: not yet open");
        driver.key(Key::Enter);
        assert!(driver.heard().ends_with("These rules fill Ones to Sixes first."));

        let dice = driver.yatzy().dice().unwrap();
        let sum = 5 * dice.iter().filter(|die| die.pips() == 5).count() as u16;
        let offer = format!("Fives: free, gives {sum} points");
        act(&mut driver, Act::Focus, &offer);
        assert_eq!(focused(&mut driver), offer);
        driver.key(Key::Down);
        assert!(focused(&mut driver).starts_with("Sixes: free, gives"));
        act(&mut driver, Act::Press, &offer);
        assert_eq!(driver.yatzy().card().row(Row::Fives), Some(sum));
        node(&mut driver, &format!("Total: {sum} points"));
    }
}

#[test]
fn a_reader_adjusts_values_and_reaches_what_is_scrolled_away() {
    let mut driver = Driver::new(screen(320, 240, 1.0), launch(true), MemoryStorage::default());
    driver.follow(&[Text::SettingsTitle]);
    act(&mut driver, Act::Set(4), "Volume");
    act(&mut driver, Act::StepDown, "Volume");
    assert_eq!(
        node(&mut driver, "Volume").kind,
        Kind::Slider(Amount { now: 3, least: 0, most: 10 })
    );
    act(&mut driver, Act::StepUp, "Theme");
    assert_eq!(node(&mut driver, "Theme").value, "Dark");
    act(&mut driver, Act::Press, "Theme: previous");
    assert_eq!(focused(&mut driver), "Theme: previous: Classic");

    let away = nodes(&mut driver).into_iter().rfind(|it| it.is_usable && it.area.width == 0);
    let away = away.expect("the settings scroll in a low window").name;
    act(&mut driver, Act::Focus, &away);
    assert!(node(&mut driver, &away).area.width > 0);
}

#[test]
fn a_press_that_was_meant_for_the_last_screen_does_nothing() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::GameMines, Text::TimesTitle]);
    let back = Event::Reader { node: node(&mut driver, "Back").id, act: Act::Press };
    driver.send(std::slice::from_ref(&back));
    driver.stage.describe();
    driver.send(&[back]);
    assert!(driver.has(Text::CommonStart));
}

#[test]
fn a_system_that_asks_for_less_motion_gets_no_rolling_dice() {
    for is_wanted in [false, true] {
        let mut driver = Driver::desktop();
        driver.stage.reduce_motion(is_wanted);
        driver.start(GameKind::Yatzy);
        driver.key(Key::Space);
        let animates = driver.wake_at.is_some_and(|at| at < driver.now.steady + 20);
        assert_eq!(animates, !is_wanted);
    }
}
