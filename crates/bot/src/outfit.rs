//! What a sensible party does in the Study: it takes what is waiting, and spends its gold.

use emberdeep_rules::{
    Edition, HeroId, Playthrough, PowerId, Refusal, Shelf, StudyCommand, TreasureId,
};

/// Gold is kept for something better unless a card gives this much worth for each hundred.
const FAIR_VALUE: i32 = 30;
/// About what the least useful of four readied powers is worth.
const DISPLACED: i32 = 40;

/// Takes the party's talents and relics, sells what does nothing, and shops. Attribute points are left unspent.
pub fn outfit(playthrough: &mut Playthrough) -> Result<(), Refusal> {
    for hero in playthrough.party().to_vec() {
        while playthrough.picks(hero) > 0 {
            playthrough.apply(pick(playthrough, hero))?;
        }
        while let Some(&card) = playthrough.hero(hero).pairs().first() {
            playthrough.apply(StudyCommand::Combine { hero, card })?;
        }
        while let Some(spare) = playthrough.hero(hero).items().into_iter().find(|it| it.is_spare())
        {
            playthrough.apply(StudyCommand::Sell { hero, card: spare.card })?;
        }
    }
    for from in [Shelf::Gift, Shelf::Relics, Shelf::Shop] {
        while let Some((card, hero)) = bargain(playthrough, from) {
            let sell = playthrough.hero(hero).worse_than(card);
            playthrough.apply(StudyCommand::Take { from, card, hero, sell })?;
        }
    }
    if !playthrough.shelf(Shelf::Gift).is_empty() {
        playthrough.apply(StudyCommand::SellGift)?;
    }
    Ok(())
}

fn pick(playthrough: &Playthrough, hero: HeroId) -> StudyCommand {
    let (edition, held) = (playthrough.edition(), playthrough.hero(hero).talents());
    let worth = |talent| worth(talent, edition);
    let best = playthrough.talent_offer(hero).iter().copied().max_by_key(|&talent| worth(talent));
    let forget = held
        .iter()
        .copied()
        .min_by_key(|&talent| worth(talent))
        .filter(|_| held.len() == edition.talents_held);
    match best {
        Some(talent) if forget.is_none_or(|old| worth(old) < worth(talent)) => {
            StudyCommand::Learn { hero, talent, forget, unready: None }
        }
        _ => StudyCommand::KeepTalents(hero),
    }
}

/// A taught power takes the place of another, and so is worth only its lead over that.
fn worth(talent: PowerId, edition: Edition) -> i32 {
    talent.worth(edition) - if talent.is_passive() { 0 } else { DISPLACED }
}

/// The card there that would help most and is worth its price, and whom it would help.
fn bargain(playthrough: &Playthrough, from: Shelf) -> Option<(TreasureId, HeroId)> {
    let want = |&card: &TreasureId| {
        let hero = playthrough.best_taker(card)?;
        let worth = playthrough.hero(hero).gain_worth(card);
        let price = if from == Shelf::Shop { playthrough.edition().price(card) } else { 0 };
        let is_fair = price <= playthrough.gold() && 100 * worth >= FAIR_VALUE * price as i32;
        is_fair.then_some((worth, card, hero))
    };
    playthrough.shelf(from).iter().filter_map(want).max().map(|(_, card, hero)| (card, hero))
}
