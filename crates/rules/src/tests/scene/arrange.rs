//! Setting the table before anything happens.

use super::Actor;
use crate::tests::kit::*;
use crate::view;

impl Scene {
    pub fn edit_hero(
        &mut self,
        Actor(letter): Actor,
        change: impl FnOnce(&mut view::Hero),
    ) -> &mut Self {
        self.edit(|view| change(&mut view.heroes[usize::from(letter == b'P')]))
    }

    pub fn edit_monster(
        &mut self,
        Actor(letter): Actor,
        change: impl FnOnce(&mut view::Monster),
    ) -> &mut Self {
        self.edit(|view| change(view.monster_mut(u16::from(letter - b'A') + 1).unwrap()))
    }

    /// The next rolls. The 19s follow them.
    pub fn rolls(&mut self, rolls: &[u8]) -> &mut Self {
        self.game.state.secrets.fix_rolls(&[rolls, &[19; 50]].concat());
        self
    }

    /// Every roll is a 1.
    pub fn failing(&mut self) -> &mut Self {
        self.rolls(&[1; 50])
    }

    pub fn hp(&mut self, actor: Actor, health: i32) -> &mut Self {
        let figure = self.figure(actor);
        self.edit(|view| view.body_mut(figure).unwrap().health = health)
    }

    pub fn mana(&mut self, actor: Actor, mana: i32) -> &mut Self {
        self.edit_hero(actor, |hero| hero.mana = mana)
    }

    pub fn xp(&mut self, xp: i32) -> &mut Self {
        self.edit(|view| view.xp = xp)
    }

    pub fn turn(&mut self, number: u16) -> &mut Self {
        self.edit(|view| view.turn.number = number)
    }

    pub fn with(&mut self, actor: Actor, condition: Condition) -> &mut Self {
        let figure = self.figure(actor);
        self.edit(|view| view.body_mut(figure).unwrap().conditions.push(condition))
    }

    pub fn carry(&mut self, actor: Actor, cards: &[Treasure]) -> &mut Self {
        self.edit_hero(actor, |hero| hero.record.pack.extend(cards))
    }

    /// Buys a point of each attribute, and fills health and mana.
    pub fn train(&mut self, actor: Actor, attributes: &[Attribute]) -> &mut Self {
        self.edit_hero(actor, |hero| {
            hero.record.earn(attributes.len() as u16);
            hero.record = hero.record.upgraded(&purchase(attributes)).unwrap();
            let stats = hero.record.stats();
            (hero.body.health, hero.mana) = (stats.max_health, stats.max_mana);
        })
    }

    pub fn kind(&mut self, actor: Actor, kind: Monster) -> &mut Self {
        self.edit_monster(actor, |monster| {
            monster.kind = kind;
            monster.owner = monster.owner.filter(|_| !kind.is_villain());
        })
    }

    pub fn enraged(&mut self, actor: Actor) -> &mut Self {
        self.edit_monster(actor, |monster| monster.enraged = true)
    }

    pub fn owned_by_partner(&mut self, actor: Actor) -> &mut Self {
        let partner = self.sheet(P).id;
        self.edit_monster(actor, |monster| monster.owner = Some(partner))
    }

    /// Puts a feature on the map's `*`.
    pub fn feature(&mut self, id: Feature) -> &mut Self {
        let square = self.mark();
        self.edit(|view| view.features.push(view::Feature::new(id, square)))
    }

    pub fn environment(&mut self, card: Encounter) -> &mut Self {
        self.edit(|view| view.environment = Some(card))
    }

    pub fn adventure(&mut self, adventure: Adventure) -> &mut Self {
        self.game.setup.quest = Quest::Adventure(adventure);
        self.edit(|view| view.quest = Quest::Adventure(adventure))
    }
}
