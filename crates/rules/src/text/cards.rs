//! The rules text of each kind of card.

use super::effects::{Figures, Voice};
use super::narrator::Narrator;
use super::nouns::{Noun, indefinite, one, series, the, within};
use super::words::{capitalised, counted, signed};
use crate::attributes::CHECK_PER_POINT;
use crate::command::Figure;
use crate::content::attributes::Attribute;
use crate::content::boons::BoonKind;
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::effect::{Aim, Effect, Effects, Law, Passive, Quirk, Stat, Test, Trigger, Who};
use crate::content::encounters::EncounterKind;
use crate::content::features::{FeatureLook, Hoard};
use crate::content::ids::{ConditionId, MonsterId, PowerId, TreasureId};
use crate::content::monsters::{MonsterDef, Role};
use crate::content::tactics::{Area, Gait, Prey, Shape, Tactic};
use crate::content::treasures::TreasureKind;
use crate::grid::Square;
use crate::view::Monster;
use crate::view::View;

const ELITES_PRIZE: &str = "when an elite falls, that turn's treasure is a choice of three";

impl Card {
    /// A sentence or a few to a line. An adventure's rules are its twist.
    pub fn rules(self, edition: Edition) -> Vec<String> {
        self.rules_told_by(self.voice(edition))
    }

