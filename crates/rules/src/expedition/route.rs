//! The map: what the seed puts at each stop, and which stops lead to which.

use super::realms::{REALMS, Realm};
use super::stories::STORIES;
use crate::dice::Dice;
use crate::floor::arena_goal;
use crate::{AdventureId, Edition, Icon, MonsterId, TileId};

pub const ACTS: usize = REALMS.len();
/// Four stops and the villain.
pub const STEPS_IN_AN_ACT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopKind {
    Fight,
    HardFight,
    Camp,
    Pedlar,
    Story,
    Villain,
}

impl StopKind {
    pub fn name(self) -> &'static str {
        ["Fight", "Hard fight", "Camp", "Pedlar", "Story", "Villain"][self as usize]
    }

    pub fn key(self) -> &'static str {
        ["fight", "hard-fight", "camp", "pedlar", "story", "villain"][self as usize]
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Fight => Icon("crossed-swords"),
            Self::HardFight | Self::Villain => Icon("crowned-skull"),
            Self::Camp => Icon("campfire"),
            Self::Pedlar => Icon("swap-bag"),
            Self::Story => Icon("uncertainty"),
        }
    }

    /// Whether it is played on the board.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Fight | Self::HardFight | Self::Villain)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub kind: StopKind,
    /// The room or the arena of a floor.
    pub room: Option<TileId>,
    /// The places in the next row that it leads to.
    pub next: Vec<u8>,
    /// Counted from 0.
    pub act: usize,
    pub(super) realm: &'static Realm,
    /// A story's place in the table.
    pub(super) story: usize,
    /// Of its floor's dice, or of its story's roll.
    pub(super) seed: u64,
}

