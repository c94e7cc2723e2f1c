//! Linux, Windows and macOS.

use super::native::DataFolder;
use crate::records::storage::Storage;
use std::path::Path;

/// The store in `data_dir`, or in the system's data folder. Nothing is touched until it is used.
pub fn open_storage(data_dir: Option<&Path>) -> Box<dyn Storage + Send> {
    let system = || Some(dirs::data_dir()?.join("pipsweeper"));
    Box::new(DataFolder::new(data_dir.map(Path::to_owned).or_else(system)))
}

/// The player's language, such as `fi-FI`.
pub fn locale() -> Option<String> {
    sys_locale::get_locale()
}
