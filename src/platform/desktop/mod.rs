//! Linux, Windows and macOS.

mod clipboard;
mod files;
mod input;
mod photos;
#[cfg(unix)]
mod signals;
mod window_size;

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "windows_and_macos/mod.rs")]
mod system;

pub use photos::decode_photo;
pub use system::wake;

use super::native::DataFolder;
use super::surface::Surface;
use super::{Setup, inbox};
use crate::records::store::storage::Storage;
use crate::ui::host::{Abilities, Event, Picture, Request, Screen, Timed};
use input::Input;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::window::{dpi_scale, screen_size, set_ime_enabled, set_window_size};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use system::{Speaker, System};
use window_size::WindowSize;

/// In points.
const USUAL_SIZE: (u32, u32) = (1280, 720);
const CLOSE_POLL_MILLIS: u64 = 250;

/// The store in `data_dir`, or in the system's data folder. Nothing is touched until it is used.
pub fn open_storage(data_dir: Option<&Path>) -> Box<dyn Storage> {
    Box::new(DataFolder::new(data_folder(data_dir)))
}

fn data_folder(given: Option<&Path>) -> Option<PathBuf> {
    given.map(Path::to_owned).or_else(|| Some(dirs::data_dir()?.join("pipsweeper")))
}

/// The player's language, such as `fi-FI`.
pub fn locale() -> Option<String> {
    sys_locale::get_locale()
}

pub fn open<F: Future<Output = ()> + 'static>(
    mut conf: Conf,
    setup: Setup,
    game: impl FnOnce(Host) -> F + 'static,
) -> Result<(), String> {
    // A size that is asked for holds for this run alone.
    let folder = data_folder(setup.data_dir.as_deref()).filter(|_| setup.size.is_none());
    let size = WindowSize::kept_in(folder.as_deref());
    let chosen_size = setup.size.or_else(|| size.remembered());
    let (width, height) = chosen_size.unwrap_or(USUAL_SIZE);
    let window = &mut conf.miniquad_conf;
    (window.window_width, window.window_height) = (width as i32, height as i32);
    window.icon = icon(setup.icon);
    conf.update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    });
    system::prepare(&mut window.platform)?;

    // miniquad panics where there is no OpenGL. That is no bug of ours, so it gets one line.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|panic| {
        // Unless it is patched, miniquad also panics on such a clock.
        if super::now().unix < 0 {
            eprintln!("pipsweeper: cannot open a window while the clock is set before 1970");
            std::process::exit(1);
        }
        let cause = panic.to_string().replace('\n', " ");
        let cause = cause.split_once(": ").map_or(&*cause, |(_place, cause)| cause);
        eprintln!("pipsweeper: cannot open an OpenGL window: {cause}");
        std::process::exit(1);
    }));

    let input = Rc::new(RefCell::new(Input::default()));
    let size = Rc::new(RefCell::new(size));
    let close = {
        let input = input.clone();
        let size = size.clone();
        move || {
            (setup.on_close)(inbox::timed(0, input.borrow_mut().take()).collect());
            size.borrow().save();
        }
    };
    #[cfg(target_os = "macos")]
    system::before_ending(close.clone());
    macroquad::Window::from_config(conf, async move {
        std::panic::set_hook(usual_hook);
        // macOS alone takes the size in points.
        let density = dpi_scale() as u32;
        if chosen_size.is_none() && density > 1 && !cfg!(target_os = "macos") {
            set_window_size(width * density, height * density);
        }
        game(Host::new(input, size)).await;
    });
    close();
    Ok(())
}

fn icon(pixels: fn(u32) -> Vec<u8>) -> Option<Icon> {
    Some(Icon {
        small: pixels(16).try_into().ok()?,
        medium: pixels(32).try_into().ok()?,
        big: pixels(64).try_into().ok()?,
    })
}

pub struct Host {
    surface: Surface,
    /// The canvas has a picture that the window has not shown.
    fresh: bool,
    input: Rc<RefCell<Input>>,
    size: Rc<RefCell<WindowSize>>,
    system: System,
    speaker: Speaker,
    asks_before_closing: bool,
    description_file: Option<PathBuf>,
}

impl Host {
    fn new(input: Rc<RefCell<Input>>, size: Rc<RefCell<WindowSize>>) -> Self {
        input.borrow_mut().subscribe();
        #[cfg(unix)]
        signals::watch();
        let description_file = std::env::var_os("PIPSWEEPER_DESCRIBE");
        Self {
            surface: Surface::default(),
            fresh: false,
            input,
            size,
            system: System::new(),
            speaker: Speaker::default(),
            asks_before_closing: false,
            description_file: description_file.and_then(|path| std::path::absolute(path).ok()),
        }
    }