    fn rules_told_by(self, voice: Voice) -> Vec<String> {
        let edition = voice.edition;
        let mut lines = Vec::new();
        let passives = |passives| voice.passives(passives);
        match self {
            Self::Hero(id) => {
                let def = id.row(edition);
                lines.push(format!("basic attack: {}", indefinite(&within("monster", def.range))));
                lines.extend(passives(def.passives));
            }
            Self::Power(id) if id.is_passive() => lines.extend(passives(id.row(edition).passives)),
            Self::Power(id) if let Some(stance) = id.stance(edition) => {
                lines.push(format!("{} XP, and one action by either hero", edition.xp_cost(id)));
                lines.push(stance);
                let foe = Noun::monster("the target", "the target");
                lines.push(voice.on(foe).effects(id.row(edition).effects));
            }
            Self::Knack(id) => {
                lines.push(format!("{} {}", id.attribute().name(), id.threshold()));
                lines.push(id.text(edition).trim_end_matches('.').into());
            }
            Self::Power(id) => {
                let def = id.row(edition);
                let cost =
                    if def.cost == 0 { "no mana".into() } else { format!("{} mana", def.cost) };
                lines.push(format!("{cost}, {}", edition.time_taken(id)));
                lines.push(self.aimed(edition, def.aim, def.effects));
            }
            Self::Treasure(id) if id.kind() == TreasureKind::Consumable => {
                lines.push(self.aimed(edition, id.row(edition).aim, id.row(edition).effects));
                lines.push("used once, for no action".into());
            }
            Self::Treasure(id) => lines.extend(passives(id.row(edition).passives)),
            Self::Monster(id) => lines = monster_text(&voice, id.row(edition)),
            Self::Encounter(id) if id.row(edition).kind == EncounterKind::Environment => {
                lines.extend(law_text(edition, self, &id.row(edition).law));
                lines.push("lasts until the next environment".into());
            }
            Self::Encounter(id) => match id.row(edition).effects {
                [Effect::Choose(choices)] => {
                    lines.push("choose one".into());
                    let branch = |&(label, effects)| format!("{label}: {}", voice.effects(effects));
                    lines.extend(choices.iter().map(branch));
                }
                effects => lines.push(voice.effects(effects)),
            },
            Self::Condition(id) => {
                lines.extend(passives(id.row(edition).passives));
                if id.row(edition).leaves_reeling() && edition.fights.parting_blows {
                    lines.push("a monster strikes no parting blow".into());
                    lines.push(
                        "unless it is a villain, it loses its mark and makes no other".into(),
                    );
                }
                lines.extend(id.is_elite_trait().then(|| ELITES_PRIZE.into()));
                let has_check = self
                    .effects(edition)
                    .iter()
                    .any(|effect| matches!(effect, Effect::Check { .. }));
                lines.extend(has_check.then(|| "monsters fail checks, and villains pass".into()));
            }
            Self::Tile(id) => {
                let def = id.row(edition);
                lines.push(format!("laid as {}", counted(id.parts(), "tile")));
                let mut kinds = def.group.to_vec();
                kinds.sort_unstable();
                kinds.dedup();
                let names: Vec<String> = kinds.iter().map(|kind| kind.name().into()).collect();
                lines.extend((!names.is_empty()).then(|| format!("monsters: {}", series(&names))));
                lines.extend(
                    (!def.arrival.is_empty())
                        .then(|| format!("on the way in, {}", voice.effects(def.arrival))),
                );
                lines.extend(id.features().map(|feature| format!("holds: {}", feature.name())));
            }
            Self::Feature(id) => {
                let def = id.row(edition);
                lines.extend(
                    (def.look == FeatureLook::Door)
                        .then(|| "blocks sight until someone walks through".into()),
                );
                if !def.enter.is_empty() {
                    lines.push(format!("on entering, {}", voice.effects(def.enter)));
                    let more = match edition.fights.hazard_bonus {
                        more if more > 0 && def.look != FeatureLook::Door => {
                            format!(", and take {more} damage besides")
                        }
                        _ => String::new(),
                    };
                    lines.push(format!("monsters suffer this only when forced in{more}"));
                }
                lines.extend(def.sheer.then(|| "monsters walk round it".into()));
                lines.extend(id.verb().map(|verb| {
                    let deed = voice.effects(def.operate);
                    format!("{verb} {} (one action, from beside it): {deed}", the(id.name()))
                }));
                lines.extend(def.hoard.filter(|_| edition.loot.hoards).map(|hoard| {
                    let cards = if hoard == Hoard::Relics { "relics" } else { "cards" };
                    format!("the treasure is your choice of three {cards}")
                }));
                if def.health > 0 {
                    lines.push(format!(
                        "marks smash it after {} damage, unless a figure stands on it",
                        def.health
                    ));
                    lines
                        .extend((!def.smashed.is_empty()).then(|| {
                            format!("when it is smashed, {}", voice.effects(def.smashed))
                        }));
                    let wreck = def.wreck.filter(|&wreck| wreck != id);
                    lines.extend(wreck.map(|wreck| format!("it leaves {}", one(wreck))));
                }
                lines.extend(lines.is_empty().then(|| "a landmark".into()));
            }
            Self::Boon(id) => {
                let row = id.row(edition);
                let cards: Vec<String> = row.pack.iter().map(|card| card.name().into()).collect();
                let verb = if row.kind == BoonKind::Kit { "sets out with" } else { "gets" };
                lines.extend(
                    (!cards.is_empty()).then(|| format!("each hero {verb} {}", series(&cards))),
                );
                lines.extend(row.fortunes.iter().map(|it| it.text(Default::default(), None)));
                lines.extend(law_text(edition, self, &row.law));
            }
            Self::Adventure(id) => lines.extend(law_text(edition, self, &id.row(edition).twist)),
        }
        lines.iter().map(|line| capitalised(line) + ".").collect()
    }

    fn voice(self, edition: Edition) -> Voice {
        let user = match self {
            Self::Monster(_) => Noun::monster("it", "it"),
            Self::Condition(id) if id.is_elite_trait() => Noun::monster("it", "it"),
            Self::Condition(_) => Noun::hero("the bearer", "they"),
            _ => Noun::you(),
        };
        let mut voice = Voice::of(edition, Some(self), user);
        if let Self::Monster(kind) = self {
            let &MonsterDef { ac, speed, health, attack, damage, enraged, .. } = kind.row(edition);
            let (mark_damage, is_for_one_hero) =
                (damage + edition.fights.mark_bonus, !enraged.is_empty());
            voice.figures =
                Figures { ac, speed, health, is_for_one_hero, attack, damage, mark_damage };
        }
        voice
    }

