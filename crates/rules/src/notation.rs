//! Commands as words, which mean the same whatever else was on offer.
//!
//! An [`Order`] is its actor, a colon and its command: `quinn: move 3 -2`, `vistra: buy sword-1 selling pavise`,
//! `party: go 1`. A record of one fight leaves the actor out, since it is always the hero who is asked.

use crate::{
    Action, Actor, AdventureId, Attribute, Command, Difficulty, Figure, HeroId, Order, PowerId,
    Purchase, Quest, RouteCommand, Shelf, Side, Square, StudyCommand, TreasureId,
};
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

const PARTY: &str = "party";
const SIDES: [(Side, &str); 4] =
    [(Side::North, "north"), (Side::East, "east"), (Side::South, "south"), (Side::West, "west")];
const SHELVES: [(Shelf, &str); 3] =
    [(Shelf::Shop, "buy"), (Shelf::Relics, "take"), (Shelf::Gift, "accept")];

/// Words that are no command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownCommand(pub String);

impl Display for UnknownCommand {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "unknown command “{}”", self.0)
    }
}

impl std::error::Error for UnknownCommand {}

fn word_for<T: PartialEq>(words: &[(T, &'static str)], wanted: T) -> &'static str {
    words.iter().find(|(item, _)| *item == wanted).map_or("", |&(_, word)| word)
}

fn meaning_of<T: Copy>(words: &[(T, &str)], wanted: &str) -> Option<T> {
    words.iter().find(|&&(_, word)| word == wanted).map(|&(item, _)| item)
}

impl Display for Command {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Move(Square { x, y }) => write!(out, "move {x} {y}"),
            Self::Act(action, target) => {
                match action {
                    Action::Attack => write!(out, "attack"),
                    Action::Power(power) => write!(out, "power {}", power.key()),
                    Action::Item(item) => write!(out, "item {}", item.key()),
                }?;
                match target {
                    Figure::Hero(hero) => write!(out, " {}", hero.key()),
                    Figure::Monster(serial) => write!(out, " {serial}"),
                }
            }
            Self::Twice(..) => write!(out, "twice {}", self.plain()),
            Self::Operate(Square { x, y }) => write!(out, "operate {x} {y}"),
            Self::EndTurn => write!(out, "end"),
            Self::Explore(side) => write!(out, "explore {}", word_for(&SIDES, side)),
            Self::Cancel => write!(out, "cancel"),
            Self::Face => write!(out, "face"),
            Self::Choose(branch) => write!(out, "choose {branch}"),
            Self::Give(hero) => write!(out, "give {}", hero.key()),
            Self::Leave => write!(out, "leave"),
            Self::Sell => write!(out, "sell"),
            Self::Exchange(hero, slot) => write!(out, "exchange {} {slot}", hero.key()),
            Self::Pick(choice, hero) => write!(out, "pick {choice} {}", hero.key()),
            Self::Discard(slot) => write!(out, "discard {slot}"),
            Self::Continue => write!(out, "continue"),
            Self::Undo => write!(out, "undo"),
            Self::Retreat => write!(out, "retreat"),
            Self::Shove(serial) => write!(out, "shove {serial}"),
            Self::March(Square { x, y }) => write!(out, "march {x} {y}"),
        }
    }
}

fn read_fight(words: &[&str]) -> Option<Command> {
    let square = |x: &str, y: &str| Some(Square::new(x.parse().ok()?, y.parse().ok()?));
    let act = |action, word: &str| {
        let monster = word.parse().ok().map(Figure::Monster);
        Some(Command::Act(action, HeroId::from_key(word).map(Figure::Hero).or(monster)?))
    };
    Some(match *words {
        ["move", x, y] => Command::Move(square(x, y)?),
        ["attack", target] => act(Action::Attack, target)?,
        ["power", power, target] => act(Action::Power(PowerId::from_key(power)?), target)?,
        ["item", item, target] => act(Action::Item(TreasureId::from_key(item)?), target)?,
        ["twice", verb, ..] if verb != "twice" => read_fight(&words[1..])?.twice()?,
        ["operate", x, y] => Command::Operate(square(x, y)?),
        ["end"] => Command::EndTurn,
        ["explore", side] => Command::Explore(meaning_of(&SIDES, side)?),
        ["cancel"] => Command::Cancel,
        ["face"] => Command::Face,
        ["choose", branch] => Command::Choose(branch.parse().ok()?),
        ["give", hero] => Command::Give(HeroId::from_key(hero)?),
        ["leave"] => Command::Leave,
        ["sell"] => Command::Sell,
        ["exchange", hero, slot] => Command::Exchange(HeroId::from_key(hero)?, slot.parse().ok()?),
        ["pick", choice, hero] => Command::Pick(choice.parse().ok()?, HeroId::from_key(hero)?),
        ["discard", slot] => Command::Discard(slot.parse().ok()?),
        ["continue"] => Command::Continue,
        ["undo"] => Command::Undo,
        ["retreat"] => Command::Retreat,
        ["shove", serial] => Command::Shove(serial.parse().ok()?),
        ["march", x, y] => Command::March(square(x, y)?),
        _ => return None,
    })
}

impl FromStr for Command {
    type Err = UnknownCommand;

    fn from_str(text: &str) -> Result<Self, UnknownCommand> {
        let words: Vec<&str> = text.splitn(4, ' ').collect();
        read_fight(&words).ok_or_else(|| UnknownCommand(text.into()))
    }
}

impl Display for RouteCommand {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Go(place) => write!(out, "go {place}"),
            Self::Choose(way) => write!(out, "choose {way}"),
            Self::Return => write!(out, "return"),
        }
    }
}

