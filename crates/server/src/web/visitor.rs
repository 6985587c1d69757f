//! Who a request is from.

use crate::limits::Address;
use crate::node::Node;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

pub struct Visitor {
    pub address: Address,
    /// Of the page that made the request. A program that is not a browser names none, and has no player to impersonate.
    pub origin: Option<String>,
    /// The page is not one of this server's own.
    pub is_foreign: bool,
    pub is_https: bool,
}

/// The last of a list, which is what the nearest proxy wrote.
fn last<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    Some(headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim())
}

impl Visitor {
    fn of(headers: &HeaderMap, peer: IpAddr, trusts_proxy: bool) -> Self {
        let forwarded = |name| last(headers, name).filter(|_| trusts_proxy);
        let address = forwarded("x-forwarded-for").and_then(|it| it.parse().ok()).unwrap_or(peer);
        let host = forwarded("x-forwarded-host").or(last(headers, "host")).unwrap_or_default();
        let origin =
            headers.get("origin").map(|it| it.to_str().unwrap_or("null").to_ascii_lowercase());
        let is_own = |origin: &str| {
            origin.split_once("://").is_some_and(|(_, it)| it.eq_ignore_ascii_case(host))
        };
        Self {
            address: address.into(),
            is_foreign: origin.as_deref().is_some_and(|origin| !is_own(origin)),
            is_https: forwarded("x-forwarded-proto") == Some("https"),
            origin,
        }
    }
}

impl FromRequestParts<Arc<Node>> for Visitor {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, node: &Arc<Node>) -> Result<Self, StatusCode> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.ok_or(StatusCode::INTERNAL_SERVER_ERROR)?.ip();
        Ok(Self::of(&parts.headers, peer, node.settings.trust_proxy))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::Ipv4Addr;

    fn visitor(headers: &[(&'static str, &str)], trusts_proxy: bool) -> Visitor {
        let header =
            |&(name, value): &(&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
        Visitor::of(&headers.iter().map(header).collect(), Ipv4Addr::LOCALHOST.into(), trusts_proxy)
    }

    #[test]
    fn only_a_trusted_proxy_names_the_address_and_only_with_its_own_entry() {
        let headers = [("x-forwarded-for", "192.0.2.1, 192.0.2.2")];
        let address = |text: &str| Address::from(text.parse::<IpAddr>().unwrap());
        assert_eq!(visitor(&headers, false).address, address("127.0.0.1"));
        assert_eq!(visitor(&headers, true).address, address("192.0.2.2"));
    }

    #[test]
    fn a_page_is_ours_only_if_its_host_and_port_are() {
        let is_foreign =
            |origin| visitor(&[("host", "game.test:81"), ("origin", origin)], false).is_foreign;
        assert!(!is_foreign("http://game.test:81") && !is_foreign("https://GAME.test:81"));
        for origin in ["http://game.test", "http://game.test:81.other.test", "null", "game.test:81"]
        {
            assert!(is_foreign(origin), "{origin}");
        }
    }
}
