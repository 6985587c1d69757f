//! Setting the scene for a card, and the steps that only the tables need.

use crate::content::effect::Effect;
use crate::tests::kit::*;

impl Scene {
    /// The card is readied, carried, in play or on the map's `*`; a monster card is A's.
    pub(super) fn staged(edition: Edition, card: Card, map: &'static str) -> Self {
        let hero = match card {
            Card::Hero(hero) => hero,
            Card::Power(power) => power.row(edition).hero,
            _ => Hero::QUINN,
        };
        let mut scene = Self::in_edition(edition, hero, map);
        scene.subject = Some(card);
        let training = [Attribute::VITALITY, Attribute::ENDURANCE, Attribute::WISDOM].repeat(5);
        for actor in [H, P].into_iter().take(scene.view().heroes.len()) {
            scene.train(actor, &training).hp(actor, 12).mana(actor, 4);
        }
        scene.edit(|view| {
            for monster in &mut view.monsters {
                monster.body.health = 16;
            }
        });
        match card {
            Card::Power(talent) if talent.is_talent() => {
                scene.edit_hero(H, |hero| hero.record.talents.push(talent))
            }
            Card::Treasure(item) => scene.carry(H, &[item]),
            Card::Monster(kind) => scene.kind(A, kind),
            Card::Feature(feature) => scene.feature(feature),
            Card::Boon(boon) => {
                scene.game.setup.boon = Some(boon);
                scene.edit(|view| view.boon = Some(boon))
            }
            Card::Adventure(adventure) => scene.adventure(adventure),
            _ => &mut scene,
        };
        scene
    }

    /// Uses the power or consumable, and checks that its price is paid.
    pub(super) fn on(&mut self, target: Actor) -> &mut Self {
        match self.subject {
            Some(Card::Power(power)) => {
                let row = power.row(self.view().edition);
                self.mana(H, row.cost.into()).cast(power, target);
                assert_eq!(self.sheet(H).mana, 0, "{power:?} was refused or not paid for");
                assert_eq!(self.view().turn.has_acted, !row.quick, "{power:?}");
            }
            Some(Card::Treasure(item)) => {
                assert_eq!(self.act(Action::Item(item), target).items(H), [], "{item:?}");
                assert!(!self.view().turn.has_acted, "{item:?}");
            }
            other => panic!("{other:?} cannot be used"),
        }
        self
    }

    /// Uses the power that the talent teaches or changes.
    pub(super) fn with_its_power(&mut self, target: Actor) -> &mut Self {
        let Some(Card::Power(talent)) = self.subject else { panic!("not a talent") };
        self.cast(talent.power(Edition::current()).unwrap(), target)
    }

    /// Sells the card that has been drawn, and leaves that out of the story.
    pub(super) fn sell(&mut self) -> &mut Self {
        let earlier = self.story();
        self.play(Command::Sell).quietly().retell(earlier.split_terminator(", "))
    }

    /// Puts the hero this far east of the map's `H`, with no move.
    pub(super) fn place(&mut self, east: i16) -> &mut Self {
        let square = self.beside(east, 0);
        self.edit_hero(H, |hero| hero.body.square = square)
    }

