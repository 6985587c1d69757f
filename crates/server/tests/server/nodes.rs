//! Two servers on one PostgreSQL.

use crate::support::{Page, Postgres, Server, fight, run, scaled, way_on};
use crate::tables::{code_of, signal_at};
use emberdeep_protocol::{Door, Phrase, Presence, Request, Secret, Shut, Signal};
use std::process::Command;

#[tokio::test]
async fn players_on_different_nodes_share_a_table_and_its_bot() {
    let postgres = Postgres::fresh();
    let [first, mut second] = [(); 2].map(|()| Server::on(&postgres.url(), &["--bot-pace", "20"]));
    let (mut host, mut guest, _) = Page::pair([first.port, second.port], &fight()).await;
    let presence = |page: &Page, player| page.replica.company().player(player).unwrap().presence;
    host.until(|it| presence(it, 2) == Presence::Here).await;
    host.replica.signal(Signal::Say(Phrase::Hello));
    host.pass().await;
    assert_eq!(signal_at(&mut guest).await, Signal::Say(Phrase::Hello));

    guest.replica.ask(Request::HandToBot(guest.game().party()[1]));
    guest.until(|it| it.replica.company().heroes_of(None, it.game()).len() == 1).await;
    let conflicts =
        async || first.metric("conflicts_total").await + second.metric("conflicts_total").await;
    let before = conflicts().await;
    host.until(|it| it.replica.may(&way_on(it.game())).is_ok()).await;
    guest.catch_up_with(&host).await;
    assert!(
        guest.game() == host.game() && conflicts().await == before,
        "only one node plays the bot"
    );

    let mut watcher = Page::enter(second.port, Door::Code(code_of(&mut host).await)).await.unwrap();
    host.replica
        .ask(Request::Remove { player: watcher.replica.me(), invitation: Secret::new([1; 16]) });
    host.flush().await;
    assert_eq!(watcher.shut().await, Shut::NoPlace);

    // A node that dies says nothing, so the other has to notice that its lease has ended, which takes longer.
    scaled::<fn(&mut Server)>(|server| server.terminate(), Server::kill)(&mut second);
    host.until(|it| presence(it, 2) == Presence::Away).await;
    host.pass().await;
    host.until(|it| it.replica.may(&way_on(it.game())).is_ok()).await;
    assert!(!first.has_written("hunter2"));
}

#[test]
#[ignore = "needs openssl; `make test-tables` runs it"]
fn tls_is_used_when_it_is_required_and_the_certificate_is_checked() {
    let mut postgres = Postgres::fresh();
    let (key, certificate) =
        (postgres.folder.file("data/server.key"), postgres.folder.file("data/server.crt"));
    let made = Command::new("openssl")
        .args([
            "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-keyout", &key,
        ])
        .args(["-out", &certificate, "-addext", "subjectAltName=IP:127.0.0.1"])
        .args(["-addext", "basicConstraints=critical,CA:FALSE"])
        .output();
    assert!(made.unwrap().status.success());
    postgres.own(&key);
    postgres.stop();
    postgres.settings = "-c ssl=on".into();
    postgres.start();

    let required = format!("{}?sslmode=require", postgres.url());
    let refused = run(&["--port", "0", "--database", &required]);
    assert!(String::from_utf8_lossy(&refused.stderr).contains("certificate"), "{refused:?}");
    assert!(Server::on(&postgres.url(), &[]).log().contains("without TLS"));
    let mut trusting = Server::prepare(&[]);
    (trusting.database, trusting.wrapper) =
        (required, vec!["env".into(), format!("SSL_CERT_FILE={certificate}")]);
    trusting.start();
}
