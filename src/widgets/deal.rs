//! Who gets a card that is bought or taken, and what must be sold to make room for it.

use emberdeep_rules::{Campaign, Gain, HeroId, StudyCommand, TreasureId};

#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub card: TreasureId,
    pub hero: HeroId,
    /// What it would do for the hero, beginning with their name.
    pub change: String,
    /// All that one press does.
    pub commands: Vec<StudyCommand>,
    pub refusal: Option<String>,
}

impl Deal {
    /// Without a `wanted` hero, the card goes to whoever gains most.
    pub fn new(
        campaign: &Campaign,
        card: TreasureId,
        wanted: Option<HeroId>,
        acquire: fn(TreasureId, HeroId) -> StudyCommand,
    ) -> Option<Self> {
        let party = campaign.party().iter().copied();
        let roomiest = party.min_by_key(|hero| campaign.hero(*hero).pack().len());
        let hero = wanted.or_else(|| campaign.best_taker(card)).or(roomiest)?;
        let record = campaign.hero(hero);
        let mut commands = vec![acquire(card, hero)];
        if let Gain::Replaces { slot, .. } = record.gain(card) {
            commands.insert(0, StudyCommand::Sell { hero, slot });
        }
        let mut trial = campaign.clone();
        let refusal = commands.iter().try_for_each(|command| trial.study(command.clone())).err();
        Some(Self {
            card,
            hero,
            change: format!("{}: {}", hero.name(), record.gift(card)),
            commands,
            refusal: refusal.map(|refusal| refusal.to_string()),
        })
    }
}
