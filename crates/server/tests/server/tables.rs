//! Coming to a table, playing at it, and being kept out.

use crate::support::{Page, Server, dial, fight, fresh, next_text, text, way_on};
use emberdeep_protocol::{
    Aim, Code, Door, Effect, Phrase, Request, Secret, Shut, Signal, TableId, Ticket,
};
use emberdeep_rules::Command;
use futures_util::SinkExt;

pub async fn code_of(page: &mut Page) -> Code {
    page.replica.ask(Request::Code);
    page.effect(|it| if let Effect::Code(code) = it { Some(code.clone()) } else { None }).await
}

pub async fn signal_at(page: &mut Page) -> Signal {
    page.effect(|it| if let Effect::Signal(_, signal) = it { Some(*signal) } else { None }).await
}

#[tokio::test]
async fn the_bot_plays_its_seat_between_a_players_turns() {
    let (server, game) = (Server::sqlite(&["--bot-pace", "0"]), fight());
    let mut host =
        Page::enter(server.port, Page::founding(&game, &game.party()[1..]).0).await.unwrap();
    host.pass().await;
    host.until(|it| it.replica.may(&way_on(it.game())).is_ok()).await;
    assert!(host.effects.iter().any(|effect| matches!(effect, Effect::Played { by: None, .. })));
    assert!(host.game().game().unwrap().view().turn() > game.game().unwrap().view().turn() + 1);
    assert_eq!(server.metric("orders_total").await, u64::from(host.replica.seq()));
}

#[tokio::test]
async fn only_the_seat_that_is_asked_is_seen_to_aim() {
    let server = Server::sqlite(&[]);
    let (mut host, mut guest, _) = Page::pair([server.port; 2], &fight()).await;
    let (aim, hello) = (Signal::Aim(Some(Aim(Command::EndTurn))), Signal::Say(Phrase::Hello));
    for page in [&mut host, &mut guest] {
        [aim, hello].into_iter().for_each(|signal| page.replica.signal(signal));
        page.flush().await;
    }
    assert_eq!([signal_at(&mut guest).await, signal_at(&mut host).await], [aim, hello]);
}

#[tokio::test]
async fn nothing_of_a_table_is_told_without_its_link() {
    let server = Server::sqlite(&[]);
    let (_host, invitation) = Page::host(server.port, &fight()).await;
    let (table, guess) =
        (invitation.table.clone(), Ticket { secret: Secret::new(fresh()), ..invitation });
    let save = text(&fight().save());
    for (door, shut) in [
        (Door::Seat(table.clone()), Shut::NoPlace),
        (Door::Invitation(guess.clone()), Shut::OldLink),
        (Door::New { invitation: guess, bots: Vec::new(), save: save.clone() }, Shut::NoPlace),
        (Door::Replace { table, seq: 0, save }, Shut::NoPlace),
        (Door::Code(Code::new(fresh())), Shut::BadCode),
        (Door::Seat(TableId::new(fresh())), Shut::NoTable),
    ] {
        let mut page = Page::new(Secret::new(fresh()), door);
        assert_eq!(page.connect(server.port).await, Err(shut.clone()));
        page.until(|it| it.wire.is_none()).await;
        assert_eq!(page.effects, [Effect::Shut(shut)]);
    }
}

#[tokio::test]
async fn a_removed_player_stays_out_and_no_secret_is_written_down() {
    let mut server = Server::sqlite(&[]);
    let (mut host, invitation) = Page::host(server.port, &fight()).await;
    let (code, new_link) = (code_of(&mut host).await, Secret::new(fresh()));
    let mut guest = Page::enter(server.port, Door::Code(code.clone())).await.unwrap();
    host.replica.ask(Request::Remove { player: guest.replica.me(), invitation: new_link.clone() });
    host.flush().await;
    assert_eq!(guest.shut().await, Shut::NoPlace);
    server.kill();
    server.start();
    assert_eq!(guest.connect(server.port).await, Err(Shut::NoPlace));
    for door in [Door::Code(code.clone()), Door::Invitation(invitation.clone())] {
        assert_eq!(Page::enter(server.port, door).await.err(), Some(Shut::OldLink));
    }

    // A message that cannot be read is not quoted either.
    let mut wire = dial(server.port, &host.replica.route(), &[]).await.unwrap();
    wire.send(text(&host.seat().secret).into()).await.unwrap();
    assert_eq!(next_text(&mut wire).await.unwrap(), r#"{"shut":"malformed"}"#);
    assert!(server.has_written(invitation.table.as_str()) && !server.has_written(code.as_str()));
    for secret in [host.seat().secret, guest.seat().secret, invitation.secret, new_link] {
        assert!(!server.has_written(secret.as_str()));
    }
}

#[tokio::test]
async fn a_deleted_table_is_gone_for_everyone() {
    let server = Server::sqlite(&[]);
    let (mut host, mut guest, _) = Page::pair([server.port; 2], &fight()).await;
    guest.replica.ask(Request::Delete);
    assert_eq!(guest.refusal().await, "Only the host can do that.");
    host.replica.ask(Request::Delete);
    assert_eq!([host.shut().await, guest.shut().await], [Shut::NoTable, Shut::NoTable]);
    crate::support::eventually("it closed", async || server.metric("open_tables").await == 0).await;
    assert_eq!(guest.connect(server.port).await, Err(Shut::NoTable));
}

#[tokio::test]
async fn a_lone_players_other_device_follows_a_game_that_is_put_in_place() {
    let server = Server::sqlite(&[]);
    let (mut phone, _) = Page::host(server.port, &fight()).await;
    let mut laptop = Page::new(phone.seat().secret, Door::Seat(phone.seat().table));
    laptop.connect(server.port).await.unwrap();
    let chosen = crate::support::campaign(5, 3);
    phone.replica.replace(text(&chosen.save()));
    phone.connect(server.port).await.unwrap();
    laptop.until(|it| *it.game() == chosen).await;
}

#[tokio::test]
async fn a_socket_is_for_this_servers_pages_and_those_that_it_lists() {
    let server = Server::sqlite(&["--origin", "https://friend.test/"]);
    let own = format!("http://127.0.0.1:{}", server.port);
    for (origin, refusal) in
        [(&*own, None), ("https://friend.test", None), ("https://other.test", Some(403))]
    {
        assert_eq!(dial(server.port, "api/socket", &[("origin", origin)]).await.err(), refusal);
    }
}

#[tokio::test]
async fn sigterm_closes_sockets_with_1001_and_leaves_one_whole_file() {
    let mut server = Server::sqlite(&[]);
    let (mut host, mut guest, _) = Page::pair([server.port; 2], &fight()).await;
    guest.disconnect();
    host.pass().await;
    server.terminate();
    host.until(|it| it.wire.is_none()).await;
    assert!(server.exit().await.success() && host.close_code == 1001);
    assert!(!std::fs::exists(format!("{}-wal", server.database)).unwrap());

    server.start();
    guest.effects.clear();
    guest.connect(server.port).await.unwrap();
    assert!(guest.game() == host.game());
    assert!(!guest.effects.contains(&Effect::Replaced), "what was missed is played, to be watched");
}