    fn aimed(self, edition: Edition, aim: Aim, effects: Effects) -> String {
        let spreads = |effect: &&Effect| matches!(effect, Effect::To(who, _) if *who != Who::User);
        // "It" would be ambiguous once other figures are named.
        let foe = if self.effects(edition).iter().any(spreads) { "the target" } else { "it" };
        let whom = |noun, range| indefinite(&within(noun, range));
        let ally = Noun::hero("that hero", "that hero");
        let (choice, target) = match aim {
            Aim::User => return self.voice(edition).effects(effects),
            Aim::Foe(range) => (whom("monster", range), Noun::monster(foe, foe)),
            Aim::Ally(range) => (format!("yourself or {}", whom("ally", range)), ally),
            Aim::OtherAlly(range) => (whom("ally", range), ally),
        };
        format!(
            "target {choice}. {}",
            capitalised(&self.voice(edition).on(target).effects(effects))
        )
    }
}

impl Narrator<'_> {
    /// A monster's rules, with the figures that it would appear with here.
    pub fn rules_on_arrival(&self, kind: MonsterId) -> Vec<String> {
        let (mut view, serial) = (View::clone(self), 1);
        let monster =
            Monster::new(serial, kind, Square::new(0, 0), self.full_health(kind), self.active());
        view.monsters = vec![monster.clone()];
        let total = |stat| view.total(Figure::Monster(serial), stat);
        let figures = Figures {
            ac: total(Stat::Ac),
            speed: total(Stat::Speed),
            health: total(Stat::MaxHealth),
            is_for_one_hero: false,
            attack: total(Stat::Attack),
            damage: total(Stat::Damage),
            mark_damage: view.mark_damage(&monster),
        };
        let card = Card::Monster(kind);
        card.rules_told_by(Voice { figures, ..card.voice(self.edition) })
    }
}

fn monster_text(voice: &Voice, def: &MonsterDef) -> Vec<String> {
    let is_villain = !def.enraged.is_empty();
    let Figures { ac, speed, health, is_for_one_hero, attack, damage, .. } = voice.figures;
    let scaled = if is_for_one_hero { " and half as much again for each further hero" } else { "" };
    let mut lines = vec![format!("AC {ac}, speed {speed}, {} XP, {health} HP{scaled}", def.xp)];
    lines.extend(match def.role {
        Some(Role::Minion) => Some("minion: it flees when a kill leaves it alone".into()),
        Some(Role::Villain) => {
            Some("it has one mark out at a time, and fights on meanwhile".into())
        }
        Some(role) => Some(role.name().into()),
        None => None,
    });
    if voice.edition.fights.parting_blows {
        lines.push(format!("parting blow: {} for {damage} damage", signed(attack)));
    }
    lines.extend(voice.passives(def.passives));
    lines.extend((def.tactics.len() > 1).then(|| "it uses the first tactic that it can".into()));
    lines.extend(def.tactics.iter().map(|tactic| tactic_text(voice, tactic)));
    if is_villain {
        let keeper = def.passives.iter().find(|&passive| *passive == Passive::Is(Quirk::Keeper));
        let sooner =
            keeper.map_or(String::new(), |keeper| format!(", or {},", voice.passive(keeper)));
        lines.push(format!("at half HP{sooner} it becomes enraged, and uses these instead"));
        lines.extend(def.enraged.iter().map(|tactic| tactic_text(voice, tactic)));
    }
    lines
}

fn tactic_text(voice: &Voice, tactic: &Tactic) -> String {
    let mut notes = Vec::new();
    notes.extend((tactic.when != Test::Always).then(|| voice.test(tactic.when)));
    notes.extend((tactic.range > 1).then(|| format!("range {}", tactic.range)));
    notes.extend(match (tactic.gait, tactic.prey) {
        (Gait::Withdraw, _) => Some("backing away".into()),
        (Gait::Circle, _) => Some("circling".into()),
        (Gait::Advance, _) | (_, Prey::Itself) => None,
        (Gait::Hold, _) => Some("without moving".into()),
    });
    let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) };
    let prey = match tactic.prey {
        Prey::Nearest => Noun::hero("the nearest hero", "the hero"),
        Prey::Weakest => Noun::hero("the hero with least HP", "the hero"),
        Prey::Farthest => Noun::hero("the farthest hero in reach", "the hero"),
        Prey::WoundedAlly => Noun::monster("a wounded monster", "that monster"),
        Prey::Itself => voice.user.clone(),
        Prey::Thing => Noun::monster("the nearest thing that can be smashed", "the thing"),
    };
    if let Some(area) = tactic.area {
        return format!("{}{notes}: {}", tactic.name, mark_text(voice, tactic, area, &prey.words));
    }
    match (tactic.effects, tactic.gait) {
        ([], Gait::Withdraw) if tactic.when == Test::Always => {
            format!("{}: it keeps its distance", tactic.name)
        }
        (effects, _) => format!("{}{notes}: {}", tactic.name, voice.on(prey).effects(effects)),
    }
}

