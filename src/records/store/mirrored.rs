//! One document, stored twice, so that a damaged copy costs nothing.

use super::Notice;
use super::envelope::{self, Unreadable};
use super::storage::{Storage, StorageError};

pub const SPARE: &str = "-spare";

#[derive(Clone)]
pub struct Mirrored {
    pub name: String,
    /// The text that was last read or written, to spare parsing it again.
    text: Option<String>,
    damaged: Vec<String>,
    is_old: bool,
}

/// Takes in a document's JSON, and says whether it was one.
pub type Parse<'a> = &'a mut dyn FnMut(&str) -> bool;

impl Mirrored {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), text: None, damaged: Vec::new(), is_old: false }
    }

    pub fn spare_name(&self) -> String {
        format!("{}{SPARE}", self.name)
    }

    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Reads the main copy, or else the spare, and changes nothing that is stored. `parse` is not
    /// called for a text that it has seen. A spare is checked too if it is ever overwritten.
    pub fn read(
        &mut self,
        storage: &dyn Storage,
        checks_spare: bool,
        parse: Parse,
    ) -> Result<(), Notice> {
        self.damaged.clear();
        let mut is_found = false;
        for name in [self.name.clone(), self.spare_name()] {
            if is_found && !checks_spare {
                break;
            }
            let checked = match storage.read(&name) {
                Ok(None) => continue,
                Ok(text) if text == self.text => Ok(()),
                Ok(Some(text)) if is_found => {
                    envelope::unwrap(&text).map(|it| self.is_old |= it.is_old)
                }
                Ok(Some(text)) => self.take_in(text, parse),
                Err(StorageError::Damaged) => Err(Unreadable::Damaged),
                Err(error) => return Err(error.into()),
            };
            match checked {
                Ok(()) => is_found = true,
                Err(Unreadable::Damaged) => self.damaged.push(name),
                Err(Unreadable::Newer) => return Err(Notice::Newer),
            }
        }
        Ok(())
    }

    fn take_in(&mut self, text: String, parse: Parse) -> Result<(), Unreadable> {
        let unwrapped = envelope::unwrap(&text)?;
        if !parse(&unwrapped.json) {
            return Err(Unreadable::Damaged);
        }
        self.text = Some(text);
        self.is_old = unwrapped.is_old;
        Ok(())
    }

    pub fn is_damaged(&self) -> bool {
        !self.damaged.is_empty()
    }

    /// Whether a copy is still of an older version.
    pub fn is_old(&self) -> bool {
        self.is_old
    }

    /// Under the lock: sets the damaged copies aside, and puts the good text in their place.
    pub fn repair(
        &mut self,
        storage: &mut dyn Storage,
        told: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        while let Some(name) = self.damaged.first().cloned() {
            let place = storage.set_aside(&name).map_err(|error| match error {
                StorageError::Failed(cause) => Notice::Damaged(cause),
                other => other.into(),
            })?;
            self.damaged.remove(0);
            told.push(Notice::SetAside { place, recovered: self.text.is_some() });
            if let Some(text) = &self.text {
                // If this fails, the other copy still stands.
                let _ = storage.write(&name, text);
            }
        }
        Ok(())
    }

    /// A document that is to be written later.
    pub fn with_text(name: &str, text: String) -> Self {
        Self { text: Some(text), ..Self::new(name) }
    }

    /// Returns whether the old spare is gone too. The change is stored even if it is not.
    pub fn write(
        &mut self,
        storage: &mut dyn Storage,
        text: String,
        has_spare: bool,
    ) -> Result<bool, Notice> {
        storage.write(&self.name, &text)?;
        let mut is_spare_fresh = true;
        if has_spare {
            is_spare_fresh = storage.write(&self.spare_name(), &text).is_ok();
        } else {
            storage.remove(&self.spare_name());
        }
        self.text = Some(text);
        self.is_old = false;
        Ok(is_spare_fresh)
    }
}
