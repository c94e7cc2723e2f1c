//! quad-storage behind a guard.
//!
//! Alone, quad-storage rewrites `local.data` in the working directory in place, and panics on a
//! damaged file or a failed write. So it only ever sees an empty scratch folder with room in it,
//! and the file that it leaves there is synced and renamed over the real one.

use crate::records::store::storage::{Capacity, Storage, StorageError};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Far above any store that the game writes.
const MAX_STORE_BYTES: u64 = 64 << 20;

/// All threads share one working directory.
static WORKING_DIRECTORY: Mutex<()> = Mutex::new(());

/// One file for each name, in one folder.
pub struct DataFolder {
    /// Absolute. `None` if the system names no data folder.
    path: Option<PathBuf>,
    lock: Option<File>,
}

/// What quad-storage writes.
#[derive(Deserialize)]
struct StoreFile {
    local: BTreeMap<String, String>,
}

impl DataFolder {
    pub fn new(path: Option<PathBuf>) -> Self {
        let _settled = WORKING_DIRECTORY.lock().unwrap_or_else(PoisonError::into_inner);
        Self { path: path.map(|path| std::path::absolute(&path).unwrap_or(path)), lock: None }
    }

    fn folder(&self) -> Result<&Path, StorageError> {
        let missing = || StorageError::Failed("the system names no data folder".into());
        self.path.as_deref().ok_or_else(missing)
    }

    fn file(&self, name: &str) -> Result<PathBuf, StorageError> {
        Ok(self.folder()?.join(format!("{name}.data")))
    }
}

impl Storage for DataFolder {
    fn lock(&mut self, patience_millis: u64) -> Result<(), StorageError> {
        if self.lock.is_none() {
            let folder = self.folder()?;
            let taken = take_lock(folder, Duration::from_millis(patience_millis));
            self.lock = Some(taken.map_err(failed(folder))?.ok_or(StorageError::Locked)?);
        }
        Ok(())
    }

    fn unlock(&mut self) {
        self.lock = None;
    }

    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        let path = self.file(name)?;
        let mut bytes = Vec::new();
        match File::open(&path).and_then(|file| file.take(MAX_STORE_BYTES).read_to_end(&mut bytes))
        {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.map_err(failed(&path))?,
        };
        let store = serde_json::from_slice::<StoreFile>(&bytes).ok();
        store.and_then(|mut store| store.local.remove(name)).map(Some).ok_or(StorageError::Damaged)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        let (folder, path) = (self.folder()?, self.file(name)?);
        let scratch = folder.join("work");
        let draft = scratch.join("local.data");
        let written = write_draft(&draft, &scratch, name, text).and_then(|()| {
            fs::rename(&draft, &path)?;
            sync_folder(folder);
            Ok(())
        });
        if written.is_err() {
            let _ = fs::remove_file(&draft);
        }
        written.map_err(failed(&path))
    }

    fn remove(&mut self, name: &str) {
        if let Ok(path) = self.file(name) {
            let _ = fs::remove_file(path);
        }
    }

    fn names(&self) -> Vec<String> {
        let files = self.path.iter().flat_map(fs::read_dir).flatten().flatten();
        files
            .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".data")?.into()))
            .collect()
    }

    fn capacity(&self) -> Capacity {
        Capacity::FOLDER
    }

    fn reopen(&self) -> Box<dyn Storage> {
        Box::new(Self { path: self.path.clone(), lock: None })
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let (folder, path) = (self.folder()?, self.file(name)?);
        let place = |number: u32| folder.join(format!("{name}.damaged-{number}"));
        let taken = (1..).take_while(|&number| place(number).symlink_metadata().is_ok()).count();
        let aside = place(taken as u32 + 1);
        fs::rename(&path, &aside).map_err(failed(&path))?;
        sync_folder(folder);
        Ok(aside.display().to_string())
    }
}

fn failed(path: &Path) -> impl Fn(io::Error) -> StorageError {
    move |error| StorageError::Failed(format!("{}: {error}", path.display()))
}

/// The system's own word for either cause is only "File exists".
fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| {
        let mut missing = folder.ancestors().filter(|path| !path.exists());
        match missing.find_map(|path| path.read_link().ok()) {
            Some(target) => {
                io::Error::other(format!("a link to {}, which does not exist", target.display()))
            }
            None if folder.is_file() => io::Error::other("a file, not a folder"),
            None => error,
        }
    })
}

