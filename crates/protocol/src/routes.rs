//! The server's addresses, relative to its root.

/// The server adds `<meta name="table-server" content="./">` to the page. Without it there is no server to ask.
pub const SERVER_META: &str = "table-server";

/// The page again, under a name that no earlier release has cached. Links put a [`Ticket`](crate::Ticket) after its
/// `#`: an invitation as `table=`, and a player's own place as `seat=`.
pub const JOIN: &str = "join.html";

/// All of a table's traffic, as JSON text. A page opens it at [`socket`].
pub const SOCKET: &str = "api/socket";

/// A page that `uploads` a save says so, since its first message may be far longer than any other.
pub fn socket(uploads: bool) -> String {
    format!("{SOCKET}?release={}{}", crate::release(), if uploads { "&upload" } else { "" })
}

/// The copy that outlives a wiped browser, which is any bytes.
///
/// - `GET` sets or renews the cookie. It answers 200 with the copy, or 204 if there is none.
/// - `HEAD` is the same, without the copy.
/// - `PUT` replaces it. With no cookie, or while it is switched off, it stores nothing and says [`COPY_OFF`].
/// - `DELETE` deletes it and switches it off, and `POST` switches it on again.
pub const COPY: &str = "api/copy";

/// On every answer from [`COPY`]: [`COPY_ON`] or [`COPY_OFF`]. A cookie of this name, which the page can read, is on
/// while there is a copy.
pub const COPY_HEADER: &str = "emberdeep-copy";
pub const COPY_ON: &str = "on";
pub const COPY_OFF: &str = "off";

/// `GET` gives the `applicationServerKey` for Web Push, in base64url. A push is JSON: `{title, body, table}`.
pub const PUSH_KEY: &str = "api/push-key";
