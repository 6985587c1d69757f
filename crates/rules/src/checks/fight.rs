//! What must be true of the board, the decks and the pending steps.

use super::setup::{FOREIGN_CARD, ids};
use crate::board::MAX_TILES;
use crate::command::require;
use crate::content::treasures::Source;
use crate::engine::{Secrets, State, Step};
use crate::floor::Floor;
use crate::limits::*;
use crate::lists::are_distinct;
use crate::setup::Menace;
use crate::view::{Body, MAX_MONSTERS};
use crate::{Illegal, Setup, Square, TreasureId, View};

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
        let is_waiting = self.stack.last().is_some_and(|&step| self.view.offers().waits_on(step));
        require(
            is_waiting != self.view.outcome.is_some(),
            "The game is not waiting on a question that can be answered.",
        )
    }
}
