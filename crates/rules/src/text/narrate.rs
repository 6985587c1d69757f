//! Events as lines of the log.

use super::narrator::Narrator;
use super::nouns::{series, the};
use super::words::{ALREADY_DRAWN, capitalised, counted, signed};
use crate::command::{Figure, Outcome};
use crate::content::card::Card;
use crate::event::Event;
use crate::view::Hero;

impl Narrator<'_> {
    /// A sentence about an event, told from the view of its own frame. Some events need none.
    pub fn narrate(&self, event: &Event) -> Option<String> {
        let name = |figure: Figure| self.name_of(figure);
        let sum = |roll: u8, other_die: Option<u8>, bonus: i32| {
            format!(
                "{roll}{} {} {} = {}",
                other_die.map(|other| format!(" (the other die {other})")).unwrap_or_default(),
                if bonus < 0 { "−" } else { "+" },
                bonus.abs(),
                i32::from(roll) + bonus
            )
        };
        Some(match *event {
            Event::TurnStarted { hero } => format!("{}'s turn.", hero.name()),
            Event::Surged { hero, health } => {
                format!("{} spends a healing surge and stands up with {health} HP.", hero.name())
            }
            Event::Moved { figure, ref path, forced } => {
                let squares = counted(path.len() as i32, "square");
                match (forced, path.as_slice()) {
                    (false, _) => format!("{} moves {squares}.", name(figure)),
                    (true, [_]) => format!("{} is moved by force.", name(figure)),
                    (true, _) => format!("{} is driven {squares}.", name(figure)),
                }
            }
            Event::TileLaid { tile, .. } => {
                format!("{} explores: {}.", self.active().name(), tile.name())
            }
            Event::WallFell => "A wall crumbles, and opens a way on.".into(),
            Event::Spawned { figure } => format!("{} appears.", name(figure)),
            Event::Used { figure, card: Card::Feature(feature), label } => {
                let verb = label.to_ascii_lowercase();
                format!("{} goes to {verb} {}.", name(figure), the(feature.name()))
            }
            Event::Used { figure, card: Card::Encounter(_), label } => {
                format!("{} chooses: {label}.", name(figure))
            }
            Event::Used { figure, card: Card::Knack(_), label } => {
                format!("{}'s knack: {label}.", name(figure))
            }
            Event::Used { figure, card: Card::Power(power), label } if power.is_joint() => {
                let partner = power.partner_of(self.active())?.name();
                format!("{} and {partner} use {label}.", name(figure))
            }
            Event::Used { figure, label, .. } => format!(
                "{} uses {label}{}",
                name(figure),
                if label.ends_with('!') { "" } else { "." }
            ),
            Event::Attacked { attacker, target, roll, other_die, bonus, ac, hit, .. } => {
                let result = match (roll, hit) {
                    (20, _) => "Natural 20!",
                    (_, true) => "Hit.",
                    (_, false) => "Miss.",
                };
                format!(
                    "{} attacks {}: {} against AC {ac}. {result}",
                    name(attacker),
                    name(target),
                    sum(roll, other_die, bonus)
                )
            }
            Event::Checked {
                hero, attribute, roll, other_die, bonus, difficulty, passed, ..
            } => {
                format!(
                    "{}'s {} check: {} against {difficulty}. {}",
                    hero.name(),
                    attribute.name(),
                    sum(roll, other_die, bonus),
                    if passed { "Passed." } else { "Failed." }
                )
            }
            Event::Damaged {
                figure,
                amount,
                cause:
                    cause @ (Card::Condition(_) | Card::Feature(_) | Card::Treasure(_) | Card::Boon(_)),
            } => {
                format!("{} takes {amount} damage ({}).", name(figure), cause.name())
            }
            Event::Damaged { figure, amount, .. } => {
                format!("{} takes {amount} damage.", name(figure))
            }
            Event::Healed { figure, amount } => format!("{} regains {amount} HP.", name(figure)),
            Event::ManaChanged { hero, amount } => format!(
                "{} {} {} mana.",
                hero.name(),
                if amount < 0 { "loses" } else { "regains" },
                amount.abs()
            ),
            Event::ConditionGained { figure, condition, cause } => {
                // Other causes have just had a line of their own.
                let why = match cause {
                    Card::Hero(hero) => format!(" ({}'s trait)", hero.name()),
                    Card::Adventure(_) => " (the twist)".into(),
                    Card::Treasure(_) | Card::Feature(_) | Card::Boon(_) => {
                        format!(" ({})", cause.name())
                    }
                    _ => String::new(),
                };
                format!("{} is {}{why}.", name(figure), condition.name())
            }
            Event::ConditionLost { figure, .. } if !self.is_standing(figure) => return None,
            Event::ConditionLost { figure, condition } => {
                format!("{} is no longer {}.", name(figure), condition.name())
            }
            Event::Defeated { figure: Figure::Hero(hero) } => format!("{} falls.", hero.name()),
            Event::Defeated { figure } => format!("{} is defeated.", name(figure)),
            Event::Left { figure } => format!("{} is gone.", name(figure)),
            Event::Enraged { figure } => format!("{} is enraged!", name(figure)),
            Event::XpGained { amount } => format!("The party gains {amount} XP."),
            Event::XpSpent { amount } => {
                format!("{amount} XP spent. The party has {} XP.", self.xp)
            }
            Event::LeveledUp { hero } => format!("{} advances to level 2!", hero.name()),
            Event::Mastered { hero, card } => self.mastery_news(Figure::Hero(hero), card)?,
            Event::MasteryShown { card } => {
                format!(
                    "{}'s mastery: {}.",
                    card.master()?.name(),
                    card.mastery(self.edition)?.name
                )
            }
            Event::Rose { hero, health } => format!("{} stands up with {health} HP.", hero.name()),
            Event::TreasureDrawn { card } => format!("Treasure: {}.", card.name()),
            Event::TreasureGiven { hero, card } => {
                format!("{} takes {}.", hero.name(), card.name())
            }
            // Where a spare card is sold, only a thief leaves a hero without one.
            Event::TreasureDiscarded { hero, card } if self.edition.loot.selling => {
                format!("{} is taken from {}.", card.name(), hero.name())
            }
            Event::TreasureDiscarded { hero, card } => {
                format!("{} is left behind by {}.", card.name(), hero.name())
            }
            Event::TreasureSold { card, gold } => {
                format!("{} is sold for {gold} gold.", card.name())
            }
            Event::BeltOverflowed { hero, card } => {
                format!("{}'s belt has no room for {}.", hero.name(), card.name())
            }
            Event::Withstood { hero, card } => {
                format!("{} spares {}, and is spent for this fight.", card.name(), hero.name())
            }
            Event::MarkMoved { maker, onto, .. } => {
                format!("{}'s mark now lies under {}.", name(maker), name(onto))
            }
            Event::TreasureCombined { hero, card, into } if into.parts().len() > 2 => {
                format!(
                    "{} joins a third {} to the pair: {}.",
                    hero.name(),
                    card.name(),
                    into.name()
                )
            }
            Event::TreasureCombined { hero, card, into } => {
                format!(
                    "{} joins a second {} to the first: {}.",
                    hero.name(),
                    card.name(),
                    into.name()
                )
            }
            Event::HoardOpened if self.turn.has_slain_elite => {
                "The elite leaves three cards, and one may be taken.".into()
            }
            Event::HoardOpened => "Three cards lie inside, and one may be taken.".into(),
            Event::AlreadyDrawn => ALREADY_DRAWN.into(),
            Event::NoTreasure => "No treasure is left to draw.".into(),
            Event::EncounterDrawn { encounter } => format!("Encounter: {}.", encounter.name()),
            Event::EncounterCancelled { encounter } => {
                format!("{} is cancelled.", encounter.name())
            }
            Event::EnvironmentEnded { encounter } => format!("{} ends.", encounter.name()),
            Event::FeaturePlaced { feature, .. } => {
                format!("The floor changes: {}.", feature.name())
            }
            Event::StepsGained { hero, amount } => {
                format!("{} may move {} more.", hero.name(), counted(amount, "square"))
            }
            Event::ActionGained { hero } => format!("{} gains an action.", hero.name()),
            Event::SurgesChanged { amount } => format!("{} healing surge.", signed(amount)),
            Event::TorchChanged { amount } => format!("{} torchlight.", signed(amount)),
            Event::Darkness { hero } => {
                format!("The torch is out, and the dark closes on {}.", hero.name())
            }
            Event::Progressed if self.is_won() => "The objective is met.".into(),
            Event::Progressed => format!("The objective advances. {}.", self.objective()),
            Event::Regenerated { hero, health, mana: 0 } => {
                format!("{} regenerates {health} HP.", hero.name())
            }
            Event::Regenerated { hero, health: 0, mana } => {
                format!("{} regenerates {mana} mana.", hero.name())
            }
            Event::Regenerated { hero, health, mana } => {
                format!("{} regenerates {health} HP and {mana} mana.", hero.name())
            }
            Event::Marched { torch } => {
                format!("The party marches, and burns {} of torch.", counted(torch, "turn"))
            }
            Event::Entered { tile } => return Card::Tile(tile).flavour().map(Into::into),
            Event::Sprang { hero, feature } => {
                format!("{} springs {}!", hero.name(), the(feature.name()))
            }
            Event::DreadChanged { amount } => {
                let (dread, limit) = self.dread()?;
                format!(
                    "Dread {} to {dread} of {limit}.",
                    if amount < 0 { "falls" } else { "rises" }
                )
            }
            Event::Shoved { hero, figure } => format!("{} shoves {}.", hero.name(), name(figure)),
            Event::Collided { figure, into, .. } => {
                format!("{} slams into {}.", name(figure), into.map_or("the wall".into(), name))
            }
            Event::PartingBlow { figure } => format!("{} strikes a parting blow.", name(figure)),
            Event::Marked { figure, label } => {
                let mark =
                    self.marks().into_iter().find(|mark| Figure::Monster(mark.maker) == figure)?;
                let is_inside = |hero: &&Hero| mark.squares.contains(&hero.body.square);
                let inside: Vec<String> = self
                    .heroes
                    .iter()
                    .filter(is_inside)
                    .map(|hero| hero.record.id.name().into())
                    .collect();
                let under = if inside.is_empty() {
                    String::new()
                } else {
                    format!(", under {}", series(&inside))
                };
                let squares = counted(mark.squares.len() as i32, "square");
                format!(
                    "{} readies {label}: {} damage on {squares}{under}.",
                    name(figure),
                    mark.damage
                )
            }
            Event::MarkLanded { figure, label, .. } => format!("{}'s {label} lands.", name(figure)),
            Event::MarkBroken { figure } => format!("{}'s mark is broken.", name(figure)),
            Event::ThingDamaged { feature, amount, .. } => {
                format!("{} takes {amount} damage.", capitalised(&the(feature.name())))
            }
            Event::ThingSmashed { feature, .. } => {
                format!("{} is smashed!", capitalised(&the(feature.name())))
            }
            Event::FeaturesScattered { feature, .. } => {
                format!("The arena changes: {}.", feature.name())
            }
            Event::Regressed { amount } => {
                format!("The objective loses {}. {}.", counted(amount, "step"), self.objective())
            }
            Event::WaveCame => "The second wave comes.".into(),
            Event::Blocked { figure, kind } => {
                format!("{} stands in the way, and keeps {} out.", name(figure), the(kind.name()))
            }
            Event::Undone => "The last step is undone.".into(),
            Event::Ended { outcome: Outcome::Victory } => "Victory!".into(),
            Event::Ended { outcome: Outcome::Retreat } => "The party retreats.".into(),
            Event::Ended { .. } => {
                format!("{} is down, and no healing surge is left.", self.active().name())
            }
        })
    }
}
