//! The effect vocabulary in sentences. Each comes without its first capital and its last full stop.

use super::narrator::Narrator;
use super::nouns::{Noun, indefinite, one, series, several, side, within};
use super::words::{ALREADY_DRAWN, capitalised, counted, signed};
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::effect::{Effect, Effects, Test, Who, draws_treasure};
use crate::content::ids::HeroId;

/// A range that no arena is wider than.
const ACROSS_AN_ARENA: u8 = 9;

/// Whose card is being read, and what it calls the figures concerned.
#[derive(Clone)]
pub(super) struct Voice {
    /// None for a branch of an encounter, read alone.
    pub card: Option<Card>,
    pub edition: Edition,
    pub user: Noun,
    pub target: Noun,
    /// Of a monster's card.
    pub figures: Figures,
    /// The hero who does this part of a joint move.
    pub doer: Option<HeroId>,
}

/// What a monster's card says of it: as printed, or as it is in some fight.
#[derive(Clone, Copy, Default)]
pub(super) struct Figures {
    pub ac: i32,
    pub speed: i32,
    pub health: i32,
    /// A villain's printed health is for one hero.
    pub is_for_one_hero: bool,
    pub attack: i32,
    pub damage: i32,
    pub mark_damage: i32,
}

enum Phrase {
    /// What the target does or suffers. Several in a row share their subject.
    Deed(String),
    Clause(String),
}

/// One branch of a card that asks for a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: &'static str,
    /// What it does, and then what each condition that it gives does.
    pub text: String,
}

impl Narrator<'_> {
    /// None if the card asks nothing.
    pub fn choices(&self, card: Card) -> Vec<Choice> {
        let voice = Voice::of(self.edition, None, Noun::you());
        let choice = |&(label, effects): &(&'static str, Effects)| {
            let mut lines = vec![capitalised(&voice.effects(effects)) + "."];
            lines.extend(
                (!self.offers().can_draw_treasure() && draws_treasure(effects))
                    .then(|| ALREADY_DRAWN.into()),
            );
            for effect in effects {
                effect.walk(&mut |effect| {
                    if let Effect::Give(condition) = *effect {
                        let note = self.edition.condition_note(condition);
                        lines.extend((!lines.contains(&note)).then_some(note));
                    }
                });
            }
            Choice { label, text: lines.join(" ") }
        };
        let asked = card.effects(self.edition).into_iter().find_map(|effect| match *effect {
            Effect::Choose(choices) => Some(choices),
            _ => None,
        });
        asked.unwrap_or_default().iter().map(choice).collect()
    }
}

fn share(divisor: u8) -> &'static str {
    ["all", "half", "a third", "a quarter", "a fifth", "a sixth", "a seventh", "an eighth"]
        .get(usize::from(divisor) - 1)
        .unwrap_or(&"a little")
}

fn gains(amount: i8) -> &'static str {
    if amount < 0 { "loses" } else { "gains" }
}

impl Voice {
    /// The user is also the target.
    pub fn of(edition: Edition, card: Option<Card>, user: Noun) -> Self {
        Self { card, edition, target: user.clone(), user, figures: Figures::default(), doer: None }
    }

    pub fn on(&self, target: Noun) -> Self {
        Self { target, ..self.clone() }
    }

    pub fn effects(&self, effects: Effects) -> String {
        let (mut voice, mut text, mut link) = (self.clone(), String::new(), "");
        let mut deeds: Vec<String> = Vec::new();
        for (place, effect) in effects.iter().enumerate() {
            let outcomes = voice.on(voice.target.again()).outcomes(effect);
            let earlier = place.checked_sub(1).map(|earlier| &effects[earlier]);
            let clause = match voice.phrase(effect) {
                Phrase::Clause(_) if earlier == Some(effect) => match effect {
                    Effect::Spawn(_) => "another appears".into(),
                    _ => "do so again".into(),
                },
                Phrase::Clause(clause) => clause,
                Phrase::Deed(deed) => {
                    match (earlier, effect, deeds.last_mut()) {
                        (Some(Effect::Give(_)), Effect::Give(condition), Some(last)) => {
                            *last =
                                format!("{} and {}", last.replace(" and ", ", "), condition.name())
                        }
                        _ => deeds.push(voice.target.conjugated(&deed)),
                    }
                    let next = effects.get(place + 1).map(|next| voice.phrase(next));
                    if outcomes.is_empty() && matches!(next, Some(Phrase::Deed(_))) {
                        continue;
                    }
                    let deeds = series(&std::mem::take(&mut deeds));
                    format!("{} {deeds}", voice.target.words).trim_start().into()
                }
            };
            text = format!("{text}{link}{clause}{outcomes}");
            link = match (outcomes.is_empty(), clause.contains(". ")) {
                (false, _) => ". Either way, ",
                (true, true) => ". Then ",
                (true, false) if link == ", then " => ", and ",
                (true, false) => ", then ",
            };
            voice.target = match effect {
                Effect::Spawn(_) => voice.target.unmistakably(),
                _ => voice.target.again(),
            };
        }
        if text.is_empty() { "nothing happens".into() } else { text }
    }

