//! Named texts that outlive the program. The platform provides them; tests keep them in memory.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// Something is stored under the name, but it is not a text that [`Storage::write`] left.
    Damaged,
    /// Another copy of the game holds the lock.
    Locked,
    /// The storage is full, blocked or read-only. The text names the cause.
    Failed(String),
}

/// How much a storage is meant to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    pub bytes: usize,
    /// The part of that which replays may take, and how many of the latest games keep theirs.
    pub replay_bytes: usize,
    pub replays: usize,
}

impl Capacity {
    pub const BROWSER: Self = Self { bytes: 2_000_000, replay_bytes: 2_000_000, replays: 100 };
    pub const FOLDER: Self = Self { bytes: 80_000_000, replay_bytes: 50_000_000, replays: 1_000 };
}

/// Names are lower-case letters, digits and hyphens.
pub trait Storage: Send {
    /// Keeps other running copies out until [`Storage::unlock`].
    fn lock(&mut self, patience_millis: u64) -> Result<(), StorageError>;

    fn unlock(&mut self);

    /// Works without the lock too, so that a read-only store can be read.
    fn read(&self, name: &str) -> Result<Option<String>, StorageError>;

    /// Replaces the text wholly or not at all, and returns once it would survive a power cut.
    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError>;

    /// A text that cannot be removed is left for a later try.
    fn remove(&mut self, name: &str);

    fn names(&self) -> Vec<String>;

    /// Moves whatever is stored under the name to a place that nothing overwrites, and says where.
    fn set_aside(&mut self, name: &str) -> Result<String, StorageError>;

    fn capacity(&self) -> Capacity;

    /// Another way to the same texts.
    fn reopen(&self) -> Box<dyn Storage>;
}
