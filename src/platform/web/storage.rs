//! quad-storage on `localStorage`. The crate cannot report a failure, so `build/web/storage.js`
//! keeps the cause until it is asked for.

use crate::records::store::storage::{Capacity, Storage, StorageError};
use quad_storage::LocalStorage;
use sapp_jsutils::JsObject;
use std::path::Path;

#[link(wasm_import_module = "env")]
// SAFETY: `build/web/storage.js` gives this, and it returns a string.
unsafe extern "C" {
    /// Empty if nothing has failed since the last call.
    safe fn page_take_storage_failure() -> JsObject;
}

pub fn open_storage(_: Option<&Path>) -> Box<dyn Storage> {
    Box::new(BrowserStorage(LocalStorage::default()))
}

struct BrowserStorage(LocalStorage);

/// Other pages of the same host share the storage.
fn key(name: &str) -> String {
    format!("pipsweeper.{name}")
}

fn checked<T>(value: T) -> Result<T, StorageError> {
    let cause = super::string(page_take_storage_failure());
    if cause.is_empty() { Ok(value) } else { Err(StorageError::Failed(cause)) }
}

impl Storage for BrowserStorage {
    /// There is no lock to take. A save reads and writes in one go, and only the tab in use saves.
    fn lock(&mut self, _patience_millis: u64) -> Result<(), StorageError> {
        Ok(())
    }

    fn unlock(&mut self) {}

    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        checked(self.0.get(&key(name)))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.0.set(&key(name), text);
        checked(())
    }

    fn remove(&mut self, name: &str) {
        self.0.remove(&key(name));
        let _ = checked(());
    }

    fn names(&self) -> Vec<String> {
        let keys = (0..self.0.len()).filter_map(|place| self.0.key(place));
        let names = keys.filter_map(|it| Some(it.strip_prefix(&key(""))?.to_owned()));
        checked(names.filter(|name| !name.contains('.')).collect()).unwrap_or_default()
    }

    fn capacity(&self) -> Capacity {
        Capacity::BROWSER
    }

    fn reopen(&self) -> Box<dyn Storage> {
        open_storage(None)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let text = self.read(name)?.unwrap_or_default();
        let mut number = 1;
        let aside = loop {
            let aside = format!("{name}.damaged-{number}");
            if self.read(&aside)?.is_none() {
                break aside;
            }
            number += 1;
        };
        self.write(&aside, &text)?;
        self.0.remove(&key(name));
        checked(format!("localStorage: {}", key(&aside)))
    }
}
