//! One document, stored twice, so that a damaged copy costs nothing.

use super::Notice;
use super::envelope::{self, Fault};
use super::storage::{Storage, StorageError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::sync::Arc;

pub struct Shelf<T> {
    pub copies: Copies,
    /// If nothing readable is stored, the one in memory stands.
    pub document: Arc<T>,
}

pub struct Copies {
    /// The main copy and the spare.
    names: [&'static str; 2],
    /// The text of the document in memory, to spare parsing it again.
    text: Option<String>,
    damaged: Vec<&'static str>,
}

pub fn pack(document: &impl Serialize) -> String {
    envelope::wrap(&serde_json::to_vec(document).unwrap_or_default())
}

impl<T: DeserializeOwned> Shelf<T> {
    pub fn new(names: [&'static str; 2], document: T) -> Self {
        let copies = Copies { names, text: None, damaged: Vec::new() };
        Self { copies, document: Arc::new(document) }
    }

    /// Reads the main copy, or else the spare. It changes nothing that is stored.
    pub fn read(&mut self, storage: &mut dyn Storage) -> Result<(), Notice> {
        self.copies.read(storage, &mut |json| {
            self.document = Arc::new(serde_json::from_slice(json).map_err(|_| Fault::Damaged)?);
            Ok(())
        })
    }
}

impl Copies {
    fn read(
        &mut self,
        storage: &mut dyn Storage,
        parse: &mut dyn FnMut(&[u8]) -> Result<(), Fault>,
    ) -> Result<(), Notice> {
        self.damaged.clear();
        let (mut found, mut failure) = (false, None);
        for name in self.names {
            let checked = match storage.read(name) {
                Ok(None) => continue,
                Ok(text) if text == self.text => Ok(()),
                // The spare is checked too, so that it is not overwritten if it is damaged.
                Ok(Some(text)) if found => envelope::unwrap(&text).map(drop),
                Ok(Some(text)) => envelope::unwrap(&text)
                    .and_then(|json| parse(&json))
                    .map(|()| self.text = Some(text)),
                Err(StorageError::Damaged) => Err(Fault::Damaged),
                Err(error) => {
                    failure = failure.or(Some(error.into()));
                    continue;
                }
            };
            match checked {
                Ok(()) => found = true,
                Err(Fault::Damaged) => self.damaged.push(name),
                Err(Fault::Newer) => return Err(Notice::Newer),
            }
        }
        failure.map_or(Ok(()), Err)
    }

    pub fn is_damaged(&self) -> bool {
        !self.damaged.is_empty()
    }

    /// Whether the last reading found damage and nothing good.
    pub fn is_lost(&self) -> bool {
        self.is_damaged() && self.text.is_none()
    }

    /// Under the lock: sets the damaged copies aside, and puts the good text in their place.
    pub fn mend(
        &mut self,
        storage: &mut dyn Storage,
        told: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        while let Some(&name) = self.damaged.first() {
            let place = storage.set_aside(name).map_err(|error| Notice::Damaged(error.cause()))?;
            self.damaged.remove(0);
            told.push(Notice::SetAside { place, recovered: self.text.is_some() });
            if let Some(text) = &self.text {
                // If this fails, the next save writes both copies anyway.
                let _ = storage.write(name, text);
            }
        }
        Ok(())
    }

    pub fn write(
        &mut self,
        storage: &mut dyn Storage,
        text: String,
        spare: Option<String>,
    ) -> Result<(), Notice> {
        storage.write(self.names[0], &text)?;
        // The change is stored by now, so a spare that does not fit is no failure.
        let _ = storage.write(self.names[1], spare.as_ref().unwrap_or(&text));
        self.text = Some(text);
        Ok(())
    }
}
