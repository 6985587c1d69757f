//! What a player sees of the things that the second release added. As in `seen`, the lines' form never changes.

use crate::seen::{list, named, square};
use emberdeep_rules::{Edition, Expedition, HeroId, Playthrough, Stop, TreasureId, View};

/// Talents, picks, gold, the shop, relics and feats; any marks; and how an Expedition stands.
pub fn holdings(playthrough: &Playthrough) -> Vec<String> {
    let cards = |cards: &[TreasureId]| list(cards.iter().map(|card| card.key()));
    let feats = Edition::SECOND.adventures().flat_map(|adventure| playthrough.feats(adventure));
    let mut lines = vec![
        format!(
            "gold {} stock {} relics {}",
            playthrough.gold(),
            cards(playthrough.stock()),
            cards(playthrough.relic_offer())
        ),
        format!("feats {}", list(feats.filter(|feat| feat.done).map(|feat| feat.name))),
    ];
    for hero in Edition::SECOND.heroes() {
        let [held, offer] = [playthrough.hero(hero).talents(), playthrough.talent_offer(hero)]
            .map(|talents| list(talents.iter().map(|talent| talent.key())));
        lines.push(format!(
            "{} talents {held} picks {} of {offer}",
            hero.key(),
            playthrough.picks(hero)
        ));
    }
    lines.extend(playthrough.game().map(|game| dungeon(game.view())));
    lines.extend(
        playthrough.expedition().map(|it| expedition(it, playthrough.party())).unwrap_or_default(),
    );
    lines
}

fn dungeon(view: &View) -> String {
    let marks = view.marks().into_iter().map(|mark| {
        format!(
            "#{} for {} on {}",
            mark.maker,
            mark.damage,
            list(mark.squares.into_iter().map(square))
        )
    });
    format!("earned {} dread {:?} marks {}", view.gold(), view.dread(), list(marks))
}

fn expedition(expedition: Expedition, party: &[HeroId]) -> Vec<String> {
    let stop = |stop: &Stop| {
        format!(
            "{} {} to {:?}",
            stop.kind.key(),
            stop.room.map_or("", |room| room.key()),
            stop.next
        )
    };
    let numbers = [
        ("rank", expedition.rank().number().into()),
        ("surges", expedition.surges()),
        ("turns", expedition.turns().into()),
        ("score", expedition.score()),
    ];
    let omens = list(expedition.omens().iter().map(|omen| omen.key()));
    let mut lines = vec![format!("path {:?} {} omens {omens}", expedition.path(), named(&numbers))];
    for act in expedition.acts() {
        let rows = act.rows.iter().map(|row| list(row.iter().map(stop)));
        lines.push(format!("act {} {}", act.adventure.key(), list(rows)));
    }
    for &hero in party {
        lines.push(format!(
            "{} health {} mana {}",
            hero.key(),
            expedition.health(hero),
            expedition.mana(hero)
        ));
    }
    lines
}
