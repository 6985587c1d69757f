use super::{eventually, http};
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

static COUNT: AtomicU32 = AtomicU32::new(0);

/// Deleted when dropped.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn fresh() -> Self {
        let name = format!("emberdeep-{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed));
        let path = std::env::temp_dir().join(name);
        std::fs::create_dir(&path).unwrap();
        Self(path)
    }

    pub fn file(&self, name: &str) -> String {
        self.0.join(name).to_str().unwrap().into()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.0);
    }
}

/// Below those that the system hands out, so that nothing takes it while its server is down.
pub fn free_port() -> u16 {
    let next = || 20_000 + ((std::process::id() % 40) * 250 + COUNT.fetch_add(1, Relaxed)) as u16;
    std::iter::repeat_with(next)
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}

/// Cargo puts it one folder above a test or an example.
pub fn program() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().with_file_name("emberdeep-server")
}

pub fn run(arguments: &[&str]) -> Output {
    Command::new(program()).args(arguments).output().unwrap()
}

/// Killed when dropped.
pub struct Server {
    pub port: u16,
    pub database: String,
    pub folder: Folder,
    /// A command that is given the server's own to run.
    pub wrapper: Vec<String>,
    flags: Vec<String>,
    child: Option<Child>,
}

impl Server {
    /// Not yet started.
    pub fn prepare(flags: &[&str]) -> Self {
        let (folder, flags) = (Folder::fresh(), flags.iter().map(|&flag| flag.into()).collect());
        let database = folder.file("tables.db");
        Self { port: free_port(), database, folder, wrapper: Vec::new(), flags, child: None }
    }

    pub fn sqlite(flags: &[&str]) -> Self {
        let mut server = Self::prepare(flags);
        server.start();
        server
    }

    pub fn on(database: &str, flags: &[&str]) -> Self {
        let mut server = Self::prepare(flags);
        server.database = database.into();
        server.start();
        server
    }

    pub fn start(&mut self) {
        let log = std::fs::File::options().create(true).append(true).open(self.folder.file("log"));
        let mut words = self.wrapper.iter().map(PathBuf::from).chain([program()]);
        let child = Command::new(words.next().unwrap())
            .args(words)
            .args([
                "--log",
                "debug",
                "--port",
                &self.port.to_string(),
                "--database",
                &self.database,
            ])
            .args(&self.flags)
            .stdout(Stdio::piped())
            .stderr(log.unwrap())
            .spawn();
        let (child, mut line) = (self.child.insert(child.unwrap()), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert_eq!(
            line,
            format!("Emberdeep is at http://localhost:{}/\n", self.port),
            "{}",
            self.log()
        );
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            _ = child.kill();
            _ = child.wait();
        }
    }

    pub fn terminate(&self) {
        let status =
            Command::new("sh").args(["-c", &format!("kill -TERM {}", self.pid())]).status();
        assert!(status.unwrap().success());
    }

    pub async fn exit(&mut self) -> ExitStatus {
        let child = self.child.as_mut().unwrap();
        eventually("the server stopped", async || child.try_wait().unwrap().is_some()).await;
        self.child.take().unwrap().wait().unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.file("log")).unwrap_or_default()
    }

    /// All that it has written: its log, and its database if that is a file.
    pub fn has_written(&self, secret: &str) -> bool {
        let files = std::fs::read_dir(&self.folder.0).unwrap();
        let mut contents = files.filter_map(|file| std::fs::read(file.unwrap().path()).ok());
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains(secret))
    }

    pub async fn metric(&self, name: &str) -> u64 {
        let text = http(self.port, "GET /metrics", &[], b"").await.text();
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("emberdeep_{name} ")));
        value.unwrap().parse().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("{}", self.log().lines().rev().take(12).collect::<Vec<_>>().join("\n"));
        } else {
            assert!(!self.log().contains("panicked"), "{}", self.log());
        }
    }
}
