//! Web Push: telling a player whose page is closed that their turn has come.

mod envelope;
mod services;

use crate::secrets::base64;
use crate::store::Store;
use anyhow::{Context, Result, anyhow, bail};
use axum::body::Body;
use axum::http::{Request, StatusCode};
use emberdeep_protocol::Subscription;
use envelope::Recipient;
use hyper_util::rt::TokioIo;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use std::sync::Arc;
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::{OnceCell, Semaphore};
use tokio::time::timeout;
use tokio_rustls::TlsConnector;

const AT_ONCE: usize = 64;
const PATIENCE: Duration = Duration::from_secs(20);
/// How long a service holds a push for a phone that is off.
const KEEP_SECONDS: u32 = 3 * 86_400;
const TOKEN_SECONDS: u64 = 12 * 3600;

pub struct Pusher {
    /// Browsers subscribe to this key, so it is kept in the database.
    key: EcdsaKeyPair,
    other_services: Vec<String>,
    tls: OnceCell<TlsConnector>,
    sending: Semaphore,
}

impl Pusher {
    pub async fn new(store: &Store, other_services: Vec<String>) -> Result<Self> {
        let random = SystemRandom::new();
        let fresh =
            EcdsaKeyPair::generate_pkcs8(&ES256, &random).ok().context("no key can be made")?;
        let stored = store.setting("push-key", fresh.as_ref().into()).await?;
        let key = EcdsaKeyPair::from_pkcs8(&ES256, &stored, &random);
        let key = key.map_err(|error| anyhow!("the key for pushes is damaged: {error}"))?;
        Ok(Self { key, other_services, tls: OnceCell::new(), sending: Semaphore::new(AT_ONCE) })
    }

    pub fn public_key(&self) -> String {
        base64(self.key.public_key())
    }

    pub fn accepts(&self, subscription: &Subscription) -> bool {
        let is_known = services::known(&subscription.endpoint, &self.other_services).is_some();
        is_known && Recipient::of(subscription).is_some()
    }

    /// A push takes the place of an undelivered one with the same `topic`. False if the subscription has ended.
    pub async fn send(
        &self,
        subscription: &Subscription,
        topic: &str,
        text: &str,
        contact: Option<&str>,
    ) -> Result<bool> {
        let service = services::known(&subscription.endpoint, &self.other_services);
        let body = Recipient::of(subscription).and_then(|recipient| recipient.seal(text));
        let Some(((address, origin), body)) = service.zip(body) else { return Ok(false) };
        let request = Request::post(address.path_and_query().map_or("/", |path| path.as_str()))
            .header("host", address.authority().map_or("", |it| it.as_str()))
            .header("authorization", self.authorization(&origin, contact)?)
            .header("content-type", "application/octet-stream")
            .header("content-encoding", "aes128gcm")
            .header("ttl", KEEP_SECONDS)
            .header("urgency", "high")
            .header("topic", topic)
            .body(Body::from(body))?;
        let (host, is_https) = (address.host().unwrap_or_default(), origin.starts_with("https:"));
        let sent = async {
            let _permit = self.sending.acquire().await?;
            let port = address.port_u16().unwrap_or(if is_https { 443 } else { 80 });
            let stream = TcpStream::connect((host, port)).await?;
            if !is_https {
                return post(stream, request).await;
            }
            let connector =
                async || crate::tls::client_config().map(|it| TlsConnector::from(Arc::new(it)));
            let tls = self.tls.get_or_try_init(connector).await?;
            post(tls.connect(host.to_owned().try_into()?, stream).await?, request).await
        };
        match timeout(PATIENCE, sent).await?.with_context(|| format!("at {host}"))? {
            StatusCode::NOT_FOUND | StatusCode::GONE => Ok(false),
            status if status.is_success() => Ok(true),
            status => bail!("{host} answered {status}"),
        }
    }

    /// VAPID, from RFC 8292.
    fn authorization(&self, service: &str, contact: Option<&str>) -> Result<String> {
        let mut claims =
            serde_json::json!({ "aud": service, "exp": crate::now() / 1000 + TOKEN_SECONDS });
        if let Some(contact) = contact {
            claims["sub"] = contact.into();
        }
        let token = [r#"{"typ":"JWT","alg":"ES256"}"#, &claims.to_string()].map(base64).join(".");
        let signature = self.key.sign(&SystemRandom::new(), token.as_bytes());
        let signature = base64(signature.ok().context("it cannot be signed")?);
        Ok(format!("vapid t={token}.{signature}, k={}", self.public_key()))
    }
}

/// It follows no redirect.
async fn post(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    request: Request<Body>,
) -> Result<StatusCode> {
    let (mut sender, connection) =
        hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
    let driven = async {
        _ = connection.await;
        std::future::pending().await
    };
    tokio::select! {
        response = sender.send_request(request) => Ok(response?.status()),
        never = driven => never,
    }
}
