//! Going deeper by signs: choosing what lies behind each exit, and opening one.

use super::state::Engine;
use crate::board::{Laid, post};
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::effect::{Effect, Trigger, has_effect};
use crate::content::features::FeatureLook;
use crate::content::ids::TileId;
use crate::content::knacks::Lore;
use crate::content::tiles::{CHEST_GLYPH, MUSTER_GLYPH};
use crate::event::Event;
use crate::grid::{Side, Square};
use crate::view::{Cast, Exit, Feature, Sign};

/// One quiet exit in so many keeps its secret.
const UNSIGNED_ODDS: usize = 3;

impl Engine<'_> {
    /// Closes the old exits, and opens and signs those of the newest tile.
    pub(super) fn signpost(&mut self) {
        let is_the_end = self.view.is_goal_found() || self.view.is_floor;
        let ways = if is_the_end { Vec::new() } else { self.draw_ways() };
        // The dungeon never turns south, so there is always room to the north.
        let aside = if self.secrets.below(2) == 0 {
            [Side::East, Side::West]
        } else {
            [Side::West, Side::East]
        };
        let aside = aside.into_iter().find(|&side| self.view.board.has_room(side));
        let mut sides: Vec<Side> =
            [Side::North].into_iter().chain(aside).take(ways.len()).collect();
        // A lesson names its exit, which a new card in any deck would otherwise move.
        if self.secrets.below(2) == 0 && !self.is_tutorial() {
            sides.reverse();
        }
        self.view.board.set_exits(&sides);
        self.view.exits =
            sides.iter().zip(&ways).map(|(&side, &(_, sign))| Exit { side, sign }).collect();
        self.secrets.hide(ways.iter().take(sides.len()).map(|&(tile, _)| tile).collect());
    }

    /// The tiles on offer for the next place, and their signs.
    fn draw_ways(&mut self) -> Vec<(TileId, Sign)> {
        let (edition, place) = (self.view.edition, self.view.tiles_explored() + 1);
        if let Some(goal) = self.view.goal_tile_at(place) {
            return vec![(goal, Sign::Goal)];
        }
        if self.view.is_set_piece_at(place) {
            let mut room =
                |sign| Some((self.secrets.tile_where(&|tile| tile.is_set_piece())?, sign));
            let rooms: Vec<_> =
                [room(Sign::Fight), room(Sign::HardFight)].into_iter().flatten().collect();
            if !rooms.is_empty() {
                return rooms;
            }
        }
        let is_quiet = |tile: TileId| !tile.is_set_piece();
        let first = self.secrets.tile_where(&is_quiet).unwrap_or(self.view.edition.staples.passage);
        let sign = first.sign(edition);
        let second = self.vault_or_key(place).or_else(|| {
            let tile =
                self.secrets.tile_where(&|tile| is_quiet(tile) && tile.sign(edition) != sign)?;
            let is_unsigned = sign != Sign::Unknown && self.secrets.below(UNSIGNED_ODDS) == 0;
            Some((tile, if is_unsigned { Sign::Unknown } else { tile.sign(edition) }))
        });
        [(first, sign)].into_iter().chain(second).collect()
    }

    /// The key is offered at the first quiet place, and the vault at the last if the key's way was taken.
    fn vault_or_key(&self, place: u8) -> Option<(TileId, Sign)> {
        let vault = self.view.quest.adventure().row(self.view.edition).vault?;
        let mut quiet = (1..self.view.depth).filter(|&place| !self.view.is_set_piece_at(place));
        let took_the_key = self.view.board.tiles().iter().any(|laid| laid.tile == vault.key);
        match (quiet.next()?, quiet.next_back()?) {
            (first, _) if first == place => Some((vault.key, Sign::Key)),
            (_, last) if last == place && (took_the_key || self.view.needs_no_key()) => {
                Some((vault.hoard, Sign::Vault))
            }
            _ => None,
        }
    }

    /// Lays what is behind an exit, and lets it greet the party.
    pub(super) fn open_exit(&mut self, side: Side) {
        let (hero, was_alone) = (self.view.active_figure(), self.view.monsters.is_empty());
        let Some((parts, sign)) = self.lay_exit(side) else { return };
        let Some(&entry) = parts.first() else { return };
        let (tile, row) = (entry.tile, entry.tile.row(self.view.edition));
        self.view.turn.has_pressed_on = true;
        self.trigger_own(hero, Trigger::Explores);
        if was_alone {
            // Each fight numbers its own monsters.
            self.view.last_serial = 0;
            let [one, other] = entry.doorway(side.opposite());
            let is_inside = |square: Square| {
                parts.iter().any(|laid| laid.holds(square) && !laid.glyph(square).is_ascii_digit())
            };
            let doorway = if self.view.is_safe(one) { one } else { other };
            self.gather(post(&parts, MUSTER_GLYPH).unwrap_or(doorway), &is_inside);
            self.emit(Event::Entered { tile });
        }
        self.cast(row.arrival, Cast::new(Card::Tile(tile), hero, hero));
        if tile.is_set_piece() {
            self.muster(&parts, sign);
        } else if sign == Sign::Unknown && tile.sign(self.view.edition) == Sign::Unknown {
            self.meet_the_unknown(entry);
        }
    }

    /// Lays a tile before play begins, with none of its monsters but a villain.
    pub(crate) fn scout_exit(&mut self) {
        let Some(side) = self.view.exits.first().map(|exit| exit.side) else { return };
        if let Some((parts, _)) = self.lay_exit(side) {
            self.wake_boss(&parts);
        }
    }

    fn lay_exit(&mut self, side: Side) -> Option<(Vec<Laid>, Sign)> {
        let place = self.view.exits.iter().position(|exit| exit.side == side)?;
        let (sign, tile) = (self.view.exits[place].sign, self.secrets.behind(place)?);
        let from = self.view.board.tiles().last()?.origin;
        // A room to the side spreads northwards, where nothing has been laid.
        let mirrored = tile.is_shaped()
            && if side == Side::North { self.secrets.below(2) == 0 } else { side == Side::East };
        let parts = self.view.board.lay_parts(tile, from, side, mirrored)?;
        for &laid in &parts {
            self.furnish(laid);
        }
        if let Some(square) = post(&parts, CHEST_GLYPH).filter(|_| sign == Sign::HardFight) {
            let strongbox = self.view.edition.staples.strongbox;
            self.view.features.extend(strongbox.map(|id| Feature::new(id, square)));
        }
        self.signpost();
        self.emit(Event::TileLaid { tile, origin: parts.first()?.origin });
        Some((parts, sign))
    }

    /// The hero who leads the way in springs the tile's trap, or else meets an encounter.
    fn meet_the_unknown(&mut self, laid: Laid) {
        let is_trap = |feature: &Feature| feature.id.latest().look == FeatureLook::Trap;
        match laid.squares().filter_map(|square| self.view.feature_at(square)).find(is_trap) {
            Some(_) if self.credit(self.view.adept(Lore::StepsLightly)) => {}
            Some(trap) => {
                self.emit(Event::Sprang { hero: self.view.active(), feature: trap.id });
                let cast = Cast::of_feature(trap, self.view.active_figure());
                self.cast(trap.id.row(self.view.edition).enter, cast);
            }
            None => self.draw_encounter(),
        }
    }

    pub(super) fn raise_dread(&mut self) {
        let Some(limit) = self.view.edition.delving.dread.map(|dread| dread.limit) else { return };
        let amount = self.view.dread_owed();
        if amount == 0 {
            return;
        }
        self.change_dread(amount as i8);
        if self.view.dread >= limit {
            let run = self.view.edition.expedition.as_ref().filter(|_| self.view.is_floor);
            self.view.is_dread_spent = run.is_some_and(|run| run.one_encounter_a_fight);
            self.view.dread = 0;
            self.draw_encounter();
        }
    }

    pub(super) fn change_dread(&mut self, amount: i8) {
        let before = self.view.dread;
        self.view.dread = self.view.dread_after(amount);
        if self.view.dread != before {
            self.emit(Event::DreadChanged {
                amount: i32::from(self.view.dread) - i32::from(before),
            });
        }
    }
}

impl TileId {
    /// What an exit to this quiet tile says, read off the things in it.
    pub(crate) fn sign(self, edition: Edition) -> Sign {
        let offers = |wanted: fn(&Effect) -> bool| {
            self.features().any(|feature| has_effect(feature.row(edition).operate, wanted))
        };
        if offers(|effect| matches!(effect, Effect::Heal(_))) {
            Sign::Shrine
        } else if offers(|effect| matches!(effect, Effect::Treasure)) {
            Sign::Find
        } else {
            Sign::Unknown
        }
    }
}
