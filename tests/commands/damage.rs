//! Stores that are damaged, too new or cannot be written.

use crate::program::{Home, ONE_DIG_BOARD, Ran, WINNING_DIG};
use std::fs;
use std::path::PathBuf;

const PLAY: &str = "mines play --board - --json";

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

/// The stored games' file, and its spare.
fn copies(home: &Home) -> Vec<PathBuf> {
    let is_games =
        |path: &PathBuf| path.file_name().unwrap().to_string_lossy().starts_with("games-");
    home.data_files().into_keys().filter(is_games).collect()
}

#[track_caller]
fn assert_played_without_saving(ran: &Ran, cause: &str) {
    ran.assert_told(1, cause);
    let replies = String::from_utf8_lossy(&ran.out);
    assert!(replies.contains(r#""state":"won""#) && replies.contains(r#""saved":false"#));
}

#[test]
fn a_damaged_file_is_told_of_and_kept_and_its_spare_is_used() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        Vec::clear,
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.iter_mut().for_each(|byte| *byte = byte.wrapping_mul(73)),
        |bytes| bytes[60] = if bytes[60] == b'A' { b'B' } else { b'A' },
        |bytes| bytes.fill(0),
    ];
    for damage in damages {
        for damaged in [0..1, 1..2, 0..2] {
            let home = with_one_game();
            let spoil = |path: &PathBuf| {
                let mut bytes = fs::read(path).unwrap();
                damage(&mut bytes);
                fs::write(path, &bytes).unwrap();
                (path.display().to_string(), bytes)
            };
            let spoiled: Vec<_> = copies(&home)[damaged].iter().map(spoil).collect();
            let ran = home.run(PLAY, winning());
            let recovered = spoiled.len() == 1;
            ran.assert_told(0, if recovered { "good copy is in use" } else { "no good copy" });
            assert_eq!(games(&home), 1 + usize::from(recovered));
            for (place, bytes) in spoiled {
                ran.assert_told(0, &place);
                assert!(home.data_files().values().any(|kept| *kept == bytes));
            }
        }
    }
}

#[test]
fn records_from_a_newer_version_are_left_untouched_and_no_export_passes_for_whole() {
    let home = with_one_game();
    for path in copies(&home) {
        let text = fs::read_to_string(&path).unwrap();
        fs::write(path, text.replace("pipsweeper 3 ", "pipsweeper 4 ")).unwrap();
    }
    let before = home.data_files();
    home.run(PLAY, winning()).assert_told(0, "newer version");
    home.run("records export", "").assert_told(1, "newer version");
    let after = home.data_files();
    assert!(before.iter().all(|(path, bytes)| after.get(path) == Some(bytes)));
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
fn when_every_write_fails_inside_quad_storage_the_game_plays_and_the_old_records_stay() {
    use std::os::unix::process::CommandExt;

    let home = with_one_game();
    let before = home.data_files();
    let mut command = home.command(PLAY);
    // SAFETY: two system calls, after which no file can grow past 40 bytes.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: 40, rlim_max: 40 });
            Ok(())
        });
    }
    let ran = Ran::of(command, &winning());
    assert_played_without_saving(&ran, "File too large");
    assert_eq!((home.data_files(), games(&home)), (before, 1));
}

#[test]
#[cfg(target_os = "linux")]
fn in_a_read_only_folder_the_game_plays_and_the_records_can_be_exported() {
    use std::os::unix::{fs::PermissionsExt, process::CommandExt};
    const CAP_DAC_OVERRIDE: libc::c_ulong = 1;

    let home = with_one_game();
    let before = home.data_files();
    let export = home.export();
    let set_modes = |mode| {
        for path in before.keys().cloned().chain([home.path("data")]) {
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
    let played = run(PLAY);
    let exported = run("records export");
    set_modes(0o755);
    assert_played_without_saving(&played, "Permission denied");
    assert_eq!((home.data_files(), exported.json()), (before, vec![export]));
}
