//! What must be true of each card for the engine to play it.

use super::folder::{Checked, Place};
use crate::content::boons::BoonKind;
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::effect::Stat;
use crate::content::effect::{Aim, Effect, Passive, Test};
use crate::content::expedition::Fortune;
use crate::content::ids::BoonId;
use crate::content::ids::{AdventureId, FeatureId, HeroId, MonsterId, TileId, TreasureId};
use crate::content::tiles::{CHEST_GLYPH, GOAL_GLYPH, LAIR_GLYPH, MUSTER_GLYPH, SCATTER_GLYPH};
use crate::content::treasures::{Source, TreasureKind};
use crate::grid::{STEPS, Square, TILE_SIZE};

/// Far above any card's, and far below any that could overflow.
const LARGEST_FIGURE: i32 = 500;

pub(super) fn check(edition: Edition) -> Checked {
    for card in edition.cards() {
        let place = Place::Card(card);
        let divides_by_zero = |effect: &&Effect| match **effect {
            Effect::If(test, _) => never_comes_round(test),
            _ => matches!(effect, Effect::Maim(0) | Effect::Mend(0) | Effect::Choose([])),
        };
        let is_sound = !card.effects(edition).iter().any(divides_by_zero);
        place.require(is_sound, "has a Maim, Mend, Every or Cycle of 0, or a Choose of nothing")?;
        match card {
            Card::Hero(id) => hero(place, id, edition)?,
            Card::Monster(id) => monster(place, id, edition)?,
            Card::Tile(id) => tile(place, id, edition)?,
            Card::Adventure(id) => adventure(place, id, edition)?,
            Card::Boon(id) => boon(place, id, edition)?,
            Card::Power(id) => {
                let row = id.row(edition);
                let is_one_thing = row.effects.is_empty() != row.passives.is_empty();
                place.require(is_one_thing, "needs either effects or passives")?;
                place.require(
                    row.talent || row.passives.is_empty(),
                    "has passives, so it must be a talent",
                )?;
            }
            Card::Treasure(id) => {
                let row = id.row(edition);
                place.require((1..=3).contains(&row.tier), "needs a tier from 1 to 3")?;
                let is_used_up = row.kind == TreasureKind::Consumable;
                let fits =
                    is_used_up != row.effects.is_empty() && (is_used_up || row.aim == Aim::User);
                place.require(fits, "must have effects if it is a consumable, and only then")?;
                let is_of_the_deck = |part: TreasureId| part.row(edition).source == Source::Deck;
                let is_made = !matches!(row.source, Source::Pair(part) if !is_of_the_deck(part));
                place.require(is_made, "must be a pair of a card from the deck")?;
                let has_pair =
                    !matches!(row.source, Source::Triple(part) if edition.combined(part).is_none());
                place.require(has_pair, "must be a triple of a card that has a pair")?;
            }
            Card::Feature(id) => {
                let glyph = id.row(edition).glyph;
                let is_own =
                    glyph == 0 || FeatureId::of_glyph(glyph) == Some(id) && !is_reserved(glyph);
                place.require(is_own, "has a glyph that stands for something else")?;
            }
            Card::Encounter(_) | Card::Knack(_) | Card::Condition(_) => {}
        }
    }
    Ok(())
}

fn never_comes_round(test: Test) -> bool {
    matches!(test, Test::Every(0) | Test::Cycle(0, _) | Test::Cycle(_, 0))
}

fn are_within(least: i32, figures: &[i32]) -> bool {
    figures.iter().all(|figure| (least..=LARGEST_FIGURE).contains(figure))
}

fn hero(place: Place, id: HeroId, edition: Edition) -> Checked {
    let row = id.row(edition);
    let are_sound = row.levels.iter().all(|it| {
        are_within(1, &[it.max_hp, it.surge_value])
            && are_within(0, &[it.ac, it.attack_bonus, it.damage])
    });
    place.require(
        are_sound && are_within(0, &[row.speed, row.mana]),
        "has a figure that is out of range",
    )?;
    place.require(edition.powers_of(id).len() >= 4, "needs four powers or more in powers.ron")?;
    let least = if edition.loot.talents { edition.talents_held + 3 } else { 0 };
    place.require(
        edition.talents_of(id).len() >= least,
        format_args!(
            "needs {least} talents or more in talents.ron, so that a pick is always of three"
        ),
    )
}

fn monster(place: Place, id: MonsterId, edition: Edition) -> Checked {
    let row = id.row(edition);
    let are_sound = are_within(1, &[row.health])
        && are_within(0, &[row.ac, row.attack, row.damage, row.speed, row.xp]);
    place.require(are_sound, "has a figure that is out of range")?;
    place.require(!row.tactics.is_empty(), "needs a tactic")?;
    let bonus_tests = row.passives.iter().filter_map(|passive| match *passive {
        Passive::BonusIf(test, ..) => Some(test),
        _ => None,
    });
    let mut tests = row.every_tactic().map(|tactic| tactic.when).chain(bonus_tests);
    place.require(!tests.any(never_comes_round), "has an Every or a Cycle of 0")?;
    let keys: Vec<_> = row.every_tactic().filter_map(|tactic| Some(tactic.area?.key)).collect();
    let are_distinct = (0..keys.len()).all(|count| !keys[..count].contains(&keys[count]));
    place.require(are_distinct, "has two marks with one key")
}

