use super::*;

#[test]
fn the_new_rules_read_as_plain_sentences() {
    for (card, words) in [
        (
            Card::Condition(Condition::WARDED),
            "Ends after the bearer is attacked or caught by a mark.",
        ),
        (Card::Condition(Condition::DAZED), "A monster strikes no parting blow."),
        (Card::Power(Power::HEADLONG), "You leap next to it (no parting blows), then attack it"),
        (
            Card::Treasure(Treasure::WEIGHTED_NET),
            "It becomes Rooted and Exposed and loses any mark",
        ),
        (Card::Treasure(Treasure::SMITHS_TONGS), "becomes Dazed, Weakened and Quarry."),
        (Card::Treasure(Treasure::LAMP_OIL), "then Dread falls by 4, and any environment ends."),
        (Card::Encounter(Encounter::RAT_TIDE), "a Cave Rat appears, and another appears."),
        (Card::Encounter(Encounter::LEY_LINE), "After each fight, each hero regains 1 mana."),
        (Card::Monster(Monster::POWDER_MITE), "After its mark lands, this monster leaves play"),
        (Card::Monster(Monster::GNAWMOTHER), "parts of the arena turn into Pits."),
        (
            Card::Monster(Monster::TURNKEY),
            "At half HP, or when the party is halfway to its goal, it",
        ),
        (Card::Monster(Monster::VHARAX), "becomes Burning if the hero has not walked this turn."),
    ] {
        let rules = card.rules(living()).join(" ");
        assert!(rules.contains(words), "{rules}");
    }
    assert!(!Card::Condition(Condition::DAZED).rules(FIRST).concat().contains("parting blow"));
}
