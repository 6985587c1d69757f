//! The map: what the seed puts at each stop, and which stops lead to which.

use crate::content::expedition::{ExpeditionDef, Realm, RowDef, StopKind, Story};
use crate::dice::Dice;
use crate::text::arena_goal;
use crate::{AdventureId, Edition, Icon, MonsterId, TileId};
use std::slice::Iter;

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
    pub(crate) edition: Edition,
    pub(crate) realm: Realm,
    /// A story's place in the table.
    pub(crate) story: usize,
    /// Of its floor's dice, or of its story's roll.
    pub(crate) seed: u64,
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
            _ => self.room.map_or("", |room| room.row(self.edition).problem),
        }
    }

    /// What wins a villain's floor.
    pub fn goal(&self) -> Option<String> {
        (self.kind == StopKind::Villain).then(|| arena_goal(self.realm.adventure, self.edition))
    }

    /// The kinds of monster that its room is known for. A small party may not meet them all.
    pub fn foes(&self) -> Vec<MonsterId> {
        let group = self.room.map_or(&[][..], |room| room.row(self.edition).group);
        let mut foes: Vec<MonsterId> = self.leader().into_iter().collect();
        for kind in group {
            if !foes.contains(kind) {
                foes.push(*kind);
            }
        }
        foes
    }

    /// What is told at a camp or a story.
    pub(crate) fn told(&self) -> Option<&'static Story> {
        let def = self.edition.rules().expedition.as_ref()?;
        match self.kind {
            StopKind::Camp => Some(&def.camp),
            StopKind::Story => def.stories.get(self.story),
            _ => None,
        }
    }

    /// The villain, or the first monster of the room's group.
    pub fn leader(&self) -> Option<MonsterId> {
        match self.kind {
            StopKind::Villain => self.realm.adventure.row(self.edition).boss,
            _ => self.room?.row(self.edition).group.first().copied(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    /// The adventure whose theme, twist and villain it has.
    pub adventure: AdventureId,
    /// The party makes one stop in each.
    pub rows: Vec<Vec<Stop>>,
}

impl Edition {
    /// How many acts its Expedition has.
    pub fn acts(self) -> usize {
        self.expedition.as_ref().map_or(1, |def| def.acts.len())
    }

    /// The stops that a party makes in a whole Expedition.
    pub fn expedition_stops(self) -> usize {
        self.acts() * self.stops_in_an_act()
    }

    /// The stops that a party makes in each act, the villain included.
    pub fn stops_in_an_act(self) -> usize {
        self.expedition.as_ref().map_or(1, |def| def.rows.len())
    }
}

/// Empty in an edition that has no Expedition.
pub(crate) fn draw(edition: Edition, seed: u64) -> Vec<Act> {
    let Some(def) = &edition.rules().expedition else { return Vec::new() };
    let mut map =
        Mapmaker { edition, def, dice: Dice::new(seed), stories: (0..def.stories.len()).collect() };
    map.dice.shuffle(&mut map.stories);
    (0..def.acts.len()).map(|act| map.act(act)).collect()
}

struct Mapmaker {
    edition: Edition,
    def: &'static ExpeditionDef,
    dice: Dice,
    /// Those not yet told.
    stories: Vec<usize>,
}

impl Mapmaker {
    /// No die is rolled where there is no choice. The loader allows no empty list.
    fn one_of<T>(&mut self, choices: &'static [T]) -> &'static T {
        &choices[if choices.len() > 1 { self.dice.below(choices.len()) } else { 0 }]
    }

    fn act(&mut self, act: usize) -> Act {
        let (edition, def) = (self.edition, self.def);
        let realm = *self.one_of(&def.acts[act]);
        let mut rooms: Vec<TileId> = edition.rooms_of(realm.adventure.theme()).collect();
        self.dice.shuffle(&mut rooms);
        let mut hand = self.one_of(&def.hands).iter();
        let kinds: Vec<_> = def.rows.iter().map(|row| self.row(row, &mut hand)).collect();
        let roads: Vec<_> = def.rows.iter().map(|row| self.one_of(&row.roads)).collect();

        let mut stop = |((kind, room), next): ((StopKind, usize), &Vec<u8>)| Stop {
            kind,
            room: match kind {
                StopKind::Villain => realm.adventure.row(edition).goal_tiles.last().copied(),
                _ => rooms.get(room).copied().filter(|_| kind.is_floor()),
            },
            next: next.clone(),
            act,
            edition,
            realm,
            story: if kind == StopKind::Story { self.stories.pop().unwrap_or(0) } else { 0 },
            seed: self.dice.seed(),
        };
        let row =
            |(kinds, roads): (Vec<_>, _)| kinds.into_iter().zip(roads).map(&mut stop).collect();
        Act { adventure: realm.adventure, rows: kinds.into_iter().zip(roads).map(row).collect() }
    }

    /// The kind of each stop, and the number of its room.
    fn row(&mut self, row: &'static RowDef, hand: &mut Iter<StopKind>) -> Vec<(StopKind, usize)> {
        let mut stops = Vec::new();
        for stop in &row.stops {
            let kind =
                if stop.kinds.is_empty() { hand.next() } else { Some(self.one_of(&stop.kinds)) };
            stops.extend(kind.map(|&kind| (kind, stop.room)));
        }
        if row.shuffled {
            self.dice.shuffle(&mut stops);
        }
        if let Some(side) = &row.at_the_side {
            let kind = *self.one_of(&side.kinds);
            match self.dice.below(2) {
                0 => stops.insert(0, (kind, side.rooms.0)),
                _ => stops.push((kind, side.rooms.1)),
            }
        }
        stops
    }
}

/// The stops along a path. None if the map has no such way.
pub(crate) fn follow(acts: &[Act], path: &[u8]) -> Option<Vec<Stop>> {
    let mut rows = acts.iter().flat_map(|act| &act.rows);
    let mut stops: Vec<Stop> = Vec::new();
    for place in path {
        let is_joined = stops.last().is_none_or(|last| last.next.contains(place));
        stops.push(rows.next()?.get(usize::from(*place)).filter(|_| is_joined)?.clone());
    }
    Some(stops)
}

pub(crate) fn ways_on(acts: &[Act], path: &[u8]) -> Vec<u8> {
    let places = acts.iter().flat_map(|act| &act.rows).nth(path.len()).map_or(0, Vec::len) as u8;
    (0..places).filter(|&place| follow(acts, &[path, &[place]].concat()).is_some()).collect()
}
