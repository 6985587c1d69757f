//! What an edition must keep from those before it, so that whatever a player has stored still opens.

use super::folder::{Checked, Place};
use crate::content::card::Card;
use crate::content::edition::Edition;

/// What a card is, as against what it does. This is read off an id with no edition to hand.
fn nature(card: Card, edition: Edition) -> (&'static str, String) {
    macro_rules! of {
        ($what:literal, $id:ident => |$row:ident| $facts:expr) => {{
            let $row = $id.row(edition);
            ($what, format!("{:?}", $facts))
        }};
    }
    match card {
        Card::Hero(id) => of!("its signature", id => |row| row.signature),
        Card::Power(id) => of!("whose it is, and whether it is a talent or a passive one",
            id => |row| (row.hero, row.talent, row.passives.is_empty(), row.joint.map(|it| it.with))),
        Card::Treasure(id) => of!("its kind and source", id => |row| (row.kind, row.source)),
        Card::Monster(id) => of!("whether it is a villain", id => |row| row.enraged.is_empty()),
        Card::Encounter(id) => of!("its kind", id => |row| row.kind),
        Card::Condition(id) => {
            of!("whether it is harmful, or an elite's", id => |row| (row.harmful, row.elite))
        }
        Card::Knack(id) => ("its attribute", id.key().into()),
        Card::Tile(id) => of!("its rows, its exits, and whether it is a room",
            id => |row| (row.rows, row.shaped, row.exits, row.problem.is_empty())),
        Card::Feature(id) => of!("its look and glyph", id => |row| (row.look, row.glyph)),
        Card::Boon(id) => of!("its kind", id => |row| row.kind),
        Card::Adventure(id) => {
            of!("its theme, and whether it is of the campaign", id => |row| (row.theme, row.expedition_only))
        }
    }
}

pub(super) fn check(edition: Edition) -> Checked {
    let cards = edition.cards();
    let room = |edition: Edition| edition.belt().map_or([0, 0], |belt| [belt.places, belt.stack]);
    for earlier in Edition::all().take_while(|&earlier| earlier != edition) {
        let number = earlier.number();
        for card in earlier.cards() {
            let (place, is_here) = (Place::Card(card), cards.contains(&card));
            let is_held = matches!(
                card,
                Card::Hero(_) | Card::Power(_) | Card::Treasure(_) | Card::Adventure(_)
            );
            let cause = format_args!("must stay, since campaigns of edition {number} hold it");
            place.require(is_here || !is_held, cause)?;
            let (what, then) = nature(card, earlier);
            let cause =
                format_args!("must keep {what} from edition {number}: write a new card instead");
            place.require(!is_here || nature(card, edition).1 == then, cause)?;
        }
        for (feat, row) in earlier.feats.rows() {
            let is_kept = edition.feats.row(feat).is_some_and(|it| it.adventure == row.adventure);
            Place::Feat(feat.key()).require(is_kept, "must stay, in the same adventure")?;
        }
        for (field, holds) in [
            ("pack_size", edition.pack_size >= earlier.pack_size),
            ("talents_held", edition.talents_held >= earlier.talents_held),
            ("carried_xp", edition.rewards.carried_xp >= earlier.rewards.carried_xp),
            ("talents", edition.loot.talents >= earlier.loot.talents),
            ("belt", room(edition).iter().zip(room(earlier)).all(|(now, then)| *now >= then)),
        ] {
            let cause =
                format_args!("cannot be less than in edition {number}, whose saves use it all");
            Place::Rules(field).require(holds, cause)?;
        }
        let cause = "cannot change, since saves name a descent by its depth alone";
        Place::Rules("order").require(edition.descents.order == earlier.descents.order, cause)?;
        let is_same = edition.tutorial.adventure == earlier.tutorial.adventure;
        Place::Rules("tutorial").require(is_same, "must keep its adventure")?;
        let has_expedition = edition.expedition.is_some() || earlier.expedition.is_none();
        Place::Expedition("acts:").require(has_expedition, "the Expedition must stay")?;
    }
    Ok(())
}
