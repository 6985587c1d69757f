//! What the database holds. Times are milliseconds since 1970.

/// Only ever added to. PostgreSQL leaves out `WITHOUT ROWID`.
pub const MIGRATIONS: &[&str] = &["
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, rev BIGINT NOT NULL, touched BIGINT NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE snapshots (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        rev BIGINT NOT NULL, body TEXT NOT NULL
    );
    CREATE TABLE log (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        rev BIGINT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (table_id, rev)
    ) WITHOUT ROWID;
    CREATE TABLE codes (
        table_id TEXT NOT NULL, player BIGINT NOT NULL, hash TEXT NOT NULL,
        invitation TEXT NOT NULL, expires BIGINT NOT NULL, PRIMARY KEY (table_id, player)
    );
    CREATE INDEX codes_by_hash ON codes (hash);
    CREATE TABLE copies (
        owner TEXT PRIMARY KEY, touched BIGINT NOT NULL, body BYTEA NOT NULL
    );
    CREATE TABLE settings (name TEXT PRIMARY KEY, value BYTEA NOT NULL);
    CREATE TABLE nodes (id BIGINT PRIMARY KEY, expires BIGINT NOT NULL);
    CREATE TABLE attendance (
        table_id TEXT NOT NULL, node BIGINT NOT NULL, players TEXT NOT NULL,
        PRIMARY KEY (table_id, node)
    )
"];

/// How to read and write all that outlasts a restart, each table after those that it refers to.
pub const LASTING: [(&str, &str); 5] = [
    ("SELECT id, rev, touched FROM tables", "INSERT INTO tables VALUES ($1, $2, $3)"),
    ("SELECT table_id, rev, body FROM snapshots", "INSERT INTO snapshots VALUES ($1, $2, $3)"),
    ("SELECT table_id, rev, body FROM log", "INSERT INTO log VALUES ($1, $2, $3)"),
    ("SELECT owner, touched, body FROM copies", "INSERT INTO copies VALUES ($1, $2, $3)"),
    ("SELECT name, value FROM settings", "INSERT INTO settings VALUES ($1, $2)"),
];
