//! The way through an Expedition: the road that promises most to the party as it stands.

use crate::advice::best;
use emberdeep_rules::{Act, Expedition, Playthrough, RouteCommand, StopKind};

/// A later stop counts for this much of the one before, since the party will have changed by then.
const FORESIGHT: f32 = 0.8;

/// What to do next on an Expedition's map, or none while a floor is being fought or once it is over.
pub fn route(playthrough: &Playthrough) -> Option<RouteCommand> {
    let expedition = playthrough.expedition()?;
    let (acts, dilemma) = (expedition.acts(), expedition.dilemma());
    let row = expedition.path().len() % expedition.edition().stops_in_an_act();
    let worth = |command| match command {
        RouteCommand::Go(place) => {
            promise(&Outlook::of(playthrough, expedition), &acts[expedition.act()], row, place)
        }
        RouteCommand::Choose(way) => {
            dilemma.as_ref().map_or(0.0, |it| it.ways[usize::from(way)].worth as f32)
        }
        _ => 0.0,
    };
    let options = playthrough.route_options().into_iter();
    best(options.map(|command| (worth(command), command))).map(|(_, command)| command)
}

struct Outlook {
    /// The share of the party's health that is missing.
    hurt: f32,
    has_surge: bool,
    gold: f32,
}

impl Outlook {
    fn of(playthrough: &Playthrough, expedition: Expedition) -> Self {
        let party = playthrough.party().iter();
        let health: i32 = party.clone().map(|&hero| expedition.health(hero)).sum();
        let most: i32 = party.map(|&hero| playthrough.hero(hero).stats().max_health).sum();
        Self {
            hurt: 1.0 - health as f32 / most as f32,
            has_surge: expedition.surges() > 0,
            gold: playthrough.gold() as f32,
        }
    }

    fn appeal(&self, kind: StopKind) -> f32 {
        let danger = self.hurt + if self.has_surge { 0.0 } else { 0.2 };
        match kind {
            StopKind::Fight => 3.0 - 6.0 * danger,
            StopKind::HardFight => 4.5 - 14.0 * danger,
            StopKind::Camp => 3.5 + 6.0 * self.hurt,
            StopKind::Pedlar => (self.gold / 80.0).min(4.0),
            StopKind::Story => 2.0,
            _ => 0.0,
        }
    }
}

/// What a stop is worth, with the best road from it to the villain.
fn promise(outlook: &Outlook, act: &Act, row: usize, place: u8) -> f32 {
    let Some(stop) = act.rows.get(row).and_then(|stops| stops.get(usize::from(place))) else {
        return 0.0;
    };
    let onward = stop.next.iter().map(|&next| promise(outlook, act, row + 1, next));
    outlook.appeal(stop.kind) + FORESIGHT * onward.reduce(f32::max).unwrap_or(0.0)
}
