//! The real binary, on a free port with a data folder of its own.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};
use tempfile::TempDir;

use super::{Client, Proof, Value, key_of, text};

pub const BINARY: &str = env!("CARGO_BIN_EXE_arcade");

/// Tests find their way through these in menus, so a new game must not move them.
const GAMES: &str =
    "connect-four,chem-memotest,dots-and-boxes,2048,mastermind,memory,fifteen,color-iq";

/// The setting that opens the browser door.
pub const WEB: &str = "web=127.0.0.1:0";
pub const METRICS: &str = "metrics=127.0.0.1:0";

/// What a command printed, on both streams, and how it ended.
#[derive(Debug)]
pub struct Finished {
    pub status: Option<u32>,
    pub text: String,
}

impl Finished {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.text);
        self.text
    }

    #[track_caller]
    pub fn refused(self, status: u32, words: &str) {
        assert!(
            self.status == Some(status) && self.text.contains(words),
            "{self:?}"
        );
    }

    #[track_caller]
    pub fn rows(self) -> Vec<Value> {
        self.ok()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

pub fn finish(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    Finished {
        status: output.status.code().map(|code| code as u32),
        text: String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
    }
}

pub struct Arcade {
    pub port: u16,
    /// What start-up printed.
    pub greeting: String,
    pub settings: Vec<String>,
    pub folder: TempDir,
    child: Option<Child>,
}

impl Arcade {
    /// Settings are written as after `--set`.
    pub fn start(settings: &[&str]) -> Self {
        let settings = settings
            .iter()
            .map(|setting| (*setting).to_owned())
            .collect();
        let mut arcade = Self {
            port: 0,
            greeting: String::new(),
            settings,
            folder: tempfile::tempdir().unwrap(),
            child: None,
        };
        arcade.run();
        arcade
    }

    pub fn data(&self) -> PathBuf {
        self.path("data")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The binary on this folder, with no terminal and none of this process's environment.
    pub fn command(&self) -> Command {
        let mut command = Command::new(BINARY);
        command
            .env_clear()
            .env("ARCADE_GAMES", GAMES)
            .current_dir(self.folder.path())
            .stdin(Stdio::null())
            .arg("--data")
            .arg(self.data());
        command.args(self.settings.iter().flat_map(|setting| ["--set", setting]));
        command
    }

    pub fn run(&mut self) {
        self.run_as(self.command());
    }

    pub fn run_as(&mut self, mut command: Command) {
        let log = std::fs::File::options()
            .create(true)
            .append(true)
            .open(self.path("log"))
            .unwrap();
        let child = self.child.insert(
            command
                .args(["--listen", "127.0.0.1:0"])
                .stdout(Stdio::piped())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
        let lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let is_set = |door: &str| usize::from(self.settings.iter().any(|setting| setting == door));
        let count = 7 + 2 * is_set(WEB) + is_set(METRICS);
        self.greeting = lines.take(count).collect::<Vec<_>>().join("\n");
        let port = self
            .greeting
            .lines()
            .find_map(|line| line.strip_prefix("listening on 127.0.0.1:")?.parse().ok());
        self.port = port.unwrap_or_else(|| panic!("it did not start: {}", self.log()));
    }

    pub fn web_port(&self) -> u16 {
        let url = self
            .greeting
            .lines()
            .find_map(|line| line.strip_prefix("web on "));
        url.unwrap().rsplit(':').next().unwrap().parse().unwrap()
    }

    pub fn fingerprint(&self) -> &str {
        let mut words = self.greeting.split_whitespace();
        words.find(|word| word.starts_with("SHA256:")).unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    fn process(&self) -> Pid {
        Pid::from_child(self.child.as_ref().unwrap())
    }

    /// [`Self::stop_with`] must follow.
    pub fn kill(&self) {
        kill_process(self.process(), Signal::KILL).unwrap();
    }

    pub fn limit_files(&self, bytes: Option<u64>) {
        let limit = Rlimit {
            current: bytes,
            maximum: None,
        };
        prlimit(Some(self.process()), Resource::Fsize, limit).unwrap();
    }

    /// From here on the server cannot add to its write-ahead log.
    pub fn fill_the_disk(&self) {
        let log = self.data().join("arcade.db-wal");
        self.limit_files(Some(log.metadata().unwrap().len()));
    }

    /// Signals the server and waits for it. Returns whether it ended well.
    pub async fn stop_with(&mut self, signal: Signal) -> bool {
        let mut child = self.child.take().unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        super::eventually("the server stopped", async || child.try_wait().unwrap())
            .await
            .success()
    }

    pub async fn stop(&mut self) {
        assert!(self.stop_with(Signal::TERM).await, "{}", self.log());
    }

    pub async fn restart(&mut self) {
        self.stop().await;
        self.run();
    }

    /// Changes the database while the server is stopped, as when time has passed.
    pub async fn rewrite(&mut self, sql: &str) {
        self.stop().await;
        self.database().execute_batch(sql).unwrap();
        self.run();
    }

    /// Starts on the data that a release left.
    pub async fn from_fixture(name: &str) -> Self {
        let mut arcade = Self::start(&["games=[]"]);
        arcade.stop().await;
        std::fs::remove_dir_all(arcade.data()).unwrap();
        std::fs::create_dir(arcade.data()).unwrap();
        let stored = Path::new("tests/fixtures").join(name).join("arcade.db");
        std::fs::copy(stored, arcade.data().join("arcade.db")).unwrap();
        // A match between two people is called off after a week.
        let recent = "UPDATE matches SET touched = unixepoch() * 1000";
        arcade.database().execute(recent, []).unwrap();
        arcade.run();
        arcade
    }

    /// The one value that a query gives.
    pub fn stored<T: rusqlite::types::FromSql>(&self, sql: &str) -> T {
        self.database()
            .query_row(sql, [], |row| row.get(0))
            .unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap()
    }

    pub fn admin(&self, words: &str) -> Finished {
        finish(
            self.command()
                .arg("admin")
                .args(shlex::split(words).unwrap()),
        )
    }

    pub fn database(&self) -> rusqlite::Connection {
        let connection =
            rusqlite::Connection::open(Path::new(&self.data()).join("arcade.db")).unwrap();
        connection.busy_timeout(super::PATIENCE).unwrap();
        connection
    }

    /// Connects with a key that belongs to this name alone.
    pub async fn player(&self, name: &str) -> Client {
        self.login(name, Proof::Key(key_of(name).into())).await
    }

    /// Imports a class list, and returns the new accounts' slips.
    pub fn roster(&self, csv: &str) -> Vec<Value> {
        std::fs::write(self.path("roster.csv"), csv).unwrap();
        let output = self.admin("roster import roster.csv --json").ok();
        output
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect()
    }

    pub async fn pupil(&self, slip: &Value) -> Client {
        self.login(
            text(&slip["name"]),
            Proof::Password(text(&slip["password"]).into()),
        )
        .await
    }

    pub async fn teacher(&self, name: &str, class: &str) -> Client {
        let client = self.player(name).await;
        client.whoami().await;
        self.admin(&format!("grant {name} teacher --class {class}"))
            .ok();
        client
    }

    /// Makes a tournament, and returns its code.
    pub fn tournament(&self, words: &str) -> String {
        text(
            &self
                .admin(&format!("tournament create {words} --json"))
                .rows()[0]["code"],
        )
        .into()
    }

    pub async fn guest(&self) -> Client {
        self.login("guest", Proof::Nothing).await
    }

    pub async fn login(&self, user: &str, proof: Proof) -> Client {
        Client::connect(self.port, user, proof).await.unwrap()
    }
}

impl Drop for Arcade {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            let _ = child.wait();
        }
        let log = self.log();
        assert!(
            std::thread::panicking()
                || log.matches("panicked").count() == log.matches("on purpose").count(),
            "{log}"
        );
        if std::thread::panicking() {
            eprintln!("The server's log:\n{log}");
        }
    }
}
