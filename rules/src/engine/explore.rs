//! Laying tiles, and putting figures on them.

use super::Engine;
use crate::board::Laid;
use crate::effect::Trigger;
use crate::view::{Body, Feature, MAX_MONSTERS, Monster};
use crate::{Event, FeatureId, FeatureLook, Figure, HeroId, MonsterId, Script, Side, Square};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Movement {
    Willing,
    Forced,
}

impl Engine<'_> {
    pub(super) fn set_up(&mut self, script: &Script) {
        if let Some(&start) = self.view.board.tiles().first() {
            self.furnish(start);
        }
        for _ in 0..script.explored {
            // The oldest edge first, which keeps the dungeon compact.
            if let Some(&(square, side)) = self.view.edges().first()
                && let Some((lair, Some(boss))) = self.lay_tile(square, side)
            {
                self.spawn(boss, lair, self.view.active());
            }
        }
        let party: Vec<HeroId> = self.view.heroes.iter().map(|hero| hero.record.id).collect();
        for (&(kind, square), &owner) in script.placed.iter().zip(party.iter().cycle()) {
            self.spawn(kind, square, owner);
        }
    }

    /// Lays a tile beyond this side of the active hero, or with no side draws an encounter.
    pub(super) fn explore(&mut self, side: Option<Side>) {
        let hero = self.view.active_figure();
        let (Some(side), Some(square)) = (side, self.view.square_of(hero)) else {
            return self.draw_encounter();
        };
        let Some((lair, boss)) = self.lay_tile(square, side) else { return };
        self.trigger_own(hero, Trigger::Explores);
        if let Some(kind) = boss.or_else(|| self.secrets.monster()) {
            self.spawn(kind, lair, self.view.active());
        }
    }

    /// Returns where the tile's monster appears, and the boss if this is its tile.
    fn lay_tile(&mut self, from: Square, side: Side) -> Option<(Square, Option<MonsterId>)> {
        let adventure = self.view.quest.adventure().row(self.view.edition);
        // The goal is not drawn, but it is a reveal all the same.
        let drawn = self.secrets.tile()?;
        let tile = if self.view.is_goal_tile(self.view.tiles_explored() + 1) {
            adventure.goal_tile
        } else {
            drawn
        };
        let laid = self.view.board.lay(tile, from, side);
        self.furnish(laid);
        self.emit(Event::TileLaid { tile, origin: laid.origin });
        if !self.view.is_goal_found() && self.view.edges().is_empty() {
            self.view.board.breach();
            self.emit(Event::WallFell);
        }
        let lair = laid.squares().find(|&square| laid.glyph(square) == b'm').unwrap_or(from);
        Some((lair, adventure.boss.filter(|_| self.view.is_goal_found())))
    }

    fn furnish(&mut self, laid: Laid) {
        for square in laid.squares() {
            let id = match laid.glyph(square) {
                b'.' | b'#' | b'm' => None,
                b'!' => self.view.quest.adventure().row(self.view.edition).goal_feature,
                glyph => {
                    FeatureId::all().find(|feature| feature.row(self.view.edition).glyph == glyph)
                }
            };
            self.view.features.extend(id.map(|id| Feature { id, square }));
        }
    }

    pub(super) fn spawn(&mut self, kind: MonsterId, near: Square, owner: HeroId) {
        let is_boss = self.view.quest.adventure().row(self.view.edition).boss == Some(kind)
            && self.view.monsters.iter().all(|monster| monster.kind != kind);
        let has_room = is_boss || self.view.monsters.len() < MAX_MONSTERS;
        let Some(square) = self.view.nearest_free(near).filter(|_| has_room) else { return };
        let serial = self.view.next_serial();
        let max_health =
            self.view.menace.health(kind.row(self.view.edition), self.view.heroes.len());
        let body = Body { square, health: max_health, conditions: Vec::new() };
        self.view.monsters.push(Monster {
            serial,
            kind,
            body,
            max_health,
            owner: (!kind.is_villain()).then_some(owner),
            enraged: false,
        });
        self.view.last_serial = serial;
        self.view.fighting = true;
        self.emit(Event::Spawned { figure: Figure::Monster(serial) });
        self.trigger_own(Figure::Monster(serial), Trigger::Appears);
    }

    pub(super) fn travel(&mut self, figure: Figure, path: Vec<Square>, gait: Movement) {
        let (Some(&end), Some(body)) = (path.last(), self.view.body_mut(figure)) else { return };
        body.square = end;
        // Monsters know their own traps, and only a shove puts one in them.
        let is_wary = !figure.is_hero() && gait == Movement::Willing;
        if let Some((effects, cast)) = self.view.entry(figure, end).filter(|_| !is_wary) {
            self.cast(effects, cast);
        }
        self.view.features.retain(|feature| {
            feature.id.row(self.view.edition).look != FeatureLook::Door
                || !path.contains(&feature.square)
        });
        self.emit(Event::Moved { figure, path, forced: gait == Movement::Forced });
    }
}
