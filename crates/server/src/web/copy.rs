//! The copy of a browser's saves, under a cookie that outlives its storage.
//!
//! A copy holds the keys to its player's tables. So it is sealed with a key made from the cookie, of which the database
//! has only a hash.

use super::UNCACHED;
use super::visitor::Visitor;
use crate::node::Node;
use crate::now;
use crate::secrets::{hash, random};
use anyhow::{Context, Result};
use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use emberdeep_protocol::Secret;
use emberdeep_protocol::limits::MAX_COPY_BYTES;
use emberdeep_protocol::routes::{COPY_HEADER, COPY_OFF, COPY_ON};
use headers::{Cookie, HeaderMapExt};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::hkdf::{HKDF_SHA256, Salt};
use std::sync::Arc;
use std::time::Duration;

const COOKIE: &str = "emberdeep-owner";
/// The longest that a browser allows.
const COOKIE_SECONDS: u32 = 400 * 86_400;
const UPLOAD_TIME: Duration = Duration::from_secs(120);

pub async fn answer(
    State(node): State<Arc<Node>>,
    visitor: Visitor,
    method: Method,
    headers: HeaderMap,
    body: Body,
) -> Response {
    // Another site's request comes without the cookie, and a new one would take the old one's place.
    let is_cross_site = headers.get("sec-fetch-site").is_some_and(|it| it == "cross-site");
    let is_navigation =
        headers.get_all(header::ACCEPT).iter().any(|it| it.as_bytes().starts_with(b"text/html"));
    if visitor.is_foreign || is_cross_site || is_navigation {
        return (StatusCode::FORBIDDEN, "A copy is only for this server's own page.\n")
            .into_response();
    }
    let cookies = headers.typed_get::<Cookie>();
    let cookie = cookies.as_ref().and_then(|all| all.get(COOKIE));
    match carry_out(&node, &visitor, method, cookie, body).await {
        Ok(response) => {
            ([UNCACHED, (header::X_CONTENT_TYPE_OPTIONS, "nosniff")], response).into_response()
        }
        Err(error) => {
            log::warn!("a cookie copy failed: {error:#}");
            (StatusCode::SERVICE_UNAVAILABLE, "The server cannot reach its copies just now.\n")
                .into_response()
        }
    }
}

async fn carry_out(
    node: &Node,
    visitor: &Visitor,
    method: Method,
    cookie: Option<&str>,
    body: Body,
) -> Result<Response> {
    let secret = cookie.and_then(|value| Secret::try_from(value.to_owned()).ok());
    let saying = |state| [(HeaderName::from_static(COPY_HEADER), state)];
    // The second is for the page to read: a wiped one learns from it that it has a copy to wait for.
    let setting = |owner: &str, has_copy: bool| {
        let secure = if visitor.is_https { "; Secure" } else { "" };
        let terms = format!("Max-Age={COOKIE_SECONDS}; SameSite=Strict{secure}");
        let state = if has_copy { COPY_ON } else { COPY_OFF };
        AppendHeaders([
            (header::SET_COOKIE, format!("{COOKIE}={owner}; HttpOnly; {terms}")),
            (header::SET_COOKIE, format!("{COPY_HEADER}={state}; Path=/; {terms}")),
        ])
    };
    let off =
        || (StatusCode::NO_CONTENT, saying(COPY_OFF), setting(COPY_OFF, false), ()).into_response();
    Ok(match (method, secret) {
        (Method::GET | Method::HEAD, None) if cookie == Some(COPY_OFF) => off(),
        (method @ (Method::GET | Method::HEAD | Method::POST), secret) => {
            let (copy, secret) = match secret {
                Some(secret) => (visit(node, &secret, method == Method::GET).await?, secret),
                None => (None, Secret::new(random()?)),
            };
            let status = if copy.is_some() { StatusCode::OK } else { StatusCode::NO_CONTENT };
            let cookies = setting(secret.as_str(), copy.is_some());
            (status, saying(COPY_ON), cookies, copy.unwrap_or_default()).into_response()
        }
        (Method::PUT, Some(secret)) => match put(node, visitor, secret.clone(), body).await? {
            (StatusCode::NO_CONTENT, _) => {
                (StatusCode::NO_CONTENT, saying(COPY_ON), setting(secret.as_str(), true), ())
                    .into_response()
            }
            refusal => refusal.into_response(),
        },
        (Method::PUT, None) => (StatusCode::NO_CONTENT, saying(COPY_OFF)).into_response(),
        (Method::DELETE, secret) => {
            if let Some(secret) = secret {
                node.store.delete_copy(&hash(&secret).0).await?;
            }
            off()
        }
        _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    })
}