/// `None` if another copy holds it all that time.
fn take_lock(folder: &Path, patience: Duration) -> io::Result<Option<File>> {
    create_folder(folder)?;
    let file =
        File::options().create(true).write(true).truncate(false).open(folder.join("lock"))?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            // As on Android, where only one copy runs.
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => {
                return Ok(Some(file));
            }
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() >= patience => return Ok(None),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}

/// Has quad-storage write `draft`, which is `local.data` in `scratch`, and syncs it.
fn write_draft(draft: &Path, scratch: &Path, name: &str, text: &str) -> io::Result<()> {
    fs::create_dir_all(scratch)?;
    // A trial of at least the same size fails cleanly where quad-storage would panic. Removing
    // it also removes any half-written draft that a killed copy left.
    let escaped = |byte: u8| match byte {
        b'"' | b'\\' | b'\n' => 2,
        _ if byte.is_ascii_control() => 6,
        _ => 1,
    };
    let size = text.bytes().map(escaped).sum::<usize>() + name.len() + 4096;
    fs::write(draft, vec![b' '; size])?;
    fs::remove_file(draft)?;
    {
        let _moved = WORKING_DIRECTORY.lock().unwrap_or_else(PoisonError::into_inner);
        let home = std::env::current_dir();
        std::env::set_current_dir(scratch)?;
        quad_storage::LocalStorage::default().set(name, text);
        // A folder that is gone or closed held no path that could still be used.
        let _ = home.and_then(std::env::set_current_dir);
    }
    File::options().write(true).open(draft)?.sync_all()
}

/// Makes a rename last. Windows and some file systems cannot sync a folder, and need not.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(folder: &Path) -> DataFolder {
        DataFolder::new(Some(folder.to_owned()))
    }

    #[test]
    fn any_text_comes_back_and_reading_creates_nothing() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = temporary.path().join("new/data");
        assert_eq!(open(&folder).read("history"), Ok(None));
        assert!(!folder.exists());
        let text: String = ('\0'..='\u{17f}').chain(['\u{1f4a3}']).collect();
        open(&folder).write("history", &text).unwrap();
        assert_eq!(open(&folder).read("history"), Ok(Some(text)));
    }

    #[test]
    fn each_damaged_file_is_set_aside_in_a_place_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let mut storage = open(folder.path());
        let damage: [&[u8]; 4] =
            [b"", b"{\"local\":{\"history\":\"cu", b"\xff\xfe", b"{\"local\":{}}"];
        let places = damage.map(|bytes| {
            fs::write(folder.path().join("history.data"), bytes).unwrap();
            assert_eq!(storage.read("history"), Err(StorageError::Damaged));
            storage.set_aside("history").unwrap()
        });
        assert_eq!(storage.read("history"), Ok(None));
        assert_eq!(places.map(|place| fs::read(place).unwrap()), damage);
    }

    #[test]
    fn a_draft_left_by_a_killed_copy_does_no_harm() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("work")).unwrap();
        fs::write(folder.path().join("work/local.data"), "{\"local\":{\"x\":").unwrap();
        open(folder.path()).write("history", "kept").unwrap();
        assert_eq!(open(folder.path()).read("history"), Ok(Some("kept".into())));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_an_error_and_keeps_the_old_text() {
        let folder = tempfile::tempdir().unwrap();
        let mut storage = open(folder.path());
        storage.write("history", "old").unwrap();
        std::os::unix::fs::symlink("/dev/full", folder.path().join("work/local.data")).unwrap();
        let Err(StorageError::Failed(cause)) = storage.write("history", "new") else {
            panic!("the write went through");
        };
        assert!(cause.contains("No space left"), "{cause}");
        assert_eq!(storage.read("history"), Ok(Some("old".into())));
    }

    #[test]
    fn writers_under_the_lock_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    let mut storage = open(folder.path());
                    for _ in 0..10 {
                        storage.lock(20_000).unwrap();
                        let marks = storage.read("marks").unwrap().unwrap_or_default();
                        storage.write("marks", &(marks + "x")).unwrap();
                        storage.unlock();
                    }
                });
            }
        });
        assert_eq!(open(folder.path()).read("marks"), Ok(Some("x".repeat(40))));
    }
}