    /// The sentences that follow a roll.
    fn outcomes(&self, effect: &Effect) -> String {
        let branches = match *effect {
            Effect::Attack { hit, miss, .. } => [("Hit", hit), ("Miss", miss)],
            Effect::Check { pass, fail, .. } => [("Pass", pass), ("Fail", fail)],
            _ => return String::new(),
        };
        let present = branches.into_iter().filter(|(_, effects)| !effects.is_empty());
        present.map(|(label, effects)| format!(". {label}: {}", self.effects(effects))).collect()
    }

    /// A monster's card shows its total bonus, and a hero's what is added to their own.
    fn attack(&self, bonus: i8, damage: i8) -> String {
        let (bonus, damage, target) = (i32::from(bonus), i32::from(damage), &self.target.words);
        let damage = match self.card {
            Some(Card::Monster(_)) => {
                let (bonus, damage) = (self.figures.attack + bonus, self.figures.damage + damage);
                return format!(
                    "it attacks {target} at {} for {} damage",
                    signed(bonus),
                    damage.max(1)
                );
            }
            Some(Card::Power(power)) => {
                let hero = self.doer.unwrap_or(power.row(self.edition).hero);
                (hero.row(self.edition).side(1).damage + damage).max(1).to_string()
            }
            _ => signed(damage),
        };
        let aim =
            if bonus == 0 { String::new() } else { format!(", with {} to hit", signed(bonus)) };
        let deed = format!("attack {target} for {damage} damage{aim}");
        if self.doer.is_some() { self.user.does(&deed) } else { deed }
    }

