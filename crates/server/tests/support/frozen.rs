use super::{Page, Server, fight, http, run, text, way_on};
use emberdeep_protocol::{Phrase, PlayerId, Request, Seq, Signal, Ticket};
use emberdeep_rules::{HeroId, StudyCommand};
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Said {
    Page(String),
    Server(String),
}

/// `tables.json`: what a release's `tables.db` holds, and what a page and that release then said to each other.
#[derive(Serialize, Deserialize)]
pub struct Frozen {
    pub release: String,
    pub route: String,
    pub seats: Vec<Seat>,
    pub invitation: Ticket,
    pub cookies: String,
    pub copy: String,
    pub push_key: String,
    pub transcript: Vec<Said>,
}

/// What a player finds there. It holds no digest, since those change with a release.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub ticket: Ticket,
    player: PlayerId,
    name: String,
    heroes: Vec<HeroId>,
    seq: Seq,
    campaign: String,
    fight: Option<u32>,
}

impl Frozen {
    pub fn seat(page: &Page) -> Seat {
        let (player, company, game) = (page.replica.me(), page.replica.company(), page.game());
        Seat {
            ticket: page.seat(),
            player,
            name: company.name_of(player),
            heroes: company.heroes_of(Some(player), game),
            seq: page.replica.seq(),
            campaign: game.name().into(),
            fight: game.game().map(|fight| fight.fingerprint()),
        }
    }
}

/// Writes `tables.db` and `tables.json`: a table in mid-fight, another in the Study, and a cookie copy.
pub async fn freeze(folder: &Path) {
    let server = Server::sqlite(&[]);
    let port = server.port;
    let (mut host, mut guest, invitation) = Page::pair([port; 2], &fight()).await;
    guest.replica.ask(Request::Name("Zoë".into()));
    guest.until(|it| it.replica.company().name_of(2) == "Zoë").await;
    host.pass().await;
    guest.catch_up_with(&host).await;
    guest.pass().await;
    host.catch_up_with(&guest).await;
    let (mut alone, _) = Page::host(port, &super::campaign(2, 3)).await;
    alone.give(StudyCommand::Rename("Kept online".into())).await;
    let (cookies, copy) =
        (http(port, "GET /api/copy", &[], b"").await.cookies(), "A copy".to_owned());
    http(port, "PUT /api/copy", &[("cookie", &cookies)], copy.as_bytes()).await;
    let push_key = http(port, "GET /api/push-key", &[], b"").await.text();
    let seats = [&host, &guest, &alone].map(Frozen::seat).into();
    std::fs::create_dir_all(folder).unwrap();
    let backup = run(&[
        "backup",
        folder.join("tables.db").to_str().unwrap(),
        "--database",
        &server.database,
    ]);
    assert!(backup.status.success(), "{backup:?}");

    guest.disconnect();
    host.transcript = Some(Vec::new());
    host.connect(port).await.unwrap();
    host.replica.signal(Signal::Say(Phrase::Onward));
    host.replica.ask(Request::Close(true));
    assert!(host.replica.tick());
    host.give(way_on(host.game())).await;
    let (release, route) = (emberdeep_protocol::release(), host.replica.route());
    let transcript = host.transcript.take().unwrap();
    let frozen = Frozen { release, route, seats, invitation, cookies, copy, push_key, transcript };
    std::fs::write(folder.join("tables.json"), text(&frozen)).unwrap();
}
