//! The tools of `mines::screenshot`. `run.sh` builds and runs this, and tells its commands.

mod canvas;
mod dice;
mod examples;
mod icons;
mod learning;
mod lettering;
mod looks;
mod scoring;
mod skins;
mod style;
mod wear;
mod window;

use cpu_time::ProcessTime;
use dice::Dice;
use lettering::{FITTED_FONTS, Fonts, UNSEEN_FONTS};
use looks::LOOKS;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::{Position, screenshot, write_position};
use pipsweeper::internals::photo::Photo;
use scoring::Tally;
use std::path::Path;
use std::process::ExitCode;
use tiny_skia::{IntSize, Pixmap};
use window::Surround;

struct Drawn {
    look: String,
    name: String,
    photo: Photo,
    position: Position,
}

/// Screenshots in each look in turn, with fonts that fitted nothing.
fn drawn(count: usize, seed: usize, skins: &[&str]) -> impl Iterator<Item = Drawn> {
    let looks = if skins.is_empty() { &LOOKS } else { skins };
    let fonts = Fonts::load(UNSEEN_FONTS);
    (0..count).map(move |index| {
        let dice = &mut Dice::new(seed as u64, index as u64);
        let look = looks[index % looks.len()];
        let style = looks::style(look, &fonts, dice);
        let surround =
            dice.pick(&[Surround::Cropped, Surround::Window, Surround::Page, Surround::Phone]);
        let position = window::any_position(surround == Surround::Phone, dice);
        let canvas = window::screenshot(&position, &style, surround, &fonts, dice);
        let least = (14.0 / style.pitch).max(0.7);
        let photo = wear::worn(wear::photo_of(canvas.pixmap), least, 1.6, 60.0, dice);
        let look = Path::new(look).file_stem().expect("a name").to_string_lossy().into_owned();
        Drawn { name: format!("{look}-{index}"), look, photo, position }
    })
}

fn save(Drawn { name, photo, position, .. }: Drawn, folder: &Path) {
    let size = IntSize::from_wh(photo.width, photo.height).expect("a size above zero");
    let pixmap = Pixmap::from_vec(photo.rgba, size).expect("a whole picture");
    pixmap.save_png(folder.join(format!("{name}.png"))).expect("a folder to write in");
    std::fs::write(folder.join(format!("{name}.txt")), write_position(&position)).expect("room");
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number = |text: &str| text.parse::<usize>().expect("a number");
    let mut tally = Tally::default();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["fit", styles, rounds] => {
            let file = learning::fit(&Fonts::load(FITTED_FONTS), number(styles), number(rounds));
            std::fs::write("assets/estimates/marks.bin", file).expect("the project's folder");
            return ExitCode::SUCCESS;
        }
        ["draw", count, seed, folder, ref skins @ ..] => {
            drawn(number(count), number(seed), skins).for_each(|it| save(it, folder.as_ref()));
            return ExitCode::SUCCESS;
        }
        ["score-drawn", count, seed, ref skins @ ..] => {
            for it in drawn(number(count), number(seed), skins) {
                tally.add(&it.look, &it.name, &it.photo, &it.position);
            }
        }
        ["time", file] => {
            let photo = wear::photo_of(Pixmap::load_png(file).expect("a PNG file"));
            let start = ProcessTime::now();
            let _ = std::hint::black_box(finish(screenshot::read(&photo, None)));
            println!("{}", start.elapsed().as_secs_f64());
            return ExitCode::SUCCESS;
        }
        ["score", ref folders @ ..] => folders.iter().for_each(|it| tally.add_folder(it.as_ref())),
        _ => panic!("the commands are told in run.sh"),
    }
    if tally.print() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
