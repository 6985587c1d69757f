//! Web Push, to a mock service that checks and opens it as a real one and its browser would.

use crate::support::{PATIENCE, Page, Server, fight, fresh, http};
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use emberdeep_protocol::{Presence, Request, Subscription};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::signature::{self, ECDSA_P256_SHA256_FIXED};
use ring::{aead, hkdf, rand::SystemRandom};
use serde_json::Value;

struct Length(usize);

impl hkdf::KeyType for Length {
    fn len(&self) -> usize {
        self.0
    }
}

fn derive(salt: &[u8], source: &[u8], purpose: &[&[u8]], length: usize) -> Vec<u8> {
    let (key, mut bytes) =
        (hkdf::Salt::new(hkdf::HKDF_SHA256, salt).extract(source), vec![0; length]);
    key.expand(purpose, Length(length)).unwrap().fill(&mut bytes).unwrap();
    bytes
}

fn open(body: &[u8], key: EphemeralPrivateKey, auth: &[u8]) -> Value {
    let (own, salt, sender) = (key.compute_public_key().unwrap(), &body[..16], &body[21..86]);
    let shared =
        agree_ephemeral(key, &UnparsedPublicKey::new(&ECDH_P256, sender), <[u8]>::to_vec).unwrap();
    let source = derive(auth, &shared, &[b"WebPush: info\0", own.as_ref(), sender], 32);
    let key = derive(salt, &source, &[b"Content-Encoding: aes128gcm\0"], 16);
    let nonce = derive(salt, &source, &[b"Content-Encoding: nonce\0"], 12);
    let key = aead::LessSafeKey::new(aead::UnboundKey::new(&aead::AES_128_GCM, &key).unwrap());
    let (nonce, mut record) =
        (aead::Nonce::try_assume_unique_for_key(&nonce).unwrap(), body[86..].to_vec());
    let text = key.open_in_place(nonce, aead::Aad::empty(), &mut record).unwrap();
    serde_json::from_slice(text.strip_suffix(&[2]).unwrap()).unwrap()
}

#[tokio::test]
async fn an_absent_player_is_sent_their_turn_until_the_service_forgets_them() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    let (sender, mut pushes) = tokio::sync::mpsc::unbounded_channel();
    let take = move |headers: HeaderMap, body: Bytes| async move {
        sender.send((headers, body)).unwrap();
        StatusCode::GONE
    };
    let service = axum::Router::new().route("/send/one", axum::routing::post(take));
    tokio::spawn(async { axum::serve(listener, service).await });
    let server =
        Server::sqlite(&["--push-service", &origin, "--push-contact", "mailto:host@example.test"]);
    let (mut host, mut guest, invitation) = Page::pair([server.port; 2], &fight()).await;

    let (key, auth) =
        (EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new()).unwrap(), fresh());
    let at = |endpoint| {
        let p256dh = BASE64.encode(key.compute_public_key().unwrap());
        Request::Notify(Some(Subscription { endpoint, p256dh, auth: BASE64.encode(auth) }))
    };
    guest.replica.ask(at(format!("http://127.0.0.1:{}/healthz", server.port)));
    assert!(guest.refusal().await.contains("push service"));
    guest.replica.ask(at(format!("{origin}/send/one")));
    guest.replica.attend(false);
    guest.flush().await;
    let them = |page: &Page| page.replica.company().player(2).unwrap().clone();
    host.until(|it| them(it).is_notified && them(it).presence == Presence::Away).await;
    host.pass().await;

    let (headers, body) = tokio::time::timeout(PATIENCE, pushes.recv()).await.unwrap().unwrap();
    let notice = open(&body, key, &auth);
    assert_eq!(
        notice["body"],
        format!("{} is up in {}.", host.game().party()[1].name(), host.game().name())
    );
    assert_eq!(notice["table"], invitation.table.as_str());
    let vapid = headers["authorization"].to_str().unwrap().strip_prefix("vapid t=").unwrap();
    let (token, public) = vapid.split_once(", k=").unwrap();
    assert_eq!(public, http(server.port, "GET /api/push-key", &[], b"").await.text());
    let ((signed, seal), bytes) =
        (token.rsplit_once('.').unwrap(), |text| BASE64.decode(text).unwrap());
    let public = signature::UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, bytes(public));
    public.verify(signed.as_bytes(), &bytes(seal)).unwrap();
    let claims: Value = serde_json::from_slice(&bytes(signed.split_once('.').unwrap().1)).unwrap();
    assert_eq!([&claims["aud"], &claims["sub"]], [&origin[..], "mailto:host@example.test"]);
    host.until(|it| !them(it).is_notified).await;
}
