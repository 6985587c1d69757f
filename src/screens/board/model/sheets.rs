//! What the sheets say about a figure and about the adventure.

use emberdeep_rules::{Card, Feat, Figure, Icon, MonsterSheet, Playthrough};

use super::situation::Situation;
use super::speech::{self, counted, signed};

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub icon: Icon,
    pub title: String,
    pub text: String,
}

impl Fact {
    fn new(icon: Icon, title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { icon, title: title.into(), text: text.into() }
    }

    fn of_card(situation: &Situation, card: Card) -> Self {
        Self::new(card.icon(), card.name(), speech::rules(situation, card))
    }
}

/// The objective, the twist, and what the counters in the status bar mean.
pub fn quest(situation: &Situation) -> Vec<Fact> {
    let view = &situation.view;
    let adventure = view.quest().adventure();
    let (surges, surge_rule) = view.words().surge_rule();
    let torch = format!("{} of torchlight", counted(view.torch(), "turn"));
    let twist = speech::rules(situation, Card::Adventure(adventure));
    let mut facts = vec![
        Fact::new(adventure.icon(), view.words().objective().to_string(), view.words().goal()),
        Fact::new(Icon("scroll-unfurled"), "The twist", twist),
        Fact::new(Icon("round-star"), format!("{} XP", view.xp()), view.words().xp_rule()),
        Fact::new(Icon("heart-plus"), surges, surge_rule),
        Fact::new(Icon("torch"), torch, view.edition().darkness_rule()),
    ];
    facts.retain(|fact| !fact.text.is_empty());
    facts.extend(view.boon().filter(|it| it.is_lasting(view.edition())).map(Card::Boon).map(
        |card| Fact {
            title: format!("{}: {}", card.kind(), card.name()),
            ..Fact::of_card(situation, card)
        },
    ));
    facts.extend(view.next_encounter().map(Card::Encounter).map(|card| Fact {
        title: format!("The next encounter: {}", card.name()),
        ..Fact::of_card(situation, card)
    }));
    facts.extend(view.environment().map(|card| Fact::of_card(situation, Card::Encounter(card))));
    facts
}

/// The feats that can still be earned here.
pub fn feats(playthrough: &Playthrough) -> Vec<Fact> {
    let fact = |Feat { name, icon, text, gold, .. }| {
        Fact::new(icon, format!("Feat: {name}"), format!("{text} Pays {gold} gold."))
    };
    playthrough.feats_in_reach().into_iter().map(fact).collect()
}

/// A figure's numbers as they stand, in one line.
pub fn figures(situation: &Situation, figure: Figure) -> Option<String> {
    Some(match figure {
        Figure::Hero(id) => {
            let hero = situation.hero(id)?;
            let (health, most, ac) = (hero.health, hero.stats.max_health, hero.stats.ac);
            format!("HP {health}/{most} · AC {ac} · Mana {}", hero.mana)
        }
        Figure::Monster(serial) => {
            let monster = situation.monster(serial)?;
            let MonsterSheet { health, max_health, ac, damage, speed, xp, .. } = monster;
            let attack = signed(monster.attack_bonus);
            let after = monster.owner.map_or("every hero", |owner| owner.name());
            let elite = monster.elite.map(|it| format!("Elite: {} · ", it.name()));
            let role = elite
                .or(monster.role.map(|role| format!("{} · ", role.name())))
                .unwrap_or_default();
            format!(
                "{role}HP {health}/{max_health} · AC {ac} · Attack {attack} for {damage} · \
                 Speed {speed} · {xp}\u{a0}XP · Acts after {after}"
            )
        }
    })
}

/// A monster as it stands: its figures, its plan and its conditions.
pub fn monster(situation: &Situation, serial: u16) -> Vec<Fact> {
    let Some(monster) = situation.monster(serial) else { return Vec::new() };
    let place = format!("Stands {}", speech::whereabouts(situation, monster.square));
    let figures = figures(situation, Figure::Monster(serial)).unwrap_or_default();
    let mut facts = vec![Fact::new(monster.kind.icon(), place, figures)];
    facts.extend(situation.intent(serial).map(|it| Fact::new(it.icon, "Its plan", &it.text)));
    facts
        .extend(monster.conditions.iter().map(|it| Fact::of_card(situation, Card::Condition(*it))));
    let menace = situation.view.words().explain_menace(monster.kind);
    facts.extend(menace.map(|text| Fact::new(Icon("hazard-sign"), "In this dungeon", text)));
    facts
}
