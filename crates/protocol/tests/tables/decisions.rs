//! Whose decision each order is.

use crate::world::{GUEST, HOST, THIRD, World, campaign, fight, fixture, invitation, secret};
use emberdeep_protocol::{
    Denial, Door, Effect, Give, OrderId, Request, Shut, Ticket, ToPage, ToServer,
};
use emberdeep_rules::{Command, HeroId, Order, Playthrough, Prompt, Shelf, StudyCommand};

pub fn in_fight(world: &World, command: Command) -> Order {
    Order::Fight(world.game(HOST).game().unwrap().asked(), command)
}

pub fn a_move(playthrough: &Playthrough, nth: usize) -> Order {
    let game = playthrough.game().unwrap();
    let mut moves = game.options().iter().filter(|it| matches!(it, Command::Move(_)));
    Order::Fight(game.asked(), *moves.nth(nth).unwrap())
}

/// What the judge answers to an order that the replica would not have sent.
fn insist(world: &mut World, page: usize, order: &Order) -> String {
    let (after, id) = (world.replica(page).seq(), OrderId(999, world.now as u32 + 1));
    let give = Give { id, after, follows: false, is_played: false, order: order.to_string() };
    world.now += 1;
    world.tell_node(page, ToServer::Give(give));
    match world.pages[page].socket.as_mut().unwrap().down.pop_back() {
        Some(ToPage::Answer { refusal: Some(reason), .. }) => reason,
        other => panic!("“{order}” was not refused: {other:?}"),
    }
}

fn assert_denied(world: &mut World, page: usize, order: impl Into<Order>, denial: Denial) {
    let order = order.into();
    assert_eq!(world.give(page, order.clone()), Err(denial));
    assert_eq!(insist(world, page, &order), denial.to_string());
}

/// The page that holds this hero, at a table made by `with_guests`.
fn page_of(playthrough: &Playthrough, hero: HeroId) -> usize {
    playthrough.party().iter().position(|&it| it == hero).unwrap()
}

#[test]
fn nobody_acts_for_a_seat_that_they_do_not_hold() {
    let mut world = World::with_guests(&fight(2), 2);
    let (leader, order) = (world.game(HOST).party()[0], a_move(world.game(HOST), 0));
    for page in [GUEST, THIRD] {
        assert_denied(&mut world, page, order.clone(), Denial::NotYourHero(leader));
    }
    let retreat = in_fight(&world, Command::Retreat);
    assert_denied(&mut world, THIRD, retreat, Denial::Watching);
    assert_denied(&mut world, THIRD, StudyCommand::Rename("Mine".into()), Denial::Watching);
    world.give(HOST, order).unwrap();
    assert_eq!((world.replica(THIRD).seq(), world.game(THIRD)), (1, world.stored().playthrough()));
}

#[test]
fn a_guest_takes_a_spare_hero_but_not_the_hosts_last_or_another_guests() {
    let mut world = World::with_guests(&fight(2), 2);
    for hero in world.game(HOST).party().to_vec() {
        world.ask(THIRD, Request::Take(hero));
        world.ask(THIRD, Request::HandToBot(hero));
        let refusal = Effect::Refused(Denial::Taken(hero).to_string());
        assert!(world.effects(THIRD).ends_with(&[refusal.clone(), refusal]));
    }
    let hero = world.game(HOST).party()[1];
    world.ask(GUEST, Request::HandToBot(hero));
    assert_eq!(world.replica(HOST).company().holder(hero), None);
    world.ask(THIRD, Request::Take(hero));
    assert_eq!(world.replica(HOST).company().holder(hero), Some(3));
}

