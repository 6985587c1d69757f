//! The rules that the tutorial leaves out, in a line each, for the moment when they first matter.

use super::narrator::Narrator;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::monsters::Role;
use crate::view::Sign;

/// A rule that matters just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    /// Stable, so that a tip that has been read can be remembered.
    pub key: &'static str,
    pub text: &'static str,
}

impl Narrator<'_> {
    /// The most pressing first.
    pub fn tips(&self) -> Vec<Tip> {
        let (marks, hero) = (self.marks(), self.active_figure());
        let is_marked = |square| marks.iter().any(|mark| mark.squares.contains(&square));
        let has_sign = |sign| self.exits().iter().any(|exit| exit.sign == sign);
        let has_role = |role| {
            self.monsters.iter().any(|monster| monster.kind.row(self.edition).role == Some(role))
        };
        let is_thing_marked = self
            .features
            .iter()
            .any(|&thing| self.health_of_thing(thing).is_some() && is_marked(thing.square));
        let tips = [
            (
                self.surges == 0 && self.fighting,
                "last-surge",
                "No healing surge is left. If a hero is still down when their turn comes, all is lost.",
            ),
            (
                marks.iter().any(|mark| !self.is_villain(Figure::Monster(mark.maker))),
                "mark",
                "Hatched squares are struck when their maker next acts. Step out, shove it, or daze it.",
            ),
            (
                self.wave.is_some(),
                "wave",
                "More monsters come on the ringed squares. A figure standing on one is hurt, but keeps it out.",
            ),
            (
                self.monsters.iter().any(|monster| monster.elite_trait().is_some()),
                "elite",
                "A monster ringed in gold is an elite, with one trait. It leaves a choice of three treasures.",
            ),
            (
                has_role(Role::Villain) && self.features.iter().any(|thing| thing.id.is_bane()),
                "bane",
                "The glowing things here hurt the villain more than any blow. Tap one to see how.",
            ),
            (
                is_thing_marked,
                "thing",
                "That cannot dodge. Stop the monster, or stand on it and take the blow yourself.",
            ),
            (
                !self.shoves().is_empty(),
                "shove",
                "A shove is free once a turn. Into a wall, a pit or another monster, it hurts.",
            ),
            (
                !self.parting_blows().is_empty(),
                "parting-blow",
                "Moving from beside a monster draws a parting blow. Shove it away first.",
            ),
            (
                has_role(Role::Villain),
                "villain",
                "A villain acts after every hero and cannot be pushed. Its mark lands a full round later.",
            ),
            (
                self.can_flank(hero),
                "flanking",
                "Attack from the side opposite an ally, and you flank: +2 to hit, +2 damage.",
            ),
            (
                self.has_action()
                    && self
                        .joint_moves(self.active())
                        .into_iter()
                        .any(|it| self.joint_targets(it).is_ok()),
                "joint-move",
                "These two stand right for a joint move. Open Pack, or tap the partner.",
            ),
            (
                !self.monsters.is_empty()
                    && self
                        .record(self.active())
                        .is_some_and(|it| it.can_master(Card::Hero(it.id))),
                "mastery",
                "At level 2, a natural 20 masters a card for good: first the one that rolled it.",
            ),
            (
                self.edition.second_die_cost().is_some_and(|cost| {
                    self.xp >= cost && !self.blocks_level_up(cost) && !self.monsters.is_empty()
                }),
                "second-die",
                "XP to spare? Switch on the dice beside an attack's odds: roll two, and keep the better.",
            ),
            (
                self.can_march() && !self.exits().is_empty(),
                "march",
                "Press a sign to march the whole party through that exit. The other then closes.",
            ),
            (
                self.can_march() && has_sign(Sign::HardFight),
                "hard-fight",
                self.edition.hard_fight_rule(),
            ),
            (
                self.dread().is_some_and(|(dread, limit)| 2 * dread >= limit),
                "dread",
                "Dread rises as you fight or wait. When it fills, an encounter is drawn.",
            ),
            (
                self.edition.loot.selling && self.can_march() && self.tiles_explored() >= 4,
                "torch",
                "The torch burns each turn, and the dark hurts. What is left at a victory pays gold.",
            ),
            (
                self.fighting && self.hero_at(hero).is_some_and(|it| !it.record.belt().is_empty()),
                "belt",
                "Consumables hang on the belt, under Pack, and cost no action. A full belt pays gold instead.",
            ),
            (
                self.boon.is_some() && !self.is_floor,
                "daily-rule",
                "Each daily dungeon has a rule of the day. Press the goal, at the top, to read it.",
            ),
            (
                !self.spent.is_empty(),
                "immunity",
                "An immunity works once a fight, and is back for the next.",
            ),
            (has_role(Role::Minion), "minion", "Minions are frail, and the last one flees."),
        ];
        tips.into_iter()
            .filter(|&(matters, ..)| matters)
            .map(|(_, key, text)| Tip { key, text })
            .collect()
    }

    /// Whether the hero flanks some monster, or could with the steps that are left.
    fn can_flank(&self, hero: Figure) -> bool {
        let reach =
            self.reach().into_iter().filter(|reach| !reach.uses_action).map(|reach| reach.square);
        let mut squares = self.square_of(hero).into_iter().chain(reach);
        squares.any(|square| self.foes(hero).any(|(_, foe)| self.would_flank(square, foe)))
    }
}
