//! Named texts that outlive the program. The platform provides them; tests keep them in memory.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// Something is stored under the name, but it is not a text that [`Storage::write`] left.
    Damaged,
    Full,
    /// The storage is blocked or read-only. The text names the cause.
    Failed(String),
}

/// A name is written once. Other copies and sync programs add and remove names at any time.
pub trait Storage: Send {
    fn names(&self) -> Result<Vec<String>, StorageError>;

    fn read(&self, name: &str) -> Result<Option<String>, StorageError>;

    /// Stores the text wholly or not at all.
    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError>;

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError>;

    /// A text that cannot be removed is left for a later try.
    fn remove(&mut self, name: &str);

    /// Where the player can find a text.
    fn place(&self, name: &str) -> String;

    /// Another way to the same texts.
    fn reopen(&self) -> Box<dyn Storage>;

    /// Whether texts can be damaged one at a time, as files can, so that each needs a spare.
    fn needs_spares(&self) -> bool {
        true
    }

    /// Until it is, a storage that opens slowly lists only what a start needs.
    fn is_open(&self) -> bool {
        true
    }

    /// For a storage that finishes its writes later: tries again those that failed, and says why
    /// they did.
    fn check_writes(&mut self) -> Result<(), StorageError> {
        Ok(())
    }
}