/// The copy, if there is one. It is left empty unless it `is_wanted`.
async fn visit(node: &Node, secret: &Secret, is_wanted: bool) -> Result<Option<Vec<u8>>> {
    let owner = hash(secret).0;
    if node.store.copy_bytes(&owner).await?.is_none() {
        return Ok(None);
    }
    // A full disk must not keep a player from their saves.
    _ = node.store.touch_copy(&owner, now()).await;
    if !is_wanted {
        return Ok(Some(Vec::new()));
    }
    let (sealed, secret) = (node.store.copy(&owner).await?, secret.clone());
    let opened = node.labour(move || sealed.map(|sealed| open(&secret, sealed)).transpose()).await;
    opened.context("opening it failed")?
}

async fn put(
    node: &Node,
    visitor: &Visitor,
    secret: Secret,
    body: Body,
) -> Result<(StatusCode, &'static str)> {
    let refuse = |status, why| {
        node.metrics.over_limit.add(1);
        Ok((status, why))
    };
    let too_large = || refuse(StatusCode::PAYLOAD_TOO_LARGE, "A copy can be at most 4 MB.\n");
    let too_fast = || refuse(StatusCode::TOO_MANY_REQUESTS, "Too many copies at once.\n");
    let (owner, length) =
        (hash(&secret), body.size_hint().upper().unwrap_or(MAX_COPY_BYTES as u64));
    if length > MAX_COPY_BYTES as u64 {
        return too_large();
    }
    let room = node.limits.incoming_copies.try_acquire_many(length as u32);
    if room.is_err() || node.limits.message(&owner).is_err() {
        return too_fast();
    }
    let Ok(received) = tokio::time::timeout(UPLOAD_TIME, to_bytes(body, MAX_COPY_BYTES)).await
    else {
        return refuse(StatusCode::REQUEST_TIMEOUT, "The copy took too long to arrive.\n");
    };
    let Ok(text) = received else { return too_large() };
    let sealed = node.labour(move || seal(&secret, &text)).await.context("sealing it failed")??;
    let before = node.store.copy_bytes(&owner.0).await?;
    // A player with a copy keeps it up to date for as long as tables can be made.
    let quarters = if before.is_some() { 4 } else { 3 };
    let most = (u64::from(node.settings.max_database_mb) << 20) / 4 * quarters;
    let growth = sealed.len().saturating_sub(before.unwrap_or(0));
    if growth > 0 && node.metrics.database_bytes.get() >= most {
        return refuse(StatusCode::INSUFFICIENT_STORAGE, "The server has no room for this copy.\n");
    }
    if !node.limits.allows_copy_growth(visitor.address, growth) {
        return too_fast();
    }
    node.store.put_copy(&owner.0, sealed, now()).await?;
    Ok((StatusCode::NO_CONTENT, ""))
}

fn key(secret: &Secret) -> Result<LessSafeKey> {
    let source = Salt::new(HKDF_SHA256, COOKIE.as_bytes()).extract(secret.as_str().as_bytes());
    let key = source.expand(&[], &CHACHA20_POLY1305).ok().context("no key can be made")?;
    Ok(LessSafeKey::new(UnboundKey::from(key)))
}

/// Encrypted, and followed by its nonce.
fn seal(secret: &Secret, text: &[u8]) -> Result<Vec<u8>> {
    let (mut sealed, nonce) = (text.to_vec(), random::<NONCE_LEN>()?);
    let done = key(secret)?.seal_in_place_append_tag(
        Nonce::assume_unique_for_key(nonce),
        Aad::empty(),
        &mut sealed,
    );
    done.ok().context("it cannot be sealed")?;
    sealed.extend(nonce);
    Ok(sealed)
}

fn open(secret: &Secret, mut sealed: Vec<u8>) -> Result<Vec<u8>> {
    let (body, nonce) = sealed.split_last_chunk_mut().context("it is cut short")?;
    let text = key(secret)?.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), body);
    Ok(text.ok().context("it is damaged")?.to_vec())
}