    pub fn abilities(&self) -> Abilities {
        Abilities {
            quit: true,
            full_screen: true,
            touch: false,
            file_picker: false,
            restarts: false,
            keyboard: false,
            share_sheet: false,
        }
    }

    pub fn screen(&self) -> Screen {
        let (width, height) = screen_size();
        let width = (width as u32).max(1);
        let height = (height as u32).max(1);
        // X11 takes the density from a setting that can hold anything.
        let pixel_ratio = if dpi_scale() >= 1.0 { dpi_scale().min(8.0) } else { 1.0 };
        Screen { width, height, pixel_ratio, insets: [0; 4] }
    }

    pub fn events(&mut self) -> Vec<Timed> {
        self.size.borrow_mut().follow();
        let mut input = self.input.borrow_mut().take();
        // In every frame, since the mouse's last moves can arrive after the news of its leaving.
        input.extend(self.system.is_mouse_away().then_some(Event::MouseAway));
        // miniquad keeps no event's time, but hands each over at the next frame.
        inbox::take().into_iter().chain(inbox::timed(0, input)).collect()
    }

    pub fn ask_before_closing(&mut self) {
        macroquad::input::prevent_quit();
        self.asks_before_closing = true;
    }

    pub fn perform(&mut self, request: Request) {
        match request {
            Request::ToggleFullScreen => {
                self.size.borrow_mut().is_full_screen ^= true;
                self.system.toggle_full_screen();
            }
            // Only Windows has an input method that miniquad can steer.
            Request::Typing(is_on) if cfg!(windows) => set_ime_enabled(is_on),
            Request::Copy(text) | Request::ShareLink(text) => {
                self.input.borrow_mut().clipboard.copy(&text)
            }
            Request::Paste => inbox::post([self.input.borrow_mut().clipboard.paste()]),
            Request::List(folder) => inbox::post([Event::Listed(files::list(folder.as_deref()))]),
            Request::ListPictures(folder) => {
                inbox::post([Event::Listed(files::list_pictures(folder.as_deref()))]);
            }
            Request::ReadFile(path) => inbox::post([files::read(Path::new(&path))]),
            Request::SaveFile { name, content } => {
                inbox::post([Event::FileSaved(files::save(&files::downloads(), &name, &content))]);
            }
            Request::SharePicture { name, width, rgba } => match files::png(width, &rgba) {
                Ok(content) => self.perform(Request::SaveFile { name, content }),
                Err(error) => inbox::post([Event::FileSaved(Err(error.to_string()))]),
            },
            Request::Quit => {
                macroquad::miniquad::window::order_quit();
                self.fresh = true;
            }
            // A desktop window has no picker, motor or history, and `Reader` takes the announcements.
            Request::PickFile
            | Request::PickPicture
            | Request::AskText { .. }
            | Request::KeepStorage
            | Request::KeepAwake(_)
            | Request::Typing(_)
            | Request::Depth(_)
            | Request::Vibrate
            | Request::Announce(_)
            | Request::TellFocus(_)
            | Request::Language(_)
            | Request::ForgetLanguageOption
            | Request::Play { .. } => {}
        }
    }

    pub fn play(&mut self, rate: u32, samples: Vec<f32>) {
        self.speaker.play(rate, samples);
    }

    pub fn show(&mut self, picture: Picture) {
        self.surface.upload(picture);
        self.fresh = true;
    }

    pub fn describe(&self, description: impl FnOnce() -> String) {
        if let Some(path) = &self.description_file {
            let draft = path.with_extension("draft");
            let _ = std::fs::write(&draft, description()).and(std::fs::rename(&draft, path));
        }
    }

    pub async fn rest(&mut self, mut wake_at: Option<u64>) {
        // macroquad runs no frame for a close that it has prevented.
        if self.asks_before_closing {
            wake_at =
                Some(wake_at.unwrap_or(u64::MAX).min(super::now().steady + CLOSE_POLL_MILLIS));
        }
        if self.system.must_present(std::mem::take(&mut self.fresh), wake_at) {
            let size = screen_size();
            self.surface.present().await;
            if self.input.borrow_mut().gather() || screen_size() != size {
                return;
            }
        }
        // miniquad runs one more frame before it closes, and that must not sleep.
        let is_closing = self.system.was_asked_to_close() && !self.asks_before_closing;
        if is_closing || self.system.sleep_until_input(wake_at) {
            self.surface.present().await;
        }
    }
}
