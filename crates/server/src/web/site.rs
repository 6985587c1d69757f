//! The built site, from a folder. Each file is compressed once, and kept until it changes.

use crate::secrets::sha256;
use anyhow::{Result, ensure};
use axum::body::Bytes;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use emberdeep_protocol::routes::{JOIN, SERVER_META};
use flate2::{Compression, write::GzEncoder};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

const PAGE: &str = "index.html";
const NO_SITE: &str = "This server has Emberdeep's tables, but not its site: see --site.\n";

pub struct Site {
    folder: Option<PathBuf>,
    files: Mutex<HashMap<String, Arc<File>>>,
}

struct File {
    version: (SystemTime, u64),
    kind: String,
    etag: String,
    /// With their encodings, smallest first.
    packed: Vec<(&'static str, Bytes)>,
    plain: Bytes,
}

impl Site {
    pub fn find(named: Option<&Path>) -> Result<Self> {
        let has_site = |folder: &Path| folder.join(PAGE).is_file();
        let beside = || Some(std::env::current_exe().ok()?.with_file_name("site"));
        let folder = named.map(Path::to_owned).or_else(|| beside().filter(|it| has_site(it)));
        match &folder {
            Some(it) => {
                ensure!(has_site(it), "there is no site in {}: run `make build`", it.display())
            }
            None => log::warn!("no site was found, so only tables are served: see --site"),
        }
        Ok(Self { folder, files: Mutex::default() })
    }

    pub async fn answer(&self, request: Parts) -> Response {
        let Some(folder) = &self.folder else {
            return (StatusCode::NOT_FOUND, NO_SITE).into_response();
        };
        let found = match file_name(request.uri.path()) {
            Some(name) => self.file(folder, &name).await.map(|file| (name, file)),
            None => None,
        };
        let Some((name, file)) = found else {
            return (StatusCode::NOT_FOUND, "Not found.\n").into_response();
        };
        let caching = if is_hashed(&name) { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, file.kind.as_str()),
            (header::CACHE_CONTROL, caching),
            (header::ETAG, &file.etag),
            (header::VARY, "Accept-Encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        if listed(&request.headers, header::IF_NONE_MATCH).any(|tag| tag == file.etag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        match file.packed.iter().find(|(encoding, _)| accepts(&request.headers, encoding)) {
            Some((encoding, body)) => {
                (headers, [(header::CONTENT_ENCODING, *encoding)], body.clone()).into_response()
            }
            None => (headers, file.plain.clone()).into_response(),
        }
    }

    async fn file(&self, folder: &Path, name: &str) -> Option<Arc<File>> {
        let path = folder.join(name);
        let facts = path.metadata().ok().filter(|it| it.is_file())?;
        let version = (facts.modified().ok()?, facts.len());
        if let Some(file) = self.files.lock().get(name).filter(|file| file.version == version) {
            return Some(Arc::clone(file));
        }
        let own = name.to_owned();
        let file = tokio::task::spawn_blocking(move || File::read(&path, &own, version));
        let file = Arc::new(file.await.ok()?.ok()?);
        self.files.lock().insert(name.into(), Arc::clone(&file));
        Some(file)
    }
}

impl File {
    fn read(path: &Path, name: &str, version: (SystemTime, u64)) -> io::Result<Self> {
        let mut plain = std::fs::read(path)?;
        if name == PAGE {
            let meta = format!(r#"<meta name="{SERVER_META}" content="./"></head>"#);
            plain = String::from_utf8_lossy(&plain).replacen("</head>", &meta, 1).into();
        }
        // The build leaves these beside the largest files, packed harder than there is time for here.
        let beside = |ending| {
            std::fs::read(path.with_added_extension(ending)).ok().filter(|_| is_hashed(name))
        };
        let mut gzip = beside("gz");
        if gzip.is_none() {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&plain)?;
            // Pictures and fonts are packed already.
            gzip = Some(encoder.finish()?).filter(|it| it.len() < plain.len() / 10 * 9);
        }
        let packed = [("br", beside("br")), ("gzip", gzip)].into_iter();
        let packed =
            packed.filter_map(|(encoding, bytes)| Some((encoding, bytes?.into()))).collect();
        Ok(Self {
            version,
            kind: kind(name),
            etag: format!("W/\"{}\"", &sha256(&plain)[..22]),
            packed,
            plain: plain.into(),
        })
    }
}

/// None for anything that could lie outside the folder, or is hidden in it.
fn file_name(path: &str) -> Option<String> {
    let name = percent_decode_str(path.strip_prefix('/')?).decode_utf8().ok()?;
    if name.is_empty() || name == JOIN {
        return Some(PAGE.into());
    }
    let is_plain =
        |part: &str| !part.is_empty() && (!part.starts_with('.') || part == ".well-known");
    (name.split('/').all(is_plain) && !name.contains(['\\', ':', '\0'])).then(|| name.into())
}

/// Only these names change with their contents.
fn is_hashed(name: &str) -> bool {
    let digits =
        name.split('.').next().and_then(|stem| stem.rsplit_once('-')).map_or("", |it| it.1);
    digits.len() >= 12 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

fn kind(name: &str) -> String {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    if kind.type_() == "text" { format!("{kind}; charset=utf-8") } else { kind.to_string() }
}

fn listed(headers: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts(headers: &HeaderMap, encoding: &str) -> bool {
    listed(headers, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_leaves_the_folder() {
        assert_eq!(file_name("/art/a%20b.svg").as_deref(), Some("art/a b.svg"));
        for path in
            ["/../db", "/art/../../db", "/%2e%2e/db", "//db", "/%2fdb", "/..%5cdb", "/.env", "*"]
        {
            assert_eq!(file_name(path), None, "{path}");
        }
    }
}
