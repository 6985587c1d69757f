//! What must be true of rooms, their exits and what stands in them.

use crate::board::Laid;
use crate::command::require;
use crate::content::ruleset::TurnStep;
use crate::engine::State;
use crate::lists::are_distinct;
use crate::view::MAX_MONSTERS;
use crate::{Illegal, MonsterId, Side, Sign, Square, View};

impl View {
    fn has_signs(&self) -> bool {
        self.edition.opening.contains(&TurnStep::Signpost)
    }

    pub(super) fn validate_rooms(&self) -> Result<(), Illegal> {
        let tiles = self.board.tiles();
        if self.has_signs() {
            let are_whole = tiles.chunk_by(|_, next| next.part > 0).all(is_whole_room);
            require(are_whole, "A part of a room is missing or out of place.")?;
        } else {
            let are_plain = tiles.iter().all(|laid| laid.part == 0 && laid.sealed == 0);
            require(are_plain, "A tile is part of a room, which this edition does not have.")?;
        }
        for thing in &self.features {
            let is_standing = thing.wounds == 0 || thing.wounds < thing.id.row(self.edition).health;
            require(is_standing, "A feature has more damage than it can take.")?;
        }
        if let Some(wave) = &self.wave {
            let squares: Vec<_> = wave.arrivals.iter().map(|&(_, square)| square).collect();
            let is_sound = |&(kind, square): &(MonsterId, Square)| {
                !kind.is_villain() && self.board.is_floor(square)
            };
            require(
                (1..=MAX_MONSTERS).contains(&squares.len())
                    && wave.arrivals.iter().all(is_sound)
                    && are_distinct(&squares),
                "A second wave must be ordinary monsters, each on a floor square of its own.",
            )?;
            require(wave.due <= self.wave_due(), "A second wave is due too far ahead.")?;
        }
        for (figure, body) in self.figures() {
            let traits = body.conditions.iter().filter(|it| it.is_elite_trait()).count();
            let most = usize::from(!figure.is_hero() && !self.is_villain(figure));
            require(traits <= most, "An elite is an ordinary monster with one trait.")?;
        }
        let limit = self.edition.delving.dread.map_or(0, |dread| dread.limit);
        require(self.dread <= limit, "Dread is past the end of its meter.")
    }
}

fn is_whole_room(parts: &[Laid]) -> bool {
    let Some(&entry) = parts.first() else { return false };
    let is_in_place = |(part, &laid): (u8, &Laid)| {
        let (open, sealed) = (laid.open, laid.sealed);
        laid == Laid { origin: entry.origin_of(part), part, open, sealed, ..entry }
    };
    parts.len() == usize::from(entry.tile.parts()) && (0..).zip(parts).all(is_in_place)
}

impl State {
    pub(super) fn validate_exits(&self) -> Result<(), Illegal> {
        let (view, behind) = (&self.view, &self.secrets.behind);
        require(view.exits.len() == behind.len(), "Each exit must have one tile behind it.")?;
        if !view.has_signs() {
            return require(
                view.exits.is_empty(),
                "An exit has a sign, which this edition does not have.",
            );
        }
        if view.is_goal_found() || view.is_floor {
            return require(view.exits.is_empty(), "An exit leads on past the goal.");
        }

        let sides: Vec<Side> = view.exits.iter().map(|exit| exit.side).collect();
        let (edges, newest) = (view.board.edges(), view.board.tiles().last());
        let are_signed = edges.iter().all(|(square, side)| {
            sides.contains(side) && newest.is_some_and(|laid| laid.holds(*square))
        });
        let are_open = sides.iter().all(|side| edges.iter().any(|(_, open)| open == side));
        require(
            are_signed && are_open && are_distinct(&sides),
            "The signs do not match the ways on from the newest tile.",
        )?;

        let goal = view.goal_tile_at(view.tiles_explored() + 1);
        for (exit, &tile) in view.exits.iter().zip(behind) {
            require(
                (exit.sign == Sign::Goal).then_some(tile) == goal,
                "A sign is wrong about where the goal is.",
            )?;
        }
        Ok(())
    }
}
