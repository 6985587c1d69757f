//! What the cards and counters mean in this game, as it stands.

use super::narrator::Narrator;
use super::nouns::series;
use super::words::{counted, signed};
use crate::content::card::Card;
use crate::content::effect::{Passive, Stat};
use crate::content::ids::MonsterId;
use crate::setup::Menace;
use crate::view::level::LEVEL_UP_COST;

impl Narrator<'_> {
    /// A card's rules in one paragraph. A power has the cost that its hero would pay now.
    pub fn rules_of(&self, card: Card) -> String {
        let mut lines = card.rules(self.edition);
        if let Card::Power(power) = card {
            let (row, cost) = (power.row(self.edition), self.mana_cost(power));
            if let Some(line) = lines.first_mut().filter(|_| cost != i32::from(row.cost)) {
                let action = self.edition.time_taken(power);
                *line = format!("{cost} mana now (usually {}), {action}.", row.cost);
            }
        }
        let mastery = card.mastery(self.edition).filter(|_| self.is_mastered(card));
        lines.extend(mastery.map(|it| format!("Mastered: {}", it.text)));
        lines.join(" ")
    }

    /// All that makes a monster differ from its card in this dungeon, if anything does.
    pub fn explain_menace(&self, kind: MonsterId) -> Option<String> {
        let (menace, def, heroes) = (self.menace, kind.row(self.edition), self.heroes.len());
        let has_marks = def.every_tactic().any(|tactic| tactic.area.is_some());
        let marks = if has_marks { self.handicap.marks.into() } else { 0 };
        let health = self.full_health(kind) - Menace(0, self.edition).health(def, heroes);
        let mut notes = Vec::from_iter(gives(
            Menace::NAME,
            &[
                (health, "HP"),
                (menace.ac(), "AC"),
                (menace.attack(), "to attack rolls"),
                (menace.damage(def), "damage"),
            ],
        ));
        if marks != 0 {
            let more = if marks > 0 { "more" } else { "less" };
            notes.push(format!("Its marks deal {} {more} besides.", i32::abs(marks)));
        }
        for (card, law) in self.laws() {
            let bonus = |stat| {
                let amount = |passive: &Passive| match *passive {
                    Passive::Bonus(changed, amount) if changed == stat => i32::from(amount),
                    _ => 0,
                };
                law.monsters.iter().map(amount).sum()
            };
            let source = if matches!(card, Card::Adventure(_)) { "The twist" } else { card.name() };
            let changes = [
                (bonus(Stat::Ac), "AC"),
                (bonus(Stat::Attack), "to attack rolls"),
                (bonus(Stat::Damage), "damage"),
                (bonus(Stat::Speed), "speed"),
            ];
            notes.extend(gives(source, &changes));
        }
        let checks = -menace.check_penalty();
        notes.extend((checks != 0).then(|| format!("Heroes make checks at {}.", signed(checks))));
        (!notes.is_empty()).then(|| notes.join(" "))
    }

    /// What the party's XP can do for these heroes.
    pub fn xp_rule(&self) -> String {
        let novices: Vec<String> = self.novices().iter().map(|hero| hero.name().into()).collect();
        let die = self
            .edition
            .second_die_cost()
            .map(|cost| format!("{cost} buys an attack a second die. "));
        let cancel = format!(
            "Won from monsters. {}{} cancels an encounter.",
            die.unwrap_or_default(),
            self.cancel_cost()
        );
        match novices.len() {
            0 => cancel,
            count => format!(
                "{cancel} {} can{} reach level 2, by spending {LEVEL_UP_COST} on a natural 20 in an attack.",
                series(&novices),
                if count > 1 { " each" } else { "" },
            ),
        }
    }

    /// How full Dread is, and what ending the turn here would do to it. None in an edition without it.
    pub fn dread_reading(&self) -> Option<String> {
        let (level, limit) = self.dread()?;
        let coming = self.dread_to_come();
        let then = match (coming, level == limit) {
            _ if self.is_dread_spent => ", and this fight has had its one encounter".into(),
            (0, false) => String::new(),
            (0, true) => ", and an encounter the next time that it would rise".into(),
            (_, true) => ", and an encounter if the turn ends".into(),
            _ if level + coming >= limit => ", and full if the turn ends".into(),
            _ => format!(", and {coming} more if the turn ends"),
        };
        let next = self.next_encounter().map(|card| format!(". Next: {}", card.name()));
        Some(format!("{level} of {limit}{then}{}", next.unwrap_or_default()))
    }

    /// "3 healing surges", and what they are for.
    pub fn surge_rule(&self) -> (String, String) {
        let lost = if self.is_floor { "Expedition" } else { "adventure" };
        let rule = format!(
            "A fallen hero spends one to stand up. If there is none to spend, the {lost} is lost."
        );
        (counted(self.surges, "healing surge"), rule)
    }
}

fn gives(source: &str, changes: &[(i32, &str)]) -> Option<String> {
    let changes = changes.iter().filter(|&&(amount, _)| amount != 0);
    let changes: Vec<_> =
        changes.map(|&(amount, what)| format!("{} {what}", signed(amount))).collect();
    (!changes.is_empty()).then(|| format!("{source} gives it {} here.", changes.join(", ")))
}
