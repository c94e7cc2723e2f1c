//! A storage for tests and tools.

use super::storage::{Storage, StorageError};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Its clones share their contents, as running copies share a folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
pub struct Contents {
    pub texts: BTreeMap<String, String>,
    /// While this is set, changes fail with it as their cause.
    pub failure: Option<String>,
    /// So many more changes are made, and then none, as when the program is killed.
    pub changes_left: Option<usize>,
    /// The texts can take so many bytes in all.
    pub room: Option<usize>,
    /// It is still opening, as a browser's does.
    pub is_opening: bool,
    pub bytes_written: usize,
    pub bytes_read: usize,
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
    fn names(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.contents().texts.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        let mut contents = self.contents();
        let text = contents.texts.get(name).cloned();
        contents.bytes_read += text.as_ref().map_or(0, String::len);
        Ok(text)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        let mut contents = self.writable()?;
        let used = || contents.texts.values().map(String::len).sum::<usize>();
        if contents.room.is_some_and(|room| used() + text.len() > room) {
            return Err(StorageError::Full);
        }
        contents.bytes_written += text.len();
        contents.texts.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let texts = &mut self.writable()?.texts;
        let text = texts.remove(from).ok_or(StorageError::Failed(format!("{from} is gone")))?;
        texts.insert(to.to_owned(), text);
        Ok(())
    }

    fn remove(&mut self, name: &str) {
        if let Ok(mut contents) = self.writable() {
            contents.texts.remove(name);
        }
    }

    fn place(&self, name: &str) -> String {
        name.to_owned()
    }

    fn reopen(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }

    fn is_open(&self) -> bool {
        !self.contents().is_opening
    }
}
