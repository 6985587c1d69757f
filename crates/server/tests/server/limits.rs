//! Past each limit comes a clear refusal, and a table beside it plays on.

use crate::support::{Page, Server, dial, eventually, fight, fresh, http, next_text, text};
use emberdeep_protocol::limits::{MAX_MESSAGE_BYTES, MAX_SOCKETS_A_PLAYER, MAX_UPLOAD_BYTES};
use emberdeep_protocol::{Code, Door, Phrase, Resume, Shut, Signal, ToServer};
use emberdeep_rules::StudyCommand;
use futures_util::SinkExt;

async fn assert_plays_on(page: &mut Page) {
    let seq = page.replica.seq();
    page.give(StudyCommand::Rename(format!("After {seq}"))).await;
    assert_eq!(page.replica.seq(), seq + 1);
}

fn uploading(save: String) -> Door {
    Door::New { invitation: Page::founding(&fight(), &[]).1, bots: Vec::new(), save }
}

#[tokio::test]
async fn a_message_that_is_too_long_or_too_deep_ends_only_its_socket() {
    let server = Server::sqlite(&[]);
    let (mut other, _) = Page::host(server.port, &fight()).await;
    let (mut page, _) = Page::host(server.port, &fight()).await;
    let padded = |length: usize| format!("{:length$}", r#""beat""#);
    let deep = format!(r#"{{"give":{{"extra":{}}}}}"#, "[".repeat(4000));
    // The first socket is the one that brought a game.
    for (message, shut) in [
        (padded(MAX_MESSAGE_BYTES + 1), Shut::TooLarge),
        (padded(MAX_MESSAGE_BYTES + 1), Shut::TooLarge),
        (deep, Shut::Malformed),
    ] {
        page.wire.as_mut().unwrap().send(padded(MAX_MESSAGE_BYTES).into()).await.unwrap();
        assert_plays_on(&mut page).await;
        page.wire.as_mut().unwrap().send(message.into()).await.unwrap();
        assert_eq!(page.shut().await, shut);
        page.connect(server.port).await.unwrap();
    }
    assert_plays_on(&mut other).await;
}

#[tokio::test]
async fn an_upload_must_be_a_sound_save_within_the_limit() {
    let server = Server::sqlite(&[]);
    let huge = include_str!("../../../../e2e/fixtures/huge.json");
    assert!(text(&huge).len() < MAX_UPLOAD_BYTES / 4);
    let mut page = Page::enter(server.port, uploading(huge.into())).await.unwrap();
    let refusal = async |save| Page::enter(server.port, uploading(save)).await.err().unwrap();
    assert_eq!(refusal(" ".repeat(MAX_UPLOAD_BYTES)).await, Shut::TooLarge);
    for save in ["[".repeat(100_000), "{}".into(), huge.replace("quinn", "nobody")] {
        assert!(matches!(refusal(save).await, Shut::BadSave(_)));
    }
    assert_plays_on(&mut page).await;
}

#[tokio::test]
async fn an_address_has_so_many_tables_sockets_and_guesses() {
    let server = Server::sqlite(&["--tables-an-hour", "1", "--sockets-an-address", "20"]);
    let (mut host, invitation) = Page::host(server.port, &fight()).await;
    let second = Page::enter(server.port, Page::founding(&fight(), &[]).0).await;
    assert_eq!(second.err(), Some(Shut::TooManyTables));

    let mut answers = Vec::new();
    while answers.last() != Some(&Shut::TooManyGuesses) {
        answers.push(Page::enter(server.port, Door::Code(Code::new(fresh()))).await.err().unwrap());
        assert!(answers.len() < 30);
    }
    assert!(answers.len() > 20 && answers[0] == Shut::BadCode);
    drop(Page::enter(server.port, Door::Invitation(invitation)).await.unwrap());

    eventually("those sockets closed", async || server.metric("sockets").await == 1).await;
    let (route, mut wires) = (host.replica.route(), Vec::new());
    for _ in 1..20 {
        wires.push(dial(server.port, &route, &[]).await.unwrap());
    }
    // No proxy is trusted.
    assert_eq!(
        dial(server.port, &route, &[("x-forwarded-for", "192.0.2.1")]).await.err(),
        Some(429)
    );
    assert_plays_on(&mut host).await;
}

#[tokio::test]
async fn a_players_oldest_socket_makes_way() {
    let server = Server::sqlite(&[]);
    let (mut first, mut others) = (Page::host(server.port, &fight()).await.0, Vec::new());
    for _ in 0..MAX_SOCKETS_A_PLAYER {
        assert_plays_on(&mut first).await;
        others.push(Page::new(first.seat().secret, Door::Seat(first.seat().table)));
        others.last_mut().unwrap().connect(server.port).await.unwrap();
    }
    assert_eq!(first.shut().await, Shut::Superseded);
}

#[tokio::test]
async fn too_many_signals_are_refused_but_orders_only_wait() {
    let server = Server::sqlite(&["--messages-a-second", "20"]);
    let (mut page, _) = Page::host(server.port, &fight()).await;
    (0..130).for_each(|_| page.replica.signal(Signal::Say(Phrase::Hello)));
    assert_eq!(page.refusal().await, "That was too much at once.");
    for _ in 0..5 {
        assert_plays_on(&mut page).await;
    }
}

#[tokio::test]
async fn a_full_database_takes_no_new_table_or_copy() {
    let mut server = Server::sqlite(&["--max-database-mb", "1"]);
    let (mut page, _) = Page::host(server.port, &fight()).await;
    let port = server.port;
    let put = async |bytes: usize| {
        let cookies = http(port, "GET /api/copy", &[], b"").await.cookies();
        http(port, "PUT /api/copy", &[("cookie", &cookies)], &vec![1; bytes]).await.status
    };
    assert_eq!(put(1 << 20).await, 204);
    // It measures itself as it starts, and every few seconds.
    server.kill();
    server.start();
    assert_eq!(put(1).await, 507);
    assert_eq!(
        Page::enter(port, Page::founding(&fight(), &[]).0).await.err(),
        Some(Shut::ServerFull)
    );
    page.connect(port).await.unwrap();
    assert_plays_on(&mut page).await;
}

#[tokio::test]
async fn a_page_that_never_reads_is_dropped() {
    let server = Server::sqlite(&["--messages-a-second", "1000"]);
    let huge = include_str!("../../../../e2e/fixtures/huge.json");
    let (mut host, invitation) =
        Page::host(server.port, &emberdeep_protocol::Judge::load(huge).unwrap()).await;
    let mut deaf =
        Page::enter(server.port, Door::Invitation(invitation)).await.unwrap().wire.unwrap();
    let whole_game =
        text(&ToServer::Resume(Resume { round: 1, device: 1, from: None, differs: false }));
    let mut names = 0;
    eventually("it was dropped", async || {
        for _ in 0..50 {
            _ = deaf.send(whole_game.as_str().into()).await;
        }
        names += 1;
        host.give(StudyCommand::Rename(format!("Name {names}"))).await;
        server.metric("slow_readers_total").await == 1
    })
    .await;
    while next_text(&mut deaf).await.is_ok() {}
    assert_plays_on(&mut host).await;
}
