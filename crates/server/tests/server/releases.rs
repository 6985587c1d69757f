//! What earlier releases stored and said.

use crate::support::{Folder, Frozen, Page, Said, Server, dial, freeze, http, next_text, text};
use emberdeep_protocol::{Door, ToPage, ToServer, release, routes};
use futures_util::SinkExt;
use std::path::Path;

const OTHER_RELEASE: &str = r#"{"shut":"other_release"}"#;

/// The order in an entry, but not its digest, which may change with a release.
fn played(text: &str) -> Option<String> {
    let ToPage::Played(entry) = serde_json::from_str(text).unwrap() else { return None };
    Some(format!("{} {} {:?} {:?}", entry.seq, entry.order, entry.by, entry.id))
}

async fn assert_opens(folder: &Path) {
    let frozen: Frozen =
        serde_json::from_slice(&std::fs::read(folder.join("tables.json")).unwrap()).unwrap();
    let mut server = Server::prepare(&[]);
    std::fs::copy(folder.join("tables.db"), &server.database).unwrap();
    server.start();
    let port = server.port;
    for seat in &frozen.seats {
        let mut page = Page::new(seat.ticket.secret.clone(), Door::Seat(seat.ticket.table.clone()));
        page.connect(port).await.unwrap();
        assert_eq!(Frozen::seat(&page), *seat);
    }
    Page::enter(port, Door::Invitation(frozen.invitation)).await.unwrap();
    assert_eq!(
        http(port, "GET /api/copy", &[("cookie", &frozen.cookies)], b"").await.text(),
        frozen.copy
    );
    assert_eq!(http(port, "GET /api/push-key", &[], b"").await.text(), frozen.push_key);

    if frozen.release != release() {
        assert_eq!(
            next_text(&mut dial(port, &frozen.route, &[]).await.unwrap()).await.unwrap(),
            OTHER_RELEASE
        );
    }
    // Unless the protocol's number has been raised, its messages have the same shapes and do the same.
    if frozen.release.split('-').next() != release().split('-').next() {
        return;
    }
    let mut wire =
        dial(port, &format!("{}?release={}", routes::SOCKET, release()), &[]).await.unwrap();
    let mut entries = 0;
    for said in frozen.transcript {
        match said {
            Said::Page(message) => {
                assert_eq!(text(&serde_json::from_str::<ToServer>(&message).unwrap()), message);
                wire.send(message.into()).await.unwrap();
            }
            Said::Server(message) => {
                assert_eq!(text(&serde_json::from_str::<ToPage>(&message).unwrap()), message);
                let Some(then) = played(&message) else { continue };
                while played(&next_text(&mut wire).await.unwrap())
                    .inspect(|now| assert_eq!(*now, then))
                    .is_none()
                {}
                entries += 1;
            }
        }
    }
    assert!(entries > 0);
}

#[tokio::test]
async fn every_frozen_database_and_transcript_opens_and_so_does_todays() {
    let today = Folder::fresh();
    freeze(&today.0).await;
    let editions =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../editions")).unwrap();
    let frozen = editions.map(|it| it.unwrap().path()).filter(|it| it.join("tables.db").exists());
    for folder in frozen.chain([today.0.clone()]) {
        assert_opens(&folder).await;
    }
}

#[tokio::test]
async fn a_page_of_another_release_is_told_so_in_words_that_never_change() {
    let server = Server::sqlite(&[]);
    let mut wire = dial(server.port, "api/socket?release=0-00000000", &[]).await.unwrap();
    assert_eq!(next_text(&mut wire).await.unwrap(), OTHER_RELEASE);
}
