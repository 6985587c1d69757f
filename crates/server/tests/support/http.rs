use axum::body::{Body, Bytes, to_bytes};
use axum::http::{HeaderMap, Request};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// As a browser would send them back.
    pub fn cookies(&self) -> String {
        let set = self.headers.get_all("set-cookie").into_iter();
        set.filter_map(|it| it.to_str().unwrap().split(';').next()).collect::<Vec<_>>().join("; ")
    }
}

/// `line` is a method and a path.
pub async fn http(port: u16, line: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
    let stream = TokioIo::new(TcpStream::connect(("127.0.0.1", port)).await.unwrap());
    let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await.unwrap();
    tokio::spawn(connection);
    let (method, path) = line.split_once(' ').unwrap();
    let request =
        Request::builder().method(method).uri(path).header("host", format!("127.0.0.1:{port}"));
    let request =
        headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    let response = sender.send_request(request.body(Body::from(body.to_vec())).unwrap()).await;
    let (head, body) = response.unwrap().into_parts();
    let body = to_bytes(Body::new(body), usize::MAX).await.unwrap();
    Reply { status: head.status.as_u16(), headers: head.headers, body }
}