fn adventure(place: Place, id: AdventureId, edition: Edition) -> Checked {
    let row = id.row(edition);
    place.require((1..=3).contains(&row.tier), "needs a tier from 1 to 3")?;
    place.require((1..=100).contains(&row.depth), "needs a depth from 1 to 100")?;
    place.require(
        !row.goal_tiles.is_empty() && !row.monsters.is_empty(),
        "needs goal_tiles and monsters",
    )?;
    place.require(
        row.starting_pack.len() <= edition.pack_size,
        "has more in its starting_pack than a pack holds",
    )?;
    let has_tiles = edition.tiles.rows().any(|(_, tile)| tile.themes.contains(&row.theme));
    place.require(has_tiles, "has a theme that no tile has")
}

fn boon(place: Place, id: BoonId, edition: Edition) -> Checked {
    use Fortune::{Gold, PointsAll, Relic, Surges, TalentAll, WoundAll};
    let row = id.row(edition);
    let is_for_all = |it: &Fortune| matches!(it, Gold(_) | Surges(_) | WoundAll(_) | PointsAll(_));
    let picks = row.fortunes.iter().filter(|it| !is_for_all(it));
    let are_sound =
        [Relic, TalentAll].iter().all(|pick| picks.clone().filter(|&it| it == pick).count() <= 1)
            && picks.clone().all(|it| matches!(it, Relic | TalentAll));
    place.require(
        are_sound,
        "may have only Gold, Surges, WoundAll, PointsAll, one Relic and one TalentAll",
    )?;
    let passives = || row.law.heroes.iter().chain(row.law.monsters);
    let is_lasting =
        |it: &Passive| matches!(it, Passive::Bonus(Stat::MaxHealth | Stat::MaxMana, _));
    place.require(
        !passives().any(is_lasting),
        "cannot change health or mana, which outlast a fight",
    )?;
    let fits = match row.kind {
        BoonKind::Kit => passives().count() == 0 && picks.count() == 0,
        BoonKind::DailyRule => row.pack.is_empty() && row.fortunes.is_empty(),
        BoonKind::Free | BoonKind::Priced => true,
    };
    place.require(fits, "is a kit with a law or a pick, or a daily rule with more than a law")
}

fn is_reserved(glyph: u8) -> bool {
    let marks = [b'#', b'.', LAIR_GLYPH, GOAL_GLYPH, CHEST_GLYPH, SCATTER_GLYPH, MUSTER_GLYPH];
    marks.contains(&glyph) || glyph.is_ascii_digit()
}

fn tile(place: Place, id: TileId, edition: Edition) -> Checked {
    let row = id.row(edition);
    let (height, width) = (row.rows.len(), row.rows.first().map_or(0, |first| first.len()));
    let is_whole =
        |length: usize| (1..=16).contains(&length) && length.is_multiple_of(TILE_SIZE as usize);
    let is_a_block =
        is_whole(height) && is_whole(width) && row.rows.iter().all(|it| it.len() == width);
    place.require(is_a_block, "needs rows of one length, that make whole tiles of 4 by 4")?;

    let mut floor = Vec::new();
    for (y, letters) in (0..).zip(row.rows) {
        for (x, &glyph) in (0..).zip(*letters) {
            let is_known =
                is_reserved(glyph) || edition.features.rows().any(|(_, it)| it.glyph == glyph);
            place.require(
                is_known,
                format_args!("has the letter {:?}, which stands for nothing", char::from(glyph)),
            )?;
            floor.extend((glyph != b'#').then_some(Square::new(x, y)));
        }
    }
    let has = |glyph: u8| row.rows.iter().any(|letters| letters.contains(&glyph));
    place.require(
        (b'1'..).take(row.group.len()).all(has),
        "needs a numbered post for each of its group",
    )?;
    if !row.themes.is_empty() {
        place
            .require(row.shaped || id.width() == 1, "is wider than a tile, so it must be shaped")?;
    }
    if row.shaped && !row.themes.is_empty() {
        // The ways on are cut through the middles of the top right tile's outer edges.
        let (left, edge) = (width as i16 - TILE_SIZE, TILE_SIZE - 1);
        let ways_on = [
            (true, [(1, 0), (2, 0)], (0, 1)),
            (true, [(edge, 1), (edge, 2)], (-1, 0)),
            (left == 0, [(0, 1), (0, 2)], (1, 0)),
            (height == TILE_SIZE as usize, [(1, edge), (2, edge)], (0, -1)),
        ];
        let is_joined = |&(is_outer, doorway, inwards): &(bool, [(i16, i16); 2], (i16, i16))| {
            let mut squares = doorway.into_iter().map(|(x, y)| Square::new(left + x, y));
            !is_outer
                || squares.any(|it| floor.contains(&it) || floor.contains(&it.offset(inwards)))
        };
        place.require(
            ways_on.iter().all(is_joined),
            "needs floor beside the middle of each outer edge of its top right tile",
        )?;
    }
    // The way in is cut through the middle of the bottom left tile's lower edge.
    let way_in = [1, 2].map(|x| Square::new(x, height as i16 - 1));
    floor.retain(|square| !way_in.contains(square));
    let is_open = |square| way_in.contains(&square) || floor.contains(&square);
    let mut reached = way_in.to_vec();
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        for (dx, dy) in STEPS {
            let to = from.offset((dx, dy));
            let rounds_a_corner = is_open(from.offset((dx, 0))) && is_open(from.offset((0, dy)));
            if is_open(to) && rounds_a_corner && !reached.contains(&to) {
                reached.push(to);
            }
        }
        next += 1;
    }
    floor.iter().try_for_each(|square| {
        let (line, letter) = (square.y + 1, square.x + 1);
        place.require(
            reached.contains(square),
            format_args!("has a square that nobody can reach: row {line}, letter {letter}"),
        )
    })
}
