//! What must be true of an edition's numbers and of its Expedition.

use super::folder::{Checked, Place};
use crate::content::boons::{BoonKind, Prize};
use crate::content::edition::Edition;
use crate::content::expedition::{ExpeditionDef, StopKind};
use crate::content::handicap::Handicap;
use crate::content::ruleset::TurnStep;

pub(super) fn check(edition: Edition) -> Checked {
    let (menace, seeded) = (edition.menace, &edition.seeded);
    for (field, number) in [
        ("per_attack", menace.per_attack),
        ("per_ac", menace.per_ac),
        ("per_damage", menace.per_damage),
        ("per_check", menace.per_check),
        ("per_villain", menace.per_villain),
        ("turns_to_deepen", edition.torch.turns_to_deepen),
        ("markup", edition.rewards.markup as i32),
        ("repeat_divisor", edition.rewards.repeat_divisor as i32),
        ("victories_per_relic", seeded.victories_per_relic as i32),
        ("pack_size", edition.pack_size as i32),
        ("cancel_cost", edition.cancel_cost),
        ("places", edition.belt().map_or(1, |belt| belt.places as i32)),
        ("stack", edition.belt().map_or(1, |belt| belt.stack as i32)),
        ("gear_one_in", edition.loot.gear_one_in.map_or(1, i32::from)),
        ("wave_rounds", edition.pressure.wave_rounds.into()),
        ("blocking_damage", edition.pressure.blocking_damage.into()),
    ] {
        Place::Rules(field).require((1..=100).contains(&number), "must be from 1 to 100")?;
    }
    for (field, length) in [
        ("dailies", seeded.dailies.len()),
        ("attributes", seeded.attributes.len()),
        ("order", edition.descents.order.len()),
        ("lessons", edition.tutorial.lessons.len() / 2),
    ] {
        Place::Rules(field).require(length > 0, "is too short a list")?;
    }
    let most = edition.heroes.len().min(5);
    Place::Rules("party_size")
        .require((1..=most).contains(&seeded.party_size), "is out of range")?;
    Place::Rules("turn")
        .require(edition.turn.contains(&TurnStep::HeroPhase), "needs a HeroPhase")?;
    for (feat, row) in edition.feats.rows() {
        let is_winnable = edition.adventures().any(|it| it == row.adventure);
        Place::Feat(feat.key())
            .require(is_winnable, "must be of one of the campaign's adventures")?;
    }
    for (count, unlock) in edition.unlocks.iter().enumerate() {
        let place = Place::Unlock(unlock.opens.card().key());
        place
            .require(count < u64::BITS as usize, "is one more than the 64 that a link can carry")?;
        let is_a_prize = match unlock.opens {
            Prize::Boon(boon) => boon.kind() != BoonKind::DailyRule,
            Prize::Relic(card) => card.is_relic(),
        };
        let is_new = edition.unlocks[..count].iter().all(|it| it.opens != unlock.opens);
        place.require(
            is_a_prize && is_new,
            "must be a boon, a kit or a relic, and be listed once",
        )?;
    }
    edition.rules().expedition.iter().try_for_each(|it| expedition(it, edition))
}

fn expedition(def: &'static ExpeditionDef, edition: Edition) -> Checked {
    let at = Place::Expedition;
    let has_acts = !def.acts.is_empty() && def.acts.iter().all(|realms| !realms.is_empty());
    at("acts:").require(has_acts, "there must be an act, and each needs a setting")?;
    let stops = def.rows.iter().flat_map(|row| &row.stops);
    let blanks = stops.clone().filter(|stop| stop.kinds.is_empty()).count();
    let are_dealt = !def.hands.is_empty() && def.hands.iter().all(|hand| hand.len() == blanks);
    at("hands:").require(are_dealt, format_args!("each hand needs {blanks} kinds"))?;
    let last = def.rows.last().map(|row| &row.stops[..]);
    let ends_well = matches!(last, Some([only]) if only.kinds == [StopKind::Villain]);
    at("rows:").require(ends_well, "the last row must be the villain alone")?;

    let widths = def.rows.iter().map(|it| it.stops.len() + usize::from(it.at_the_side.is_some()));
    let next_widths = widths.clone().cycle().skip(1);
    for (number, ((row, width), next)) in (1..).zip(def.rows.iter().zip(widths).zip(next_widths)) {
        let lead_on = |to: &Vec<u8>| !to.is_empty() && to.iter().all(|&it| usize::from(it) < next);
        let are_whole = |roads: &Vec<Vec<u8>>| roads.len() == width && roads.iter().all(lead_on);
        let is_joined = width > 0 && !row.roads.is_empty() && row.roads.iter().all(are_whole);
        let cause = format_args!("row {number} needs a road from each stop to one of the next row");
        at("rows:").require(is_joined, cause)?;
        let has_kinds = row.at_the_side.iter().all(|side| !side.kinds.is_empty());
        at("rows:")
            .require(has_kinds, format_args!("the stop at the side of row {number} needs kinds"))?;
    }

    let sides =
        def.rows.iter().flat_map(|row| &row.at_the_side).map(|it| it.rooms.0.max(it.rooms.1));
    let rooms = stops.map(|stop| stop.room).chain(sides).max().unwrap_or(0) + 1;
    for realm in def.acts.iter().flatten() {
        let (key, row) = (realm.adventure.key(), realm.adventure.row(edition));
        let mut parts = [realm.crowd, realm.escort].into_iter().flat_map(Handicap::parts);
        at(key).require(
            parts.all(|part| (0..=4).contains(&part)),
            "a crowd's and an escort's parts are from 0 to 4",
        )?;
        let is_furnished = edition.rooms_of(row.theme).count() >= rooms && row.boss.is_some();
        at(key).require(
            is_furnished,
            format_args!("“{key}” needs a boss, and {rooms} rooms of its theme"),
        )?;
    }
    at("stories:").require(!def.stories.is_empty(), "there must be a story")?;
    for story in def.stories.iter().chain([&def.camp]) {
        at(story.name)
            .require(!story.ways.is_empty(), format_args!("“{}” needs a way", story.name))?;
    }
    Ok(())
}
