//! Setting out a room's monsters: the group, its elites and its first marks, and the second wave.

use super::state::Engine;
use super::step::Step;
use crate::board::{Laid, post};
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::ids::{ConditionId, MonsterId, TileId};
use crate::content::monsters::Role;
use crate::content::tiles::LAIR_GLYPH;
use crate::event::Event;
use crate::grid::Square;
use crate::setup::Quest;
use crate::view::{Cast, Monster, Sign, Wave};

impl Engine<'_> {
    pub(super) fn wake_boss(&mut self, parts: &[Laid]) -> bool {
        let boss = self.view.quest.adventure().row(self.view.edition).boss;
        let (Some(boss), Some(laid)) = (boss.filter(|_| self.view.is_goal_found()), parts.last())
        else {
            return false;
        };
        self.spawn(boss, post(parts, LAIR_GLYPH).unwrap_or(laid.centre()), self.view.next_hero());
        true
    }

    /// Sets out a room's monsters, and deals them round the party from the next hero.
    pub(super) fn muster(&mut self, parts: &[Laid], sign: Sign) {
        let Some(last) = parts.last() else { return };
        let (edition, seat) = (self.view.edition, self.view.heroes.len().clamp(1, 5) - 1);
        let (earlier, is_arena) = (self.view.monsters.len(), self.wake_boss(parts));
        let mut extra = self.view.handicap;
        if sign == Sign::HardFight {
            extra = extra + edition.pressure.hard_fight[seat];
        }
        let sizes = if is_arena { edition.delving.escorts } else { edition.delving.groups };
        let size = (i32::from(sizes[seat]) + i32::from(extra.group)).max(1) as usize;
        let mut group = last.tile.row(edition).group.iter().copied().zip(b'1'..).cycle();
        for (turns, (kind, glyph)) in (1..).zip(group.by_ref().take(size)) {
            let (kind, square) = (self.tenant(kind), post(parts, glyph).unwrap_or(last.centre()));
            self.spawn(kind, square, self.view.hero_after(turns));
        }
        let newcomers = self.view.monsters.iter().skip(earlier).filter(|it| !it.kind.is_villain());
        let newcomers: Vec<u16> = newcomers.map(|monster| monster.serial).collect();

        let usual = if is_arena { 0 } else { self.view.quest.adventure().row(edition).elites };
        self.promote(&newcomers, i32::from(usual) + i32::from(extra.elites), last.tile);
        if !self.is_tutorial() {
            self.lay_first_marks(&newcomers, edition.pressure.opening_marks[seat]);
        }
        let wave = group.take(extra.wave.max(0) as usize).map(|(kind, _)| kind).collect();
        self.call_wave(wave, parts);
    }

    /// A descent remembers the rooms above it, and gets their tenants wrong.
    fn tenant(&mut self, kind: MonsterId) -> MonsterId {
        let is_minion = kind.row(self.view.edition).role == Some(Role::Minion);
        match self.view.quest {
            Quest::Descent(_) if !is_minion => self.secrets.monster().unwrap_or(kind),
            _ => kind,
        }
    }

    /// Makes elites of the first so many that are not minions, each with another trait.
    fn promote(&mut self, serials: &[u16], count: i32, room: TileId) {
        let edition = self.view.edition;
        let is_fit = |monster: &Monster| monster.kind.row(edition).role != Some(Role::Minion);
        let fit = serials.iter().copied().filter(|&it| self.view.monster(it).is_some_and(is_fit));
        let mut traits: Vec<ConditionId> = edition.elite_traits().collect();
        let chosen: Vec<u16> = fit.take(traits.len().min(count.max(0) as usize)).collect();
        for serial in chosen {
            let condition = traits.remove(self.secrets.below(traits.len()));
            let figure = Figure::Monster(serial);
            if let Some(body) = self.view.body_mut(figure) {
                body.conditions.push(condition);
            }
            self.emit(Event::ConditionGained { figure, condition, cause: Card::Tile(room) });
        }
    }

    /// The first so many that would mark do so now. Their blows fall as soon as every hero has had a turn.
    fn lay_first_marks(&mut self, serials: &[u16], mut count: u8) {
        // An Expedition's fight begins before its first turn, which is the active hero's.
        let is_before_play = self.view.turn.number == 0;
        let last_hero = self.view.hero_after(self.view.heroes.len() - usize::from(is_before_play));
        for &serial in serials {
            let deed = self
                .view
                .monster(serial)
                .filter(|_| count > 0)
                .and_then(|it| self.view.plan(it).deed);
            if deed.is_some_and(|deed| deed.tactic.area.is_some())
                && let Some(monster) = self.view.monster_mut(serial)
            {
                monster.owner = Some(last_hero);
                self.act_monster(serial);
                count -= 1;
            }
        }
    }

    /// Each is given a bare square of the room, beside no hero and no other of the wave.
    fn call_wave(&mut self, kinds: Vec<MonsterId>, parts: &[Laid]) {
        let view = &*self.view;
        let is_open = |&square: &Square| {
            view.board.is_floor(square)
                && view.is_free(square)
                && view.feature_at(square).is_none()
                && view.heroes.iter().all(|hero| hero.body.square.distance(square) > 1)
        };
        let mut open: Vec<Square> =
            parts.iter().flat_map(|laid| laid.squares()).filter(is_open).collect();
        let mut arrivals = Vec::new();
        for kind in kinds {
            if !open.is_empty() {
                let square = open[self.secrets.below(open.len())];
                open.retain(|other| other.distance(square) > 1);
                arrivals.push((self.tenant(kind), square));
            }
        }
        if !arrivals.is_empty() {
            self.view.wave = Some(Wave { due: self.view.wave_due(), arrivals });
        }
    }

    pub(super) fn bring_wave(&mut self) {
        let Some(wave) = self.view.wave.take() else { return };
        self.emit(Event::WaveCame);
        for (turns, (kind, square)) in (1..).zip(wave.arrivals) {
            let blocker =
                self.view.figures().find(|(_, body)| body.square == square && body.health > 0);
            let Some(figure) = blocker.map(|(figure, _)| figure) else {
                self.spawn(kind, square, self.view.hero_after(turns));
                continue;
            };
            self.emit(Event::Blocked { figure, kind });
            let amount = self.view.edition.pressure.blocking_damage.into();
            self.schedule(&[Step::Harm {
                cast: Cast::new(Card::Monster(kind), figure, figure),
                amount,
            }]);
        }
    }
}
