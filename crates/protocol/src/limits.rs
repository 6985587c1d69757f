//! The limits that the page and the server both know. Those that a host can change are the server's flags.

/// A message from a page, unless it carries a save.
pub const MAX_MESSAGE_BYTES: usize = 4096;
/// A message that carries a save.
pub const MAX_UPLOAD_BYTES: usize = 2 << 20;
/// The copy of a browser's slots and profile.
pub const MAX_COPY_BYTES: usize = 4 << 20;
pub const MAX_PLAYER_NAME_CHARS: usize = 24;
/// Watchers count.
pub const MAX_PLAYERS: usize = 16;
/// One more closes that player's oldest.
pub const MAX_SOCKETS_A_PLAYER: usize = 4;
/// Orders sent and not yet answered. More wait in the replica.
pub const WINDOW: usize = 32;

/// How often a page calls [`Replica::tick`](crate::Replica::tick).
pub const TICK_SECONDS: u64 = 5;
/// A proposal waits this long for a player who has just dropped, who may only be reloading.
pub const GRACE_SECONDS: u64 = 5;
/// After this long away, a player's heroes can be taken.
pub const GONE_SECONDS: u64 = 60;
pub const CODE_MINUTES: u64 = 15;
/// From a table's last change, or a copy's last visit.
pub const KEPT_DAYS: u64 = 366;
