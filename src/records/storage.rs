//! Named texts that outlive the program. The platform provides them; tests keep them in memory.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// Something is stored under the name, but it is not a text that [`Storage::write`] left.
    Damaged,
    /// The storage is full, blocked or read-only. The text names the cause.
    Failed(String),
}

/// Names are lower-case words and hyphens.
pub trait Storage {
    /// Keeps other running copies out until [`Storage::unlock`].
    fn lock(&mut self) -> Result<(), StorageError>;

    fn unlock(&mut self);

    /// Works without the lock too, so that a read-only store can be read.
    fn read(&mut self, name: &str) -> Result<Option<String>, StorageError>;

    /// Replaces the text wholly or not at all, and returns once it would survive a power cut.
    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError>;

    /// Moves whatever is stored under the name to a place that nothing overwrites, and says where.
    fn set_aside(&mut self, name: &str) -> Result<String, StorageError>;
}