fn read_route(words: &[&str]) -> Option<RouteCommand> {
    Some(match *words {
        ["go", place] => RouteCommand::Go(place.parse().ok()?),
        ["choose", way] => RouteCommand::Choose(way.parse().ok()?),
        ["return"] => RouteCommand::Return,
        _ => return None,
    })
}

fn study_words(command: &StudyCommand) -> String {
    use StudyCommand as C;
    let clause = |word, key: Option<&'static str>| key.into_iter().flat_map(move |key| [word, key]);
    let words: Vec<&str> = match command {
        C::Upgrade(_, purchase) => {
            let points = |it: Attribute| std::iter::repeat_n(it.key(), purchase.count(it).into());
            ["upgrade"].into_iter().chain(Attribute::all().flat_map(points)).collect()
        }
        C::Ready(_, powers) => {
            ["ready"].into_iter().chain(powers.iter().map(|power| power.key())).collect()
        }
        C::Learn { talent, forget, unready, .. } => ["learn", talent.key()]
            .into_iter()
            .chain(clause("forgetting", forget.map(PowerId::key)))
            .chain(clause("unreadying", unready.map(PowerId::key)))
            .collect(),
        C::KeepTalents(_) => vec!["keep-talents"],
        C::Take { from, card, sell, .. } => [word_for(&SHELVES, *from), card.key()]
            .into_iter()
            .chain(clause("selling", sell.map(TreasureId::key)))
            .collect(),
        C::Sell { card, .. } => vec!["sell", card.key()],
        C::Pass { card, to, .. } => vec!["pass", card.key(), to.key()],
        C::Combine { card, .. } => vec!["combine", card.key()],
        C::SellGift => vec!["sell-gift"],
        C::Undo => vec!["undo"],
        C::SetParty(party) => {
            ["members"].into_iter().chain(party.iter().map(|hero| hero.key())).collect()
        }
        C::SetDifficulty(difficulty) => vec!["difficulty", difficulty.key()],
        C::Rename(name) => vec!["rename", name],
        C::SetCompanions(heroes) => {
            ["companions"].into_iter().chain(heroes.iter().map(|hero| hero.key())).collect()
        }
        C::ReadNews => vec!["read-news"],
        C::Begin(Quest::Adventure(adventure)) => vec!["begin", adventure.key()],
        C::Begin(Quest::Descent(depth)) => return format!("descend {depth}"),
        C::Conclude => vec!["conclude"],
    };
    words.join(" ")
}

fn each<T>(words: &[&str], read: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    words.iter().map(|word| read(word)).collect()
}

