//! What must be true of anything that is played. Imports are held to it, and so is every step of a soak.

mod expedition;
mod growth;
mod marks;
mod rooms;

use super::limits::*;
use crate::board::MAX_TILES;
use crate::command::require;
use crate::content::treasures::Source;
use crate::engine::{Secrets, State, Step};
use crate::floor::Floor;
use crate::playthrough::{HISTORY_LENGTH, check_name, check_party};
use crate::setup::Menace;
use crate::view::{Body, MAX_MONSTERS};
use crate::{
    Game, HeroId, HeroRecord, Illegal, Mode, Playthrough, PowerId, Quest, READIED_POWERS, Setup,
    Square, TreasureId, View,
};

pub(super) const UNLISTED: &str = "The waiting talents must list each hero once.";
const FOREIGN_CARD: &str = "A treasure is not one that this edition deals.";

pub(crate) fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

fn ids<'a>(records: impl Iterator<Item = &'a HeroRecord>) -> Vec<HeroId> {
    records.map(|record| record.id).collect()
}

impl HeroRecord {
    pub(crate) fn validate(&self) -> Result<(), Illegal> {
        require((1..=2).contains(&self.level), "A hero's level must be 1 or 2.")?;
        require(
            self.packed_slots().count() <= self.edition.pack_size,
            "A pack holds more cards than it has room for.",
        )?;
        require(self.is_belt_sound(), "A belt holds more cards than it has room for.")?;
        require(
            self.pack.iter().all(|card| self.edition.treasures.contains(card)),
            "A pack holds a card that its edition does not have.",
        )?;
        self.validate_talents()?;
        require(
            self.mastered.iter().all(|&card| self.can_master(card)) && are_distinct(&self.mastered),
            "A hero of level 2 masters their own powers and attack, each once.",
        )?;
        let is_known = |power: &PowerId| match power.is_talent() {
            true => self.talents.contains(power) && !power.is_passive(),
            false => {
                power.hero() == self.id && !power.is_joint() && self.edition.powers.contains(power)
            }
        };
        let are_own = self.readied.iter().all(is_known);
        require(
            self.readied.len() == READIED_POWERS && are_own && are_distinct(&self.readied),
            "A hero readies four of their own powers.",
        )
    }
}

impl Setup {
    pub(crate) fn validate(&self) -> Result<(), Illegal> {
        check_party(&ids(self.party.iter()))?;
        for hero in &self.party {
            require(self.edition.heroes.contains(&hero.id), "A hero is not of this edition.")?;
            hero.validate()?;
        }
        require((0..=MAX_COUNT).contains(&self.xp), "The party's XP is out of range.")?;
        require(self.quest != Quest::Descent(0), "Descents are counted from 1.")?;
        require(
            self.boon.iter().all(|it| self.edition.boons.contains(it)),
            "A boon is not of this edition.",
        )?;
        self.floor.iter().try_for_each(|floor| floor.validate(self))?;
        let script = &self.script;
        let lengths = [
            script.rolls.len(),
            script.tiles.len(),
            script.monsters.len(),
            script.encounters.len(),
            script.treasures.len(),
        ];
        require(
            lengths.iter().all(|&length| length <= MAX_SCRIPT_ENTRIES)
                && script.placed.len() < MAX_MONSTERS,
            "The set-up fixes too many rolls, cards or monsters.",
        )?;
        require(
            script.treasures.iter().all(|card| card.latest().source == Source::Deck),
            FOREIGN_CARD,
        )?;
        require(
            script.rolls.iter().all(|roll| (1..=20).contains(roll)),
            "A fixed roll must be 1 to 20.",
        )?;
        require(
            (1..MAX_TILES).contains(&self.depth().into()),
            "The dungeon's depth must be 1 to 199 tiles.",
        )
    }
}

