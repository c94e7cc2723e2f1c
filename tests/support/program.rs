//! The real program, with a data folder of its own.

use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::TempDir;

/// A board that the line [`WINNING_DIG`] wins.
pub const ONE_DIG_BOARD: &str = "*....\n.....\n.....\n.....\n.....\n\n";
pub const WINNING_DIG: &str = "dig 4 4\n";

/// The working directory of the commands. The records are in its `data`.
pub struct Home(TempDir);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: Vec<u8>,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The arguments have single spaces between them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pipsweeper"));
        command.current_dir(self.0.path()).env("LANGUAGE", "en").env("LC_ALL", "en_GB.UTF-8");
        command.args(["--data-dir", "data"]).args(arguments.split(' '));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(arguments), input.as_ref())
    }

    /// Each file in the data folder, with its bytes.
    pub fn data_files(&self) -> std::collections::BTreeMap<PathBuf, Vec<u8>> {
        let paths = std::fs::read_dir(self.path("data")).unwrap().map(|it| it.unwrap().path());
        paths.filter_map(|path| Some((path.clone(), std::fs::read(path).ok()?))).collect()
    }

    pub fn export(&self) -> Value {
        self.run("records export", "").json().remove(0)
    }

    /// Starts a `play` command, and reads its first reply.
    pub fn talk(&self, arguments: &str, first_input: &str) -> Talk {
        let mut child = self.command(arguments).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut talk = Talk { child, replies, reply: Value::Null };
        talk.say(first_input);
        talk
    }
}

impl Ran {
    pub fn of(mut command: Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        // A command may end without reading everything.
        let _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        Self { status: output.status.code(), out: output.stdout, err }
    }

    /// The results of a command that succeeded without a message.
    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!((self.status, &*self.err), (Some(0), ""));
        str::from_utf8(&self.out).unwrap()
    }

    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_told(&self, status: i32, words: &str) {
        assert!(self.status == Some(status) && self.err.contains(words), "{:?}", self.err);
    }
}

pub struct Talk {
    pub child: Child,
    replies: BufReader<ChildStdout>,
    /// The last one.
    pub reply: Value,
}

impl Talk {
    pub fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// `None` once the program has ended.
    pub fn hear(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).ok()
    }

    pub fn say(&mut self, text: &str) -> &Value {
        self.send(text);
        self.reply = self.hear().expect("a reply");
        &self.reply
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
