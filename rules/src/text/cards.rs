//! The rules text of each kind of card.

use super::effects::{Voice, within};
use super::{capitalised, signed};
use crate::attributes::CHECK_PER_POINT;
use crate::content::adventures::Objective;
use crate::content::encounters::EncounterKind;
use crate::content::monsters::{Gait, Prey, Tactic};
use crate::effect::{Aim, Effects, Law, Passive, Test};
use crate::view::definite;
use crate::{AdventureId, Attribute, Card, FeatureId, FeatureLook, TreasureId, TreasureKind};

impl Card {
    /// One sentence or so a line. An adventure's rules are its twist.
    pub fn rules(self) -> Vec<String> {
        let voice = Voice { card: Some(self), monstrous: matches!(self, Self::Monster(_)) };
        let mut lines = Vec::new();
        let passives = |passives: &'static [Passive]| {
            passives.iter().map(move |passive| voice.passive(passive))
        };
        match self {
            Self::Hero(id) => {
                let def = id.def();
                lines.push(format!("basic attack: a monster {}", within(def.range)));
                lines.extend(passives(def.passives));
            }
            Self::Power(id) => {
                let def = id.def();
                let cost =
                    if id.cost() == 0 { "no mana".into() } else { format!("{} mana", id.cost()) };
                lines.push(format!(
                    "{cost}, {}",
                    if def.quick { "no action" } else { "one action" }
                ));
                lines.push(aimed(voice, def.aim, def.effects));
            }
            Self::Treasure(id) if id.kind() == TreasureKind::Consumable => {
                lines.push(aimed(voice, id.def().aim, id.def().effects));
                lines.push("used once, for no action".into());
            }
            Self::Treasure(id) => lines.extend(passives(id.def().passives)),
            Self::Monster(id) => {
                let def = id.def();
                let scaled = if id.is_villain() {
                    " and half as much again for each further hero"
                } else {
                    ""
                };
                lines.push(format!(
                    "AC {}, speed {}, {} XP, {} HP{scaled}",
                    def.ac, def.speed, def.xp, def.health
                ));
                lines.extend(def.tactics.iter().map(|tactic| tactic_text(voice, tactic)));
                lines.extend(passives(def.passives));
                lines.extend(
                    def.enraged
                        .iter()
                        .map(|tactic| format!("enraged: {}", tactic_text(voice, tactic))),
                );
            }
            Self::Encounter(id) if id.def().kind == EncounterKind::Environment => {
                lines.extend(law_text(self, &id.def().law));
                lines.push("lasts until the next environment".into());
            }
            Self::Encounter(id) => lines.push(voice.effects(id.def().effects)),
            Self::Condition(id) => lines.extend(passives(id.def().passives)),
            Self::Tile(id) => {
                let def = id.def();
                lines.push(format!("ways on: {}", def.exits.len()));
                let holds = |feature: &FeatureId| {
                    def.rows.iter().any(|row| row.contains(&feature.def().glyph))
                };
                lines.extend(
                    FeatureId::all()
                        .filter(holds)
                        .map(|feature| format!("holds: {}", feature.name())),
                );
            }
            Self::Feature(id) => {
                let def = id.def();
                lines.extend(
                    (def.look == FeatureLook::Door)
                        .then(|| "blocks sight until someone walks through".into()),
                );
                lines.extend(
                    (!def.enter.is_empty())
                        .then(|| format!("on entering: {}", voice.effects(def.enter))),
                );
                lines.extend(id.verb().map(|verb| {
                    format!(
                        "{verb} it, as an action from beside it: {}",
                        voice.effects(def.operate)
                    )
                }));
                lines.extend(lines.is_empty().then(|| "a landmark".into()));
            }
            Self::Adventure(id) => lines.extend(law_text(self, &id.def().twist)),
        }
        lines.iter().map(|line| capitalised(line) + ".").collect()
    }
}

fn aimed(voice: Voice, aim: Aim, effects: Effects) -> String {
    let whom = |noun: &str, range: u8| {
        if range == 1 {
            format!("an adjacent {noun}")
        } else {
            format!("{} {noun} within {range}", if noun == "ally" { "an" } else { "a" })
        }
    };
    let target = match aim {
        Aim::User => return voice.effects(effects),
        Aim::Foe(range) => whom("monster", range),
        Aim::Ally(range) => format!("you or {}", whom("ally", range)),
        Aim::OtherAlly(range) => whom("ally", range),
    };
    format!("{target}: {}", voice.effects(effects))
}

fn tactic_text(voice: Voice, tactic: &Tactic) -> String {
    let mut notes = Vec::new();
    notes.extend((tactic.when != Test::Always).then(|| voice.test(tactic.when)));
    notes.extend((tactic.range > 1).then(|| format!("range {}", tactic.range)));
    notes.extend(match tactic.prey {
        Prey::Nearest | Prey::Itself => None,
        Prey::Weakest => Some("the hero with least HP".into()),
        Prey::Farthest => Some("the farthest hero".into()),
        Prey::WoundedAlly => Some("a wounded monster".into()),
    });
    notes.extend(match (tactic.gait, tactic.prey) {
        (Gait::Withdraw, _) => Some("keeps its distance".into()),
        (Gait::Advance, _) | (_, Prey::Itself) => None,
        (Gait::Hold, _) => Some("without moving".into()),
    });
    let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) };
    if tactic.effects.is_empty() {
        format!("{}{notes}", tactic.name)
    } else {
        format!("{}{notes}: {}", tactic.name, voice.effects(tactic.effects))
    }
}

fn law_text(card: Card, law: &Law) -> Vec<String> {
    let mut lines = Vec::new();
    for (side, monstrous, passives) in
        [("heroes", false, law.heroes), ("monsters", true, law.monsters)]
    {
        for passive in passives {
            let link = if matches!(passive, Passive::On(..)) { "," } else { " have" };
            lines.push(format!(
                "{side}{link} {}",
                Voice { card: Some(card), monstrous }.passive(passive)
            ));
        }
    }
    lines
}

impl TreasureId {
    /// What the card does, in one line with no full stop.
    pub fn description(self) -> String {
        let (def, voice) =
            (self.def(), Voice { card: Some(Card::Treasure(self)), monstrous: false });
        match def.aim {
            _ if self.kind() != TreasureKind::Consumable => def
                .passives
                .iter()
                .map(|passive| capitalised(&voice.passive(passive)))
                .collect::<Vec<_>>()
                .join(". "),
            Aim::Ally(1) => capitalised(&voice.effects(def.effects)),
            aim => capitalised(&aimed(voice, aim, def.effects)),
        }
    }
}

impl AdventureId {
    /// What wins it.
    pub fn goal(self) -> String {
        let def = self.def();
        let goal = definite(def.goal_feature.map_or("", |feature| feature.name()));
        match def.objective {
            Objective::Slay => {
                format!("Find and defeat {}.", definite(def.boss.map_or("", |boss| boss.name())))
            }
            Objective::Rescue(cages) => format!("Find and unlock {cages} cages."),
            Objective::Escape => {
                format!("Find and open {goal}, and gather the whole party on its tile.")
            }
            Objective::Recover(_) => format!("Find {goal} and carry it back to the stairs."),
            Objective::HoldOut(turns) => format!(
                "Find {goal} and hold its tile for {turns} turns, and 2 more for each hero."
            ),
        }
    }
}

impl Attribute {
    /// What a point in it buys.
    pub fn purpose(self) -> String {
        let def = self.def();
        if self.decides_checks() {
            format!("{} a point on checks to {}", signed(CHECK_PER_POINT), def.does)
        } else {
            def.does.into()
        }
    }
}
