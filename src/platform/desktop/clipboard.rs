//! The clipboard. miniquad's own drops input while it waits, and few programs can paste from it.

use super::files;
use super::system::Copied;
use crate::ui::host::Event;

#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn opened(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }

    pub fn copy(&mut self, text: &str) {
        self.opened().and_then(|clipboard| clipboard.set_text(text).ok());
    }

    /// A copied file, picture or text.
    pub fn paste(&mut self) -> Event {
        let Some(mut copied) = self.opened().and_then(Copied::look) else {
            return Event::Pasted(None);
        };
        if let Some(path) = copied.file() {
            return files::read(&path);
        }
        // A browser copies a picture with its address, and an office program text with its picture.
        let text = copied.text();
        let is_address = text.starts_with("http") && !text.contains("code=");
        let picture = (text.is_empty() || is_address).then(|| copied.picture());
        picture.flatten().map_or(Event::Pasted(Some(text)), Event::Picture)
    }
}
