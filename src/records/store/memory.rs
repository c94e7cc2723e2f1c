//! A storage for tests and tools.

use super::storage::{Capacity, Storage, StorageError};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Its clones share their contents, as running copies share a folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
pub struct Contents {
    pub texts: BTreeMap<String, String>,
    /// While this is set, writes fail with it as their cause.
    pub failure: Option<String>,
    /// So many more changes are made, and then none, as when the program is killed.
    pub changes_left: Option<usize>,
    pub is_locked: bool,
    /// It has a folder's room, and not only a browser's.
    pub is_roomy: bool,
    pub bytes_written: usize,
}

impl MemoryStorage {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn writable(&self) -> Result<MutexGuard<'_, Contents>, StorageError> {
        let mut contents = self.contents();
        if let Some(cause) = &contents.failure {
            return Err(StorageError::Failed(cause.clone()));
        }
        if let Some(left) = &mut contents.changes_left {
            *left = left.checked_sub(1).ok_or(StorageError::Failed("killed".into()))?;
        }
        Ok(contents)
    }
}

impl Storage for MemoryStorage {
    fn lock(&mut self, _patience_millis: u64) -> Result<(), StorageError> {
        if self.contents().is_locked { Err(StorageError::Locked) } else { Ok(()) }
    }

    fn unlock(&mut self) {}

    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        Ok(self.contents().texts.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        let mut contents = self.writable()?;
        contents.bytes_written += text.len();
        contents.texts.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, name: &str) {
        if let Ok(mut contents) = self.writable() {
            contents.texts.remove(name);
        }
    }

    fn names(&self) -> Vec<String> {
        self.contents().texts.keys().filter(|name| !name.contains('.')).cloned().collect()
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let texts = &mut self.writable()?.texts;
        let number = texts.keys().filter(|name| name.contains('.')).count() + 1;
        let place = format!("{name}.damaged-{number}");
        let text = texts.remove(name).unwrap_or_default();
        texts.insert(place.clone(), text);
        Ok(place)
    }

    fn capacity(&self) -> Capacity {
        if self.contents().is_roomy { Capacity::FOLDER } else { Capacity::BROWSER }
    }

    fn reopen(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }
}