#[test]
fn an_undo_takes_back_only_ones_own_move_within_the_turn() {
    let mut world = World::with_guests(&fight(2), 1);
    let (start, undo) = (world.game(HOST).digest(), in_fight(&world, Command::Undo));
    world.give(HOST, a_move(world.game(HOST), 0)).unwrap();
    world.give(HOST, undo).unwrap();
    assert_eq!((world.replica(GUEST).seq(), world.game(GUEST).digest()), (2, start));

    // A turn that ends with nothing revealed, which on one device could be undone.
    let mut player = emberdeep_bot::RandomPlayer::new(1);
    let quiet_end = (0..).find_map(|seed| {
        let mut playthrough = campaign(seed, 2);
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
        while let Some(command) = player.choose(playthrough.game()?.options()) {
            let before = playthrough.game()?.asked();
            playthrough.apply(command).unwrap();
            if playthrough.game()?.can_undo()
                && playthrough.game()?.turn().is_some_and(|it| it != before)
            {
                return Some(playthrough);
            }
        }
        None
    });
    let playthrough = quiet_end.unwrap();
    let mut world = World::with_guests(&playthrough, 1);
    let undo = in_fight(&world, Command::Undo);
    let page = page_of(&playthrough, playthrough.game().unwrap().asked());
    assert_denied(&mut world, page, undo.clone(), Denial::NotYourUndo);
    assert_eq!(World::new(&playthrough).give(HOST, undo), Ok(()));
}

#[test]
fn only_its_holder_makes_room_in_a_full_pack() {
    let playthrough = fixture("second/full-packs");
    let (game, mut world) = (playthrough.game().unwrap(), World::with_guests(&playthrough, 4));
    let Prompt::Treasure { hero, card } = game.prompt() else { panic!("{:?}", game.prompt()) };
    let is_full = |it: &&HeroId| **it != hero && !playthrough.hero(**it).has_room_for(card);
    let (other, page) =
        (*playthrough.party().iter().find(is_full).unwrap(), page_of(&playthrough, hero));
    for command in [Command::Give(other), Command::Exchange(other, 0)] {
        assert_denied(&mut world, page, Order::Fight(hero, command), Denial::NotYourPack(other));
    }
    world.give(page, Order::Fight(hero, Command::Sell)).unwrap();
    assert!(world.replica(HOST).seq() > 0);
}

#[test]
fn a_level_up_holds_up_nobody_in_company_but_waits_for_a_lone_player() {
    let playthrough = fixture("prompt-level-up");
    let is_shown =
        |world: &World| matches!(world.game(HOST).game().unwrap().prompt(), Prompt::LevelUp { .. });
    assert!(is_shown(&World::new(&playthrough)));
    let world = World::with_guests(&playthrough, 1);
    assert!(!is_shown(&world));
    assert_eq!(world.log().map(|entry| entry.by).collect::<Vec<_>>(), [None]);
}

#[test]
fn the_loser_of_a_race_for_a_ware_is_told_who_took_it() {
    let mut playthrough = fixture("second/growth");
    for hero in playthrough.party().to_vec() {
        for card in playthrough.hero(hero).items().into_iter().map(|item| item.card) {
            playthrough.apply(StudyCommand::Sell { hero, card }).unwrap();
        }
    }
    let mut world = World::with_guests(&playthrough, 1);
    world.ask(HOST, Request::Name(" <b>Ann</b> ".into()));
    let buy = |place: usize, card| StudyCommand::Take {
        from: Shelf::Shop,
        card,
        hero: playthrough.party()[place],
        sell: None,
    };
    let suits_both =
        |card: &&_| (0..2).all(|place| playthrough.refusal(buy(place, **card)).is_none());
    let card = *playthrough.stock().iter().find(suits_both).unwrap();
    assert_denied(&mut world, GUEST, buy(0, card), Denial::NotYourHero(playthrough.party()[0]));
    for page in [HOST, GUEST] {
        assert_eq!(world.replica(page).give(buy(page, card).into()), Ok(None));
        assert_eq!(world.replica(page).give(buy(page, card).into()), Err(Denial::Waiting));
    }
    world.settle();
    let told =
        format!("<b>Ann</b> was first: {} bought {}.", playthrough.party()[0].name(), card.name());
    assert_eq!(world.effects(GUEST).last(), Some(&Effect::Refused(told)));
    assert_denied(&mut world, GUEST, StudyCommand::Undo, Denial::NotYourUndo);
    world.give(HOST, StudyCommand::Undo).unwrap();
    assert_eq!(world.game(GUEST).gold(), playthrough.gold());
}

