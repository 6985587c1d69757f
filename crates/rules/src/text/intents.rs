//! What a monster is about to do, and to whom.

use super::gist::damage_to;
use super::narrator::Narrator;
use super::nouns::{series, the};
use super::odds::{how_often, outcome};
use super::words::{counted, span};
use crate::command::Figure;
use crate::content::effect::{Effect, Quirk};
use crate::content::fields::Icon;
use crate::content::ids::ConditionId;
use crate::content::tactics::{Gait, Prey, Tactic};
use crate::grid::Square;
use crate::preview::{Entry, Forecast, Harm, Prospect, Trial, When};
use crate::view::{Aimed, Monster};

/// What a monster would do if it acted now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intent {
    /// It acts when this turn ends, rather than after another hero's.
    pub acts_now: bool,
    pub to: Square,
    pub target: Option<Figure>,
    pub icon: Icon,
    pub text: String,
    /// All whom it would hurt.
    pub victims: Vec<Harm>,
    /// It would only mark squares for now, and its victims are those who stand there.
    pub marks: bool,
    /// Those that its text names.
    pub conditions: Vec<ConditionId>,
}

impl Harm {
    /// "2", or "2–5".
    pub fn amount(&self) -> String {
        span([self.least, self.most].into_iter()).unwrap_or_default()
    }
}

impl Narrator<'_> {
    pub fn intent(&self, serial: u16) -> Option<Intent> {
        let monster = self.monster(serial).filter(|monster| monster.body.health > 0)?;
        let figure = Figure::Monster(serial);
        let idle = |icon, text: &str| Intent {
            acts_now: self.acts_this_turn(monster),
            to: monster.body.square,
            target: None,
            icon,
            text: text.into(),
            victims: Vec::new(),
            marks: false,
            conditions: Vec::new(),
        };
        let started = Trial::before_choice(self, serial)?;
        let Some(chooser) = started.monster(serial).filter(|it| it.body.health > 0) else {
            return Some(idle(Icon("sleepy"), "Falls before it can act"));
        };
        // A villain goes on fighting while its mark waits.
        if let Some(mark) =
            self.mark_sheet(monster).filter(|mark| mark.lands_now || monster.owner.is_some())
        {
            let text = format!("{}: {} damage on the marked squares", mark.name, mark.damage);
            let intent =
                Intent { acts_now: mark.lands_now, ..idle(Icon("bright-explosion"), &text) };
            let mut intent = self.with_victims(serial, intent, ". ");
            for (thing, surges) in self.smashed_by(&mark) {
                intent.text += &format!(". It smashes {}", the(thing.name()));
                if surges > 0 {
                    intent.text += &format!(", which costs {}", counted(surges, "healing surge"));
                }
            }
            return Some(intent);
        }
        let plan = started.plan(chooser);
        let to = plan.path.last().copied().unwrap_or(monster.body.square);
        let intent = match plan.deed {
            Some(deed) if deed.tactic.area.is_some() => {
                self.of_marking(monster, deed, idle(Icon("targeted"), deed.tactic.name))
            }
            Some(Aimed { tactic, target, .. }) => {
                let mut intent = self.with_victims(serial, idle(icon(tactic), tactic.name), " on ");
                if intent.text == tactic.name && target != figure {
                    intent.text += &format!(" on {}", self.name_of(target));
                }
                intent
            }
            None if self.is(figure, Quirk::Helpless) => idle(Icon("sleepy"), "Loses its turn"),
            None if plan.path.is_empty() => idle(Icon("hourglass"), "Waits"),
            None => {
                let intent = idle(Icon("footprint"), "Closes in");
                // A hero who strikes it as it comes may be hurt for that.
                let is_met = !self.approached_by(monster, Some(to)).is_empty();
                let met = is_met.then(|| self.with_victims(serial, intent.clone(), ". "));
                met.filter(|it| !it.victims.is_empty()).unwrap_or(intent)
            }
        };
        let target = plan.deed.map(|deed| deed.target).filter(|&target| target != figure);
        Some(Intent { to, target, ..intent })
    }

    /// Plays the monster's turn, and adds whatever comes of it to the others.
    fn with_victims(&self, serial: u16, mut intent: Intent, link: &str) -> Intent {
        let itself = Figure::Monster(serial);
        let mut entries = self.preview().entries(Some(Trial::of_monster(self, serial)));
        entries.retain(|entry| entry.forecast.target != itself);
        let fates = self.fates(&entries, ", ", |entry| threat(entry, &entries));
        if !fates.is_empty() {
            intent.text += &format!("{link}{}", fates.join("; "));
        }
        for entry in &entries {
            if let Prospect::Gain(condition) = entry.forecast.result
                && !intent.conditions.contains(&condition)
            {
                intent.conditions.push(condition);
            }
        }
        intent.victims = self.preview().harms(Trial::of_monster(self, serial));
        intent.victims.retain(|harm| harm.figure != itself);
        intent
    }

    fn of_marking(&self, monster: &Monster, deed: Aimed, intent: Intent) -> Intent {
        let damage = self.mark_damage(monster);
        let victims = self.preview().harms_of_coming_mark(monster.serial);
        let prey = match self.feature_at(deed.aim) {
            Some(thing) if deed.tactic.prey == Prey::Thing => thing.id.name().into(),
            _ => self.name_of(deed.target),
        };
        let mut text = format!("{}: marks {prey}'s square, for {damage} damage later", intent.text);
        if victims.iter().map(|harm| (harm.figure, harm.most)).ne([(deed.target, damage)]) {
            let named =
                |harm: &Harm| format!("{} for {}", self.name_of(harm.figure), harm.amount());
            let names: Vec<String> = victims.iter().map(named).collect();
            if !names.is_empty() {
                text += &format!(". It would catch {}", series(&names));
            }
        }
        Intent { text, victims, marks: true, ..intent }
    }
}

fn icon(tactic: &Tactic) -> Icon {
    let deed = match tactic.effects.first() {
        Some(Effect::To(_, effects)) => effects.first(),
        deed => deed,
    };
    match deed {
        Some(Effect::Attack { .. }) if tactic.range > 2 => Icon("high-shot"),
        Some(Effect::Attack { .. }) => Icon("crossed-swords"),
        _ if tactic.gait == Gait::Withdraw => Icon("run"),
        _ => Icon("magic-swirl"),
    }
}

/// A check that follows a hit is told together with the damage that it can prevent.
fn threat(entry: &Entry, entries: &[Entry]) -> Option<String> {
    let Forecast { target, percent, result, .. } = entry.forecast;
    let prevented = |check: &Entry, harm: &Entry| {
        let is_follow_up = matches!(check.when, When::Success(_))
            && matches!(check.forecast.result, Prospect::Pass(_))
            && check.forecast.target == target
            && check.roll.map(When::Failure) == Some(harm.when);
        damage_to(target, harm).filter(|_| is_follow_up)
    };
    match result {
        Prospect::Pass(attribute) => {
            let (name, harms) =
                (attribute.name(), entries.iter().filter_map(|it| prevented(entry, it)));
            Some(match harms.sum::<i32>() {
                0 => format!("{percent}% to resist with {name}{}", how_often(entry)),
                more => format!("then {}% for {more} more unless {name} holds", 100 - percent),
            })
        }
        _ if entries.iter().any(|check| prevented(check, entry).is_some()) => None,
        _ => outcome(entry),
    }
}
