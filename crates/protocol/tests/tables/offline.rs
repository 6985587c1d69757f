//! A page that is ahead of the server, behind it, or wrong.

use crate::decisions::a_move;
use crate::world::{GUEST, HOST, World, campaign, fight, invitation, secret, text};
use emberdeep_protocol::limits::WINDOW;
use emberdeep_protocol::{Door, Effect, Judge, Replica, Request, Shut};
use emberdeep_rules::{Command, Order, Playthrough, StudyCommand};
use std::sync::Arc;

const LAPTOP: usize = 1;

fn on_two_devices(playthrough: &Playthrough) -> World {
    let mut world = World::new(playthrough);
    world.arrive_as(secret(0), Door::Seat(invitation().table));
    world
}

#[test]
fn a_table_of_one_plays_on_offline_through_a_reload_and_is_sent_later() {
    let mut world = on_two_devices(&campaign(1, 2));
    world.disconnect(HOST);
    for _ in 0..WINDOW {
        world.give(HOST, StudyCommand::Begin(world.game(HOST).next_quest())).unwrap();
        let retreat = crate::decisions::in_fight(&world, Command::Retreat);
        world.give(HOST, retreat).unwrap();
        world.give(HOST, StudyCommand::Conclude).unwrap();
    }
    world.reload(HOST);
    world.effects(HOST);
    world.connect(HOST, 0);
    world.settle();
    assert_eq!(world.replica(LAPTOP).seq() as usize, 3 * WINDOW);
    assert!(world.game(LAPTOP) == world.game(HOST));
    assert!(world.effects(HOST).iter().all(|effect| *effect == Effect::Company));
}

#[test]
fn when_two_devices_have_moved_on_both_games_are_kept_and_either_can_be_chosen() {
    let mut world = on_two_devices(&fight(2));
    world.disconnect(HOST);
    for page in [HOST, LAPTOP] {
        world.give(page, a_move(world.game(page), page)).unwrap();
    }
    let (mine, theirs) = (world.game(HOST).clone(), world.game(LAPTOP).clone());
    world.connect(HOST, 1);
    world.settle();
    assert!(world.effects(HOST).contains(&Effect::Forked(Arc::new(mine.clone()))));
    assert!(*world.game(HOST) == theirs);

    world.replica(HOST).replace(text(&mine.save()));
    world.connect(HOST, 1);
    world.settle();
    assert!(*world.game(HOST) == mine && *world.game(LAPTOP) == mine);

    // Not over moves that the chooser has not seen.
    world.replica(HOST).replace(text(&theirs.save()));
    world.give(LAPTOP, a_move(world.game(LAPTOP), 0)).unwrap();
    world.connect(HOST, 0);
    world.settle();
    assert_eq!(world.effects(HOST).last(), Some(&Effect::Shut(Shut::NotReplaced)));
}

#[test]
fn a_move_that_is_refused_is_rolled_back_with_the_reason() {
    let mut world = World::with_guests(&fight(2), 1);
    let (start, hero) = (world.game(HOST).clone(), world.game(HOST).party()[0]);
    world.replica(HOST).ask(Request::HandToBot(hero));
    assert!(world.replica(HOST).give(a_move(&start, 0)).unwrap().is_some());
    assert!(*world.game(HOST) != start);
    world.settle();
    let reason = format!("You are not playing {}.", hero.name());
    assert!(world.effects(HOST).ends_with(&[Effect::RolledBack(reason), Effect::Replaced]));
    assert!(*world.game(HOST) == start);
}

#[test]
fn a_refused_move_is_not_hidden_by_a_proposal_that_follows_it() {
    let mut world = World::with_guests(&fight(2), 1);
    let (start, hero) = (world.game(HOST).clone(), world.game(HOST).party()[0]);
    world.replica(HOST).ask(Request::HandToBot(hero));
    for order in [a_move(&start, 0), Order::Fight(hero, Command::Retreat)] {
        world.replica(HOST).give(order).unwrap();
    }
    world.settle();
    assert!(world.effects(HOST).iter().any(|effect| matches!(effect, Effect::RolledBack(_))));
}

#[test]
fn a_page_whose_game_differs_gets_the_servers_and_is_counted() {
    for is_behind in [false, true] {
        let mut world = World::with_guests(&fight(2), 1);
        let mut wrong = world.game(GUEST).clone();
        wrong.apply(StudyCommand::Rename("Another".into())).unwrap();
        world.disconnect(GUEST);
        let kept = world.replica(GUEST).kept().clone();
        *world.replica(GUEST) = Replica::restore(kept, Some(wrong), 77, Judge::load);
        if is_behind {
            world.give(HOST, a_move(world.game(HOST), 0)).unwrap();
        }
        world.effects(GUEST);
        world.connect(GUEST, 0);
        world.settle();
        assert!(world.game(GUEST) == world.game(HOST) && world.differences == 1);
        assert!(!world.effects(GUEST).iter().any(|effect| matches!(effect, Effect::Played { .. })));
    }
}

#[test]
fn a_page_that_is_ahead_of_a_restored_backup_keeps_its_game() {
    let mut world = World::with_guests(&fight(2), 1);
    let backup = world.records.clone();
    world.give(HOST, a_move(world.game(HOST), 0)).unwrap();
    let latest = Arc::new(world.game(GUEST).clone());
    world.crash(0);
    world.records = backup;
    world.connect(GUEST, 0);
    world.settle();
    assert!(world.effects(GUEST).contains(&Effect::Forked(latest)));
    assert_eq!(world.replica(GUEST).seq(), 0);
}

#[test]
fn a_silent_socket_is_given_up() {
    let mut world = World::new(&fight(1));
    assert!(world.replica(HOST).tick());
    world.settle();
    assert_eq!([(); 2].map(|()| world.replica(HOST).tick()), [true, false]);
}

#[test]
fn the_digest_changes_with_every_order_and_survives_a_save() {
    let (mut playthrough, mut player) = (fight(3), emberdeep_bot::RandomPlayer::new(1));
    let mut seen = std::collections::HashSet::new();
    while let Some(command) = player.choose(playthrough.game().unwrap().options()) {
        playthrough.apply(command).unwrap();
        assert!(seen.insert(playthrough.digest()));
    }
    assert_eq!(Judge::load(&text(&playthrough.save())).unwrap().digest(), playthrough.digest());
}