impl View {
    fn validate(&self) -> Result<(), Illegal> {
        require(
            self.member(self.turn.hero).is_some(),
            "The turn belongs to a hero who is not in the party.",
        )?;
        require(
            [self.xp, self.surges].iter().all(|count| (0..=MAX_COUNT).contains(count)),
            "The party's XP or surges are out of range.",
        )?;
        require(
            (-MAX_COUNT..=MAX_COUNT).contains(&self.torch)
                && (-Menace::LIMIT..=Menace::LIMIT).contains(&self.menace.0),
            "The torch or the menace is out of range.",
        )?;
        require(
            self.turn.moves <= MAX_MOVES && (-MAX_WALKED..=MAX_WALKED).contains(&self.turn.walked),
            "The turn's movement is out of range.",
        )?;
        require(
            self.tiles_explored() <= self.depth && usize::from(self.depth) < MAX_TILES,
            "The dungeon is deeper than its goal.",
        )?;

        require(
            self.handicap.parts().iter().all(|part| (-MAX_HANDICAP..=MAX_HANDICAP).contains(part)),
            "The difficulty's handicap is out of range.",
        )?;
        self.validate_rooms()?;
        require(self.gold <= MAX_GOLD, "The adventure has earned more than 1,000,000 gold.")?;
        require(
            are_distinct(&self.deeds.fell)
                && self.deeds.fell.iter().all(|&hero| self.member(hero).is_some()),
            "The list of those who fell is not of this party.",
        )?;

        for hero in &self.heroes {
            hero.record.validate()?;
            let stats = hero.record.stats();
            self.validate_body(&hero.body, stats.max_health)?;
            require((0..=stats.max_mana).contains(&hero.mana), "A hero's mana is out of range.")?;
        }
        require(
            self.spent.len() <= MAX_SPENT
                && are_distinct(&self.spent)
                && self.spent.iter().all(|&(hero, _)| self.member(hero).is_some()),
            "The list of spent immunities is not of this party.",
        )?;
        let mut carried = self.carried_treasure();
        for card in &self.found {
            let slot = carried.iter().position(|held| held == card);
            carried
                .swap_remove(slot.ok_or(Illegal("Treasure that was found is in nobody's pack."))?);
        }

        let boss = self.quest.adventure().row(self.edition).boss;
        let has_boss = self.monsters.iter().any(|monster| Some(monster.kind) == boss);
        require(
            self.monsters.len() <= MAX_MONSTERS + usize::from(has_boss),
            "There are too many monsters.",
        )?;
        for monster in &self.monsters {
            require(
                (1..=10_000).contains(&monster.max_health),
                "A monster's maximum health is out of range.",
            )?;
            self.validate_body(&monster.body, monster.max_health)?;
            let is_owned = monster
                .owner
                .map_or(monster.kind.is_villain(), |owner| self.member(owner).is_some());
            require(is_owned, "A monster belongs to no hero in the party.")?;
            require(
                !monster.enraged || monster.kind.is_villain(),
                "Only a villain can be enraged.",
            )?;
            self.validate_timing(monster)?;
            if let Some(mark) = &monster.mark {
                self.validate_mark(monster, mark)?;
            }
        }
        let serials: Vec<u16> = self.monsters.iter().map(|monster| monster.serial).collect();
        require(are_distinct(&serials), "Two monsters have the same number.")?;
        let squares: Vec<Square> = self.figures().map(|(_, body)| body.square).collect();
        require(are_distinct(&squares), "Two figures stand on one square.")?;

        let squares: Vec<Square> = self.features.iter().map(|feature| feature.square).collect();
        let are_placed = squares.len() <= 16 * self.board.tiles().len()
            && squares.iter().all(|&square| self.board.is_floor(square));
        require(
            are_placed && are_distinct(&squares),
            "A feature is not on a floor square of its own.",
        )?;
        require(
            self.outcome.is_some() || self.is_winnable(),
            "The objective can no longer be reached.",
        )
    }

    /// Every pack's cards, in turn order.
    pub(crate) fn carried_treasure(&self) -> Vec<TreasureId> {
        self.heroes.iter().flat_map(|hero| &hero.record.pack).copied().collect()
    }

    fn validate_body(&self, body: &Body, max_health: i32) -> Result<(), Illegal> {
        require(self.board.is_floor(body.square), "A figure stands outside the dungeon.")?;
        require((0..=max_health).contains(&body.health), "A figure's health is out of range.")?;
        require(are_distinct(&body.conditions), "A figure has the same condition twice.")
    }
}

impl Secrets {
    fn validate(&self) -> Result<(), Illegal> {
        let never_run_out = [
            self.tiles.cards().count(),
            self.monsters.cards().count(),
            self.encounters.cards().count(),
        ];
        require(
            never_run_out.iter().all(|size| (1..=MAX_DECK).contains(size))
                && self.treasures.cards().count() <= MAX_DECK,
            "A deck is empty or too large.",
        )?;
        require(self.fixed_rolls.len() <= MAX_DECK, "Too many rolls are fixed.")?;
        require(
            self.fixed_rolls.iter().all(|roll| (1..=20).contains(roll)),
            "A fixed roll is not 1 to 20.",
        )
    }
}

