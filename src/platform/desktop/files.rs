//! The player's own files: listing, reading and saving.

use super::decode_photo;
use crate::photo;
use crate::ui::host::{Event, Folder, FolderEntry, MAX_FILE_BYTES};
use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// What lies above the root of a drive on Windows.
const ALL_DRIVES: &str = "";

/// Where downloads go, or else the nearest thing that exists.
pub fn downloads() -> PathBuf {
    let home = dirs::home_dir();
    [dirs::download_dir(), home.as_ref().map(|home| home.join("Downloads")), home]
        .into_iter()
        .flatten()
        .find(|folder| folder.is_dir())
        .unwrap_or_else(std::env::temp_dir)
}

/// Where the system's own tool puts its screenshots, or else the nearest thing that exists.
fn screenshots() -> PathBuf {
    let pictures = dirs::picture_dir();
    let on_a_mac = dirs::desktop_dir().filter(|_| cfg!(target_os = "macos"));
    [on_a_mac, pictures.as_ref().map(|folder| folder.join("Screenshots")), pictures]
        .into_iter()
        .flatten()
        .find(|folder| folder.is_dir())
        .unwrap_or_else(downloads)
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

pub fn list(folder: Option<&str>) -> Result<Folder, String> {
    if folder == Some(ALL_DRIVES) {
        return Ok(drives());
    }
    let folder = folder.map_or_else(downloads, PathBuf::from);
    let found = fs::read_dir(&folder).map_err(|error| format!("{}: {error}", shown(&folder)))?;
    let mut entries: Vec<_> = found
        .flatten()
        .map(|entry| FolderEntry {
            name: entry.file_name().to_string_lossy().into_owned(),
            path: shown(&entry.path()),
            is_folder: entry.path().is_dir(),
        })
        .filter(|entry| !entry.name.starts_with('.'))
        .collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    let parent = folder.parent().map(shown).or(cfg!(windows).then(|| ALL_DRIVES.to_owned()));
    Ok(Folder { path: shown(&folder), parent, entries })
}

pub fn list_pictures(folder: Option<&str>) -> Result<Folder, String> {
    let mut folder = list(Some(folder.unwrap_or(&shown(&screenshots()))))?;
    folder.entries.retain(|entry| {
        let name = entry.name.to_lowercase();
        entry.is_folder || [".png", ".jpg", ".jpeg", ".jfif"].iter().any(|it| name.ends_with(it))
    });
    let first_picture = folder.entries.partition_point(|entry| entry.is_folder);
    let changed = |entry: &FolderEntry| fs::metadata(&entry.path).ok()?.modified().ok();
    folder.entries[first_picture..].sort_by_cached_key(|entry| Reverse(changed(entry)));
    Ok(folder)
}

fn drives() -> Folder {
    let roots =
        ('A'..='Z').map(|letter| format!("{letter}:\\")).filter(|it| Path::new(it).is_dir());
    let entries = roots.map(|path| FolderEntry { name: path.clone(), path, is_folder: true });
    Folder { entries: entries.collect(), ..Folder::default() }
}

pub fn read(path: &Path) -> Event {
    let content = || {
        // Opening a pipe or a device could wait for ever.
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("not an ordinary file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let content = content();
    if let Ok(bytes) = &content
        && photo::is_picture(bytes)
    {
        return Event::Picture(decode_photo(bytes));
    }
    Event::File {
        name: path.file_name().map_or_else(|| shown(path), |name| name.to_string_lossy().into()),
        content: content.map_err(|error| error.to_string()),
    }
}

/// Saves under `name`, or under `name` with a number if that is taken.
pub fn save(folder: &Path, name: &str, content: &[u8]) -> Result<String, String> {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut path = folder.join(name);
    let mut number = 1;
    let saved = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1;
                path = folder.join(format!("{stem}-{number}{ending}"));
            }
            Err(error) => break Err(error),
            Ok(mut file) => {
                let written = file.write_all(content).and_then(|()| file.sync_all());
                break written.inspect_err(|_| drop(fs::remove_file(&path)));
            }
        }
    };
    saved.map(|()| shown(&path)).map_err(|error| format!("{}: {error}", shown(&path)))
}

pub fn png(width: u32, rgba: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, rgba.len() as u32 / 4 / width);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(rgba)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_never_replaces_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let places = [b"one", b"two"].map(|text| save(folder.path(), "a.json", text).unwrap());
        assert!(places[1].ends_with("a-2.json"));
        assert_eq!(places.map(|place| fs::read(place).unwrap()), [b"one", b"two"]);
    }

    #[test]
    fn a_listing_has_folders_first_and_nothing_hidden() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("z")).unwrap();
        for name in ["B", "a", ".hidden"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let listed = list(folder.path().to_str()).unwrap();
        assert_eq!(listed.entries.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["z", "a", "B"]);
    }

    #[test]
    fn pictures_are_listed_newest_first_and_without_other_files() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("z")).unwrap();
        for (day, name) in (1..).zip(["b.png", "c.JPG", "a.jpeg", "d.txt"]) {
            let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(day * 86_400);
            File::create(folder.path().join(name)).unwrap().set_modified(time).unwrap();
        }
        let listed = list_pictures(folder.path().to_str()).unwrap();
        let names: Vec<_> = listed.entries.iter().map(|it| &*it.name).collect();
        assert_eq!(names, ["z", "a.jpeg", "c.JPG", "b.png"]);
    }

    #[test]
    fn a_huge_file_is_cut_just_past_the_limit_and_a_folder_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(2 * MAX_FILE_BYTES as u64).unwrap();
        let Event::File { content, .. } = read(file.path()) else { unreachable!() };
        assert_eq!(content.map(|bytes| bytes.len()), Ok(MAX_FILE_BYTES + 1));
        assert!(matches!(read(&std::env::temp_dir()), Event::File { content: Err(_), .. }));
    }
}
