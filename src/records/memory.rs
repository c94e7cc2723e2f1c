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
    /// While this is set, writes fail with it as their cause.
    pub failure: Option<String>,
}

impl MemoryStorage {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn writable(&self) -> Result<MutexGuard<'_, Contents>, StorageError> {
        let contents = self.contents();
        contents.failure.clone().map_or(Ok(contents), |cause| Err(StorageError::Failed(cause)))
    }
}

impl Storage for MemoryStorage {
    fn lock(&mut self) -> Result<(), StorageError> {
        Ok(())
    }

    fn unlock(&mut self) {}

    fn read(&mut self, name: &str) -> Result<Option<String>, StorageError> {
        Ok(self.contents().texts.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.writable()?.texts.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let texts = &mut self.writable()?.texts;
        let place = format!(
            "{name}-damaged-{}",
            texts.keys().filter(|name| name.contains("damaged")).count() + 1
        );
        let text = texts.remove(name).unwrap_or_default();
        texts.insert(place.clone(), text);
        Ok(place)
    }
}
