//! Setting the scene for a card, and the steps that only the tables need.

use crate::tests::kit::*;

impl Scene {
    /// The card is readied, carried, in play or on the map's `*`; a monster card is A's.
    pub(super) fn staged(card: Card, map: &'static str) -> Self {
        let hero = match card {
            Card::Hero(hero) => hero,
            Card::Power(power) => power.row(FIRST).hero,
            _ => Hero::QUINN,
        };
        let mut scene = Self::of(hero, map);
        scene.subject = Some(card);
        let training = [Attribute::VITALITY, Attribute::ENDURANCE, Attribute::WISDOM].repeat(5);
        for actor in [H, P].into_iter().take(scene.view().heroes.len()) {
            scene.train(actor, &training).hp(actor, 12).mana(actor, 4);
        }
        scene.edit(|view| view.monsters.iter_mut().for_each(|monster| monster.body.health = 16));
        match card {
            Card::Treasure(item) => scene.carry(H, &[item]),
            Card::Monster(kind) => scene.kind(A, kind),
            Card::Feature(feature) => scene.feature(feature),
            Card::Adventure(adventure) => scene.adventure(adventure),
            _ => &mut scene,
        };
        scene
    }

    /// Uses the power or consumable, and checks that its price is paid.
    pub(super) fn on(&mut self, target: Actor) -> &mut Self {
        match self.subject {
            Some(Card::Power(power)) => {
                self.mana(H, power.cost()).cast(power, target);
                assert_eq!(self.sheet(H).mana, 0, "{power:?} was refused or not paid for");
                assert_eq!(self.view().turn.has_acted, !power.row(FIRST).quick, "{power:?}");
            }
            Some(Card::Treasure(item)) => {
                assert_eq!(self.act(Action::Item(item), target).sheet(H).pack, [], "{item:?}");
                assert!(!self.view().turn.has_acted, "{item:?}");
            }
            other => panic!("{other:?} cannot be used"),
        }
        self
    }

    /// Gives the condition.
    pub(super) fn given(&mut self, actor: Actor) -> &mut Self {
        let Some(Card::Condition(condition)) = self.subject else { panic!("not a condition") };
        self.with(actor, condition)
    }

    /// Meets the encounter.
    pub(super) fn draw(&mut self) -> &mut Self {
        let Some(Card::Encounter(encounter)) = self.subject else { panic!("not an encounter") };
        self.meet(encounter)
    }

    pub(super) fn choose(&mut self, choice: u8) -> &mut Self {
        self.draw().play(Command::Choose(choice))
    }

    /// A makes a plain attack from beside its prey, as a shambler.
    pub(super) fn maul(&mut self) -> &mut Self {
        self.kind(A, Monster::SHAMBLER).acts(A)
    }

    /// A makes a plain attack from 5 squares away, as a slinger.
    pub(super) fn sling(&mut self) -> &mut Self {
        self.kind(A, Monster::GOBLIN_SLINGER).acts(A)
    }

    pub(super) fn slay(&mut self) -> &mut Self {
        self.hp(A, 1).attack(A)
    }

    /// Takes a villain down to half health.
    pub(super) fn enrage(&mut self) -> &mut Self {
        self.hp(A, 12).attack(A)
    }

    /// Ends a fight, and the turn.
    pub(super) fn rest(&mut self) -> &mut Self {
        self.edit(|view| view.fighting = true).pass()
    }

    pub(super) fn goal_found(&mut self) -> &mut Self {
        self.edit(|view| view.depth = view.tiles_explored())
    }

    /// Tells what has been added to one of the hero's figures.
    pub(super) fn shows(&mut self, stat: Stat) -> &mut Self {
        let mut bare = self.view().heroes[0].record.clone();
        bare.pack.clear();
        let mut added = self.view().total(self.figure(H), stat);
        bare.modifiers(stat, &|_| false, &mut |_, amount| added -= amount);
        self.note(format!("{stat:?}{added:+}"))
    }

    pub(super) fn steps(&mut self) -> &mut Self {
        self.note(format!("{} steps left", self.view().steps_left()))
    }

    /// Tells how much more than is printed one of the hero's powers costs.
    pub(super) fn price(&mut self, power: Power) -> &mut Self {
        self.note(format!("cost{:+}", self.view().mana_cost(power) - power.cost()))
    }

    pub(super) fn resists(&mut self, actor: Actor, condition: Condition) -> &mut Self {
        let can_gain = self.view().can_gain(self.figure(actor), condition);
        self.note(if can_gain { "not immune" } else { "immune" }.into())
    }

    /// Tells whether a feature is still on the map's `*`.
    pub(super) fn look(&mut self) -> &mut Self {
        let remains = self.view().feature_at(self.mark()).is_some();
        self.note(if remains { "it stays" } else { "it is gone" }.into())
    }
}
