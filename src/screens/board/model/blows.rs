//! What playback flashes over the dungeon: blows, healing, collisions, and a villain's great moments.

use emberdeep_rules::{BlowForm, Element, Event, Figure, MonsterId, Square};

use super::geometry::{SQUARE, placed};
use super::situation::Situation;
use crate::play::{Landing, Strike};

/// One element, which plays its animation once. `style` places it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flash {
    pub class: &'static str,
    pub element: Option<Element>,
    pub style: String,
}

/// The properties that put an element on `to`, facing away from `from`, and say how far that is.
pub fn aimed(from: Square, to: Square) -> String {
    let (east, south) = (f32::from(to.x - from.x), f32::from(to.y - from.y));
    let (turn, far) = (south.atan2(east).to_degrees(), east.hypot(south) * SQUARE as f32);
    format!("{};--turn:{}deg;--far:{}px", placed(to), turn.round() as i32, far as i32)
}

pub fn flashes(situation: &Situation, event: Option<&Event>, strike: Option<Strike>) -> Vec<Flash> {
    let element = strike.map(|strike| strike.blow.element);
    let on = |class, square| Flash { class, element, style: placed(square) };
    let on_figure =
        |class, figure| situation.view.square_of(figure).map(|square| on(class, square));
    let mut flashes: Vec<Flash> = match event {
        Some(Event::MarkLanded { squares, .. } | Event::FeaturesScattered { squares, .. }) => {
            squares.iter().map(|square| on("flare", *square)).collect()
        }
        Some(&Event::ThingSmashed { square, .. }) => vec![on("shatter", square)],
        Some(&Event::Collided { figure, towards, .. }) => {
            let style = aimed(situation.view.square_of(figure).unwrap_or(towards), towards);
            vec![Flash { class: "slam", element: None, style }]
        }
        Some(&Event::Healed { figure, .. }) => on_figure("mend", figure).into_iter().collect(),
        Some(&Event::Surged { hero, .. }) => {
            on_figure("mend", Figure::Hero(hero)).into_iter().collect()
        }
        Some(&(Event::Defeated { figure } | Event::Enraged { figure })) => {
            let class = match act(situation, event) {
                Some((_, Act::Fall)) => "glory-rays glory-rays--fall",
                _ => "shatter",
            };
            on_figure(class, figure).into_iter().collect()
        }
        _ => Vec::new(),
    };
    let Some(Strike { blow, from, to, landing }) = strike else { return flashes };
    let flies = matches!(blow.form, BlowForm::Arrow | BlowForm::Bolt);
    // A mark's squares are its whole blow, unless something flies along them.
    if flies || flashes.is_empty() {
        let class = match (blow.form, landing) {
            (BlowForm::Arrow, Landing::Miss) => "blow blow--arrow blow--wide",
            (BlowForm::Arrow, _) => "blow blow--arrow",
            (BlowForm::Bolt, Landing::Miss) => "blow blow--bolt blow--wide",
            (BlowForm::Bolt, _) => "blow blow--bolt",
            (BlowForm::Burst, Landing::Miss) => "blow blow--burst blow--wide",
            (BlowForm::Burst, _) => "blow blow--burst",
            (_, Landing::Miss) => "blow blow--slash blow--wide",
            _ => "blow blow--slash",
        };
        flashes.push(Flash { class, element, style: aimed(from, to) });
    }
    flashes.extend((landing == Landing::Critical).then(|| on("glory-rays", to)));
    flashes
}

/// Whether the whole dungeon jolts.
pub fn is_heavy(situation: &Situation, event: &Event, strike: Option<Strike>) -> bool {
    match event {
        Event::Attacked { .. } => strike.is_some_and(|it| it.landing == Landing::Critical),
        Event::Collided { .. } | Event::ThingSmashed { .. } | Event::Defeated { .. } => true,
        _ => act(situation, Some(event)).is_some(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    Entrance,
    Rage,
    Fall,
}

/// The villain whose moment this is.
pub fn act(situation: &Situation, event: Option<&Event>) -> Option<(MonsterId, Act)> {
    let villain = situation.monsters.iter().find(|monster| monster.kind.is_villain())?;
    let view = &situation.view;
    let is_it = |figure| figure == Figure::Monster(villain.serial);
    let act = match event {
        Some(&Event::Spawned { figure }) if is_it(figure) => Act::Entrance,
        Some(&Event::Enraged { figure }) if is_it(figure) => Act::Rage,
        Some(&Event::Defeated { figure }) if is_it(figure) => Act::Fall,
        // In an Expedition it was here before the party.
        None if view.is_floor() && view.turn() == 1 && view.has_action() && !situation.can_undo => {
            Act::Entrance
        }
        _ => return None,
    };
    Some((villain.kind, act))
}