    /// A runs up and makes a plain attack, as a rat.
    pub(super) fn charge(&mut self) -> &mut Self {
        self.kind(A, Monster::CAVE_RAT).acts(A)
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

    pub(super) fn choose_in(&mut self, encounter: Encounter, choice: u8) -> &mut Self {
        self.meet(encounter).play(Command::Choose(choice))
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

    /// Makes A a villain.
    pub(super) fn villain(&mut self) -> &mut Self {
        self.kind(A, Monster::GNAWMOTHER)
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
        bare.modifiers(stat, |_| false, &mut |_, amount| added -= amount);
        self.note(format!("{stat:?}{added:+}"))
    }

    pub(super) fn steps(&mut self) -> &mut Self {
        self.note(format!("{} steps left", self.view().steps_left()))
    }

    /// Tells how much more than is printed one of the hero's powers costs.
    pub(super) fn price(&mut self, power: Power) -> &mut Self {
        let printed = i32::from(power.row(self.view().edition).cost);
        self.note(format!("cost{:+}", self.view().mana_cost(power) - printed))
    }

    pub(super) fn resists(&mut self, actor: Actor, condition: Condition) -> &mut Self {
        let can_gain = self.view().can_gain(self.figure(actor), condition);
        self.note(if can_gain { "not immune" } else { "immune" }.into())
    }

    /// Takes the first of three cards. Which it was is left out of the story.
    pub(super) fn loot(&mut self) -> &mut Self {
        let story = self.play(Command::Pick(0, self.view().active())).story();
        self.retell(story.split_terminator(", ").filter(|line| !line.contains(" takes ")))
    }

    /// Tells whether a feature is still on the map's `*`.
    pub(super) fn look(&mut self) -> &mut Self {
        let remains = self.view().feature_at(self.mark()).is_some();
        self.note(if remains { "it stays" } else { "it is gone" }.into())
    }
}

/// Steps for marks and their makers.
impl Scene {
    /// A takes its turn where it stands.
    pub(super) fn uses(&mut self) -> &mut Self {
        self.acts_under(Condition::ROOTED)
    }

    /// A takes its turn unable to mark or to walk first.
    pub(super) fn dazed(&mut self) -> &mut Self {
        self.acts_under(Condition::DAZED)
    }

    /// A villain takes its turn just after its mark has landed.
    pub(super) fn between_marks(&mut self) -> &mut Self {
        self.edit(|view| view.monsters[0].landed = view.turn.number).uses()
    }

    pub(super) fn after_marks(&mut self, count: u8) -> &mut Self {
        self.edit(|view| view.monsters[0].marks_made = count)
    }

    /// A, as a brute, marks the squares round the hero beside it. That is left out of the story.
    pub(super) fn brandish(&mut self) -> &mut Self {
        let earlier = self.story();
        self.kind(A, Monster::TUNNEL_BRUTE).uses().expect("marks Wallop");
        self.retell(earlier.split_terminator(", "))
    }

    /// A round passes and A's mark lands. Whatever A goes on to do is left out of the story.
    pub(super) fn lands(&mut self) -> &mut Self {
        let row = self.view().monsters[0].kind.row(self.view().edition);
        let is_deed = |line: &str| {
            row.every_tactic().any(|tactic| tactic.name == line.trim_start_matches("marks "))
        };
        let earlier = self.story();
        let story = self.edit(|view| view.turn.number += view.heroes.len() as u16).uses().story();
        self.retell(earlier.split_terminator(", "));
        self.retell(story.split_terminator(", ").take_while(|line| !is_deed(line)))
    }

    /// Enrages a villain in a hall with an arena in its far corner, and tells only what follows the wound.
    pub(super) fn provoked(&mut self) -> &mut Self {
        self.edit(|view| {
            // An arena's parts are listed together, from its south-west one.
            let order = [0, 1, 4, 5, 6, 7, 2, 3, 8, 9, 10, 11];
            let mut tiles = order.map(|place| view.board.tiles()[place]).to_vec();
            for (part, laid) in (0..).zip(&mut tiles[4..8]) {
                (laid.tile, laid.part) = (TileId::NEST, part);
            }
            view.board = tiles.try_into().unwrap();
            view.turn.has_moved = true;
        });
        let story = self.hp(A, 11).attack(A).story();
        self.retell(story.split_terminator(", ").skip(2))
    }

    /// The thing on the map's `*` is one wound from being smashed.
    pub(super) fn battered(&mut self) -> &mut Self {
        self.edit(|view| view.features[0].wounds = view.features[0].id.row(view.edition).health - 1)
    }

    /// Tells what A adds to one of B's figures in a fight with the hero.
    pub(super) fn aura(&mut self, stat: Stat) -> &mut Self {
        self.aura_on(B, H, stat)
    }

    pub(super) fn aura_on(&mut self, ally: Actor, foe: Actor, stat: Stat) -> &mut Self {
        let (view, ally) = (self.view(), self.figure(ally));
        let added = view.total_against(ally, stat, self.figure(foe)) - view.total(ally, stat);
        self.note(format!("{stat:?}{added:+}"))
    }

    /// Begins a fight, and leaves the monster that appears out of the story.
    pub(super) fn ambushed(&mut self) -> &mut Self {
        let story = self.interrupt_with(&[Effect::Spawn(None)]).story();
        self.retell(story.split_terminator(", ").filter(|line| !line.ends_with(" appears")))
    }

    /// Tells what has been added to A's speed.
    pub(super) fn pace(&mut self) -> &mut Self {
        let printed = self.view().monsters[0].kind.row(self.view().edition).speed;
        self.note(format!("Speed{:+}", self.view().speed(self.figure(A)) - printed))
    }

    fn acts_under(&mut self, condition: Condition) -> &mut Self {
        let (story, ending) =
            (self.with(A, condition).acts(A).story(), format!("A not {condition:?}"));
        self.retell(story.split_terminator(", ").filter(|line| *line != ending))
    }

    fn retell<'a>(&mut self, lines: impl Iterator<Item = &'a str>) -> &mut Self {
        for line in lines {
            self.note(line.into());
        }
        self
    }
}
