//! The screens that the tour is taken on.

use super::take_tour;
use crate::driver::{DESKTOP, PHONE, screen};
use pipsweeper::internals::ui::host::Screen;

#[test]
fn everything_fits_a_small_phone() {
    take_tour("320x480", screen(320, 480, 1.0), true, 0);
}

#[test]
fn everything_fits_a_narrow_phone() {
    take_tour("360x640", screen(1080, 1920, 3.0), true, 0);
}

#[test]
fn everything_fits_a_phone_of_pixel_ratio_2() {
    take_tour("360x640-2", screen(720, 1280, 2.0), true, 0);
}

#[test]
fn everything_fits_an_upright_phone_with_a_notch() {
    take_tour("390x844", Screen { insets: [0, 141, 0, 102], ..PHONE }, true, 0);
}

#[test]
fn everything_fits_a_phone_with_the_large_interface() {
    take_tour("390x844-large", PHONE, true, 1);
}

#[test]
fn everything_fits_a_phone_on_its_side() {
    take_tour("844x390", Screen { insets: [141, 0, 141, 63], ..screen(2532, 1170, 3.0) }, true, 0);
}

#[test]
fn everything_fits_a_tablet() {
    take_tour("768x1024", screen(1536, 2048, 2.0), true, 0);
}

#[test]
fn everything_fits_a_desktop() {
    take_tour("1280x720", DESKTOP, false, 0);
}

#[test]
fn everything_fits_a_laptop_with_the_large_interface() {
    take_tour("1366x650-large", screen(1366, 650, 1.0), false, 1);
}

#[test]
fn everything_fits_4k() {
    take_tour("3840x2160", screen(3840, 2160, 1.0), false, 0);
}

#[test]
fn everything_fits_4k_with_the_large_interface() {
    take_tour("3840x2160-large", screen(3840, 2160, 1.0), false, 1);
}
