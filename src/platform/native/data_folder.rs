//! quad-storage behind a guard.
//!
//! Alone, quad-storage rewrites `local.data` in the working directory in place, and panics on a
//! damaged file or a failed write. So it writes in a scratch folder that no one else has, and the
//! file that it leaves there is synced and renamed. It reads only what has been checked.

use crate::records::store::storage::{Storage, StorageError};
use quad_storage::LocalStorage;
use quad_storage_json::DeJson;
use serde::de::IgnoredAny;
use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::panic;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};
use std::time::Duration;

/// Far above any file that the game writes.
const MAX_FILE_BYTES: u64 = 64 << 20;
/// For the name and the JSON around a text.
const TRIAL_MARGIN: usize = 4_096;
const ENDING: &str = ".data";
/// Replays have a folder of their own, which a phone's small backup leaves out.
const REPLAYS: &str = "replays";
const SCRATCH: &str = "work-";
/// A scratch folder this old was left by a copy that was killed.
const SCRATCH_LIFE: Duration = Duration::from_secs(3_600);
/// A virus scanner or a sync program can hold a file for a moment.
const PAUSES_MILLIS: [u64; 3] = [5, 25, 100];

/// All threads share one working directory.
static WORKING_DIRECTORY: Mutex<()> = Mutex::new(());

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// One file for each name.
pub struct DataFolder {
    /// Absolute. `None` if the system names no data folder.
    path: Option<PathBuf>,
    has_written: bool,
}

impl DataFolder {
    pub fn new(path: Option<PathBuf>) -> Self {
        let _settled = WORKING_DIRECTORY.lock().unwrap_or_else(PoisonError::into_inner);
        let path = path.map(|path| std::path::absolute(&path).unwrap_or(path));
        Self { path, has_written: false }
    }

    fn folder(&self) -> Result<&Path, StorageError> {
        let missing = || StorageError::Failed("the system names no data folder".into());
        self.path.as_deref().ok_or_else(missing)
    }

    fn file(&self, name: &str) -> Result<PathBuf, StorageError> {
        Ok(self.folder_of(name)?.join(format!("{name}{ENDING}")))
    }

    fn folder_of(&self, name: &str) -> Result<PathBuf, StorageError> {
        let folder = self.folder()?;
        Ok(if name.starts_with(REPLAYS) { folder.join(REPLAYS) } else { folder.to_owned() })
    }

    /// Gives a file its name, so that it has it after a power cut too.
    fn move_in(&self, from: &Path, name: &str) -> Result<(), StorageError> {
        let folder = self.folder_of(name)?;
        let path = self.file(name)?;
        with_retries(|| fs::create_dir_all(&folder).and_then(|()| fs::rename(from, &path)))
            .map_err(failed(&path))?;
        // Windows and some file systems cannot sync a folder, and need not.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Storage for DataFolder {
    fn names(&self) -> Result<Vec<String>, StorageError> {
        // A segment's replays are written before its games, so they are listed after them.
        Ok([names_in(self.folder()?)?, names_in(&self.folder_of(REPLAYS)?)?].concat())
    }

    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        let path = self.file(name)?;
        let read = with_retries(|| {
            let mut bytes = Vec::new();
            File::open(&path)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes).map(|_| bytes)
        });
        match read {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => text_in(&read.map_err(failed(&path))?).map(Some).ok_or(StorageError::Damaged),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        let is_first = !std::mem::replace(&mut self.has_written, true);
        let folder = self.folder()?;
        create_folder(folder).map_err(failed(folder))?;
        if is_first {
            remove_old_scratch(folder);
        }
        let scratch = folder.join(format!("{SCRATCH}{:016x}", super::entropy()));
        let draft = with_retries(|| write_draft(&scratch, name, text)).map_err(failed(folder));
        let written = draft.and_then(|draft| self.move_in(&draft, name));
        let _ = fs::remove_dir_all(scratch);
        written
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.move_in(&self.file(from)?, to)
    }

    fn remove(&mut self, name: &str) {
        if let Ok(path) = self.file(name) {
            let _ = fs::remove_file(path);
        }
    }

    fn place(&self, name: &str) -> String {
        self.file(name).map_or(name.to_owned(), |path| path.display().to_string())
    }

    fn reopen(&self) -> Box<dyn Storage> {
        Box::new(Self { path: self.path.clone(), has_written: false })
    }
}

fn names_in(folder: &Path) -> Result<Vec<String>, StorageError> {
    let files = match with_retries(|| fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        listed => listed.map_err(failed(folder))?,
    };
    let name = |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(ENDING)?.into());
    Ok(files.into_iter().filter_map(name).collect())
}

