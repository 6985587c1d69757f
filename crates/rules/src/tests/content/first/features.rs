use super::*;

const CASES: &[Case] = cases! { Feature:
    STAIRS "H*" .operate().walk(1).look() => "refused, H moves x+1, it stays";
    DOOR "H*.A" .cast(Power::SUN_LANCE, A).walk(1).look().walk(0).cast(Power::SUN_LANCE, A)
        => "refused, H moves x+1, it is gone, H moves x-1, H hits A at +3, A -3";
    STUCK_DOOR "H*" .walk(1).steps().look() => "H moves x+1, H passes strength, 4 steps left, it is gone";
    STUCK_DOOR "H*" .failing().walk(1).steps() => "H moves x+1, H fails strength, H -1, 0 steps left";

    CHEST "H*" .operate().look() => "H passes strength, treasure, it is gone";
    CHEST "H*" .failing().operate().look() => "H fails strength, it stays";
    CHEST "H.*" .operate() => "refused";
    COFFER "H*" .operate().look() => "H passes control, +1 XP, treasure, it is gone";
    COFFER "H*" .failing().operate().look() => "H fails control, H poisoned, it is gone";
    BONES "H*" .operate().look() => "H passes perception, treasure, it is gone";
    BONES "H*" .failing().operate().look() => "H fails perception, it is gone";
    SHRINE "H*.P" .with(P, Condition::HEXED).operate().look() => "H passes focus, H +3, P +3, P not hexed, it is gone";
    SHRINE "H*.P" .failing().operate().look() => "H fails focus, H +1, it is gone";
    FOUNTAIN "H*" .operate().look() => "H +3 mana, H passes resistance, H +2, it is gone";
    FOUNTAIN "H*" .failing().operate() => "H +3 mana, H fails resistance";
    BRAZIER "H*.AB" .operate().look() => "A burning, it is gone";
    BRAZIER "H*" .operate() => "refused";
    RACK "H*P" .operate().look() => "H empowered, P empowered, it is gone";

    SPIKES "H*" .walk(1).look() => "H moves x+1, H passes agility, it stays";
    SPIKES "H*" .failing().walk(1).operate().look() => "H moves x+1, H fails agility, H -3, H fails control, it stays";
    SPIKES "H*" .operate().look() => "H passes control, +2 XP, it is gone";
    SPIKES "H*" .walk(2) => "H moves x+2";
    SPIKES "H*.A" .failing().maul().maul() => "A moves to range 1, Maul, A misses H";
    SNARE "H*" .walk(1).look() => "H moves x+1, H passes reaction, it is gone";
    SNARE "H*" .failing().operate().walk(1).steps()
        => "H fails control, H moves x+1, H fails reaction, H -2, H rooted, 0 steps left";
    SNARE "H*" .operate().look() => "H passes control, +2 XP, it is gone";
    RUNE "H*" .walk(1).look() => "H moves x+1, H passes focus, it is gone";
    RUNE "H*" .failing().operate().walk(1) => "H fails control, H moves x+1, H fails focus, H hexed, H -1";
    RUNE "H*" .operate().look() => "H passes control, +2 XP, it is gone";
    TRIPWIRE "H*" .walk(1).look() => "H moves x+1, H passes perception, it is gone";
    TRIPWIRE "H*" .failing().operate().walk(1)
        => "H fails control, H moves x+1, H fails perception, iron-sentry appears";
    TRIPWIRE "H*" .operate().look() => "H passes control, +2 XP, it is gone";

    EMBERS "H*" .walk(1).look() => "H moves x+1, H -1, H burning, it stays";
    WATER "H*" .walk(1).steps() => "H moves x+1, H passes strength, 4 steps left";
    WATER "H*" .failing().walk(1).steps() => "H moves x+1, H fails strength, H dazed, 0 steps left";
    WEB "H*" .walk(1).steps().look() => "H moves x+1, H exposed, 0 steps left, it is gone";
    SPORES "H*" .walk(1) => "H moves x+1, H passes resistance";
    SPORES "H*" .failing().walk(1) => "H moves x+1, H fails resistance, H poisoned";
    ICE "H*" .walk(1) => "H moves x+1, H passes agility";
    ICE "H*" .failing().walk(1).steps() => "H moves x+1, H fails agility, H -1, 0 steps left";
    PIT "H*" .walk(1).steps() => "H moves x+1, H -3, 0 steps left";

    CAGE "H*" .adventure(Adventure::LAMPLIGHTERS).operate().look() => "H passes control, +2 XP, progress, it is gone";
    CAGE "H*" .adventure(Adventure::LAMPLIGHTERS).failing().operate().look()
        => "H fails control, iron-sentry appears, progress, it is gone";
    SLUICE "H*" .adventure(Adventure::DROWNED_STAIR).operate().look() => "H passes strength, progress, it is gone";
    SLUICE "H*" .adventure(Adventure::DROWNED_STAIR).failing().operate() => "H fails strength, H -3, progress";
    RELIC "H*" .adventure(Adventure::VERDANT_CROWN).operate().look() => "H relic-bearer, progress, it is gone";
    BEACON "H*" .operate().walk(1).look() => "refused, H moves x+1, it stays";
};

#[test]
fn every_feature_does_what_it_says() {
    check(FIRST, CASES, &among(FIRST, Feature::all().map(Card::Feature)));
    check_both_outcomes(FIRST, CASES, &among(FIRST, Feature::all().map(Card::Feature)));
}

#[test]
fn every_tile_is_laid_with_the_features_of_its_layout() {
    for &tile in FIRST.tiles.iter() {
        let party = vec![HeroRecord::new(Hero::QUINN)];
        let mut setup =
            Setup::new(Quest::Adventure(Adventure::GNAWED_CELLARS), Difficulty::Normal, 0, party)
                .in_edition(FIRST);
        (setup.script.tiles, setup.script.explored) = (vec![tile], 1);
        let game = Game::new(setup).unwrap();
        let (laid, mut glyphs) = (game.view().board.tiles()[1], Vec::new());
        for square in laid.squares() {
            glyphs
                .extend(game.view().feature_at(square).map(|feature| feature.id.row(FIRST).glyph));
        }
        let mut drawn: Vec<u8> = tile.row(FIRST).rows.iter().copied().flatten().copied().collect();
        drawn.retain(|glyph| !b".#m!".contains(glyph));
        assert_eq!((laid.tile, glyphs), (tile, drawn));
    }
}
