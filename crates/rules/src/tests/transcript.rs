//! Events in a few words each, for tests to compare.
//!
//! Rolls show only what is added to the printed figures, so retuning a monster changes no story.

use super::kit::*;

pub fn transcript(start: &View, frames: &[Frame]) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut before, mut previous) = (start, None);
    for Frame { event, view } in frames {
        let follows_a_kill =
            matches!(previous, Some(&Event::Defeated { figure: Figure::Monster(_) }));
        let is_bounty = follows_a_kill && matches!(event, Event::XpGained { .. });
        lines.extend(tell(event, before, view).filter(|_| !is_bounty));
        (before, previous) = (view, Some(event));
    }
    lines
}

fn letter(view: &View, figure: Figure) -> char {
    match figure {
        Figure::Hero(hero) if hero == view.heroes[0].record.id => 'H',
        Figure::Hero(_) => 'P',
        Figure::Monster(serial) => char::from(b'A' + serial as u8 - 1),
    }
}

/// The attack bonus and AC on a figure's card.
fn printed(view: &View, figure: Figure) -> (i32, i32) {
    match figure {
        Figure::Hero(hero) => {
            let card = view.record(hero).unwrap().side();
            (card.attack_bonus, card.ac)
        }
        Figure::Monster(serial) => {
            let card = view.monster(serial).unwrap().kind.row(view.edition);
            (card.attack, card.ac)
        }
    }
}

fn extra(label: &str, amount: i32) -> String {
    if amount == 0 { String::new() } else { format!(" {label}{amount:+}") }
}

