//! What a newcomer meets, what a thumb can get wrong, and how a game ends.

use crate::driver::{DESKTOP, Driver, PHONE, finger, launch, screen};
use crate::past_games::add_past_games;
use pipsweeper::internals::mines::{Face, Level, Square};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, Unranked};
use pipsweeper::internals::scenes::Launch;
use pipsweeper::internals::ui::font::CAP;
use pipsweeper::internals::ui::host::{Key, Phase};
use pipsweeper::internals::ui::{Metrics, Role};
use pipsweeper::internals::words::{Named, Text};

const CENTRE: Square = Square::new(4, 4);

fn newcomer(touch: bool, entropy: u64) -> Driver {
    let launch = Launch { skips_guides: false, entropy, ..launch(touch) };
    Driver::new(if touch { PHONE } else { DESKTOP }, launch, MemoryStorage::default())
}

fn words_on_screen(driver: &Driver) -> usize {
    let texts = driver.stage.ui().written().join(" ");
    texts.split_whitespace().filter(|word| word.chars().any(char::is_alphabetic)).count()
}

#[test]
fn a_newcomer_reads_at_most_25_words_before_the_first_dig() {
    for touch in [false, true] {
        let mut driver = newcomer(touch, 1);
        let mut counts = vec![words_on_screen(&driver)];
        for key in [Text::GameMines, Text::CommonStart] {
            driver.press(key);
            counts.push(words_on_screen(&driver));
        }
        println!("words on the title, the menu and the board: {counts:?}");
        assert!(driver.has(Text::MinesBoard) && counts.iter().sum::<usize>() <= 25, "{counts:?}");
    }
}

/// The guide puts the cursor on the square that it points at, so keys alone can follow it.
#[test]
fn the_guide_leads_through_a_number_a_flag_and_a_safe_square() {
    for entropy in 1..40 {
        let mut driver = newcomer(false, entropy);
        driver.start(GameKind::Mines);
        driver.dig(Square::new((entropy % 9) as u8, (entropy / 9) as u8));
        let Some(play) = driver.unfinished_mines() else { continue };
        assert!(play.no_guess);
        driver.expect("inside the blue frame");
        driver.key(Key::Space);
        driver.expect("here is a mine");
        driver.key(Key::Space);
        assert_eq!(driver.mines().moves().len(), 1, "the marked mine cannot be dug");
        for _ in 0..8 {
            if driver.text().contains("here is a mine") {
                driver.letter('f');
            }
        }
        driver.expect("are safe");
        let game = driver.mines();
        let mut flags = game.size().squares().filter(|&it| game.face(it) == Face::Flag);
        assert!(flags.all(|it| game.board().unwrap().is_mine(it)));
        driver.key(Key::Space);
        if driver.unfinished_mines().is_some() {
            driver.expect("Now open every safe square.");
            assert!(driver.mines().share_open() > game.share_open());
            driver.clear_board();
        }
        driver.expect("You won!");
        driver.wait(1_000);
        driver.press(Text::EndingAgain);
        assert!(!driver.has(Text::GuideSkipGuide) && !driver.unfinished_mines().unwrap().no_guess);
    }
}

#[test]
fn the_guide_says_to_tap_while_the_switch_is_on_flag() {
    let mut driver = newcomer(true, 1);
    driver.start(GameKind::Mines);
    driver.dig(CENTRE);
    driver.key(Key::Space);
    driver.press(Text::MinesFlag);
    driver.expect("Tap it to flag it.");
    driver.press(Text::MinesDig);
    driver.expect("Hold your finger on it");
}

#[test]
fn the_guide_can_be_skipped_and_comes_only_to_a_newcomer() {
    let mut driver = newcomer(true, 1);
    driver.start(GameKind::Mines);
    driver.press(Text::GuideSkipGuide);
    driver.dig(CENTRE);
    assert!(driver.has(Text::CommonHint) && !driver.text().contains("blue frame"));

    let plain = Launch { skips_guides: false, ..launch(false) };
    let open = |launch| Driver::new(DESKTOP, launch, MemoryStorage::default());
    let started = open(Launch { start: Some(GameKind::Mines), ..plain.clone() });
    let mut seeded = open(Launch { seed: Some(3), ..plain.clone() });
    seeded.start(GameKind::Mines);
    let mut seasoned = open(plain);
    add_past_games(&mut seasoned);
    seasoned.start(GameKind::Mines);
    for driver in [started, seeded, seasoned] {
        assert!(driver.has(Text::MinesBoard) && !driver.has(Text::GuideSkipGuide));
    }
}

