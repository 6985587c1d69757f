//! The site, the cookie copy and the command line.

use crate::support::{Folder, Server, http, run};
use emberdeep_protocol::limits::MAX_COPY_BYTES;
use std::io::{Read, Write};

pub const WASM: &str = "emberdeep-0123456789abcdef.wasm";

pub fn site() -> Folder {
    let folder = Folder::fresh();
    std::fs::create_dir(folder.file("site")).unwrap();
    for (name, text) in [
        ("site/index.html", "<head></head>"),
        (&format!("site/{WASM}"), &"wasm".repeat(99)),
        (&format!("site/{WASM}.br"), "brotli"),
        ("private.txt", "private"),
    ] {
        std::fs::write(folder.file(name), text).unwrap();
    }
    folder
}

#[tokio::test]
async fn the_site_is_typed_cached_and_compressed_as_the_manual_asks() {
    let folder = site();
    let server = Server::sqlite(&["--site", &folder.file("site")]);
    let get =
        async |path: &str, header| http(server.port, &format!("GET /{path}"), &[header], b"").await;
    let encoding = |accepted| ("accept-encoding", accepted);

    let wasm = get(WASM, encoding("gzip, br")).await;
    let headers =
        ["content-type", "content-encoding", "cache-control"].map(|name| wasm.header(name));
    assert_eq!(
        (headers, &*wasm.text()),
        (["application/wasm", "br", "max-age=31536000, immutable"], "brotli")
    );
    let mut text = String::new();
    flate2::read::GzDecoder::new(&*get(WASM, encoding("gzip, br;q=0")).await.body)
        .read_to_string(&mut text)
        .unwrap();
    assert_eq!(
        [text, get(WASM, encoding("identity")).await.text()],
        ["wasm".repeat(99), "wasm".repeat(99)]
    );

    let page = get("", encoding("")).await;
    assert_eq!(page.text(), r#"<head><meta name="table-server" content="./"></head>"#);
    assert_eq!(
        (page.header("cache-control"), &get("join.html", encoding("")).await.body),
        ("no-cache", &page.body)
    );
    let unless_same = ("if-none-match", page.header("etag"));
    assert_eq!(get("", unless_same).await.status, 304);
    std::fs::write(folder.file("site/index.html"), "A new release").unwrap();
    assert_eq!(get("", unless_same).await.text(), "A new release");
    for path in ["../private.txt", "%2e%2e/private.txt", "missing.js", "api/other"] {
        assert_eq!(get(path, encoding("")).await.status, 404);
    }
}

#[tokio::test]
async fn the_program_finds_a_site_beside_it_and_needs_no_flag_but_a_port() {
    let (folder, mut server) = (site(), Server::prepare(&[]));
    let beside = folder.file("emberdeep-server");
    // A shell copies it, since a file that this process had open for writing could not be run yet.
    let script = format!(
        "cd {} && cp \"$0\" {beside} && exec {beside} --port {}",
        folder.file(""),
        server.port
    );
    server.wrapper = vec!["sh".into(), "-c".into(), script];
    server.start();
    assert_eq!(http(server.port, "GET /", &[], b"").await.status, 200);
    assert_eq!(http(server.port, "GET /healthz", &[], b"").await.text(), "ok\n");
    assert!(std::fs::exists(folder.file("emberdeep.db")).unwrap());
}

#[test]
fn a_mistake_in_the_flags_is_explained() {
    let (server, folder) = (Server::sqlite(&[]), Folder::fresh());
    let (port, missing, notes) =
        (server.port.to_string(), folder.file("missing"), folder.file("notes"));
    std::fs::write(&notes, "Something that is not a database, and must be left as it is.").unwrap();
    let nobody = format!("postgres://me:hunter2@127.0.0.1:{}/db", crate::support::free_port());
    for (flags, cause) in [
        (&["--port", &port][..], "cannot serve on port"),
        (&["--site", &missing], "there is no site in"),
        (&["--origin", "example.test"], "an origin is a scheme"),
        (&["--port", "0", "--database", &notes], "not a database"),
        (&["--port", "0", "--database", "mysql://db"], "or a postgres:// address"),
        (&["--port", "0", "--database", &nobody], "cannot reach PostgreSQL"),
        (&["backup", &missing, "--database", &missing], "there is no database"),
        (&["backup", &notes, "--database", &server.database], "exists already"),
    ] {
        let output = run(flags);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && said.contains(cause) && !said.contains("hunter2"),
            "{said}"
        );
    }
}

#[tokio::test]
async fn a_copy_comes_back_to_its_cookie_alone_until_it_is_switched_off() {
    let mut server = Server::sqlite(&[]);
    let port = server.port;
    let ask = async |method: &str, cookies: &str, body: &[u8]| {
        http(port, &format!("{method} /api/copy"), &[("cookie", cookies)], body).await
    };
    let first = ask("HEAD", "", b"").await;
    assert!(
        first.status == 204
            && first.header("set-cookie").contains("HttpOnly; Max-Age=34560000; SameSite=Strict")
    );
    let mine = ask("PUT", &first.cookies(), b"Every slot \xff").await.cookies();
    assert!(mine.ends_with("emberdeep-copy=on"));
    server.kill();
    server.start();
    let visit = ask("GET", &mine, b"").await;
    assert_eq!((&*visit.body, visit.cookies()), (&b"Every slot \xff"[..], mine.clone()));
    let secret = mine.split(['=', ';']).nth(1).unwrap();
    assert!(!server.has_written("Every slot") && !server.has_written(secret));
    assert_eq!(ask("GET", &ask("GET", "", b"").await.cookies(), b"").await.status, 204);

    // It is refused on its word, before any of it has come.
    let (mut stream, mut answer) =
        (std::net::TcpStream::connect(("127.0.0.1", port)).unwrap(), [0; 12]);
    let length = MAX_COPY_BYTES + 1;
    write!(stream, "PUT /api/copy HTTP/1.1\r\nCookie: {mine}\r\nContent-Length: {length}\r\n\r\n")
        .unwrap();
    stream.read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 413");
    for from_elsewhere in [
        ("origin", "https://other.test"),
        ("sec-fetch-site", "cross-site"),
        ("accept", "text/html"),
    ] {
        let reply = http(port, "GET /api/copy", &[from_elsewhere], b"").await;
        assert_eq!((reply.status, &*reply.cookies()), (403, ""));
    }

    let off = ask("DELETE", &mine, b"").await.cookies();
    assert_eq!(ask("GET", &mine, b"").await.status, 204);
    for method in ["PUT", "GET"] {
        assert_eq!(ask(method, &off, b"").await.header("emberdeep-copy"), "off");
    }
    let again = ask("POST", &off, b"").await.cookies();
    ask("PUT", &again, b"Again").await;
    assert_eq!(ask("GET", &again, b"").await.text(), "Again");
}