fn tell(event: &Event, before: &View, view: &View) -> Option<String> {
    let who = |figure| letter(view, figure);
    let hero_letter = |hero| who(Figure::Hero(hero));
    Some(match *event {
        Event::TurnStarted { hero } => format!("{}'s turn", hero_letter(hero)),
        Event::Surged { hero, health } => format!("{} surges to {health}", hero_letter(hero)),
        Event::Moved { figure: figure @ Figure::Hero(_), .. } => {
            let (from, to) = (before.square_of(figure)?, view.square_of(figure)?);
            let (east, south) = (i32::from(to.x - from.x), i32::from(to.y - from.y));
            format!("{} moves{}{}", who(figure), extra("x", east), extra("y", south))
        }
        Event::Moved { figure, .. } => {
            let range = view.square_of(figure)?.distance(view.heroes[0].body.square);
            format!("{} moves to range {range}", who(figure))
        }
        Event::TileLaid { .. } => "tile".into(),
        Event::WallFell => "wall falls".into(),
        Event::Spawned { figure: Figure::Monster(serial) } => {
            format!("{} appears", view.monster(serial)?.kind.key())
        }
        Event::Used { card: Card::Monster(_), label, .. } => label.into(),
        Event::Attacked { attacker, target, bonus, ac, hit, .. } => format!(
            "{} {} {}{}{}",
            who(attacker),
            if hit { "hits" } else { "misses" },
            who(target),
            extra("at ", bonus - printed(view, attacker).0),
            extra("vs AC", ac - printed(view, target).1)
        ),
        Event::Checked { hero, attribute, bonus, passed, .. } => format!(
            "{} {} {}{}",
            hero_letter(hero),
            if passed { "passes" } else { "fails" },
            attribute.key(),
            extra("at ", bonus - check_bonus(view.record(hero)?, attribute)?)
        ),
        Event::Damaged { figure, amount, .. } => format!("{} -{amount}", who(figure)),
        Event::Healed { figure, amount } => format!("{} +{amount}", who(figure)),
        Event::ManaChanged { hero, amount } => format!("{} {amount:+} mana", hero_letter(hero)),
        Event::ConditionGained { figure, condition, .. } => {
            format!("{} {}", who(figure), condition.key())
        }
        Event::ConditionLost { figure, condition } => {
            format!("{} not {}", who(figure), condition.key())
        }
        Event::Defeated { figure } => format!("{} falls", who(figure)),
        Event::Left { figure } => format!("{} leaves", who(figure)),
        Event::Enraged { figure } => format!("{} enraged", who(figure)),
        Event::XpGained { amount } => format!("{amount:+} XP"),
        Event::XpSpent { amount } => format!("-{amount} XP"),
        Event::LeveledUp { hero } => format!("{} levels", hero_letter(hero)),
        Event::Mastered { hero, card } => format!("{} masters {}", hero_letter(hero), card.key()),
        Event::MasteryShown { .. } => return None,
        Event::Rose { hero, health } => format!("{} rises to {health}", hero_letter(hero)),
        Event::TreasureDrawn { .. } => "treasure".into(),
        Event::TreasureSold { card, gold } => format!("{card:?} sold for {gold}"),
        Event::TreasureCombined { into, .. } => format!("{into:?} made"),
        Event::BeltOverflowed { hero, .. } => format!("{} overflows", hero_letter(hero)),
        Event::Withstood { hero, .. } => format!("{} withstands", hero_letter(hero)),
        Event::MarkMoved { onto, .. } => format!("mark onto {}", who(onto)),
        Event::HoardOpened => "hoard".into(),
        Event::TreasureGiven { hero, card } => {
            format!("{} takes {}", hero_letter(hero), card.key())
        }
        Event::TreasureDiscarded { hero, card } => {
            format!("{} loses {}", hero_letter(hero), card.key())
        }
        Event::AlreadyDrawn => "already drawn".into(),
        Event::NoTreasure => "no treasure".into(),
        Event::EncounterDrawn { .. } => "encounter".into(),
        Event::EncounterCancelled { .. } => "cancelled".into(),
        Event::EnvironmentEnded { encounter } => format!("{} ends", encounter.key()),
        Event::FeaturePlaced { feature, square } => {
            let under = view.figures().find(|(_, body)| body.square == square);
            format!("{} under {}", feature.key(), under.map_or('-', |(figure, _)| who(figure)))
        }
        Event::StepsGained { amount, .. } => format!("{amount:+} steps"),
        Event::ActionGained { .. } => "+1 action".into(),
        Event::SurgesChanged { amount } => format!("{amount:+} surge"),
        Event::TorchChanged { amount } => format!("{amount:+} torch"),
        Event::Darkness { .. } => "darkness".into(),
        Event::Progressed => "progress".into(),
        Event::Regenerated { hero, health, mana } => {
            format!("{} rests{}{}", hero_letter(hero), extra("HP", health), extra("mana", mana))
        }
        Event::Marched { torch } => format!("march for {torch}"),
        Event::Entered { .. } => "enter".into(),
        Event::Sprang { feature, .. } => format!("{} sprung", feature.key()),
        Event::DreadChanged { amount } => format!("{amount:+} dread"),
        Event::Shoved { figure, .. } => format!("shove {}", who(figure)),
        Event::Collided { figure, into, .. } => {
            format!(
                "{} slams into {}",
                who(figure),
                into.map_or("wall".into(), |into| who(into).to_string())
            )
        }
        Event::PartingBlow { .. } => "parting blow".into(),
        Event::Marked { label, .. } => format!("marks {label}"),
        Event::MarkLanded { label, .. } => format!("{label} lands"),
        Event::MarkBroken { figure } => format!("{} unmarks", who(figure)),
        Event::ThingDamaged { feature, amount, .. } => format!("{} -{amount}", feature.key()),
        Event::ThingSmashed { feature, .. } => format!("{} smashed", feature.key()),
        Event::FeaturesScattered { feature, .. } => format!("{} scattered", feature.key()),
        Event::Regressed { amount } => format!("-{amount} progress"),
        Event::WaveCame => "wave".into(),
        Event::Blocked { figure, kind } => format!("{} blocks {}", who(figure), kind.key()),
        Event::Undone => "undone".into(),
        Event::Ended { outcome } => outcome.name().to_lowercase(),
        Event::Used { .. } | Event::Spawned { .. } => return None,
    })
}
