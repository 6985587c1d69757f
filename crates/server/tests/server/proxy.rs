//! The manual's nginx settings, in a real nginx.

use crate::support::{Page, Server, dial, eventually, fight, free_port, http};
use crate::web::{WASM, site};
use emberdeep_protocol::limits::MAX_COPY_BYTES;
use std::process::{Child, Command};

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[tokio::test]
#[ignore = "needs nginx; `make test-tables` runs it"]
async fn the_game_plays_behind_nginx() {
    let (folder, port) = (site(), free_port());
    let server = Server::sqlite(&[
        "--site",
        &folder.file("site"),
        "--trust-proxy",
        "--sockets-an-address",
        "3",
    ]);
    let manual = include_str!("../../../../docs/server.md");
    let block = manual.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
    // All but its certificate.
    let lines: Vec<_> = block.lines().filter(|line| !line.contains("ssl_certificate")).collect();
    let block = lines.join("\n").replace("443 ssl", &format!("127.0.0.1:{port}"));
    let block = block.replace(":8080", &format!(":{}", server.port));
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|it| format!("{it}_temp_path {it};"));
    let settings = format!(
        "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {} {block} }}",
        scratch.concat()
    );
    std::fs::write(folder.file("nginx.conf"), settings).unwrap();
    let nginx = Command::new("nginx")
        .args(["-p", &folder.file(""), "-c", "nginx.conf", "-e", "stderr"])
        .spawn();
    let _nginx = Nginx(nginx.unwrap());
    eventually("nginx started", async || std::net::TcpStream::connect(("127.0.0.1", port)).is_ok())
        .await;

    let wasm = http(port, &format!("GET /{WASM}"), &[("accept-encoding", "br")], b"").await;
    assert_eq!(
        [wasm.header("content-type"), wasm.header("content-encoding")],
        ["application/wasm", "br"]
    );
    assert_eq!(http(port, "GET /metrics", &[], b"").await.status, 403);
    let (own, cookies) =
        (format!("http://127.0.0.1:{port}"), http(port, "GET /api/copy", &[], b"").await.cookies());
    let put = http(
        port,
        "PUT /api/copy",
        &[("cookie", &cookies), ("origin", &own)],
        &vec![1; MAX_COPY_BYTES],
    )
    .await;
    assert_eq!(put.status, 204);

    let (mut host, mut guest, _) = Page::pair([port; 2], &fight()).await;
    host.pass().await;
    guest.catch_up_with(&host).await;
    assert!(guest.game() == host.game());
    let route = host.replica.route();
    let posing = [("origin", "http://other.test"), ("x-forwarded-host", "other.test")];
    assert_eq!(dial(port, &route, &posing).await.err(), Some(403));
    let _third = dial(port, &route, &[("origin", &own)]).await.unwrap();
    assert_eq!(dial(port, &route, &[("x-forwarded-for", "192.0.2.1")]).await.err(), Some(429));
}
