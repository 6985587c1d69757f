//! Counts, in Prometheus's text format.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const COMMIT_SECONDS: [f64; 8] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 1.0, f64::INFINITY];

#[derive(Default)]
pub struct Count(AtomicU64);

impl Count {
    pub fn add(&self, more: u64) {
        self.0.fetch_add(more, Relaxed);
    }

    pub fn set(&self, value: u64) {
        self.0.store(value, Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub struct Metrics {
    pub orders: Count,
    pub tables_made: Count,
    pub differences: Count,
    pub conflicts: Count,
    pub store_errors: Count,
    pub over_limit: Count,
    pub slow_readers: Count,
    pub pushes: Count,
    pub push_errors: Count,
    pub database_bytes: Count,
    commits: [Count; COMMIT_SECONDS.len()],
    commit_micros: Count,
}

impl Metrics {
    pub fn committed(&self, took: Duration) {
        let bucket = COMMIT_SECONDS.partition_point(|&most| most < took.as_secs_f64());
        self.commits[bucket].add(1);
        self.commit_micros.add(took.as_micros() as u64);
    }

    pub fn text(&self, sockets: usize, tables: usize) -> String {
        let mut text = String::new();
        for (name, help, value) in [
            ("sockets", "Open sockets.", sockets as u64),
            ("open_tables", "Tables in memory.", tables as u64),
            ("database_bytes", "What the database holds.", self.database_bytes.get()),
            ("orders_total", "Orders stored.", self.orders.get()),
            ("tables_made_total", "New tables.", self.tables_made.get()),
            ("differences_total", "Pages whose game differed.", self.differences.get()),
            ("conflicts_total", "Writes that lost to another node's.", self.conflicts.get()),
            ("store_errors_total", "Failed reads and writes of tables.", self.store_errors.get()),
            ("over_limit_total", "Refusals for passing a limit.", self.over_limit.get()),
            ("slow_readers_total", "Sockets dropped for not reading.", self.slow_readers.get()),
            ("pushes_total", "Pushes delivered.", self.pushes.get()),
            ("push_errors_total", "Pushes that failed.", self.push_errors.get()),
        ] {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            let name = format!("emberdeep_{name}");
            _ = writeln!(text, "# HELP {name} {help}\n# TYPE {name} {kind}\n{name} {value}");
        }
        let (name, mut count) = ("emberdeep_commit_seconds", 0);
        _ = writeln!(text, "# HELP {name} Time to store a change.\n# TYPE {name} histogram");
        for (most, commits) in COMMIT_SECONDS.iter().zip(&self.commits) {
            count += commits.get();
            let most = if most.is_finite() { most.to_string() } else { "+Inf".into() };
            _ = writeln!(text, "{name}_bucket{{le=\"{most}\"}} {count}");
        }
        let seconds = self.commit_micros.get() as f64 / 1e6;
        _ = writeln!(text, "{name}_sum {seconds}\n{name}_count {count}");
        text
    }
}
