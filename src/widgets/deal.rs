//! Who gets a card that is bought or taken, and what must be sold to make room for it.

use emberdeep_rules::{Campaign, HeroId, Shelf, StudyCommand, TreasureId};

#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub card: TreasureId,
    pub hero: HeroId,
    /// What it would do for the hero, beginning with their name.
    pub change: String,
    /// All that one press does.
    pub command: StudyCommand,
    pub refusal: Option<String>,
}

impl Deal {
    /// Without a `wanted` hero, the card goes to whoever gains most.
    pub fn new(
        campaign: &Campaign,
        card: TreasureId,
        wanted: Option<HeroId>,
        from: Shelf,
    ) -> Option<Self> {
        let party = campaign.party().iter().copied();
        let roomiest = party.min_by_key(|hero| campaign.hero(*hero).pack().len());
        let hero = wanted.or_else(|| campaign.best_taker(card)).or(roomiest)?;
        let record = campaign.hero(hero);
        let command = StudyCommand::Take { from, card, hero, sell: record.worse_than(card) };
        let refusal = campaign.refusal(command.clone());
        Some(Self {
            card,
            hero,
            change: format!("{}: {}", hero.name(), record.gift(card)),
            command,
            refusal: refusal.map(|refusal| refusal.to_string()),
        })
    }
}
