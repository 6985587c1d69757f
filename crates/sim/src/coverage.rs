//! Which cards and rules a soak has seen to take effect.

use crate::talents::holding;
use anyhow::Result;
use emberdeep_rules::{BoonKind, Playthrough, Pool, Rank, RouteCommand, SeededRun};
use emberdeep_rules::{
    Card, Command, Edition, EncounterId, Event, Figure, Game, HeroId, HeroRecord, Outcome, Prompt,
    Setup, View,
};
use std::collections::BTreeSet;

/// Enough for every boon to be offered.
const OUTSETS: usize = 100;

/// What must be seen in the current edition besides its cards.
const RULES: [&str; 18] = [
    "a second die",
    "a new mastery",
    "a march",
    "a sprung trap",
    "a rise in Dread",
    "a shove",
    "a collision with a wall",
    "a collision with a figure",
    "a parting blow",
    "a flanking attack",
    "a broken mark",
    "a damaged thing",
    "a smashed thing",
    "lost progress",
    "a monster's flight",
    "a cancelled encounter",
    "a second wave",
    "a blocked wave",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// With the number of its edition.
    Card(u32, Card),
    /// A villain's second phase.
    Rage(u32, Card),
    Mastery(Card),
    Rule(&'static str),
}

#[derive(Default)]
pub struct Coverage {
    seen: BTreeSet<Piece>,
    /// Drawn, and not yet faced or cancelled.
    encounter: Option<EncounterId>,
}

impl Coverage {
    pub fn merge(&mut self, mut other: Self) {
        self.seen.append(&mut other.seen);
    }

    /// How many pieces the game has, and the names of those that never took effect.
    pub fn gaps(&self) -> (usize, Vec<String>) {
        let current = Edition::current().number();
        let mut pieces: Vec<Piece> = RULES.map(Piece::Rule).into();
        pieces.extend(Edition::current().masteries().into_iter().map(Piece::Mastery));
        for card in Card::all() {
            pieces.push(Piece::Card(current, card));
            let is_villain = matches!(card, Card::Monster(kind) if kind.is_villain());
            pieces.extend(is_villain.then_some(Piece::Rage(current, card)));
        }
        let gap = |piece: &Piece| match *piece {
            _ if self.seen.contains(piece) => None,
            // The lairs of an earlier edition are laid only there.
            Piece::Card(_, tile @ Card::Tile(id))
                if !id.is_set_piece() && self.is_in_any_edition(tile) =>
            {
                None
            }
            Piece::Card(_, card) => Some(card.name().into()),
            Piece::Rage(_, card) => Some(format!("the second phase of {}", card.name())),
            Piece::Mastery(card) => Some(format!("the mastery of {}", card.name())),
            Piece::Rule(rule) => Some(rule.into()),
        };
        (pieces.len(), pieces.iter().filter_map(gap).collect())
    }

    fn is_in_any_edition(&self, card: Card) -> bool {
        Edition::all().any(|edition| self.seen.contains(&Piece::Card(edition.number(), card)))
    }

    /// Notes the tiles that have been laid, and what is on them.
    pub fn note_board(&mut self, view: &View) {
        for tile in view.sheets().tiles() {
            self.note_card(view, Card::Tile(tile.id));
        }
        // A bane counts only when it is used.
        for feature in view.sheets().features().into_iter().filter(|feature| !feature.id.is_bane())
        {
            self.note_card(view, Card::Feature(feature.id));
        }
    }

    /// Notes what the events of one command show to have done something.
    pub fn note(&mut self, events: &[Event], view: &View) {
        for event in events {
            self.seen.extend(rule_of(event).map(Piece::Rule));
            match *event {
                Event::Used { card, .. }
                | Event::Withstood { card, .. }
                | Event::Damaged { cause: card, .. } => self.note_card(view, card),
                Event::MasteryShown { card } => _ = self.seen.insert(Piece::Mastery(card)),
                Event::ConditionGained { condition, .. } => {
                    self.note_card(view, Card::Condition(condition))
                }
                Event::TileLaid { .. }
                | Event::FeaturePlaced { .. }
                | Event::FeaturesScattered { .. }
                | Event::ThingSmashed { .. } => self.note_board(view),
                Event::Sprang { feature, .. } => self.note_card(view, Card::Feature(feature)),
                Event::EncounterDrawn { encounter } => self.encounter = Some(encounter),
                Event::EncounterCancelled { .. } => self.encounter = None,
                Event::TurnStarted { .. } => {
                    if let Some(faced) = self.encounter.take() {
                        self.note_card(view, Card::Encounter(faced));
                    }
                }
                Event::Attacked { .. } | Event::TreasureGiven { .. } => self.note_gear(view),
                Event::Enraged { figure: Figure::Monster(serial) } => {
                    let villain = view
                        .sheets()
                        .monsters()
                        .into_iter()
                        .find(|monster| monster.serial == serial);
                    let rage = villain
                        .map(|it| Piece::Rage(view.edition().number(), Card::Monster(it.kind)));
                    self.seen.extend(rage);
                }
                Event::Ended { outcome: Outcome::Victory } => {
                    self.note_card(view, Card::Adventure(view.quest().adventure()));
                    for condition in
                        view.sheets().heroes().into_iter().flat_map(|hero| hero.conditions)
                    {
                        self.note_card(view, Card::Condition(condition));
                    }
                }
                _ => {}
            }
        }
    }

    /// Notes the boon or the daily rule, if a finished game would have gone otherwise without it.
    pub fn note_boon(&mut self, setup: &Setup, game: &Game) -> Result<()> {
        let (Some(boon), Some(replay)) = (setup.boon, game.replay()) else { return Ok(()) };
        let commands: Vec<Command> = (0..).map_while(|place| replay.command(place)).collect();
        if makes_a_difference(Card::Boon(boon), setup, &commands)? {
            self.note_card(game.view(), Card::Boon(boon));
        }
        Ok(())
    }

    /// Notes each kit, and each boon with no law, that leaves a party better or worse off as it sets out.
    pub fn note_outsets(&mut self) -> Result<()> {
        let (edition, party) = (Edition::current(), [HeroId::default()]);
        let pool = Pool::full(edition);
        let holdings = |it: &Playthrough| {
            let (hero, run) =
                (party[0], it.expedition().map(|run| (run.surges(), run.health(party[0]))));
            (it.hero(hero).clone(), it.gold(), it.picks(hero), it.relic_offer().len(), run)
        };
        let kits = pool.boons(BoonKind::Kit, edition);
        for (seed, &kit) in (0..OUTSETS).zip(kits.iter().cycle()) {
            let run = SeededRun::expedition(edition, &seed.to_string(), &party, Rank::default())?;
            let plain = Playthrough::seeded(&run.clone().drawing_on(pool, None)?);
            let mut changed = vec![(kit, Playthrough::seeded(&run.drawing_on(pool, Some(kit))?))];
            for (place, boon) in
                (0..).zip(plain.expedition().map(|it| it.boon_offer()).unwrap_or_default())
            {
                let mut blessed = plain.clone();
                blessed.apply(RouteCommand::Choose(place))?;
                changed.push((boon, blessed));
            }
            changed.retain(|(boon, after)| {
                !boon.is_lasting(edition) && holdings(after) != holdings(&plain)
            });
            self.seen.extend(
                changed.iter().map(|&(boon, _)| Piece::Card(edition.number(), Card::Boon(boon))),
            );
        }
        Ok(())
    }

    /// Notes the talents and relics without which a finished game would have gone otherwise. That catches those
    /// that bend a rule and so never show in an event.
    pub fn note_holdings(&mut self, setup: &Setup, game: &Game) -> Result<()> {
        let Some(replay) = game.replay() else { return Ok(()) };
        let commands: Vec<Command> = (0..).map_while(|place| replay.command(place)).collect();
        for card in setup.party.iter().flat_map(holding) {
            let piece = Piece::Card(game.view().edition().number(), card);
            if !self.seen.contains(&piece) && makes_a_difference(card, setup, &commands)? {
                self.seen.insert(piece);
            }
        }
        Ok(())
    }

    /// Notes what is worn and wielded. A relic must show more than that.
    fn note_gear(&mut self, view: &View) {
        let heroes = HeroId::all().filter_map(|hero| view.record(hero));
        for item in heroes.flat_map(HeroRecord::items) {
            if item.in_effect && !item.card.is_relic() {
                self.note_card(view, Card::Treasure(item.card));
            }
        }
    }

    fn note_card(&mut self, view: &View, card: Card) {
        self.seen.insert(Piece::Card(view.edition().number(), card));
    }
}

fn makes_a_difference(card: Card, setup: &Setup, commands: &[Command]) -> Result<bool> {
    let mut poorer = setup.clone();
    poorer.party = setup.party.iter().map(|hero| hero.without(card)).collect();
    poorer.boon.take_if(|boon| Card::Boon(*boon) == card);
    let (mut with, mut without) = (Game::new(setup.clone())?, Game::new(poorer)?);
    for &command in commands {
        // A pack with a free slot answers a treasure differently, which says nothing about the card.
        let is_play = matches!(with.prompt(), Prompt::Turn(_));
        if with.apply(command).ok() != without.apply(command).ok() {
            return Ok(is_play);
        }
    }
    Ok(false)
}

fn rule_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Attacked { other_die: Some(_), .. } => "a second die",
        Event::Mastered { .. } => "a new mastery",
        Event::Marched { .. } => "a march",
        Event::Sprang { .. } => "a sprung trap",
        Event::DreadChanged { .. } => "a rise in Dread",
        Event::Shoved { .. } => "a shove",
        Event::Collided { into: None, .. } => "a collision with a wall",
        Event::Collided { .. } => "a collision with a figure",
        Event::PartingBlow { .. } => "a parting blow",
        Event::Attacked { modifiers, .. } if modifiers.iter().any(|it| it.source == "Flanking") => {
            "a flanking attack"
        }
        Event::MarkBroken { .. } => "a broken mark",
        Event::ThingDamaged { .. } => "a damaged thing",
        Event::ThingSmashed { .. } => "a smashed thing",
        Event::Regressed { .. } => "lost progress",
        Event::WaveCame => "a second wave",
        Event::Blocked { .. } => "a blocked wave",
        Event::Left { .. } => "a monster's flight",
        Event::EncounterCancelled { .. } => "a cancelled encounter",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Bot, Player};
    use emberdeep_rules::{AdventureId, Difficulty, PowerId, Quest};

    #[test]
    fn a_talent_counts_only_if_the_game_would_have_gone_otherwise() {
        // A lone hero has no ally to avenge.
        let counts = |hero: &str, talent: &str| {
            let talent = PowerId::from_key(talent).unwrap();
            let hero = HeroRecord::new(HeroId::from_key(hero).unwrap());
            let quest = Quest::Adventure(AdventureId::all().next().unwrap());
            let party = vec![hero.learning(talent, None).unwrap()];
            let setup = Setup::new(quest, Difficulty::Normal, 1, party);
            let mut game = Game::new(setup.clone()).unwrap();
            while let Some(command) = Player::new(Bot::Skilled, 0).choose(&game) {
                game.apply(command).unwrap();
            }
            let mut coverage = Coverage::default();
            coverage.note_holdings(&setup, &game).unwrap();
            !coverage.seen.is_empty()
        };
        assert!(counts("tarak", "dark-corners"));
        assert!(!counts("keyleth", "retribution"));
    }
}