impl State {
    pub(crate) fn validate(&self, setup: &Setup) -> Result<(), Illegal> {
        let party = ids(self.view.heroes.iter().map(|hero| &hero.record));
        require(
            party == ids(setup.party.iter())
                && (self.view.quest, self.view.edition) == (setup.quest, setup.edition)
                && self.view.boon == setup.boon
                && setup.floor.as_ref().map(Floor::depth)
                    == self.view.is_floor.then_some(self.view.depth),
            "The adventure does not match its set-up.",
        )?;
        self.view.validate()?;
        self.secrets.validate()?;
        require(
            self.secrets.treasure_cards().all(|card| card.latest().source == Source::Deck),
            FOREIGN_CARD,
        )?;
        require(self.stack.len() <= MAX_STEPS, "Too many steps are pending.")?;
        self.validate_exits()?;
        for step in &self.stack {
            match step {
                Step::FullPack { hero, .. }
                | Step::LevelCheck { hero, .. }
                | Step::Master { hero, .. } => {
                    require(
                        party.contains(hero),
                        "A pending step is for a hero who is not in the party.",
                    )?;
                }
                Step::Exploration | Step::Signpost | Step::Doorway | Step::Dread => {
                    require(
                        setup.edition.turn.iter().any(|&phase| Step::from(phase) == *step),
                        "A pending step is no part of this edition's turn.",
                    )?;
                }
                Step::Hoard(_) => {
                    require(setup.edition.loot.hoards, "This edition has no choice of three.")?
                }
                Step::Treasure(card) => {
                    require(setup.edition.treasures.contains(card), FOREIGN_CARD)?;
                }
                Step::Harm { amount, .. } => {
                    require((1..=MAX_COUNT).contains(amount), "Pending damage is out of range.")?;
                }
                _ => {}
            }
        }
        require(
            !self.view.turn.has_second_die
                || setup.edition.xp.second_die.is_some() && !self.is_turn(),
            "A second die is in hand with no attack under way.",
        )?;
        let is_waiting = self.stack.last().is_some_and(|&step| self.view.waits_on(step));
        require(
            is_waiting != self.view.outcome.is_some(),
            "The game is not waiting on a question that can be answered.",
        )
    }
}

impl Game {
    /// Checks everything that must be true between two commands.
    pub fn validate(&self) -> Result<(), Illegal> {
        self.setup.validate()?;
        self.state.validate(&self.setup)?;
        require(self.commands.is_sound(), "The record of commands has the wrong length.")?;
        require(
            self.log.len() <= MAX_LOG_LINES
                && self.log.iter().all(|line| line.len() <= MAX_LOG_LINE_BYTES),
            "The log is too long.",
        )
    }

    /// Every treasure card in the piles, the packs and the prompt, sorted. Play never changes the list: a combined
    /// card counts as its two parts, and relics, which are no part of the deck, are left out.
    pub fn treasure_cards(&self) -> Vec<TreasureId> {
        let mut cards: Vec<TreasureId> = self.state.secrets.treasure_cards().collect();
        cards.extend(self.state.view.carried_treasure());
        cards.extend(self.state.stack.iter().flat_map(Step::treasures));
        cards = cards.into_iter().flat_map(TreasureId::parts).collect();
        cards.sort_unstable();
        cards
    }
}

impl Playthrough {
    pub(crate) fn validate(&self) -> Result<(), Illegal> {
        let edition = self.study_edition();
        check_name(&self.name)?;
        check_party(&self.party)?;
        let heroes = ids(self.heroes.iter());
        let mut needed = self.known_edition.heroes().chain(self.party.iter().copied());
        require(
            are_distinct(&heroes) && needed.all(|hero| heroes.contains(&hero)),
            "The campaign must have each of its heroes once.",
        )?;
        for hero in &self.heroes {
            hero.validate()?;
        }
        let keeps_all = self.run.is_some() && edition.xp.lasts_an_act;
        require(
            (0..=if keeps_all { MAX_COUNT } else { edition.rewards.carried_xp }).contains(&self.xp),
            "The XP carried over is out of range.",
        )?;
        let are_listed =
            self.won.iter().all(|&won| edition.adventures().any(|listed| listed == won));
        require(are_listed && are_distinct(&self.won), "The list of adventures won is wrong.")?;
        require(self.history.len() <= HISTORY_LENGTH, "The record holds more than 20 adventures.")?;
        let firsts: Vec<Quest> = self.first_victories.iter().map(|past| past.quest).collect();
        let is_won = |&quest: &Quest| self.won.iter().any(|&won| quest == Quest::Adventure(won));
        require(
            firsts.iter().all(is_won) && are_distinct(&firsts),
            "The first victories do not match the adventures won.",
        )?;
        for past in self.history.iter().chain(&self.first_victories) {
            check_party(&past.party)?;
            let are_of_it = |heroes: &[HeroId]| {
                are_distinct(heroes) && heroes.iter().all(|hero| past.party.contains(hero))
            };
            require(
                are_of_it(&past.fell) && are_of_it(&past.levelled),
                "The record names a hero who was not there.",
            )?;
        }
        self.validate_growth()?;
        if let Some(recording) = &self.last_recording {
            recording.setup.validate()?;
            require(recording.commands.len() <= MAX_COMMANDS, "The last replay is too long.")?;
        }
        if let Mode::Challenge(challenge) = &self.mode {
            challenge.validate()?;
        }
        let matches = |game: &Game| {
            ids(game.setup.party.iter()) == self.party
                && crate::tutorial::is_tutorial(&game.setup) == (self.mode == Mode::Tutorial)
        };
        require(self.game.iter().all(matches), "The adventure under way is not this party's.")?;
        self.validate_expedition()
    }
}