    fn phrase(&self, effect: &Effect) -> Phrase {
        use Phrase::{Clause, Deed};
        let Self { user, target, .. } = self;
        let regain = if target.words.is_empty() { "restore" } else { "regain" };
        let freely = if self.edition.fights.parting_blows { " (no parting blows)" } else { "" };
        match *effect {
            Effect::To(who, effects) => Clause(self.on(self.who(who)).effects(effects)),
            Effect::By(hero, effects) => {
                let user = Noun::hero(hero.name(), hero.name());
                Clause(Self { user, doer: Some(hero), ..self.clone() }.effects(effects))
            }
            Effect::If(test, &[Effect::If(also, effects)]) => {
                let also = self.test(also).replacen("if", "and", 1);
                Clause(format!("{} {also}, {}", self.test(test), self.effects(effects)))
            }
            Effect::If(test, effects) => {
                let only = if matches!(test, Test::Every(_)) { ", but only" } else { "" };
                let (test, text) = (self.test(test), self.effects(effects));
                // A talent or a relic has named its trigger already, and its test reads best next to that.
                let is_perk = self.card.is_some_and(|card| !card.perks(self.edition).is_empty());
                let is_simple = effects.len() == 1
                    && !is_perk
                    && !text.contains(". ")
                    && !text.contains(" if ");
                Clause(if is_simple {
                    format!("{text}{only} {test}")
                } else {
                    format!("{test}, {text}")
                })
            }
            Effect::Choose(choices) => {
                let option = |&(label, effects)| format!(". {label}: {}", self.effects(effects));
                Clause(
                    choices
                        .iter()
                        .map(option)
                        .fold("choose one".into(), |text, option| text + &option),
                )
            }
            Effect::Attack { bonus, damage, .. } => Clause(self.attack(bonus, damage)),
            Effect::Check { attribute, difficulty, .. } => {
                Deed(format!("make {} check against {difficulty}", indefinite(attribute.name())))
            }
            Effect::Damage(amount) => Deed(format!("take {amount} damage")),
            Effect::Maim(divisor) if !target.is_hero => {
                Deed(format!("take {} of its max HP as damage", share(divisor)))
            }
            Effect::Maim(divisor) => Deed(format!("take {} of base HP as damage", share(divisor))),
            Effect::Heal(amount) => Deed(format!("{regain} {amount} HP")),
            Effect::Mend(divisor) => Deed(format!("{regain} {} of max HP", share(divisor))),
            Effect::Mana(amount) if amount < 0 => Deed(format!("lose {} mana", -amount)),
            Effect::Mana(amount) => Deed(format!("{regain} {amount} mana")),
            Effect::Give(condition) => Deed(format!("become {}", condition.name())),
            Effect::Cure => Deed("shed all harmful conditions".into()),
            Effect::Push(squares) => Deed(format!("be pushed {}", counted(squares, "square"))),
            Effect::Pull(squares) => Deed(format!("be pulled {}", counted(squares, "square"))),
            Effect::Swap => {
                Clause(user.does(&format!("swap places with {}{freely}", target.words)))
            }
            Effect::Join => Clause(user.does(&format!("leap next to {}{freely}", target.words))),
            Effect::Banish => Deed("be thrown back to the previous tile".into()),
            Effect::Steps(steps) => Deed(format!("may move {}", counted(steps, "extra square"))),
            Effect::Halt => Deed("lose the rest of the move".into()),
            Effect::ExtraAction => Deed("gain an action".into()),
            Effect::Spawn(kind) => Clause(format!(
                "{} appears",
                indefinite(kind.map_or("monster", |kind| kind.name()))
            )),
            Effect::Activate => Deed("take a turn".into()),
            Effect::Place(feature) => {
                Clause(format!("put {} on {} square", one(feature), target.possessive()))
            }
            Effect::Treasure => Clause("draw this turn's treasure".into()),
            Effect::LoseConsumable => Deed("lose a consumable".into()),
            Effect::Xp(amount) => {
                Clause(format!("the party {} {} XP", gains(amount), amount.abs()))
            }
            Effect::Surges(amount) => Clause(format!(
                "the party {} {}",
                gains(amount),
                counted(amount.abs(), "healing surge")
            )),
            Effect::Torch(amount) => {
                Clause(format!("the torch {} {}", gains(amount), counted(amount.abs(), "turn")))
            }
            Effect::Regress(steps) => {
                Clause(format!("the objective loses {}", counted(steps, "step")))
            }
            Effect::Dread(amount) => Clause(format!(
                "Dread {} by {}",
                if amount < 0 { "falls" } else { "rises" },
                amount.abs()
            )),
            Effect::Unmark => Deed("lose any mark (villains keep theirs)".into()),
            Effect::DrawMark => {
                Clause(format!("the nearest mark of another monster moves onto {}", target.words))
            }
            Effect::Detonate => {
                Clause(format!("{} mark lands at once (not a villain's)", target.possessive()))
            }
            Effect::Betray(range) => {
                Deed(format!("attack the nearest other monster within {range}"))
            }
            Effect::Scatter(feature) => {
                Clause(format!("parts of the arena turn into {}", several(feature)))
            }
            Effect::Strike => {
                Clause(user.does(&format!("make a basic attack on {} (if in reach)", target.words)))
            }
            Effect::Urge => Clause(format!(
                "each other hero next to {} makes a basic attack on it",
                target.words
            )),
            Effect::Dispel => Clause("any environment ends".into()),
            Effect::Progress => Clause("the objective advances".into()),
            Effect::End => Clause(
                match self.card {
                    Some(Card::Monster(_)) => "this monster leaves play, for no XP",
                    Some(Card::Feature(_)) => "this is used up",
                    _ => "this ends",
                }
                .into(),
            ),
        }
    }

