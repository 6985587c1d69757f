//! `emberdeep-server`: the site and its tables, from one program.

use clap::Parser;
use emberdeep_server::{Cli, run};
use std::process::ExitCode;

#[tokio::main]
async fn main() -> ExitCode {
    let cli = Cli::parse();
    // Only our own lines: a library's may quote a message, and so a secret.
    env_logger::Builder::new()
        .filter_module("emberdeep_server", cli.log)
        .format_target(false)
        .init();
    match run(cli).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("emberdeep-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}
