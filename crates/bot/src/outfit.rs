//! What a sensible party does in the Study: it takes what is waiting, and spends its gold.

use emberdeep_rules::{
    Campaign, Gain, HeroId, Illegal, PowerId, StudyCommand, TALENTS_HELD, TreasureId, TreasureKind,
};

/// Gold is kept for something better unless a card gives this much worth for each hundred.
const FAIR_VALUE: i32 = 30;
/// About what the least useful of four readied powers is worth.
const DISPLACED: i32 = 40;

/// Takes the party's talents and relics, sells what does nothing, and shops. Attribute points are left unspent.
pub fn outfit(campaign: &mut Campaign) -> Result<(), Illegal> {
    for hero in campaign.party().to_vec() {
        while campaign.picks(hero) > 0 {
            campaign.study(pick(campaign, hero))?;
        }
        while let Some(&card) = campaign.hero(hero).pairs().first() {
            campaign.study(StudyCommand::Combine { hero, card })?;
        }
        while let Some(slot) = idle_slot(campaign, hero) {
            campaign.study(StudyCommand::Sell { hero, slot })?;
        }
    }
    while let Some((_, card, hero)) = wanted(campaign, campaign.relic_offer()).max() {
        make_room(campaign, hero, card)?;
        campaign.study(StudyCommand::TakeRelic { card, hero })?;
    }
    while let Some((card, hero)) = bargain(campaign) {
        make_room(campaign, hero, card)?;
        campaign.study(StudyCommand::Buy { card, hero })?;
    }
    Ok(())
}

fn pick(campaign: &Campaign, hero: HeroId) -> StudyCommand {
    let held = campaign.hero(hero).talents();
    let best = campaign.talent_offer(hero).iter().copied().max_by_key(|&talent| worth(talent));
    let forget = held
        .iter()
        .copied()
        .min_by_key(|&talent| worth(talent))
        .filter(|_| held.len() == TALENTS_HELD);
    match best {
        Some(talent) if forget.is_none_or(|old| worth(old) < worth(talent)) => {
            StudyCommand::Learn { hero, talent, forget }
        }
        _ => StudyCommand::KeepTalents(hero),
    }
}

/// A taught power takes the place of another, and so is worth only its lead over that.
fn worth(talent: PowerId) -> i32 {
    talent.worth() - if talent.is_passive() { 0 } else { DISPLACED }
}

fn idle_slot(campaign: &Campaign, hero: HeroId) -> Option<u8> {
    let items = campaign.hero(hero).items();
    let slot = items
        .iter()
        .position(|item| !item.in_effect && item.card.kind() != TreasureKind::Consumable)?;
    Some(slot as u8)
}

/// Those of the cards that would help somebody: how much, and whom.
fn wanted(
    campaign: &Campaign,
    cards: &[TreasureId],
) -> impl Iterator<Item = (i32, TreasureId, HeroId)> + use<> {
    let want = |&card| {
        campaign.best_taker(card).map(|hero| (campaign.hero(hero).gain_worth(card), card, hero))
    };
    cards.iter().filter_map(want).collect::<Vec<_>>().into_iter()
}

fn bargain(campaign: &Campaign) -> Option<(TreasureId, HeroId)> {
    let is_fair = |&(worth, card, _): &(i32, TreasureId, HeroId)| {
        card.price() <= campaign.gold() && 100 * worth >= FAIR_VALUE * card.price() as i32
    };
    wanted(campaign, campaign.stock()).filter(is_fair).max().map(|(_, card, hero)| (card, hero))
}

fn make_room(campaign: &mut Campaign, hero: HeroId, card: TreasureId) -> Result<(), Illegal> {
    match campaign.hero(hero).gain(card) {
        Gain::Replaces { slot } => campaign.study(StudyCommand::Sell { hero, slot }),
        _ => Ok(()),
    }
}