    fn who(&self, who: Who) -> Noun {
        let (allies, centre) = (self.user.is_hero, self.target.later);
        let group = |is_hero, words| Noun {
            words,
            later: if is_hero { "that hero" } else { "that monster" },
            is_hero,
        };
        let place =
            |range: u8| if range == 1 { "next to".into() } else { format!("within {range} of") };
        let around = |lead: &str, is_hero: bool, range: u8| {
            let other = if is_hero == self.target.is_hero { "other " } else { "" };
            group(is_hero, format!("{lead} {other}{} {} {centre}", side(is_hero), place(range)))
        };
        let with_target = |is_hero: bool, range: u8| {
            if is_hero != self.target.is_hero {
                return around("each", is_hero, range);
            }
            let them = if is_hero { "them" } else { "it" };
            let others = match centre {
                "you" => within(side(is_hero), range),
                _ => format!("{} {} {them}", side(is_hero), place(range)),
            };
            group(is_hero, format!("{} and every {others}", self.target.words))
        };
        match who {
            Who::User => self.user.unmistakably(),
            Who::Foes(range) => with_target(!allies, range),
            Who::Allies(range) => with_target(allies, range),
            Who::OtherFoes(range) => around("each", !allies, range),
            Who::OtherAllies(range) => around("each", allies, range),
            Who::NearestOtherFoe(range) => around("the nearest", !allies, range),
            Who::NeediestAlly(range) => {
                group(allies, format!("the most wounded {}", within(side(allies), range)))
            }
            Who::Villain(range) => {
                let place = if range < ACROSS_AN_ARENA {
                    format!(" within {range} of this")
                } else {
                    String::new()
                };
                Noun::monster(&format!("the villain{place}"), "the villain")
            }
            Who::Heroes => group(true, "every hero".into()),
            Who::Monsters => group(false, "every monster".into()),
        }
    }

    pub fn test(&self, test: Test) -> String {
        let (user, target, foe) =
            (self.user.again(), self.target.again(), side(!self.user.is_hero));
        let fact = match test {
            Test::Always => return "always".into(),
            Test::Every(2) => return "on every other turn".into(),
            Test::Every(3) => return "on every 3rd turn".into(),
            Test::Every(turns) => return format!("on every {turns}th turn"),
            Test::Bloodied => target.does("be at half HP or less"),
            Test::Unhurt => target.does("be unhurt"),
            Test::AllyAdjacent => format!("an ally is adjacent to {}", target.words),
            Test::Villain => target.does("be a villain"),
            Test::Distant => target.does("be 2 or more squares away"),
            Test::UserBloodied => user.does("be at half HP or less"),
            Test::Engaged => format!("a {foe} is adjacent"),
            Test::Unengaged => format!("no {foe} is adjacent"),
            Test::Alone => "no ally is within 2".into(),
            Test::Still if user.is_hero => user.does("have not walked this turn"),
            Test::Still => "the hero has not walked this turn".into(),
            Test::FewerThan(count) => format!("fewer than {count} monsters are in play"),
            Test::Escorted => "an ally is within 2".into(),
            Test::Marking => target.does("have marked squares"),
            Test::UserMarking => user.does("have marked squares"),
            Test::Flanking => user.does(&format!("flank {}", target.words)),
            Test::Flanked => target.does("be flanking"),
            Test::Adjacent => target.does("be adjacent"),
            Test::Cornered => format!("a wall or a figure is right behind {}", target.words),
            Test::Cycle(place, length) => {
                let place = ["first", "second"].get(usize::from(place) - 1).unwrap_or(&"last");
                return format!("the {place} of every {length} marks");
            }
            Test::PartyHas(condition) => format!("a hero is the {}", condition.name()),
            Test::Has(condition) => user.does(&format!("be {}", condition.name())),
            Test::Lacks(condition) => user.does(&format!("be not yet {}", condition.name())),
            Test::Afflicted => target.does("have a harmful condition"),
            Test::AtMost(0) => target.does("be defeated"),
            Test::AtMost(health) => target.does(&format!("have {health} HP or less left")),
            Test::Isolated => format!("no other {foe} is next to {}", target.words),
            Test::UserUnhurt => user.does("be unhurt"),
            Test::Drained => user.does("have no mana left"),
            Test::Endangered => user.does("stand on a marked square"),
            Test::Crowded => format!("2 or more {foe}s are adjacent"),
            Test::Moved => user.does("have walked this turn"),
            Test::Fighting => "a monster is in play".into(),
            Test::Dread(least) => format!("Dread is {least} or more"),
            Test::GoalFound => "the last tile has been laid".into(),
        };
        format!("if {fact}")
    }
}