fn mark_text(voice: &Voice, tactic: &Tactic, area: Area, prey: &str) -> String {
    let squares = match area.shape {
        Shape::Line(length) => format!("a line of {length} squares through {prey}"),
        Shape::Cone(length) => format!("a cone {length} squares long towards {prey}"),
        Shape::Arc => format!("an arc of 3 squares centred on {prey}"),
        Shape::Around(1) => "every square next to it".into(),
        Shape::Around(radius) => format!("every square within {radius} of it"),
        Shape::Ring(radius) => format!("the ring of squares {radius} away from it"),
        Shape::Blast(radius) => format!("a {0}×{0} block centred on {prey}", 2 * radius + 1),
        Shape::Cross(length) => {
            format!("a cross {} squares wide centred on {prey}", 2 * length + 1)
        }
        Shape::Rain => "the square under each hero".into(),
    };
    let damage = voice.figures.mark_damage;
    let mut text = format!("it marks {squares}, for {damage} damage a round later");
    if !tactic.effects.is_empty() {
        let rider =
            voice.on(Noun::hero("each figure caught", "that figure")).effects(tactic.effects);
        text += &format!(". {}", capitalised(&rider));
    }
    if let Some(feature) = area.leaves {
        text += &format!(". The blow leaves {}", one(feature));
    }
    text
}

fn law_text(edition: Edition, card: Card, law: &Law) -> Vec<String> {
    let mut lines = Vec::new();
    for (each, any, passives) in [
        ("each hero", Noun::hero("a hero", "they"), law.heroes),
        ("each monster", Noun::monster("a monster", "it"), law.monsters),
    ] {
        let voice = Voice::of(edition, Some(card), any);
        lines.extend(passives.iter().map(|passive| match passive {
            Passive::Bonus(..) | Passive::BonusIf(..) => {
                format!("{each} has {}", voice.passive(passive))
            }
            Passive::On(Trigger::FightStarts | Trigger::FightEnds, _) => {
                let user = Noun { words: each.into(), ..voice.user };
                Voice::of(edition, Some(card), user).passive(passive)
            }
            _ => voice.passive(passive),
        }));
    }
    lines
}

impl TreasureId {
    /// What the card does, in one line with no full stop.
    pub fn description(self, edition: Edition) -> String {
        let (card, def) = (Card::Treasure(self), self.row(edition));
        match def.aim {
            _ if self.kind() != TreasureKind::Consumable => def
                .passives
                .iter()
                .map(|passive| capitalised(&card.voice(edition).passive(passive)))
                .collect::<Vec<_>>()
                .join(". "),
            Aim::Ally(1) => {
                capitalised(&card.voice(edition).on(Noun::hero("", "")).effects(def.effects))
            }
            aim => capitalised(&card.aimed(edition, aim, def.effects)),
        }
    }
}

impl Attribute {
    /// What a point in it buys.
    pub fn purpose(self) -> String {
        let def = self.latest();
        let bonus = signed(CHECK_PER_POINT);
        match (def.raises, def.decides) {
            (raises, "") => raises.into(),
            ("", decides) => format!("{bonus} a point on checks to {decides}"),
            (raises, decides) => format!("{raises}, and {bonus} on checks to {decides}"),
        }
    }
}

impl Edition {
    /// What a power takes of a turn.
    pub(super) fn time_taken(self, power: PowerId) -> &'static str {
        match (power.row(self).quick, self.fights.quick_powers_once) {
            (true, true) => "no action, once a turn",
            (true, false) => "no action",
            (false, _) => "one action",
        }
    }

    /// A condition's name and what it does.
    pub fn condition_note(self, condition: ConditionId) -> String {
        format!("{}: {}", condition.name(), Card::Condition(condition).rules(self).join(" "))
    }
}
