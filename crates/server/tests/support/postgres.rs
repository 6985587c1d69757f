use super::{Folder, free_port};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65_534;

/// A cluster of its own, which is stopped and deleted when dropped.
pub struct Postgres {
    pub port: u16,
    pub folder: Folder,
    /// More settings, as `-c name=value`.
    pub settings: String,
    is_root: bool,
}

/// On the `PATH`, or where Debian keeps it.
fn find(name: &str) -> PathBuf {
    let debian = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders =
        debian.map(|version| version.path().join("bin")).chain(std::env::split_paths(&path));
    let folder = folders.find(|folder| folder.join("initdb").exists());
    folder.expect("PostgreSQL is needed: `make test-tools` installs it").join(name)
}

impl Postgres {
    pub fn fresh() -> Self {
        let folder = Folder::fresh();
        let is_root = folder.0.metadata().unwrap().uid() == 0;
        let postgres = Self { port: free_port(), folder, settings: String::new(), is_root };
        postgres.own(&postgres.folder.file(""));
        let flags =
            ["--no-sync", "--auth=trust", "--username=emberdeep", "--encoding=UTF8", "--locale=C"];
        assert!(postgres.tool("initdb", &flags), "initdb failed");
        postgres.start();
        postgres
    }

    pub fn own(&self, file: &str) {
        chown(file, self.is_root.then_some(NOBODY), None).unwrap();
    }

    fn tool(&self, name: &str, arguments: &[&str]) -> bool {
        let mut command = Command::new(find(name));
        if self.is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.args(arguments).env("PGDATA", self.folder.file("data")).current_dir(&self.folder.0);
        command.stdout(Stdio::null()).status().is_ok_and(|status| status.success())
    }

    pub fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k '' {}", self.port, self.settings);
        assert!(
            self.tool("pg_ctl", &["start", "-w", "-l", "log", "-o", &options]),
            "PostgreSQL did not start"
        );
    }

    /// With no checkpoint, as in a crash.
    pub fn stop(&self) {
        self.tool("pg_ctl", &["stop", "-w", "-m", "immediate"]);
    }

    pub fn url(&self) -> String {
        format!("postgres://emberdeep:hunter2@127.0.0.1:{}/postgres", self.port)
    }

    /// A second database, which is empty.
    pub fn other_url(&self) -> String {
        assert!(self.tool(
            "createdb",
            &["-h", "127.0.0.1", "-p", &self.port.to_string(), "-U", "emberdeep", "other"]
        ));
        format!("postgres://emberdeep@127.0.0.1:{}/other", self.port)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}