fn failed(path: &Path) -> impl Fn(io::Error) -> StorageError {
    move |error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::Full,
        _ => StorageError::Failed(format!("{}: {error}", path.display())),
    }
}

fn with_retries<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for millis in PAUSES_MILLIS {
        match operation() {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                std::thread::sleep(Duration::from_millis(millis));
            }
            done => return done,
        }
    }
    operation()
}

/// The file's one text, under whatever name it was written: a sync program renames copies.
fn text_in(bytes: &[u8]) -> Option<String> {
    let json = str::from_utf8(bytes).ok()?;
    // quad-storage's parser can hang on JSON that is cut short.
    serde_json::from_str::<IgnoredAny>(json).ok()?;
    let stored = guarded(|| LocalStorage::deserialize_json(json)).ok()?.ok()?;
    stored.get(&stored.key(0)?)
}

/// Turns a panic inside quad-storage into its message.
fn guarded<T>(action: impl FnOnce() -> T + panic::UnwindSafe) -> Result<T, String> {
    static QUIETENED: Once = Once::new();
    QUIETENED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_GUARDED.get() {
                report(panic);
            }
        }));
    });
    IS_GUARDED.set(true);
    let outcome = panic::catch_unwind(action);
    IS_GUARDED.set(false);
    outcome.map_err(|panic| panic.downcast_ref::<String>().cloned().unwrap_or_default())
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

fn remove_old_scratch(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(SCRATCH) && age() > Some(SCRATCH_LIFE) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Has quad-storage write `local.data` in `scratch`, and syncs it. Returns its path.
fn write_draft(scratch: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let draft = scratch.join("local.data");
    fs::create_dir_all(scratch)?;
    if cfg!(panic = "abort") {
        // Android's build cannot catch a panic, so a refusal or a full disk must show in a trial
        // first. quad-storage would also panic on a trial that is left in place.
        fs::write(&draft, vec![b' '; text.len() + TRIAL_MARGIN])?;
        fs::remove_file(&draft)?;
    } else {
        // An earlier try may have left one.
        let _ = fs::remove_file(&draft);
    }
    let written = {
        let _moved = WORKING_DIRECTORY.lock().unwrap_or_else(PoisonError::into_inner);
        let home = std::env::current_dir();
        std::env::set_current_dir(scratch)?;
        let written = guarded(|| LocalStorage::default().set(name, text));
        // A folder that is gone or closed held no path that could still be used.
        let _ = home.and_then(std::env::set_current_dir);
        written
    };
    if let Err(panic) = written {
        // The same write fails with a cause that a player can read.
        fs::write(&draft, format!("{name}{text}"))?;
        return Err(io::Error::other(panic));
    }
    File::options().write(true).open(&draft)?.sync_all()?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(folder: &Path) -> DataFolder {
        DataFolder::new(Some(folder.to_owned()))
    }

    #[test]
    fn a_text_comes_back_under_any_name_and_reading_creates_nothing() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = temporary.path().join("new/data");
        assert_eq!((open(&folder).read("games"), open(&folder).names()), (Ok(None), Ok(vec![])));
        assert!(!folder.exists());
        let text: String = (' '..='~').collect();
        open(&folder).write("games", &text).unwrap();
        fs::rename(folder.join("games.data"), folder.join("games (1).data")).unwrap();
        assert_eq!(open(&folder).read("games (1)"), Ok(Some(text)));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_is_cut_or_of_another_shape_is_damaged() {
        let folder = tempfile::tempdir().unwrap();
        let whole = br#"{"local":{"games":"text"}}"#;
        let cuts = (0..whole.len()).map(|length| &whole[..length]);
        let others: [&[u8]; 6] = [
            b"\xff\xfe",
            b"{\"local\":{}}",
            b"[]",
            b"1e9",
            b"{\"local\":{\"a\":1}}",
            b"{\"x\":[{}]}",
        ];
        for bytes in cuts.chain(others) {
            fs::write(folder.path().join("games.data"), bytes).unwrap();
            assert_eq!(open(folder.path()).read("games"), Err(StorageError::Damaged));
        }
    }

    #[test]
    fn a_refused_open_inside_quad_storage_is_an_error() {
        let scratch = tempfile::tempdir().unwrap();
        fs::create_dir(scratch.path().join("local.data")).unwrap();
        assert!(write_draft(scratch.path(), "games", "text").is_err());
    }

    #[test]
    fn one_refused_operation_is_tried_again() {
        let mut refusals = [ErrorKind::PermissionDenied].into_iter();
        assert!(with_retries(|| refusals.next().map_or(Ok(()), |kind| Err(kind.into()))).is_ok());
    }
}
