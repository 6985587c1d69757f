//! What each figure stands to lose in a trial, all told.

use super::previewer::Previewer;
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

impl Sum {
    fn of(figure: Figure) -> Self {
        let harm = Harm { figure, percent: 0, least: i32::MAX, most: 0, mean: 0, falls: 0 };
        Self { harm, hurt: 0, fallen: 0, lost: 0 }
    }

    /// A wound that comes after `earlier` damage on its way, to a figure that has `health` left.
    fn add(&mut self, chance: u64, earlier: i32, amount: i32, health: i32) {
        if earlier == 0 {
            self.hurt += chance;
            self.harm.least = self.harm.least.min(amount);
        }
        self.harm.most = self.harm.most.max(earlier + amount);
        self.lost += u128::from(chance) * amount.min(health) as u128;
    }

    /// None for a figure that is safe.
    fn total(self) -> Option<Harm> {
        let Self { harm, hurt, fallen, lost } = self;
        let certain = u128::from(Branch::CERTAIN);
        let mean = ((100 * lost + certain / 2) / certain) as i32;
        (hurt > 0).then(|| Harm {
            percent: percent_of(hurt),
            falls: percent_of(fallen),
            mean,
            ..harm
        })
    }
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
        sum.add(chance, of(&trail.wounds), amount, of(&trail.health));
        trail.wounds.push((figure, amount));
        if !view.is_standing(figure) && !trail.fallen.contains(&figure) {
            trail.fallen.push(figure);
            sum.fallen += chance;
        }
    }
}

impl Previewer<'_> {
    /// What each hero stands to lose if the turn ends now, short of what is yet to be drawn.
    pub fn losses(&self) -> Vec<Harm> {
        let mut harms = self.harms(Trial::of_command(self, Command::EndTurn));
        harms.retain(|harm| harm.figure.is_hero());
        harms
    }

    /// Heroes in turn order, then monsters. Those who are safe are left out.
    pub(crate) fn harms(&self, trial: Trial) -> Vec<Harm> {
        let mut sums = Sums(self.figures().map(|(figure, _)| Sum::of(figure)).collect());
        trial.follow(&mut sums);
        sums.0.into_iter().filter_map(Sum::total).collect()
    }

    /// What the mark that this monster is about to make would deal to those who then stand in it. A hero whom it
    /// walks up to may spoil it.
    pub(crate) fn harms_of_coming_mark(&self, maker: u16) -> Vec<Harm> {
        let branches = Trial::of_monster(self, maker).branches();
        let harm = |(figure, _)| {
            let mut sum = Sum::of(figure);
            for Branch { chance, view } in &branches {
                let body = view.body(figure).filter(|body| body.health > 0);
                let mark = view.monster(maker).and_then(|monster| view.mark_sheet(monster));
                let Some((body, mark)) = body.zip(mark) else { continue };
                let damage = view.blow_to(&mark, figure);
                if damage > 0 && mark.squares.contains(&body.square) {
                    sum.add(*chance, 0, damage, body.health);
                    sum.fallen += if damage >= body.health { *chance } else { 0 };
                }
            }
            sum.total()
        };
        self.figures()
            .filter(|&(figure, _)| figure != Figure::Monster(maker))
            .filter_map(harm)
            .collect()
    }
}
