//! Contrast, finger-sized controls, the keyboard's reach and what a screen reader hears.

use crate::driver::{Driver, launch, screen};
use pipsweeper::internals::mines::Square;
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::ui::host::Key;
use pipsweeper::internals::ui::{Colour, Palette, Placed};
use pipsweeper::internals::words::{Named, Text};
use pipsweeper::internals::yatzy::Row;
use strum::VariantArray;

/// By the formula of WCAG 2.
fn contrast(palette: &Palette, print: Colour, ground: Colour) -> f64 {
    let luminance = |colour| {
        let [red, green, blue, _] =
            palette.rgba(colour).map(|channel| match f64::from(channel) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let print = luminance(print);
    let ground = luminance(ground);
    print.max(ground) / print.min(ground)
}

#[test]
fn every_theme_has_readable_text() {
    use Colour as C;
    let numbers = [1, 2, 3, 4, 5, 6, 7, 8].map(C::of_number);
    let tints = [C::PAPER, C::GOOD_TINT, C::BAD_TINT, C::NOTE_TINT];
    let pairings: [(&[Colour], &[Colour]); 9] = [
        (&[C::INK], &C::SEATS),
        (&C::SEATS, &[C::BACK]),
        (&[C::TEXT, C::DIM, C::GOLD, C::MINT], &[C::BACK, C::BACK_PATTERN, C::PANEL]),
        (&[C::TEXT, C::DIM, C::GOLD], &[C::FELT, C::FELT_DARK]),
        (&[C::PRINT], &[C::FACE, C::FACE_LIGHT, C::PAPER_LINE]),
        (&[C::INK], &[C::GOLD, C::TEXT, C::SKY, C::MINT]),
        (&[C::RED], &[C::INK]),
        (&numbers, &tints),
        (&numbers, &[C::PAPER_LINE]),
    ];
    let themes = [
        ("classic", Palette::classic()),
        ("dark", Palette::dark()),
        ("high contrast", Palette::high_contrast()),
        ("colour-safe", Palette::colour_safe()),
    ];
    let mut faults = Vec::new();
    for (name, palette) in themes {
        for (prints, grounds) in pairings {
            for (&print, &ground) in prints.iter().flat_map(|a| grounds.iter().map(move |b| (a, b)))
            {
                let ratio = contrast(&palette, print, ground);
                if ratio < 4.5 {
                    faults.push(format!("{name}: {print:?} on {ground:?} is {ratio:.2}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn on_a_phone_the_buttons_and_dice_of_every_game_are_44_points() {
    for &kind in GameKind::VARIANTS {
        let mut driver = Driver::phone();
        driver.start(kind);
        driver.key(Key::Space);
        for Placed { id, label, visible: rect, .. } in driver.stage.controls() {
            let is_row = Row::VARIANTS.iter().any(|row| id == row.text().into());
            assert!(is_row || rect.w.min(rect.h) >= 3 * 44, "{label} is {rect:?}");
        }
    }
}

#[test]
fn tab_reaches_every_control_of_the_menus() {
    let paths: [&[Text]; 6] = [
        &[],
        &[Text::GameMines],
        &[Text::GameYatzy],
        &[Text::SettingsTitle],
        &[Text::RecordsTitle],
        &[Text::DailyTitle],
    ];
    for path in paths {
        let mut driver = Driver::desktop();
        driver.follow(path);
        let labels = driver.labels();
        labels.iter().for_each(|_| driver.key(Key::Tab));
        let heard = driver.heard();
        // A stepper's arrows are its Left and Right keys.
        for label in
            labels.iter().filter(|it| !it.ends_with(": next") && !it.ends_with(": previous"))
        {
            assert!(heard.lines().any(|line| line.starts_with(label)), "{label} in {path:?}");
        }
    }
}

#[test]
fn a_screen_reader_hears_the_square_and_each_result() {
    let mut driver = Driver::desktop();
    driver.open_board(&["*..*.*", "......", "......"]);
    assert!(driver.heard().ends_with("Board: hidden, column 1, row 1"));
    driver.letter('f');
    assert!(driver.heard().contains("flag, column 1, row 1. Mines left: 2."));
    driver.key(Key::Down);
    assert_eq!(driver.heard(), "Board: hidden, column 1, row 2");
    driver.key(Key::Down);
    driver.key(Key::Space);
    assert!(driver.heard().contains("empty, column 1, row 3. Squares opened: 12."));
    driver.dig(Square::new(3, 0));
    assert!(driver.heard().contains("Lost after"));
}

#[test]
fn a_screen_reader_hears_the_dice_the_row_and_the_score() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Yatzy);
    driver.heard();
    driver.write("   ");
    let dice = driver.yatzy().dice().unwrap();
    let spoken = Vec::from_iter(dice.iter().map(|die| die.pips().to_string())).join(" ");
    assert!(driver.heard().contains(&format!("Dice: {spoken}. Throws left: 0.")));
    driver.key(Key::Up);
    let points = 6 * dice.iter().filter(|die| die.pips() == 6).count();
    assert_eq!(driver.heard(), format!("Scoreboard: Sixes, {points} points"));
    driver.key(Key::Enter);
    let scored =
        if points == 0 { "crossed out".to_owned() } else { format!("scored {points} points in") };
    assert!(driver.heard().contains(&format!("Player 1 {scored} Sixes.")));
}

#[test]
fn the_large_interface_is_larger_in_a_laptop_s_browser() {
    let mut driver = Driver::new(screen(1366, 650, 1.0), launch(false), MemoryStorage::default());
    let usual = driver.stage.ui().metrics.scale;
    driver.set(|settings| settings.interface_size = 1);
    assert!(driver.stage.ui().metrics.scale > usual);
}