/// Takes `word` and the card after it off the front, if they are there. None if that card is unknown.
fn clause<T>(words: &mut &[&str], word: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    match **words {
        [first, key, ref rest @ ..] if first == word => {
            *words = rest;
            read(key).map(Some)
        }
        _ => Some(None),
    }
}

fn read_heros_errand(hero: HeroId, words: &[&str]) -> Option<StudyCommand> {
    use StudyCommand as C;
    let (&verb, mut rest) = words.split_first()?;
    let treasure = TreasureId::from_key;
    Some(match (verb, rest) {
        ("upgrade", _) => {
            let points = each(rest, Attribute::from_key)?.into_iter();
            C::Upgrade(hero, points.fold(Purchase::default(), Purchase::with))
        }
        ("ready", _) => C::Ready(hero, each(rest, PowerId::from_key)?),
        ("learn", [talent, clauses @ ..]) => {
            rest = clauses;
            let forget = clause(&mut rest, "forgetting", PowerId::from_key)?;
            let unready = clause(&mut rest, "unreadying", PowerId::from_key)?;
            let talent = PowerId::from_key(talent).filter(|_| rest.is_empty())?;
            C::Learn { hero, talent, forget, unready }
        }
        ("keep-talents", []) => C::KeepTalents(hero),
        ("sell", [card]) => C::Sell { hero, card: treasure(card)? },
        ("pass", [card, to]) => {
            C::Pass { from: hero, card: treasure(card)?, to: HeroId::from_key(to)? }
        }
        ("combine", [card]) => C::Combine { hero, card: treasure(card)? },
        (_, [card, clauses @ ..]) => {
            rest = clauses;
            let sell = clause(&mut rest, "selling", treasure)?;
            let card = treasure(card).filter(|_| rest.is_empty())?;
            C::Take { from: meaning_of(&SHELVES, verb)?, card, hero, sell }
        }
        _ => return None,
    })
}

fn read_partys_errand(words: &[&str]) -> Option<StudyCommand> {
    use StudyCommand as C;
    Some(match *words {
        ["sell-gift"] => C::SellGift,
        ["undo"] => C::Undo,
        ["members", ref party @ ..] => C::SetParty(each(party, HeroId::from_key)?),
        ["difficulty", key] => {
            C::SetDifficulty(Difficulty::ALL.into_iter().find(|it| it.key() == key)?)
        }
        ["rename", ref name @ ..] => C::Rename(name.join(" ")),
        ["companions", ref heroes @ ..] => C::SetCompanions(each(heroes, HeroId::from_key)?),
        ["read-news"] => C::ReadNews,
        ["begin", adventure] => C::Begin(Quest::Adventure(AdventureId::from_key(adventure)?)),
        ["descend", depth] => C::Begin(Quest::Descent(depth.parse().ok()?)),
        ["conclude"] => C::Conclude,
        _ => return None,
    })
}

impl Display for Order {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let actor = match self.actor() {
            Actor::Hero(hero) => hero.key(),
            Actor::Party => PARTY,
        };
        match self {
            Self::Fight(_, command) => write!(out, "{actor}: {command}"),
            Self::Study(command) => write!(out, "{actor}: {}", study_words(command)),
            Self::Route(command) => write!(out, "{actor}: {command}"),
        }
    }
}

fn read_order(text: &str) -> Option<Order> {
    let (actor, command) = text.split_once(": ")?;
    let words: Vec<&str> = command.split(' ').collect();
    if actor == PARTY {
        let route = read_route(&words).map(Order::Route);
        return route.or_else(|| read_partys_errand(&words).map(Order::Study));
    }
    let hero = HeroId::from_key(actor)?;
    let fight = read_fight(&words).map(|command| Order::Fight(hero, command));
    fight.or_else(|| read_heros_errand(hero, &words).map(Order::Study))
}

impl FromStr for Order {
    type Err = UnknownCommand;

    fn from_str(text: &str) -> Result<Self, UnknownCommand> {
        read_order(text).ok_or_else(|| UnknownCommand(text.into()))
    }
}
