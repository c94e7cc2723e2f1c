//! Stores that are damaged, too new or cannot be written.

use crate::program::{Home, ONE_DIG_BOARD, Ran, WINNING_DIG};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

const PLAY: &str = "mines play --board - --json";
const COPIES: [&str; 2] = ["data/history.data", "data/history-spare.data"];

fn winning() -> Vec<u8> {
    [ONE_DIG_BOARD, WINNING_DIG].concat().into()
}

fn with_one_game() -> Home {
    let home = Home::new();
    home.run(PLAY, winning()).text();
    home
}

fn games(home: &Home) -> usize {
    home.export()["games"].as_array().unwrap().len()
}

fn files(home: &Home) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(home.path("data")).unwrap().map(|entry| entry.unwrap().path());
    paths.filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect()
}

#[track_caller]
fn assert_played_without_saving(ran: &Ran, cause: &str) {
    ran.assert_told(1, cause);
    let replies = String::from_utf8_lossy(&ran.out);
    assert!(replies.contains(r#""state":"won""#) && replies.contains(r#""saved":false"#));
}

#[test]
fn a_damaged_store_is_set_aside_and_the_last_good_copy_is_used() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        Vec::clear,
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.iter_mut().for_each(|byte| *byte = byte.wrapping_mul(73)),
        |bytes| bytes[60] = if bytes[60] == b'A' { b'B' } else { b'A' },
        |bytes| bytes.fill(0),
    ];
    for damage in damages {
        for damaged in [&COPIES[..1], &COPIES[1..], &COPIES] {
            let home = with_one_game();
            let spoil = |name: &&str| {
                let mut bytes = fs::read(home.path(name)).unwrap();
                damage(&mut bytes);
                fs::write(home.path(name), &bytes).unwrap();
                (name.replace(".data", ".damaged-1"), bytes)
            };
            let spoiled: Vec<_> = damaged.iter().map(spoil).collect();
            let ran = home.run(PLAY, winning());
            let recovered = damaged.len() == 1;
            ran.assert_told(0, if recovered { "last good copy is in use" } else { "no good copy" });
            // The first game is on a page, which is found even without the document that names it.
            assert_eq!(games(&home), 2);
            for (place, bytes) in spoiled {
                ran.assert_told(0, place.trim_start_matches("data/"));
                assert_eq!(fs::read(home.path(&place)).unwrap(), bytes);
            }
        }
    }
}

#[test]
fn a_store_from_a_newer_version_is_left_untouched() {
    let home = with_one_game();
    let export = home.export().to_string();
    let text = fs::read_to_string(home.path(COPIES[0])).unwrap();
    fs::write(home.path(COPIES[0]), text.replace("pipsweeper 2 ", "pipsweeper 3 ")).unwrap();
    let before = files(&home);
    assert_played_without_saving(&home.run(PLAY, winning()), "newer version");
    home.run("records import -", export).assert_told(1, "newer version");
    home.run("records export", "").assert_told(1, "newer version");
    assert_eq!(files(&home), before);
}

#[test]
fn a_data_folder_that_is_a_file_is_named() {
    let home = Home::new();
    fs::write(home.path("data"), "mine").unwrap();
    assert_played_without_saving(&home.run(PLAY, winning()), "Cannot save");
    assert_eq!(fs::read(home.path("data")).unwrap(), b"mine");
}

#[test]
#[cfg(unix)]
fn a_data_folder_that_is_a_dangling_link_is_named() {
    let home = Home::new();
    std::os::unix::fs::symlink("unplugged/drive", home.path("data")).unwrap();
    let cause = "a link to unplugged/drive, which does not exist";
    assert_played_without_saving(&home.run(PLAY, winning()), cause);
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_the_game_plays_and_the_old_records_stay() {
    let home = with_one_game();
    let before = files(&home);
    // Every save goes through this file.
    std::os::unix::fs::symlink("/dev/full", home.path("data/work/local.data")).unwrap();
    assert_played_without_saving(&home.run(PLAY, winning()), "No space left");
    assert_eq!((files(&home), games(&home)), (before, 1));
}

#[test]
#[cfg(target_os = "linux")]
fn in_a_read_only_folder_the_game_plays_and_the_records_can_be_exported() {
    use std::os::unix::{fs::PermissionsExt, process::CommandExt};
    const CAP_DAC_OVERRIDE: libc::c_ulong = 1;

    let home = with_one_game();
    let (before, export) = (files(&home), home.export());
    let set_modes = |mode| {
        for path in before.keys().cloned().chain(["data", "data/work"].map(|it| home.path(it))) {
            fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
        }
    };
    let run = |arguments| {
        let mut command = home.command(arguments);
        // SAFETY: one system call. It makes root heed permissions, and fails harmlessly for others.
        unsafe {
            command.pre_exec(|| {
                libc::prctl(libc::PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
                Ok(())
            });
        }
        Ran::of(command, &winning())
    };
    set_modes(0o555);
    let (played, exported) = (run(PLAY), run("records export"));
    set_modes(0o755);
    assert_played_without_saving(&played, "Permission denied");
    assert_eq!((files(&home), exported.json()), (before, vec![export]));
}
