//! What each figure stands to lose in a trial, all told.

use super::tree::{Branch, Follower, Trial};
use crate::command::{Command, Figure};
use crate::engine::Step;
use crate::event::Event;
use crate::view::View;

/// The damage that a figure may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Harm {
    pub figure: Figure,
    /// The chance of any damage at all.
    pub percent: u8,
    /// The least and the most, if there is any.
    pub least: i32,
    pub most: i32,
    /// The health that it loses on average, in hundredths.
    pub mean: i32,
    /// The chance that it falls.
    pub falls: u8,
}

impl Harm {
    /// With no roll, to a figure that has this much health.
    pub(crate) fn sure(figure: Figure, damage: i32, health: i32) -> Self {
        let (mean, falls) = (100 * damage.min(health), if damage >= health { 100 } else { 0 });
        Self { figure, percent: 100, least: damage, most: damage, mean, falls }
    }
}

/// Never 0 for what can happen, nor 100 for what may not.
pub(super) fn percent_of(chance: u64) -> u8 {
    match chance {
        0 => 0,
        Branch::CERTAIN.. => 100,
        _ => ((chance + Branch::CERTAIN / 200) / (Branch::CERTAIN / 100)).clamp(1, 99) as u8,
    }
}

/// A figure's harm over all the ways so far.
struct Sum {
    harm: Harm,
    hurt: u64,
    fallen: u64,
    lost: u128,
}

#[derive(Clone, Default)]
struct Trail {
    /// Each figure's health before the step, and the wounds that came before it.
    health: Vec<(Figure, i32)>,
    wounds: Vec<(Figure, i32)>,
    fallen: Vec<Figure>,
}

struct Sums(Vec<Sum>);

impl Follower for Sums {
    type Trail = Trail;
    const HEEDS_NATURAL_20: bool = true;

    fn step(&mut self, view: &View, _: Step, _: u64, trail: &mut Trail) {
        trail.health.clear();
        trail.health.extend(view.figures().map(|(figure, body)| (figure, body.health)));
    }

    fn event(&mut self, view: &View, _: Step, event: &Event, chance: u64, trail: &mut Trail) {
        let &Event::Damaged { figure, amount, .. } = event else { return };
        let Some(sum) = self.0.iter_mut().find(|sum| sum.harm.figure == figure) else { return };
        let of = |list: &[(Figure, i32)]| -> i32 {
            list.iter().filter(|(it, _)| *it == figure).map(|(_, amount)| amount).sum()
        };
        let earlier = of(&trail.wounds);
        trail.wounds.push((figure, amount));
        if earlier == 0 {
            sum.hurt += chance;
            sum.harm.least = sum.harm.least.min(amount);
        }
        sum.harm.most = sum.harm.most.max(earlier + amount);
        sum.lost += u128::from(chance) * amount.min(of(&trail.health)) as u128;
        if !view.is_standing(figure) && !trail.fallen.contains(&figure) {
            trail.fallen.push(figure);
            sum.fallen += chance;
        }
    }
}

impl View {
    /// What each hero stands to lose if the turn ends now, short of what is yet to be drawn.
    pub fn losses(&self) -> Vec<Harm> {
        let mut harms = self.harms(Trial::of_command(self, Command::EndTurn));
        harms.retain(|harm| harm.figure.is_hero());
        harms
    }

    /// Heroes in turn order, then monsters. Those who are safe are left out.
    pub(crate) fn harms(&self, trial: Trial) -> Vec<Harm> {
        let unhurt = |(figure, _)| {
            let harm = Harm { figure, percent: 0, least: i32::MAX, most: 0, mean: 0, falls: 0 };
            Sum { harm, hurt: 0, fallen: 0, lost: 0 }
        };
        let mut sums = Sums(self.figures().map(unhurt).collect());
        trial.follow(&mut sums);
        let total = |Sum { harm, hurt, fallen, lost }| {
            let certain = u128::from(Branch::CERTAIN);
            let mean = ((100 * lost + certain / 2) / certain) as i32;
            Harm { percent: percent_of(hurt), falls: percent_of(fallen), mean, ..harm }
        };
        sums.0.into_iter().filter(|sum| sum.hurt > 0).map(total).collect()
    }
}