#[test]
fn menus_have_few_controls() {
    for mut driver in [Driver::desktop(), Driver::phone()] {
        add_past_games(&mut driver);
        driver.start(GameKind::Mines);
        driver.dig(CENTRE);
        for (page, most) in [(GameKind::Mines.text(), 14), (Text::RecordsTitle, 8)] {
            driver.go_home();
            driver.press(page);
            let count =
                driver.stage.controls().iter().filter(|it| it.role != Role::ListItem).count();
            println!("{page:?} has {count} controls");
            assert!(count <= most, "{:?}", driver.labels());
        }
    }
}

#[test]
fn capitals_are_nine_points_high_on_every_phone() {
    for ratio in [2.0, 2.625, 3.0] {
        for (short, long) in [(360.0, 640.0), (375.0, 667.0), (390.0, 844.0), (430.0, 932.0)] {
            let [short, long] = [short, long].map(|points: f32| (points * ratio) as u32);
            for screen in [screen(short, long, ratio), screen(long, short, ratio)] {
                for size_step in -1..=1 {
                    let scale = Metrics::new(screen, true, size_step, None).scale;
                    assert!((CAP * scale) as f32 / ratio >= 9.0, "{screen:?} at {size_step}");
                }
            }
        }
    }
}

#[test]
fn the_first_press_on_help_only_says_what_it_costs() {
    for help in [Text::CommonHint, Text::MinesOdds] {
        let mut driver = Driver::phone();
        driver.start(GameKind::Mines);
        driver.dig(CENTRE);
        driver.press(help);
        driver.expect("sets no record");
        assert!(driver.unfinished_mines().unwrap().info.is_ranked());
        driver.press(help);
        assert_eq!(driver.unfinished_mines().unwrap().info.unranked, [Unranked::Hint]);
    }
}

#[test]
fn a_finger_on_a_small_square_is_shown_it_and_can_slide_off() {
    let mut driver = Driver::phone();
    driver.set(|settings| settings.level = Level::Medium);
    driver.start(GameKind::Mines);
    let (x, y) = driver.spot(Square::new(8, 8));
    // Well clear of the finger, and of the square that sinks under it.
    let above = |driver: &Driver| {
        let picture = driver.stage.picture();
        let row = ((y - 250.0) as u32 / picture.scale * picture.width * 4) as usize;
        picture.rgba[row..][..4 * picture.width as usize].to_vec()
    };
    let untouched = above(&driver);
    driver.send(&[finger(0, Phase::Started, (x, y))]);
    assert_ne!(above(&driver), untouched);
    driver.send(&[finger(0, Phase::Moved, (x + 90.0, y)), finger(0, Phase::Ended, (x + 90.0, y))]);
    assert!(!driver.mines().is_started() && above(&driver) == untouched);
}

#[test]
fn an_ending_keeps_its_figures_behind_one_remembered_tap() {
    let mut driver = Driver::phone();
    driver.start(GameKind::Mines);
    driver.dig(CENTRE);
    let game = driver.mines();
    let open = game.size().squares().filter(|&it| matches!(game.face(it), Face::Open(_))).count();
    let mine = driver.hidden(true)[0];
    driver.dig(mine);
    driver.expect(&format!("You opened {open} of 71 safe squares."));
    assert!(!driver.text().contains("3BV") && !driver.text().contains("guess"));
    driver.wait(1_000);
    driver.press(Text::EndingFigures);
    let mut driver = driver.restarted();
    driver.go_home();
    driver.start(GameKind::Mines);
    driver.clear_board();
    driver.expect("3BV");
}

#[test]
fn a_won_daily_game_is_not_called_unranked() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::DailyTitle, Text::DailyMines]);
    driver.clear_board();
    driver.expect("You cleared the daily board.");
    assert!(!driver.text().contains("Unranked"));
}

#[test]
fn quick_restarts_leave_the_win_rate_alone() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    driver.clear_board();
    for _ in 0..13 {
        driver.wait(1_000);
        driver.key(Key::F2);
        driver.dig(CENTRE);
    }
    driver.go_home();
    driver.follow(&[
        Text::RecordsTitle,
        Text::HistoryTitle,
        Text::StatisticsTitle,
        Text::SpanToday,
    ]);
    driver.expect("Win rate\n100%");
    driver.expect("12 quick restarts");
    driver.wait(24 * 3_600_000);
    driver.expect("Games\n0");
}