#[test]
fn setting_out_waits_for_every_player_but_no_watcher() {
    let mut world = World::with_guests(&campaign(1, 2), 2);
    let begin = StudyCommand::Begin(world.game(HOST).next_quest());
    world.give(GUEST, begin.clone()).unwrap();
    world.ask(HOST, Request::Decline(1));
    world.give(GUEST, begin).unwrap();
    world.ask(HOST, Request::Agree(1));
    assert!(world.game(HOST).game().is_none(), "a stale agreement counts for nothing");
    world.ask(HOST, Request::Agree(2));
    assert!(
        world.game(THIRD).game().is_some() && world.replica(THIRD).company().proposal.is_none()
    );
}

#[test]
fn a_retreat_is_debated_while_play_goes_on() {
    let mut world = World::with_guests(&fight(2), 1);
    world.give(GUEST, in_fight(&world, Command::Retreat)).unwrap();
    while world.game(HOST).game().unwrap().asked() == world.game(HOST).party()[0] {
        let last = *world.game(HOST).game().unwrap().options().last().unwrap();
        world.give(HOST, in_fight(&world, last)).unwrap();
    }
    world.give(HOST, in_fight(&world, Command::Retreat)).unwrap();
    assert!(world.game(GUEST).game().unwrap().view().outcome().is_some());

    // Both press the way home, and neither is told off.
    for page in [HOST, GUEST] {
        world.replica(page).give(StudyCommand::Conclude.into()).unwrap();
    }
    world.settle();
    assert!(world.game(GUEST).game().is_none());
    assert!(!world.effects(GUEST).iter().any(|effect| matches!(effect, Effect::Refused(_))));
}

#[test]
fn the_hosts_powers_are_the_hosts_until_passed_on() {
    let mut world = World::with_guests(&fight(2), 1);
    let remove = Request::Remove { player: 1, invitation: secret(7) };
    for power in [
        remove,
        Request::Close(true),
        Request::NewLink(secret(7)),
        Request::MakeHost(2),
        Request::Delete,
    ] {
        world.ask(GUEST, power);
        assert_eq!(
            world.effects(GUEST).last(),
            Some(&Effect::Refused(Denial::NotTheHost.to_string()))
        );
    }
    world.ask(HOST, Request::MakeHost(2));
    world.ask(GUEST, Request::Close(true));
    let late = world.arrive(Door::Invitation(invitation()));
    assert_eq!(world.effects(late), [Effect::Shut(Shut::ClosedToNewcomers)]);
    world.ask(GUEST, Request::Leave);
    let company = world.replica(HOST).company();
    assert!(company.host == 1 && company.is_alone(1));
}

#[test]
fn a_removed_player_stays_out() {
    let mut world = World::with_guests(&fight(2), 1);
    world.ask(HOST, Request::Remove { player: 2, invitation: secret(7) });
    assert_eq!(world.effects(GUEST).last(), Some(&Effect::Shut(Shut::NoPlace)));
    world.connect(GUEST, 1);
    let disguised = world.arrive(Door::Invitation(invitation()));
    assert_eq!(world.effects(GUEST), [Effect::Shut(Shut::NoPlace)]);
    assert_eq!(world.effects(disguised), [Effect::Shut(Shut::OldLink)]);
    let friend = world.arrive(Door::Invitation(Ticket { secret: secret(7), ..invitation() }));
    let company = world.replica(friend).company();
    assert!(company.is_current(&secret(7)) && !company.is_current(&invitation().secret));
}

#[test]
fn a_name_is_one_short_line() {
    let mut world = World::new(&fight(1));
    for (name, shown) in [
        ("é".repeat(25), "Player 1"),
        ("a\nb".into(), "Player 1"),
        ("é".repeat(24), &"é".repeat(24)),
    ] {
        world.ask(HOST, Request::Name(name));
        assert_eq!(world.replica(HOST).company().name_of(1), shown);
    }
}
