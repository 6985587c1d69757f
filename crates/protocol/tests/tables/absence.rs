//! Nobody can stall a table by leaving it.

use crate::world::{GUEST, HOST, THIRD, World, campaign, fight, invitation};
use emberdeep_protocol::limits::{GONE_SECONDS, GRACE_SECONDS, MAX_PLAYERS};
use emberdeep_protocol::{Door, Effect, Presence, Request, Shut};
use emberdeep_rules::StudyCommand;

#[test]
fn after_a_minute_away_a_hero_can_be_taken_and_goes_back_on_return() {
    for request in [Request::Take, Request::HandToBot] {
        let mut world = World::with_guests(&fight(2), 2);
        let hero = world.game(HOST).party()[1];
        let state = |world: &mut World| {
            let company = world.replica(HOST).company();
            (company.player(2).unwrap().presence, company.holder(hero) == Some(2))
        };
        world.disconnect(GUEST);
        world.settle();
        world.wait(GONE_SECONDS - 1);
        world.ask(THIRD, request(hero));
        assert_eq!(state(&mut world), (Presence::Away, true));
        world.wait(1);
        world.ask(THIRD, request(hero));
        assert_eq!(state(&mut world), (Presence::Gone, false));
        world.connect(GUEST, 1);
        world.settle();
        assert_eq!(state(&mut world), (Presence::Here, true));
    }
}

#[test]
fn a_host_who_was_off_sending_the_link_gets_back_only_their_last_hero() {
    let mut world = World::new(&fight(2));
    let party = world.game(HOST).party().to_vec();
    world.replica(HOST).attend(false);
    world.settle();
    world.wait(GONE_SECONDS);
    world.arrive(Door::Invitation(invitation()));
    party.iter().rev().for_each(|&hero| world.ask(GUEST, Request::Take(hero)));
    world.replica(HOST).attend(true);
    world.settle();
    let company = world.replica(GUEST).company();
    assert_eq!([company.holder(party[0]), company.holder(party[1])], [Some(1), Some(2)]);
}

#[test]
fn a_proposal_waits_for_a_reload_but_not_for_one_who_has_left() {
    let mut world = World::with_guests(&campaign(1, 2), 1);
    world.disconnect(GUEST);
    world.give(HOST, StudyCommand::Begin(world.game(HOST).next_quest())).unwrap();
    world.wait(GRACE_SECONDS - 1);
    assert!(world.game(HOST).game().is_none());
    world.wait(1);
    assert!(world.game(HOST).game().is_some());
}

#[test]
fn a_full_table_makes_room_only_at_the_cost_of_a_watcher_who_has_gone() {
    let mut world = World::with_guests(&fight(2), MAX_PLAYERS - 1);
    let extra = world.arrive(Door::Invitation(invitation()));
    assert_eq!(world.effects(extra), [Effect::Shut(Shut::TableFull)]);
    [GUEST, THIRD].into_iter().for_each(|page| world.disconnect(page));
    world.settle();
    world.wait(GONE_SECONDS);
    world.connect(extra, 0);
    world.settle();
    let company = world.replica(extra).company();
    assert!(company.player(2).is_some() && company.player(3).is_none());
}