impl Stop {
    pub fn name(&self) -> &'static str {
        match self.kind {
            StopKind::Camp => "A dry corner",
            StopKind::Pedlar => "The pedlar",
            StopKind::Story => "Something on the road",
            StopKind::Villain => self.leader().map_or("", MonsterId::name),
            StopKind::Fight | StopKind::HardFight => self.room.map_or("", TileId::name),
        }
    }

    /// What to expect there.
    pub fn text(&self) -> &'static str {
        match self.kind {
            StopKind::Camp => {
                "There is time for one thing: to rest, to drill, or to brew a healing surge."
            }
            StopKind::Pedlar => {
                "She buys from your packs and sells from hers. Nobody knows how she gets down here."
            }
            StopKind::Story => "No fight, but a choice. Its odds are told before you make it.",
            _ => self.room.map_or("", |room| room.row(Edition::CURRENT).problem),
        }
    }

    /// What wins a villain's floor.
    pub fn goal(&self) -> Option<String> {
        (self.kind == StopKind::Villain).then(|| arena_goal(self.realm.adventure, Edition::CURRENT))
    }

    /// The kinds of monster that its room is known for. A small party may not meet them all.
    pub fn foes(&self) -> Vec<MonsterId> {
        let group = self.room.map_or(&[][..], |room| room.row(Edition::CURRENT).group);
        let mut foes: Vec<MonsterId> = self.leader().into_iter().collect();
        for kind in group {
            if !foes.contains(kind) {
                foes.push(*kind);
            }
        }
        foes
    }

    /// The villain, or the first monster of the room's group.
    pub fn leader(&self) -> Option<MonsterId> {
        match self.kind {
            StopKind::Villain => self.realm.adventure.row(Edition::CURRENT).boss,
            _ => self.room?.row(Edition::CURRENT).group.first().copied(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    /// The adventure whose theme, twist and villain it has.
    pub adventure: AdventureId,
    /// [`STEPS_IN_AN_ACT`] of them. The party makes one stop in each.
    pub rows: Vec<Vec<Stop>>,
}

pub(super) fn draw(seed: u64) -> Vec<Act> {
    let dice = &mut Dice::new(seed);
    let mut stories: Vec<usize> = (0..STORIES.len()).collect();
    dice.shuffle(&mut stories);
    (0..ACTS).map(|act| draw_act(act, &mut stories, dice)).collect()
}

pub(crate) fn first_adventure(seed: u64) -> AdventureId {
    draw(seed)[0].adventure
}

fn draw_act(act: usize, stories: &mut Vec<usize>, dice: &mut Dice) -> Act {
    let realm = &REALMS[act][dice.below(REALMS[act].len())];
    let (edition, adventure) = (Edition::CURRENT, realm.adventure);
    let is_here = |tile: &TileId| {
        tile.is_set_piece() && tile.row(edition).themes.contains(&adventure.theme())
    };
    let mut rooms: Vec<TileId> = edition.tiles.iter().copied().filter(is_here).collect();
    dice.shuffle(&mut rooms);

    let mut rows = Vec::new();
    for (row, roads) in lay_out(dice).into_iter().zip(roads(dice)) {
        let stop = |((kind, room), next): ((StopKind, usize), &&[u8])| Stop {
            kind,
            room: match kind {
                StopKind::Villain => adventure.row(edition).goal_tiles.last().copied(),
                _ => rooms.get(room).copied().filter(|_| kind.is_floor()),
            },
            next: next.to_vec(),
            act,
            realm,
            story: if kind == StopKind::Story { stories.pop().unwrap_or(0) } else { 0 },
            seed: dice.seed(),
        };
        rows.push(row.into_iter().zip(roads).map(stop).collect());
    }
    Act { adventure, rows }
}

/// The kinds of each row's stops, and the numbers of their rooms. No way through meets a room twice.
fn lay_out(dice: &mut Dice) -> [Vec<(StopKind, usize)>; STEPS_IN_AN_ACT] {
    use StopKind::*;
    let (early, late) = [(Pedlar, Story), (Story, Pedlar), (Story, Pedlar)][dice.below(3)];
    let mut second = vec![(early, 0), (Story, 0)];
    dice.shuffle(&mut second);
    // At the side, where only one of the first two rooms leads. It takes the other.
    let extra = [Fight, HardFight][dice.below(2)];
    if dice.below(2) == 0 {
        second.insert(0, (extra, 1))
    } else {
        second.push((extra, 0))
    }
    let mut third = vec![(Fight, 2), (HardFight, 3), ([Fight, Fight, Camp][dice.below(3)], 3)];
    dice.shuffle(&mut third);
    let mut fourth = vec![(Camp, 0), (late, 0)];
    dice.shuffle(&mut fourth);
    [vec![(Fight, 0), (Fight, 1)], second, third, fourth, vec![(Villain, 0)]]
}

/// Where each stop of each row leads. No two roads cross.
fn roads(dice: &mut Dice) -> [&'static [&'static [u8]]; STEPS_IN_AN_ACT] {
    const MIDDLES: [&[&[u8]]; 4] = [
        &[&[0, 1], &[1, 2], &[2]],
        &[&[0], &[0, 1], &[1, 2]],
        &[&[0, 1], &[1], &[1, 2]],
        &[&[0], &[0, 1, 2], &[2]],
    ];
    let middle = MIDDLES[dice.below(MIDDLES.len())];
    [&[&[0, 1], &[1, 2]], middle, &[&[0], &[0, 1], &[1]], &[&[0], &[0]], &[&[0, 1]]]
}

/// The stops along a path. None if the map has no such way.
pub(super) fn follow(acts: &[Act], path: &[u8]) -> Option<Vec<Stop>> {
    let mut rows = acts.iter().flat_map(|act| &act.rows);
    let mut stops: Vec<Stop> = Vec::new();
    for place in path {
        let is_joined = stops.last().is_none_or(|last| last.next.contains(place));
        stops.push(rows.next()?.get(usize::from(*place)).filter(|_| is_joined)?.clone());
    }
    Some(stops)
}

pub(super) fn ways_on(acts: &[Act], path: &[u8]) -> Vec<u8> {
    let places = acts.iter().flat_map(|act| &act.rows).nth(path.len()).map_or(0, Vec::len) as u8;
    (0..places).filter(|&place| follow(acts, &[path, &[place]].concat()).is_some()).collect()
}
