//! Every figure in play, computed from base values and modifiers. Odds and real rolls both come from here.

use super::level::calculate_damage;
use super::pieces::{Cast, Hero};
use super::position::FLANKING;
use super::table::View;
use crate::attributes::{HeroRecord, Stats};
use crate::command::Figure;
use crate::content::attributes::Attribute;
use crate::content::card::Card;
use crate::content::effect::{AURA_RANGE, Law, Passive, Quirk, Stat, Test};
use crate::content::ids::{ConditionId, HeroId, MonsterId, PowerId, TileId};
use crate::content::monsters::Role;
use crate::event::Modifier;
use crate::setup::Menace;

type Add<'a> = &'a mut dyn FnMut(&'static str, i32);

/// The parts that `report` adds, without the zeroes.
pub(crate) fn listed(report: impl FnOnce(Add)) -> Vec<Modifier> {
    let mut modifiers = Vec::new();
    report(&mut |source, amount| {
        modifiers.extend((amount != 0).then_some(Modifier { source, amount }))
    });
    modifiers
}

pub(crate) fn summed(report: impl FnOnce(Add)) -> i32 {
    let mut total = 0;
    report(&mut |_, amount| total += amount);
    total
}

/// Of the twenty faces, how many reach `needed` with this bonus.
fn faces(bonus: i32, needed: i32) -> i32 {
    (21 - needed + bonus).clamp(0, 20)
}

/// A natural 20 always hits.
pub fn percent_to_hit(bonus: i32, ac: i32) -> i32 {
    5 * faces(bonus, ac).max(1)
}

impl View {
    /// The parts of one of a figure's totals.
    pub fn modifiers(&self, figure: Figure, stat: Stat) -> Vec<Modifier> {
        listed(|add| self.report(figure, stat, None, add))
    }

    /// Either side of a hero's card, with everything else as it is now.
    pub fn card_face(&self, hero: HeroId, level: u8) -> Stats {
        let mut view = self.clone();
        if let Some(member) = view.member_mut(hero) {
            member.record.level = level;
        }
        view.stats(hero)
    }

    /// The health that either side of a hero's card shows: the damage taken is the same on both.
    pub fn health_on_face(&self, hero: HeroId, level: u8) -> i32 {
        (self.card_face(hero, level).max_health - self.wounds(Figure::Hero(hero))).max(0)
    }

    pub(crate) fn stats(&self, hero: HeroId) -> Stats {
        match self.member(hero) {
            Some(member) => Stats::of(&member.record, &|stat| self.total(Figure::Hero(hero), stat)),
            None => HeroRecord::new(hero).stats(),
        }
    }

    pub(crate) fn total(&self, figure: Figure, stat: Stat) -> i32 {
        self.sum(figure, stat, None)
    }

    /// A total during an attack by or on `other`.
    pub(crate) fn total_against(&self, figure: Figure, stat: Stat, other: Figure) -> i32 {
        self.sum(figure, stat, Some(other))
    }

    fn sum(&self, figure: Figure, stat: Stat, other: Option<Figure>) -> i32 {
        let mut total = 0;
        self.report(figure, stat, other, &mut |_, amount| total += amount);
        total
    }

    pub(crate) fn max_health(&self, figure: Figure) -> i32 {
        self.total(figure, Stat::MaxHealth)
    }

    /// What a monster of this kind appears with here.
    pub(crate) fn full_health(&self, kind: MonsterId) -> i32 {
        let def = kind.row(self.edition);
        let health = self.menace.health(def, self.heroes.len());
        let Some(run) = self.edition.expedition.as_ref().filter(|_| self.is_floor) else {
            return health;
        };
        let health = health * if def.role == Some(Role::Minion) { 1 } else { run.health_factor };
        let printed = if kind.is_villain() {
            Menace(0, self.edition).health(def, self.heroes.len())
        } else {
            def.health
        };
        run.health_limit.map_or(health, |limit| health.min(printed * limit / 100).max(1))
    }

    /// All that a room's monsters would appear with here, one of each post.
    pub fn health_within(&self, room: TileId) -> i32 {
        room.row(self.edition).group.iter().map(|&kind| self.full_health(kind)).sum()
    }

    pub(crate) fn wounds(&self, figure: Figure) -> i32 {
        self.max_health(figure) - self.health(figure)
    }

    pub(crate) fn speed(&self, figure: Figure) -> i32 {
        self.total(figure, Stat::Speed).max(0)
    }

    /// The share of a figure's maximum health, rounded up.
    pub(crate) fn share_of_health(&self, figure: Figure, divisor: u8) -> i32 {
        (self.max_health(figure) + i32::from(divisor) - 1) / i32::from(divisor)
    }

    /// The share of the health on a hero's card, rounded up: growing hardier never makes a trap hurt more.
    pub(crate) fn share_of_base_health(&self, figure: Figure, divisor: u8) -> i32 {
        let Some(record) = self.hero_at(figure).map(|hero| &hero.record) else {
            return self.share_of_health(figure, divisor);
        };
        (record.side().max_hp + i32::from(divisor) - 1) / i32::from(divisor)
    }

    pub(crate) fn report<A>(&self, figure: Figure, stat: Stat, other: Option<Figure>, add: &mut A)
    where
        A: FnMut(&'static str, i32) + ?Sized,
    {
        let holds = |test: Test| other.is_some_and(|other| self.holds(test, figure, other));
        match figure {
            Figure::Hero(id) => {
                if let Some(hero) = self.member(id) {
                    hero.record.modifiers(stat, holds, &mut *add);
                }
            }
            Figure::Monster(serial) => self.report_monster(serial, stat, &mut *add),
        }
        self.each_unequipped_passive(figure, |card, passive| match *passive {
            Passive::Bonus(changed, amount) if changed == stat => add(card.name(), amount.into()),
            Passive::BonusIf(test, changed, amount) if changed == stat && holds(test) => {
                add(card.name(), amount.into())
            }
            _ => {}
        });
        if let Some(other) = other {
            self.report_aura(figure, stat, &mut *add);
            if matches!(stat, Stat::Attack | Stat::Damage) && self.flanks(figure, other) {
                add(FLANKING, self.edition.fights.flanking);
            }
        }
    }

    fn report_monster(&self, serial: u16, stat: Stat, mut add: impl FnMut(&'static str, i32)) {
        let Some(monster) = self.monster(serial) else { return };
        let def = monster.kind.row(self.edition);
        let (printed, menace) = match stat {
            Stat::Attack => (def.attack, self.menace.attack()),
            Stat::Damage => (def.damage, self.menace.damage(def)),
            Stat::Ac => (def.ac, self.menace.ac()),
            Stat::Speed => (def.speed, 0),
            Stat::MaxHealth => (monster.max_health, 0),
            _ => return,
        };
        add(monster.kind.name(), printed);
        add(Menace::NAME, menace);
    }

    /// Auras do not stack, so the first that reaches the figure is the one that counts.
    fn report_aura(&self, figure: Figure, stat: Stat, mut add: impl FnMut(&'static str, i32)) {
        let Some(square) = self.square_of(figure) else { return };
        for (ally, body) in self.figures() {
            if ally == figure
                || ally.is_hero() != figure.is_hero()
                || body.health <= 0
                || body.square.distance(square) > AURA_RANGE
            {
                continue;
            }
            for (card, passives) in self.own_card(ally).into_iter().chain(self.talents_of(ally)) {
                for passive in passives {
                    if let Passive::Aura(changed, amount) = *passive
                        && changed == stat
                        && self.in_range(body.square, square, AURA_RANGE)
                    {
                        return add(card.name(), amount.into());
                    }
                }
            }
        }
    }

    fn talents_of(&self, figure: Figure) -> impl Iterator<Item = (Card, &'static [Passive])> {
        let talents = self.hero_at(figure).map_or(&[][..], |hero| &hero.record.talents);
        talents.iter().map(|&talent| (Card::Power(talent), talent.row(self.edition).passives))
    }

    pub(crate) fn hero_at(&self, figure: Figure) -> Option<&Hero> {
        if let Figure::Hero(id) = figure { self.member(id) } else { None }
    }

    #[inline]
    pub(crate) fn own_card(&self, figure: Figure) -> Option<(Card, &'static [Passive])> {
        match figure {
            Figure::Hero(id) => Some((Card::Hero(id), id.row(self.edition).passives)),
            Figure::Monster(serial) => self.monster(serial).map(|monster| {
                (Card::Monster(monster.kind), monster.kind.row(self.edition).passives)
            }),
        }
    }

    /// The passives of a figure's own card, its conditions, the adventure's twist and the environment.
    fn each_unequipped_passive(
        &self,
        figure: Figure,
        mut visit: impl FnMut(Card, &'static Passive),
    ) {
        let (Some((card, passives)), Some(body)) = (self.own_card(figure), self.body(figure))
        else {
            return;
        };
        let mut visit_all = |card: Card, passives: &'static [Passive]| {
            for passive in passives {
                visit(card, passive);
            }
        };
        visit_all(card, passives);
        for &condition in &body.conditions {
            visit_all(Card::Condition(condition), condition.row(self.edition).passives);
        }
        self.laws().for_each(|(card, law)| {
            visit_all(card, if figure.is_hero() { law.heroes } else { law.monsters })
        });
    }

    /// The adventure's twist, any environment, and any boon.
    #[inline]
    pub(crate) fn laws(&self) -> impl Iterator<Item = (Card, &'static Law)> {
        let adventure = self.quest.adventure();
        let environment =
            self.environment.map(|card| (Card::Encounter(card), &card.row(self.edition).law));
        [(Card::Adventure(adventure), &adventure.row(self.edition).twist)]
            .into_iter()
            .chain(environment)
            .chain(self.boon.map(|boon| (Card::Boon(boon), &boon.row(self.edition).law)))
    }

    /// Every passive that a figure has. A second copy of an item adds none.
    pub(crate) fn each_passive(
        &self,
        figure: Figure,
        mut visit: impl FnMut(Card, &'static Passive),
    ) {
        self.each_unequipped_passive(figure, &mut visit);
        let Some(Hero { record, .. }) = self.hero_at(figure) else { return };
        let mut visit_all = |card: Card, passives: &'static [Passive]| {
            passives.iter().for_each(|passive| visit(card, passive))
        };
        for &talent in &record.talents {
            visit_all(Card::Power(talent), talent.row(self.edition).passives);
        }
        record.knacks().for_each(|it| visit_all(Card::Knack(it), it.row(self.edition).passives));
        for (slot, &card) in record.pack.iter().enumerate() {
            let passives = card.row(self.edition).passives;
            if !passives.is_empty() && !record.pack[..slot].contains(&card) {
                visit_all(Card::Treasure(card), passives);
            }
        }
    }

    pub(crate) fn is(&self, figure: Figure, quirk: Quirk) -> bool {
        let mut found = false;
        self.each_passive(figure, |card, passive| match *passive {
            Passive::Is(own) => found |= own == quirk,
            Passive::Once(own) => found |= own == quirk && !self.has_spent(figure, card),
            _ => {}
        });
        found
    }

    /// For each time that the quirk can still work in this fight, the cards that would be spent: one, or else all the
    /// treasures that give it, since those do not stack. None if the figure has it for good.
    pub(crate) fn uses_of(&self, figure: Figure, quirk: Quirk) -> Option<Vec<Vec<Card>>> {
        let (mut uses, mut is_lasting): (Vec<Vec<Card>>, _) = (Vec::new(), false);
        self.each_passive(figure, |card, passive| match (passive, uses.last_mut()) {
            (&Passive::Is(own), _) => is_lasting |= own == quirk,
            _ if *passive != Passive::Once(quirk) || self.has_spent(figure, card) => {}
            // The pack is visited last.
            (_, Some(cards)) if matches!(cards[..], [Card::Treasure(_), ..]) => cards.push(card),
            _ => uses.push(vec![card]),
        });
        (!is_lasting).then_some(uses)
    }

    /// Whether the card's immunity has worked for this figure already in this fight.
    pub fn has_spent(&self, figure: Figure, card: Card) -> bool {
        self.spent.iter().any(|&(hero, spent)| (Figure::Hero(hero), spent) == (figure, card))
    }

    pub(crate) fn can_gain(&self, figure: Figure, condition: ConditionId) -> bool {
        self.body(figure)
            .is_some_and(|body| body.health > 0 && !body.conditions.contains(&condition))
            && !self.is(figure, Quirk::Immune(condition))
    }

    pub(crate) fn report_attack_bonus(&self, cast: Cast, bonus: i8, add: Add) {
        self.report(cast.user, Stat::Attack, Some(cast.target), add);
        add(if cast.user.is_hero() { cast.card.name() } else { "Tactic" }, bonus.into());
    }

    pub(crate) fn report_damage(&self, cast: Cast, damage: i8, add: Add) {
        self.report(cast.user, Stat::Damage, Some(cast.target), add);
        add(if cast.user.is_hero() { cast.card.name() } else { "Tactic" }, damage.into());
        self.report(cast.target, Stat::Toughness, Some(cast.user), &mut |source, amount| {
            add(source, -amount)
        });
    }

    /// What a hit with this roll deals.
    pub(crate) fn hit_damage(&self, cast: Cast, damage: i8, roll: u8) -> i32 {
        let base = summed(|add| self.report_damage(cast, damage, add)).max(1);
        match cast.user {
            Figure::Hero(id) => {
                self.member(id).map_or(base, |hero| calculate_damage(hero, roll, base))
            }
            Figure::Monster(_) => base,
        }
    }

    pub(crate) fn hit_percent(&self, cast: Cast, bonus: i8) -> i32 {
        let bonus = summed(|add| self.report_attack_bonus(cast, bonus, add));
        percent_to_hit(bonus, self.total_against(cast.target, Stat::Ac, cast.user))
    }

    pub(crate) fn pass_percent(&self, figure: Figure, attribute: Attribute, difficulty: u8) -> i32 {
        5 * faces(summed(|add| self.report_check_bonus(figure, attribute, add)), difficulty.into())
    }

    pub(crate) fn report_check_bonus(&self, hero: Figure, attribute: Attribute, add: Add) {
        self.report(hero, Stat::Check(attribute), None, add);
        self.report(hero, Stat::EveryCheck, None, add);
        add(Menace::NAME, -self.menace.check_penalty());
    }

    /// Healing of `amount` as it would really land.
    pub(crate) fn healing(&self, cast: Cast, amount: i32) -> i32 {
        let is_cast = match cast.card {
            Card::Power(power) => !power.is_passive(),
            card => matches!(card, Card::Treasure(_)),
        };
        let amount =
            if is_cast { (amount + self.total(cast.user, Stat::Healing)).max(1) } else { amount };
        let can_rise = cast.target.is_hero() || self.is_standing(cast.target);
        if can_rise { amount.min(self.wounds(cast.target)).max(0) } else { 0 }
    }

    /// A change of mana as it would really land.
    pub(crate) fn mana_change(&self, figure: Figure, amount: i32) -> i32 {
        let Figure::Hero(id) = figure else { return 0 };
        self.member(id).map_or(0, |hero| {
            (hero.mana + amount).min(self.total(figure, Stat::MaxMana)).max(0) - hero.mana
        })
    }

    /// What a power costs its hero now.
    pub(crate) fn mana_cost(&self, power: PowerId) -> i32 {
        let row = power.row(self.edition);
        let saving = self.mastery(Card::Power(power)).map_or(0, |mastery| mastery.cheaper);
        match i32::from(row.cost.saturating_sub(saving)) {
            0 => 0,
            cost => (cost + self.total(Figure::Hero(row.hero), Stat::ManaCost)).max(1),
        }
    }
}
