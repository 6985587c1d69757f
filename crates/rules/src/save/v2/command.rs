//! A command as a few words, such as `move 3 -2` or `power sun-lance 4`, whatever else was on offer.

use crate::Command as Live;
use crate::{Action, Figure, HeroId, PowerId, Side, Square, TreasureId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Command(pub Live);

/// In the order of [`Side::ALL`].
const SIDES: [&str; 4] = ["north", "east", "south", "west"];

impl From<Command> for String {
    fn from(Command(command): Command) -> Self {
        let at = |verb: &str, Square { x, y }: Square| format!("{verb} {x} {y}");
        let on = |verb: &str, target: Figure| match target {
            Figure::Hero(hero) => format!("{verb} {}", hero.key()),
            Figure::Monster(serial) => format!("{verb} {serial}"),
        };
        match command {
            Live::Move(square) => at("move", square),
            Live::Act(Action::Attack, target) => on("attack", target),
            Live::Act(Action::Power(power), target) => {
                on(&format!("power {}", power.key()), target)
            }
            Live::Act(Action::Item(item), target) => on(&format!("item {}", item.key()), target),
            Live::Operate(square) => at("operate", square),
            Live::EndTurn => "end".into(),
            Live::Explore(side) => format!("explore {}", SIDES[side as usize]),
            Live::Cancel => "cancel".into(),
            Live::Face => "face".into(),
            Live::Choose(branch) => format!("choose {branch}"),
            Live::Give(hero) => on("give", Figure::Hero(hero)),
            Live::Leave => "leave".into(),
            Live::Sell => "sell".into(),
            Live::Exchange(hero, slot) => format!("exchange {} {slot}", hero.key()),
            Live::Discard(slot) => format!("discard {slot}"),
            Live::Continue => "continue".into(),
            Live::Undo => "undo".into(),
            Live::Retreat => "retreat".into(),
            Live::Shove(serial) => on("shove", Figure::Monster(serial)),
            Live::March(square) => at("march", square),
        }
    }
}

impl TryFrom<String> for Command {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        parse(&text).map(Self).ok_or_else(|| format!("unknown command “{text}”"))
    }
}

/// An undo is not among them: it leaves no trace in what is stored.
fn parse(text: &str) -> Option<Live> {
    let square = |x: &str, y: &str| Some(Square::new(x.parse().ok()?, y.parse().ok()?));
    let figure = |word: &str| {
        HeroId::from_key(word).map(Figure::Hero).or(word.parse().ok().map(Figure::Monster))
    };
    let words: Vec<&str> = text.splitn(4, ' ').collect();
    Some(match words[..] {
        ["move", x, y] => Live::Move(square(x, y)?),
        ["attack", target] => Live::Act(Action::Attack, figure(target)?),
        ["power", power, target] => {
            Live::Act(Action::Power(PowerId::from_key(power)?), figure(target)?)
        }
        ["item", item, target] => {
            Live::Act(Action::Item(TreasureId::from_key(item)?), figure(target)?)
        }
        ["operate", x, y] => Live::Operate(square(x, y)?),
        ["end"] => Live::EndTurn,
        ["explore", side] => Live::Explore(Side::ALL[SIDES.iter().position(|&word| word == side)?]),
        ["cancel"] => Live::Cancel,
        ["face"] => Live::Face,
        ["choose", branch] => Live::Choose(branch.parse().ok()?),
        ["give", hero] => Live::Give(HeroId::from_key(hero)?),
        ["leave"] => Live::Leave,
        ["sell"] => Live::Sell,
        ["exchange", hero, slot] => Live::Exchange(HeroId::from_key(hero)?, slot.parse().ok()?),
        ["discard", slot] => Live::Discard(slot.parse().ok()?),
        ["continue"] => Live::Continue,
        ["retreat"] => Live::Retreat,
        ["shove", serial] => Live::Shove(serial.parse().ok()?),
        ["march", x, y] => Live::March(square(x, y)?),
        _ => return None,
    })
}
