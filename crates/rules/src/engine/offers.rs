//! What the active hero can do. The sheets shown and the commands accepted both come from here.

use super::offerer::Offers;
use crate::command::{Action, Command, Figure};
use crate::content::card::Card;
use crate::content::effect::{Aim, Effect, Effects, Passive, draws_treasure, rolls_an_attack};
use crate::content::ids::PowerId;
use crate::content::tactics::STRIKE;
use crate::content::treasures::TreasureKind;
use crate::obstacle::Obstacle;
use crate::view::{Cast, Claim, Feature, Hero};

/// An attack, power or consumable of the active hero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActionSheet {
    pub action: Action,
    /// In mana.
    pub cost: i32,
    /// Empty when it is blocked.
    pub targets: Vec<Figure>,
    /// Why it cannot be used now.
    pub blocked: Option<Obstacle>,
}

impl Offers<'_> {
    /// The basic attack, the readied powers, one of each consumable, and the joint moves.
    pub fn actions(&self) -> Vec<ActionSheet> {
        let Some(hero) = self.member(self.turn.hero) else { return Vec::new() };
        let pack = &hero.record.pack;
        let items = pack.iter().enumerate().filter(|&(slot, card)| {
            card.kind() == TreasureKind::Consumable && !pack[..slot].contains(card)
        });
        let actions = [Action::Attack]
            .into_iter()
            .chain(hero.record.readied.iter().copied().map(Action::Power))
            .chain(items.map(|(_, &card)| Action::Item(card)));
        let actions =
            actions.chain(self.joint_moves(hero.record.id).into_iter().map(Action::Power));
        let has_action = self.has_action();
        let sheet = |action| {
            let cost = if let Action::Power(power) = action { self.mana_cost(power) } else { 0 };
            let targets = if !has_action && !action.is_quick(self.edition) {
                Err(if self.turn.actions > 0 { Obstacle::Dazed } else { Obstacle::NoAction })
            } else if self.is_spent(action) {
                Err(Obstacle::OnceATurn)
            } else if cost > hero.mana && self.overdraft(cost - hero.mana).is_none() {
                Err(Obstacle::NoMana)
            } else {
                self.targets(hero, action)
            };
            ActionSheet {
                action,
                cost,
                blocked: targets.as_ref().err().copied(),
                targets: targets.unwrap_or_default(),
            }
        };
        actions.map(sheet).collect()
    }

    /// The power's bit of `powers_spent`, or 0 if it can be used again and again.
    pub(crate) fn once_a_turn(&self, power: PowerId) -> u8 {
        let is_limited = self.edition.fights.quick_powers_once && power.row(self.edition).quick;
        let hero = self.record(self.turn.hero).filter(|_| is_limited);
        let slot = hero.and_then(|hero| hero.readied.iter().position(|&it| it == power));
        slot.map_or(0, |slot| 1 << slot)
    }

    fn is_spent(&self, action: Action) -> bool {
        matches!(action, Action::Power(power) if self.turn.powers_spent & self.once_a_turn(power) != 0)
    }

    /// The play with the second die, if it rolls an attack and the party can pay.
    pub fn with_second_die(&self, play: Command) -> Option<Command> {
        let Command::Act(action, _) = play.plain() else { return None };
        let can_pay = self.edition.second_die_cost().is_some_and(|cost| self.xp >= cost);
        let is_joint = matches!(action, Action::Power(power) if power.is_joint());
        play.twice().filter(|_| can_pay && !is_joint && rolls_an_attack(self.printed(action).2))
    }

    /// Whether the action is an attack that costs no mana and uses up no card.
    pub fn is_free_attack(&self, sheet: &ActionSheet) -> bool {
        sheet.cost == 0
            && !matches!(sheet.action, Action::Item(_))
            && matches!(self.printed(sheet.action).2.first(), Some(Effect::Attack { .. }))
    }

    /// The damage that a basic attack on the target would do on average, in hundredths.
    pub fn mean_blow(&self, target: Figure) -> i32 {
        let cast = Cast::new(Card::Hero(self.turn.hero), self.active_figure(), target);
        self.hit_percent(cast, 0) * self.hit_damage(cast, 0, 1)
    }

    /// How far the active hero's basic attack reaches.
    pub fn attack_range(&self) -> i32 {
        self.basic_range(self.turn.hero)
    }

    /// The features that the active hero can use from where they stand.
    pub fn operations(&self) -> Vec<Command> {
        let hero = self.active_figure();
        let Some(square) = self.square_of(hero) else { return Vec::new() };
        let is_usable = |feature: &&Feature| {
            let effects = feature.id.row(self.edition).operate;
            !effects.is_empty()
                && self.in_range(square, feature.square, 1)
                && self.has_action()
                && !self.is_barred(feature.square)
                && (self.can_draw_treasure() || !draws_treasure(effects))
                && self.does_anything(effects, Cast::of_feature(**feature, hero))
        };
        self.features
            .iter()
            .filter(is_usable)
            .map(|feature| Command::Operate(feature.square))
            .collect()
    }

    /// The card that would make up so much missing mana for the active hero, and its price for each point.
    /// None may fell its bearer or overfill Dread, so a turn's credit runs out.
    pub(crate) fn overdraft(&self, missing: i32) -> Option<(Card, Effects)> {
        let hero = self.active_figure();
        let can_pay = |price: &Effect| match *price {
            Effect::Damage(amount) => missing * i32::from(amount) < self.health(hero),
            Effect::Dread(amount) => self.dread().is_some_and(|(dread, limit)| {
                i32::from(dread) + missing * i32::from(amount) <= limit.into()
            }),
            _ => false,
        };
        // The pack is visited last, so a relic's Dread is spent before a talent's blood.
        let mut lender = None;
        self.each_passive(hero, |card, passive| match *passive {
            Passive::Overdraft(price) if price.iter().all(can_pay) => lender = Some((card, price)),
            _ => {}
        });
        lender
    }

    /// A turn yields one treasure at most.
    pub(crate) fn can_draw_treasure(&self) -> bool {
        self.turn.treasure == Claim::Unearned
    }

    /// All that the active hero can do without leaving their square.
    pub(crate) fn plays(&self) -> Vec<Command> {
        let mut plays = Vec::new();
        for ActionSheet { action, targets, .. } in self.actions() {
            plays.extend(targets.into_iter().map(|target| Command::Act(action, target)));
        }
        plays.extend(self.operations());
        plays.extend(self.shoves().into_iter().map(Command::Shove));
        plays
    }

    /// Every command of the hero phase.
    pub fn turn_options(&self) -> Vec<Command> {
        let flood = self.hero_flood();
        let mut options = Vec::with_capacity(flood.visits.len() + 16);
        options.extend(self.destinations(&flood).map(|(square, _)| Command::Move(square)));
        let plays = self.plays();
        options.extend(&plays);
        options.extend(plays.into_iter().filter_map(|play| self.with_second_die(play)));
        options.extend(self.march_squares().into_iter().map(Command::March));
        options.push(Command::EndTurn);
        options
    }

    pub(crate) fn printed(&self, action: Action) -> (Card, Aim, Effects) {
        match action {
            Action::Attack => (
                Card::Hero(self.turn.hero),
                Aim::Foe(self.turn.hero.row(self.edition).range),
                STRIKE,
            ),
            Action::Power(power) => {
                let (card, row) = (Card::Power(power), power.row(self.edition));
                (card, self.mastery(card).map_or(row.aim, |it| it.lengthened(row.aim)), row.effects)
            }
            Action::Item(item) => {
                (Card::Treasure(item), item.row(self.edition).aim, item.row(self.edition).effects)
            }
        }
    }

    fn targets(&self, hero: &Hero, action: Action) -> Result<Vec<Figure>, Obstacle> {
        let user = self.active_figure();
        let (card, aim, effects) = self.printed(action);
        if let Action::Power(power) = action
            && power.is_joint()
        {
            let mut targets = self.joint_targets(power)?;
            targets.retain(|&foe| self.does_anything(effects, Cast::new(card, user, foe)));
            return if targets.is_empty() { Err(Obstacle::Pointless) } else { Ok(targets) };
        }
        let (foes, range) = (matches!(aim, Aim::Foe(_)), self.range_of(user, aim));
        let mut in_range = false;
        let mut targets = Vec::new();
        for (figure, body) in self.figures() {
            let is_wanted =
                figure.is_hero() != foes && !(figure == user && matches!(aim, Aim::OtherAlly(_)));
            if is_wanted && self.in_range(hero.body.square, body.square, range) {
                in_range = true;
                if self.does_anything(effects, Cast::new(card, user, figure)) {
                    targets.push(figure);
                }
            }
        }
        match (targets.is_empty(), in_range, foes) {
            (false, ..) => Ok(targets),
            (true, true, _) => Err(Obstacle::Pointless),
            (true, false, true) if range == 1 => Err(Obstacle::NoFoeAdjacent),
            (true, false, true) => Err(Obstacle::NoFoeInRange),
            (true, false, false) => Err(Obstacle::NoAllyInRange),
        }
    }
}
