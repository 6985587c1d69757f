//! Flags, each of which is also an environment variable.

use clap::{Args, Parser, Subcommand};
use log::LevelFilter;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;

/// Serves Emberdeep's site and its tables.
#[derive(Parser)]
#[command(name = "emberdeep-server", version)]
pub struct Cli {
    /// An SQLite file, which is made if it is missing, or a postgres:// address
    #[arg(long, global = true, default_value = "emberdeep.db", value_name = "FILE|URL")]
    #[arg(env = "EMBERDEEP_DATABASE", hide_env_values = true)]
    pub(crate) database: String,

    /// How much to log: off, error, warn, info or debug
    #[arg(
        long,
        global = true,
        env = "EMBERDEEP_LOG",
        default_value = "info",
        value_name = "LEVEL"
    )]
    #[arg(value_parser = |level: &str| level.parse::<LevelFilter>().map_err(|_| "no such level"))]
    pub log: LevelFilter,

    #[command(flatten)]
    pub(crate) settings: Settings,

    #[command(subcommand)]
    pub(crate) task: Option<Task>,
}

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Copies the database, as it is at one moment, to a new SQLite file. Servers can go on running
    Backup { file: PathBuf },
    /// Copies a backup into a database that has no tables yet
    Restore { file: PathBuf },
}

#[derive(Args)]
pub(crate) struct Settings {
    /// 0 takes any that is free
    #[arg(long, env = "EMBERDEEP_PORT", default_value_t = 8080)]
    pub port: u16,

    /// The address to listen on. 0.0.0.0 also serves other machines
    #[arg(long, env = "EMBERDEEP_HOST", default_value = "127.0.0.1")]
    pub host: IpAddr,

    /// The built site [default: the folder "site" beside this program]
    #[arg(long, env = "EMBERDEEP_SITE", value_name = "FOLDER")]
    pub site: Option<PathBuf>,

    /// Another site whose pages may open sockets here, as https://example.org
    #[arg(long = "origin", env = "EMBERDEEP_ORIGINS", value_name = "ORIGIN")]
    #[arg(value_delimiter = ',', value_parser = origin)]
    pub origins: Vec<String>,

    /// Take a player's address from the end of X-Forwarded-For
    #[arg(long, env = "EMBERDEEP_TRUST_PROXY")]
    pub trust_proxy: bool,

    /// A mailto: or https: address at which push services can reach you [default: the page's origin]
    #[arg(long, env = "EMBERDEEP_PUSH_CONTACT", value_name = "ADDRESS")]
    pub push_contact: Option<String>,

    /// A push service to accept besides the browsers' own, as https://push.example.org
    #[arg(long = "push-service", env = "EMBERDEEP_PUSH_SERVICES", value_name = "ORIGIN")]
    #[arg(value_delimiter = ',', value_parser = origin)]
    pub push_services: Vec<String>,

    /// Milliseconds between the bot's moves
    #[arg(long, env = "EMBERDEEP_BOT_PACE", default_value_t = 700, value_name = "MS")]
    pub bot_pace: u32,

    /// Past this, no new table is made. New cookie copies stop at three quarters of it
    #[arg(long, env = "EMBERDEEP_MAX_DATABASE_MB", default_value_t = 4096, value_name = "N")]
    pub max_database_mb: u32,

    /// New tables an hour from one address
    #[arg(long, env = "EMBERDEEP_TABLES_AN_HOUR", default_value = "200", value_name = "N")]
    pub tables_an_hour: NonZeroU32,

    /// Open sockets from one address. It may open four times as many in a minute
    #[arg(long, env = "EMBERDEEP_SOCKETS_AN_ADDRESS", default_value = "500", value_name = "N")]
    pub sockets_an_address: NonZeroU32,

    /// From one player, who may send five times as many at once
    #[arg(long, env = "EMBERDEEP_MESSAGES_A_SECOND", default_value = "50", value_name = "N")]
    pub messages_a_second: NonZeroU32,
}

fn origin(text: &str) -> Result<String, &'static str> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let host = origin.strip_prefix("https://").or(origin.strip_prefix("http://"));
    match host {
        Some(host) if !host.is_empty() && !host.contains(['/', '?', '#', '@', '*']) => Ok(origin),
        _ => Err("an origin is a scheme, a host and perhaps a port, as https://example.org"),
    }
}
