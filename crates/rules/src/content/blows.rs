//! What a card's blow looks like, read off its row. No rule depends on it.

use super::adventures::Theme;
use super::card::Card;
use super::edition::Edition;
use super::effect::Effect::{self, Give, Join, Mana, Place, To};
use super::effect::{Aim, Element, Who};
use super::fields::Icon;
use super::ids::{AdventureId, MonsterId, TileId};
use super::monsters::Role;
use super::tactics::{Shape, Tactic};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlowForm {
    /// At arm's length.
    Slash,
    /// Something solid, shot or thrown.
    Arrow,
    /// Magic, from afar.
    Bolt,
    /// Over several squares.
    Burst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blow {
    pub form: BlowForm,
    pub element: Element,
}

impl Card {
    /// `tactic` names one of a monster's. Without it, a monster's blow is its ordinary attack.
    pub fn blow(self, tactic: &str, edition: Edition) -> Blow {
        let (range, default) = match self {
            Self::Monster(kind) => return monster_blow(kind, tactic, edition),
            Self::Hero(hero) => {
                let range = hero.row(edition).range;
                return blow(range, false, if range > 1 { Element::Force } else { Element::Steel });
            }
            Self::Power(power) => {
                let row = power.row(edition);
                (range_of(row.aim), Self::Hero(row.hero).blow("", edition).element)
            }
            Self::Treasure(card) => (range_of(card.row(edition).aim), Element::Steel),
            Self::Feature(feature) => {
                (u8::from(!feature.row(edition).operate.is_empty()) * 2, Element::Steel)
            }
            _ => (0, Element::Steel),
        };
        let effects = self.effects(edition);
        let closes_in = effects.iter().any(|effect| matches!(effect, Join));
        let is_wide = effects.iter().any(|effect| matches!(effect, To(Who::Foes(_), _)));
        let element = effects.into_iter().find_map(element_of).or_else(|| pictured(self.icon()));
        blow(if closes_in { 1 } else { range }, is_wide, element.unwrap_or(default))
    }
}

fn blow(range: u8, is_wide: bool, element: Element) -> Blow {
    let form = match element {
        _ if is_wide => BlowForm::Burst,
        _ if range <= 1 => BlowForm::Slash,
        Element::Steel | Element::Venom => BlowForm::Arrow,
        _ => BlowForm::Bolt,
    };
    Blow { form, element }
}

fn range_of(aim: Aim) -> u8 {
    if let Aim::Foe(range) = aim { range } else { 0 }
}

fn monster_blow(kind: MonsterId, name: &str, edition: Edition) -> Blow {
    let row = kind.row(edition);
    let Some(&Tactic { range, effects, area, .. }) = row.every_tactic().find(|it| it.name == name)
    else {
        return blow(1, false, Element::Steel);
    };
    let mut element = area.and_then(|area| area.leaves?.latest().element);
    for effect in effects {
        effect.walk(&mut |effect| element = element.or(element_of(effect)));
    }
    let is_caster = matches!(row.role, Some(Role::Healer | Role::Summoner));
    let native = match home(kind) {
        _ if range <= 1 => Element::Steel,
        Some(Theme::Frost) => Element::Frost,
        Some(Theme::Ember) => Element::Fire,
        Some(Theme::Crypt) if row.role != Some(Role::Guard) => Element::Shadow,
        Some(Theme::Flooded) if kind.is_villain() => Element::Water,
        Some(Theme::Fungal | Theme::Hive) => Element::Venom,
        Some(Theme::Library) => Element::Shadow,
        Some(Theme::Orrery) => Element::Light,
        Some(Theme::Forge) if is_caster => Element::Fire,
        _ if is_caster => Element::Shadow,
        _ => Element::Steel,
    };
    let is_wide = area.is_some_and(|area| !matches!(area.shape, Shape::Line(_)));
    blow(range, is_wide, element.unwrap_or(native))
}

/// The sort of dungeon that a monster is first met in.
fn home(kind: MonsterId) -> Option<Theme> {
    let rooms = TileId::all().map(TileId::latest).filter(|room| room.group.contains(&kind));
    let lair =
        Edition::current().settings().find(|adventure| adventure.latest().boss == Some(kind));
    rooms.flat_map(|room| room.themes).copied().next().or(lair.map(AdventureId::theme))
}

/// For a card whose effects name no element: words in the name of its picture.
const PICTURES: [(&[&str], Element); 6] = [
    (&["fire", "flame", "burning", "explosion", "lava"], Element::Fire),
    (&["ice", "frozen", "snowflake"], Element::Frost),
    (&["lightning", "thunder"], Element::Storm),
    (&["poison"], Element::Venom),
    (&["sun", "holy", "shining", "angel", "thor"], Element::Light),
    (&["life-tap", "spectre", "night"], Element::Shadow),
];

fn element_of(effect: &Effect) -> Option<Element> {
    match *effect {
        Give(condition) => condition.latest().element,
        Place(feature) => feature.latest().element,
        Mana(amount) if amount < 0 => Some(Element::Shadow),
        _ => None,
    }
}

fn pictured(Icon(name): Icon) -> Option<Element> {
    let has =
        |word: &&str| name.starts_with(word) || name.split('-').any(|part| part.starts_with(word));
    PICTURES.iter().find(|(words, _)| words.iter().any(has)).map(|row| row.1)
}

#[cfg(test)]
mod tests {
    use super::super::effect::Element::*;
    use super::BlowForm::*;
    use super::*;
    use crate::content::ids::{HeroId, MonsterId as M, PowerId as P, TreasureId};

    #[test]
    fn a_blow_follows_from_the_row() {
        let cases = [
            (Card::Hero(HeroId::VISTRA), "", Slash, Steel),
            (Card::Hero(HeroId::HASKAN), "", Bolt, Force),
            (Card::Power(P::HEADLONG), "", Slash, Steel),
            (Card::Power(P::THROWN_KNIFE), "", Arrow, Steel),
            (Card::Power(P::VENOM_DART), "", Arrow, Venom),
            (Card::Power(P::SUN_LANCE), "", Bolt, Light),
            (Card::Power(P::RIME_RAY), "", Bolt, Frost),
            (Card::Power(P::EMBERBALL), "", Burst, Fire),
            (Card::Treasure(TreasureId::FIRE_FLASK), "", Bolt, Fire),
            (Card::Monster(M::GOBLIN_SLINGER), "Sling", Arrow, Steel),
            (Card::Monster(M::GOBLIN_SLINGER), "", Slash, Steel),
            (Card::Monster(M::CINDER_IMP), "Spit fire", Bolt, Fire),
            (Card::Monster(M::ICICLE_WITCH), "Icefall", Burst, Frost),
            (Card::Monster(M::HARPOONER), "Harpoon", Arrow, Steel),
        ];
        for (card, tactic, form, element) in cases {
            assert_eq!(card.blow(tactic, Edition::SECOND), Blow { form, element }, "{card:?}");
        }
    }
}
