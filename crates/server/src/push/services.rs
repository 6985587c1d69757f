//! Where a push may be sent. A page names the address, so anything else would let it aim the server at any host.

use axum::http::Uri;

/// Chrome's and its relatives', Firefox's, Safari's and Edge's. A leading dot stands for any subdomain.
const HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

/// The address and its origin, if it is a known service's or at one of the `others`.
pub fn known(endpoint: &str, others: &[String]) -> Option<(Uri, String)> {
    let address: Uri = endpoint.parse().ok()?;
    let (scheme, host) =
        (address.scheme_str()?, address.authority()?.as_str().to_ascii_lowercase());
    // So with no user and no port.
    let is_a_name = host.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'.' || it == b'-');
    let is_it =
        |known: &&str| if known.starts_with('.') { host.ends_with(known) } else { host == *known };
    let origin = format!("{scheme}://{host}");
    let is_known = scheme == "https" && is_a_name && HOSTS.iter().any(is_it);
    (is_known || others.contains(&origin)).then_some((address, origin))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_services_are_known() {
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-db5p.notify.windows.com/w/?token=a",
        ] {
            assert!(known(endpoint, &[]).is_some(), "{endpoint}");
        }
    }

    #[test]
    fn nothing_else_is_unless_the_host_adds_it() {
        let others = ["http://127.0.0.1:81".to_owned()];
        assert!(known("http://127.0.0.1:81/a", &others).is_some());
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:444/a",
            "https://fcm.googleapis.com.other.test/a",
            "https://xfcm.googleapis.com/a",
            "https://fcm.googleapis.com@other.test/a",
            "https://other.test@web.push.apple.com/a",
            "https://other.test/.push.apple.com",
            "https://other.test#.push.apple.com",
            "https://other.test\\.push.apple.com/a",
            "https://notpush.apple.com/a",
            "http://127.0.0.1:811/a",
            "https://[::1]/a",
            "/a",
            "",
        ] {
            assert!(known(endpoint, &others).is_none(), "{endpoint}");
        }
    }
}
