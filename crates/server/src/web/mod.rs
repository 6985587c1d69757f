//! What is answered over HTTP.

mod copy;
mod site;
mod visitor;

pub use site::Site;

use crate::node::Node;
use crate::socket::{self, Caller};
use axum::Router;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use emberdeep_protocol::{Shut, routes};
use hyper_util::rt::TokioIo;
use std::sync::Arc;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response;
use visitor::Visitor;

const UNCACHED: (header::HeaderName, &str) = (header::CACHE_CONTROL, "no-store");

pub fn routes(node: Arc<Node>) -> Router {
    Router::new()
        .route(&format!("/{}", routes::SOCKET), get(open_socket))
        .route(&format!("/{}", routes::COPY), any(copy::answer))
        .route(&format!("/{}", routes::PUSH_KEY), get(push_key))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .fallback(get(|State(node): State<Arc<Node>>, request: Request| async move {
            node.site.answer(request.into_parts().0).await
        }))
        .with_state(node)
}

async fn health(State(node): State<Arc<Node>>) -> impl IntoResponse {
    match node.store.check().await {
        Ok(()) => (StatusCode::OK, [UNCACHED], "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, [UNCACHED], "the database is not answering\n"),
    }
}

async fn metrics(State(node): State<Arc<Node>>) -> impl IntoResponse {
    let text = node.metrics.text(node.limits.sockets(), node.hall.count());
    ([UNCACHED, (header::CONTENT_TYPE, "text/plain; version=0.0.4")], text)
}

async fn push_key(State(node): State<Arc<Node>>) -> impl IntoResponse {
    ([UNCACHED, (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], node.pusher.public_key())
}

/// The handshake is made here, since axum's sockets cannot write a message in pieces.
async fn open_socket(
    State(node): State<Arc<Node>>,
    visitor: Visitor,
    request: Request,
) -> Response {
    let Visitor { address, origin, is_foreign, .. } = visitor;
    if is_foreign && !origin.as_ref().is_some_and(|it| node.settings.origins.contains(it)) {
        return (StatusCode::FORBIDDEN, "This server takes no sockets from that site.\n")
            .into_response();
    }
    let mut request = request.map(drop);
    let Ok(response) = create_response(&request) else {
        return (StatusCode::BAD_REQUEST, "This address is for a WebSocket.\n").into_response();
    };
    let Some(pass) = node.limits.pass(address) else {
        node.metrics.over_limit.add(1);
        return (StatusCode::TOO_MANY_REQUESTS, "Too many sockets from this address.\n")
            .into_response();
    };
    let mut query = request.uri().query().unwrap_or_default().split('&');
    let is_upload = query.clone().any(|part| part == "upload");
    // A page cannot read why a handshake failed, so it is told these on the socket.
    let refusal = if !query.any(|part| part.strip_prefix("release=") == Some(&node.release)) {
        Some(Shut::OtherRelease)
    } else if is_upload && node.limits.uploads.check_key(&address).is_err() {
        node.metrics.over_limit.add(1);
        Some(Shut::TooManyTables)
    } else {
        None
    };
    let upgrade = hyper::upgrade::on(&mut request);
    let caller = Caller { address, origin, is_upload, refusal };
    tokio::spawn(async move {
        let (stream, unread) = match upgrade.await.map(|it| it.downcast::<TokioIo<TcpStream>>()) {
            // Copied, so as to let go of the request's buffer.
            Ok(Ok(parts)) => (parts.io.into_inner(), parts.read_buf.to_vec()),
            _ => return,
        };
        socket::attend(node, stream, unread, caller).await;
        drop(pass);
    });
    response.map(|()| axum::body::Body::empty())
}
