//! One-off games that are the same for everyone.

use crate::command::require;
use crate::dice::{Dice, digest};
use crate::{
    AdventureId, Attribute, Difficulty, HeroId, HeroRecord, Illegal, Purchase, Quest, Setup,
};
use serde::{Deserialize, Serialize};

/// The longest seed that can be typed.
pub const MAX_SEED_CHARS: usize = 40;

const PARTY_SIZE: usize = 3;
/// Adventures won before a hero is taken to be level 2.
const VETERAN_AFTER: usize = 3;

/// An adventure whose dungeon, dice and party all follow from a seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    adventure: AdventureId,
    seed: String,
    difficulty: Difficulty,
    day: Option<u32>,
}

impl Challenge {
    /// The dungeon of a UTC day, counted from 1970-01-01.
    pub fn daily(day: u32) -> Self {
        let adventure = AdventureId::all()
            .nth(day as usize % AdventureId::all().count())
            .unwrap_or(AdventureId::CELLARS);
        Self {
            adventure,
            seed: format!("day-{day}"),
            difficulty: Difficulty::Normal,
            day: Some(day),
        }
    }

    /// Space around the seed and the case of ASCII letters make no difference.
    pub fn seeded(
        adventure: AdventureId,
        seed: &str,
        difficulty: Difficulty,
    ) -> Result<Self, Illegal> {
        let challenge = Self { adventure, seed: seed.trim().into(), difficulty, day: None };
        challenge.validate()?;
        Ok(challenge)
    }

    pub(crate) fn validate(&self) -> Result<(), Illegal> {
        require(
            AdventureId::all().any(|listed| listed == self.adventure),
            "There is no such adventure.",
        )?;
        require(!self.seed.is_empty(), "A seed cannot be empty.")?;
        require(
            self.seed.chars().nth(MAX_SEED_CHARS).is_none(),
            "A seed can have at most 40 characters.",
        )
    }

    pub fn adventure(&self) -> AdventureId {
        self.adventure
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Set for a daily dungeon.
    pub fn day(&self) -> Option<u32> {
        self.day
    }

    /// In turn order.
    pub fn party(&self) -> Vec<HeroId> {
        self.draw().0
    }

    fn draw(&self) -> (Vec<HeroId>, u64) {
        let mut dice =
            Dice::new(digest(|hasher| hasher.write(self.seed.to_ascii_lowercase().as_bytes())));
        let mut party: Vec<HeroId> = HeroId::all().collect();
        dice.shuffle(&mut party);
        party.truncate(PARTY_SIZE);
        (party, dice.seed())
    }

    pub(super) fn setup(&self) -> Setup {
        let (party, seed) = self.draw();
        let party =
            party.into_iter().map(|hero| HeroRecord::seasoned(hero, self.adventure)).collect();
        Setup::new(Quest::Adventure(self.adventure), self.difficulty, seed, party)
    }
}

impl HeroRecord {
    /// The hero grown and equipped about as a campaign would have them by this adventure.
    pub fn seasoned(id: HeroId, adventure: AdventureId) -> Self {
        use Attribute as A;
        const ORDER: [A; 10] = [
            A::VITALITY,
            A::WILLPOWER,
            A::ENDURANCE,
            A::INTELLIGENCE,
            A::AGILITY,
            A::VITALITY,
            A::REACTION,
            A::RESISTANCE,
            A::STRENGTH,
            A::PERCEPTION,
        ];
        let mut hero = Self::new(id);
        hero.earn(2 * adventure.index() as u16);
        if adventure.index() >= VETERAN_AFTER {
            hero.level = 2;
            hero.earn(2);
        }
        hero.pack = hero.edition.kits[usize::from(adventure.row(hero.edition).tier) - 1].to_vec();
        let purchase = ORDER
            .into_iter()
            .cycle()
            .take(hero.points.into())
            .fold(Purchase::default(), Purchase::with);
        hero.upgraded(&purchase).unwrap_or(hero)
    }
}
