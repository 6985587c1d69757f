//! Freezes a database and a transcript beside the latest edition, for later releases to be tested against.
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a tool for developers")]

#[path = "../tests/support/mod.rs"]
mod support;

#[tokio::main]
async fn main() {
    let folder = std::path::PathBuf::from(format!(
        "editions/{}",
        emberdeep_rules::Edition::current().number()
    ));
    assert!(folder.exists(), "release the edition first");
    support::freeze(&folder).await;
}
