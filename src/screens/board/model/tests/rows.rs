//! The turn order, the line and the hand.

use emberdeep_rules::{Command, Figure, MonsterId, Playthrough, READIED_POWERS, Square};

use super::rig::{at_rest, each_decision};
use crate::play::testing::{fight, staged};
use crate::screens::board::model::frame::Frame;
use crate::screens::board::model::line::{News, Telling, telling};
use crate::screens::board::model::order::{Fit, Strip, loss};
use crate::screens::board::model::{hand, marks};

const PHONE: Frame = Frame { width: 390.0 / 16.0, height: 664.0 / 16.0 };

#[test]
fn the_strip_has_everyone_once_and_those_who_act_now_come_next() {
    let mut fights = 0;
    each_decision(|playthrough| {
        let situation = at_rest(playthrough);
        let figures = Strip::of(&situation, PHONE).figures;
        assert_eq!(figures.len(), situation.heroes.len() + situation.monsters.len());
        assert_eq!(figures[0], Figure::Hero(situation.view.active()));
        assert_eq!(hand::powers(&situation).len(), READIED_POWERS);
        if situation.is_turn() {
            let next = Figure::Hero(situation.view.next_hero());
            let between: Vec<_> =
                figures[1..].iter().copied().take_while(|it| *it != next).collect();
            let acting =
                situation.monsters.iter().map(|it| it.serial).filter(|&serial| {
                    situation.intent(serial).is_some_and(|intent| intent.acts_now)
                });
            let acting: Vec<_> = acting.map(Figure::Monster).collect();
            assert!(acting.iter().all(|it| between.contains(it)), "{acting:?} in {figures:?}");
            fights += usize::from(!acting.is_empty());
        }
    });
    assert!(fights > 20);
}

#[test]
fn a_crowded_strip_stacks_its_monsters_before_it_narrows_its_heroes() {
    let kind = MonsterId::all().find(|kind| !kind.is_villain()).unwrap();
    let party = ["quinn", "vistra", "keyleth", "tarak", "haskan"];
    let playthrough = staged(&party, |setup| {
        setup.script.placed.extend((0..4).map(|x| (kind, Square::new(x, 0))));
    });
    let fit = |width| Strip::of(&at_rest(&playthrough), Frame { width, height: 41.5 }).fit;
    assert_eq!([30.0, 25.0, 20.0].map(fit), [Fit::Roomy, Fit::Stacked, Fit::Tight]);
}

#[test]
fn a_mark_about_to_land_is_its_victims_loss() {
    let mut playthrough = fight(2);
    playthrough.apply(Command::EndTurn).unwrap();
    playthrough.apply(Command::EndTurn).unwrap();
    let situation = at_rest(&playthrough);
    let losses: Vec<_> = situation.heroes.iter().map(|it| loss(&situation, it.id).health).collect();
    let blow = situation.marks[0].damage;
    assert!(blow > 0);
    assert_eq!((losses, marks::toll_now(&situation)), (vec![blow, blow], 2 * blow));
    assert_eq!(loss(&at_rest(&staged(&["quinn"], |_| {})), situation.view.active()).health, 0);
}

#[test]
fn the_players_own_roll_comes_before_a_tip_and_a_monsters_after() {
    let mut situation = at_rest(&fight(10));
    let hero = Figure::Hero(situation.view.active());
    let news = |roller| News { roller: Some(roller), tip: true, ..News::default() };
    assert_eq!(telling(&situation, news(hero)), Telling::Roll);
    assert_eq!(telling(&situation, news(Figure::Monster(1))), Telling::Tip);
    assert_eq!(telling(&situation, News::default()), Telling::Log);
    assert_eq!(
        telling(&at_rest(&Playthrough::tutorial()), news(Figure::Monster(1))),
        Telling::Lesson
    );
    situation.is_animating = true;
    assert_eq!(telling(&situation, news(Figure::Monster(1))), Telling::Roll);
}

#[test]
fn a_turn_is_spent_only_when_it_can_do_nothing_but_end() {
    let mut spent = 0;
    each_decision(|playthrough| {
        let situation = at_rest(playthrough);
        if hand::is_spent(&situation) {
            assert!(situation.reach.is_empty() && situation.view.shoves().is_empty());
            assert!(situation.actions.iter().all(|it| it.targets.is_empty()));
            assert_eq!(situation.hint().unwrap().command, Command::EndTurn);
            spent += 1;
        }
    });
    assert!(spent > 0);
}
