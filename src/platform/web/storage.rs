//! The browser's storage. `page/storage.js` keeps every text in IndexedDB. What a start needs, and
//! any other small text until the database has it, is also in quad-storage's `localStorage`.

use super::string;
use crate::records::store::storage::{Storage, StorageError};
use quad_storage::LocalStorage;
use sapp_jsutils::{JsObject, JsObjectWeak};
use std::path::Path;

/// What a start needs at once has a name that begins with one of these.
const NEEDED_AT_START: [&str; 3] = ["setup-", "playing-", "current"];
/// Room for a game's end with a long replay. `localStorage` has only a few megabytes.
const MOST_LOCAL_BYTES: usize = 100_000;

#[link(wasm_import_module = "env")]
// SAFETY: `page/storage.js` gives these, and each object that they return is a string.
unsafe extern "C" {
    /// One on a line.
    safe fn page_stored_names() -> JsObject;
    safe fn page_has_text(name: JsObjectWeak) -> bool;
    safe fn page_text(name: JsObjectWeak) -> JsObject;
    safe fn page_store_text(name: JsObjectWeak, text: JsObjectWeak);
    safe fn page_remove_text(name: JsObjectWeak);
    safe fn page_is_storage_open() -> bool;
    /// Empty while all is well, `full`, or a cause in the player's language.
    safe fn page_storage_failure() -> JsObject;
}

pub fn open_storage(_: Option<&Path>) -> Box<dyn Storage> {
    Box::new(BrowserStorage { local: LocalStorage::default() })
}

struct BrowserStorage {
    local: LocalStorage,
}

/// Other pages of the same host share `localStorage`.
fn key(name: &str) -> String {
    format!("pipsweeper.{name}")
}

impl Storage for BrowserStorage {
    fn names(&self) -> Result<Vec<String>, StorageError> {
        Ok(string(page_stored_names()).lines().map(str::to_owned).collect())
    }

    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        let from_database = || {
            let name = JsObject::string(name);
            page_has_text(name.weak()).then(|| string(page_text(name.weak())))
        };
        Ok(self.local.get(&key(name)).or_else(from_database))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        let is_needed_at_start = NEEDED_AT_START.iter().any(|start| name.starts_with(start));
        if is_needed_at_start || text.len() <= MOST_LOCAL_BYTES {
            self.local.set(&key(name), text);
        }
        page_store_text(JsObject::string(name).weak(), JsObject::string(text).weak());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let text = self.read(from)?.ok_or(StorageError::Damaged)?;
        self.write(to, &text)?;
        self.remove(from);
        Ok(())
    }

    /// The page takes it out of `localStorage` too, once the earlier writes are safe.
    fn remove(&mut self, name: &str) {
        page_remove_text(JsObject::string(name).weak());
    }

    fn place(&self, name: &str) -> String {
        format!("IndexedDB: pipsweeper/{name}")
    }

    fn reopen(&self) -> Box<dyn Storage> {
        open_storage(None)
    }

    fn needs_spares(&self) -> bool {
        false
    }

    fn is_open(&self) -> bool {
        page_is_storage_open()
    }

    fn check_writes(&mut self) -> Result<(), StorageError> {
        match string(page_storage_failure()).as_str() {
            "" => Ok(()),
            "full" => Err(StorageError::Full),
            cause => Err(StorageError::Failed(cause.to_owned())),
        }
    }
}
