//! Putting things and monsters on the board.

use super::state::Engine;
use super::step::Step;
use crate::board::Laid;
use crate::command::Figure;
use crate::content::effect::Trigger;
use crate::content::ids::{FeatureId, HeroId, MonsterId};
use crate::content::tiles::{GOAL_GLYPH, SCATTER_GLYPH};
use crate::event::Event;
use crate::grid::Square;
use crate::setup::Script;
use crate::view::{Feature, MAX_MONSTERS, Monster};

impl Engine<'_> {
    pub(super) fn set_up(&mut self, script: &Script) {
        if let Some(&start) = self.view.board.tiles().first() {
            self.furnish(start);
        }
        for step in self.view.edition.rules().opening.iter().copied().map(Step::from) {
            self.resolve(step);
        }
        for _ in 0..script.explored {
            if self.view.edition.delving.marching { self.scout_exit() } else { self.scout_edge() }
        }
        let party: Vec<HeroId> = self.view.heroes.iter().map(|hero| hero.record.id).collect();
        for (&(kind, square), &owner) in script.placed.iter().zip(party.iter().cycle()) {
            self.spawn(kind, square, owner);
        }
    }

    pub(crate) fn furnish(&mut self, laid: Laid) {
        for square in laid.squares() {
            let id = match laid.glyph(square) {
                GOAL_GLYPH => self.view.quest.adventure().row(self.view.edition).goal_feature,
                glyph => FeatureId::of_glyph(glyph),
            };
            self.view.features.extend(id.map(|id| Feature::new(id, square)));
        }
    }

    /// Only on bare floor.
    pub(super) fn place(&mut self, feature: FeatureId, square: Square) {
        if self.view.board.is_floor(square) && self.view.feature_at(square).is_none() {
            self.view.features.push(Feature::new(feature, square));
            self.emit(Event::FeaturePlaced { feature, square });
        }
    }

    /// Puts the feature on every square that a layout has set aside for a change of scene.
    pub(super) fn scatter(&mut self, feature: FeatureId) {
        let tiles = self.view.board.tiles().iter();
        let squares = tiles.flat_map(|&laid| {
            laid.squares().filter(move |&square| laid.glyph(square) == SCATTER_GLYPH)
        });
        let squares: Vec<Square> =
            squares.filter(|&square| self.view.feature_at(square).is_none()).collect();
        if !squares.is_empty() {
            self.view.features.extend(squares.iter().map(|&square| Feature::new(feature, square)));
            self.emit(Event::FeaturesScattered { feature, squares });
        }
    }

    pub(crate) fn spawn(&mut self, kind: MonsterId, near: Square, owner: HeroId) {
        let edition = self.view.edition;
        let is_boss = self.view.quest.adventure().row(edition).boss == Some(kind)
            && self.view.monsters.iter().all(|monster| monster.kind != kind);
        let has_room = is_boss || self.view.monsters.len() < MAX_MONSTERS;
        let Some(square) = self.view.nearest_free(near).filter(|_| has_room) else { return };
        let serial = self.view.next_serial();
        let max_health = self.view.full_health(kind);
        let arrived = if edition.fights.newcomers_wait { self.view.turn.number } else { 0 };
        self.view
            .monsters
            .push(Monster { arrived, ..Monster::new(serial, kind, square, max_health, owner) });
        self.view.last_serial = serial;
        if !std::mem::replace(&mut self.view.fighting, true) {
            for turns in (0..self.view.heroes.len()).rev() {
                self.trigger_own(Figure::Hero(self.view.hero_after(turns)), Trigger::FightStarts);
            }
        }
        self.emit(Event::Spawned { figure: Figure::Monster(serial) });
        self.trigger_own(Figure::Monster(serial), Trigger::Appears);
    }
}
