//! A is held in place for these, so that no story hangs on a speed. How monsters move is tested at the end.

use super::*;
use crate::content::tactics::Gait;

const MONSTERS: &[Case] = cases! { Monster:
    CAVE_RAT "HA" .uses() => "Bite, A hits H, H -{d}";
    CAVE_RAT "BHA" .uses() => "Bite, A hits H at +3, H -{d}";
    TUNNEL_BRUTE "HA" .uses().lands() => "marks Wallop, Wallop lands, H -{m}, H moves x-1";
    TUNNEL_BRUTE "HA" .dazed() => "Cuff, A hits H, H -{d}";
    BLIGHT_SPIDER "HA" .uses() => "Fangs, A hits H, H -{d}, H poisoned";
    BLIGHT_SPIDER "H..A" .uses().lands() => "marks Web, Web lands, web under H, H -{m}, H slowed";
    GLOOM_HOUND "H..A" .uses().lands() => "marks Pounce, Pounce lands, H -{m}, H exposed";
    GLOOM_HOUND "HAP" .hp(P, 10).uses() => "Run down, A hits P, P -{d}";
    GLOOM_HOUND "HA" .hp(H, 9).uses() => "Run down, A hits H, H -{d+1}";
    RAT_PIPER "H..A" .uses() => "Pipe, cave-rat appears";
    RAT_PIPER "HA" .uses() => "Kick, A hits H, H -{d}";
    RAT_PIPER "HB.A" .aura(Stat::Attack) => "Attack+2";

    LOOKOUT "HA" .turn(3).uses() => "Jab, A hits H, H -{d}";
    LOOKOUT "H.A" .turn(3).uses() => "Raise the alarm, iron-sentry appears, A leaves";
    LOOKOUT "H.A" .uses() => "Stone, A hits H at -2, H -{d}";
    GOBLIN_SLINGER "H..A" .uses() => "Sling, A hits H, H -{d+1}";
    GOBLIN_SLINGER "HA" .uses() => "Sling, A hits H, H -{d}";
    HEDGE_SHAMAN "H..A.B" .uses() => "Knit flesh, B +3, B blessed";
    HEDGE_SHAMAN "H..A" .untrained(Attribute::WISDOM).rolls(&[19, 1]).uses()
        => "Evil eye, A hits H, H -{d-2}, H fails wisdom, H -3, H weakened";
    CUTPURSE "HA" .carry(H, &[Treasure::POTION_HEALING]).rolls(&[19, 1]).uses()
        => "Filch, A hits H, H -{d-2}, H fails reaction, H -3, H loses potion-healing";
    CUTPURSE "HA" .slay() => "H hits A, A -2, A falls, H +1, +2 torch, treasure";
    DOOR_BEARER "HA" .rolls(&[19, 1]).uses()
        => "Slam, A hits H, H -{d-2}, H fails strength, H -3, H moves x-1";
    DOOR_BEARER "HB.A" .aura(Stat::Ac).failing().cast(Power::SUN_LANCE, A) => "Ac+3, H misses A at +3 vs AC+3";
    FIREPOT_GOBLIN "H*..A" .feature(Feature::CAGE).battered().uses().lands()
        => "marks Firepot, Firepot lands, cage smashed, H -{m}, -1 surge";
    FIREPOT_GOBLIN "H*..A" .feature(Feature::STRONGBOX).battered().uses().lands()
        => "marks Firepot, Firepot lands, strongbox smashed, embers under -, H -{m}";
    FIREPOT_GOBLIN "H..A" .uses().lands() => "marks Scatter coals, Scatter coals lands, H -{m}, H burning";

    OOZELING "HA" .uses() => "Cling, A hits H, H -{d}, H slowed";
    OOZE "HA" .rolls(&[19, 1]).uses()
        => "Corrode, A hits H, H -{d-3}, H fails resistance, H -4, H exposed";
    OOZE "HA" .slay() => "H hits A, A -2, A falls, H +1, oozeling appears, treasure";
    MIRE_LURKER "HA" .rolls(&[19, 1]).uses()
        => "Crush, A hits H, H -{d-3}, H fails strength, H -4";
    MIRE_LURKER "H...A" .uses().lands() => "marks Drag, Drag lands, H -{m}, H moves x+3";
    MIRE_LURKER "HA*" .feature(Feature::PIT).shove(A) => "shove A, A moves to range 2";
    CISTERN_CRAB "HA.B" .shove(A).aura(Stat::Ac).rolls(&[19, 1]).uses()
        => "refused, Ac+2, Pinch, A hits H, H -{d-2}, H fails control, H -3, H rooted";
    HARPOONER "H...A" .uses().lands() => "marks Harpoon, Harpoon lands, H -{m}, H slowed";
    HARPOONER "HA" .dazed() => "Gaff, A hits H, H -{d}";
    BRINE_HAG "H..A.B" .uses() => "Salt the wound, B +2, B empowered";
    BRINE_HAG "H...A" .uses().lands() => "marks Undertow, Undertow lands, water under H, H -{m}, H moves x+2";

    CREEPING_HAND "HA" .rolls(&[19, 1]).uses() => "Clutch, A hits H, H -{d}, H fails strength, H rooted";
    SHAMBLER "H.A" .acts(A).note("then".into()).acts(A) => "A moves to range 1, then, Maul, A hits H, H -{d}";
    BONE_GUARD "H.A.B" .resists(A, Condition::POISONED).aura(Stat::Ac).uses().lands()
        => "immune, Ac+2, marks Halberd, Halberd lands, H -{m}";
    BONE_GUARD "HA" .dazed() => "Butt, A hits H, H -{d}";
    GRAVE_CALLER "H..A" .turn(3).uses() => "Raise the dead, shambler appears";
    GRAVE_CALLER "H..A" .rolls(&[19, 1]).uses()
        => "Grave chill, A hits H, H -{d-2}, H fails focus, H -3";
    WISP "HA.P" .untrained(Attribute::WISDOM).rolls(&[19, 1]).uses()
        => "Drink magic, A hits P, P -{d-2}, P fails wisdom, P -3, P -1 mana";
    BELL_RINGER "H.A" .failing().uses().lands() => "marks Toll, Toll lands, H -{m}, H fails focus, H dazed";
    BELL_RINGER "HA" .rolls(&[19, 1]).uses()
        => "Clapper, A hits H, H -{d-3}, H fails reaction, H -4";

    PUFFCAP "AHP" .uses() => "Spore puff, A hits H, H -{d}, A hits P, P -{d}";
    PUFFCAP "HA" .rolls(&[19, 1]).slay() => "H hits A, A -2, A falls, H +1, H fails resistance, H poisoned, treasure";
    TUSKER "H..A" .uses().lands() => "marks Charge, Charge lands, H -{m}, H moves x-2";
    TUSKER "HA" .dazed() => "Gore, A hits H, H -{d}";
    THORN_SPITTER "H.A" .failing().uses().lands()
        => "marks Thorns, Thorns lands, H -{m}, H fails resistance, H poisoned";
    THORN_SPITTER "H....A" .rolls(&[19, 1]).uses()
        => "Spit, A hits H, H -{d-3}, H fails perception, H -4";
    MOULD_NURSE "H..A.BC" .with(C, Condition::POISONED).uses() => "Graft, B +2, C +2, C not poisoned";
    MOULD_NURSE "H..A" .rolls(&[19, 1]).uses()
        => "Sow, A hits H, H -{d-2}, H fails resistance, H -3, spores under H";
    BARK_WARDEN "H.A.B" .aura(Stat::Toughness).rolls(&[19, 1]).uses()
        => "Toughness+1, Bough, A hits H, H -{d-3}, H fails strength, H -4, H moves x+1";

    FROSTLING "HA" .uses() => "Nip, A hits H, H -{d}";
    FROSTLING "HA" .slay() => "H hits A, A -2, A falls, H +1, ice under -, treasure";
    RIME_WRAITH "HA" .uses() => "Steal warmth, A hits H, H -{d}, A +2";
    RIME_WRAITH "H.A" .uses().lands() => "marks Hoar breath, Hoar breath lands, H -{m}, H slowed";
    SNOW_TROLL "HA" .uses().lands() => "A +1, marks Flail about, A +1, Flail about lands, H -{m}, H moves x-2";
    WINTER_WOLF "HA" .rolls(&[19, 1]).uses()
        => "Hamstring, A hits H, H -{d-3}, H fails reaction, H -4, H slowed";
    WINTER_WOLF "BHA" .uses() => "Hamstring, A hits H, H -{d-2}, H passes reaction";
    ICICLE_WITCH "H...A" .uses().lands() => "marks Icefall, Icefall lands, ice under H, H -{m}, frostling appears";

    POWDER_MITE "HA.B" .uses().lands() => "marks Light the fuse, Light the fuse lands, H -{m}, H burning, A leaves";
    IRON_SENTRY "HA.B" .attack(A).resists(A, Condition::POISONED).aura(Stat::Ac).rolls(&[19, 1]).uses()
        => "H hits A, A -1, immune, Ac+2, Piston, A hits H, H -{d-3}, H fails agility, H -4, H moves x-1";
    SLAG_GOLEM "H..A" .turn(2).uses().lands() => "marks Pour, Pour lands, embers under H, H -{m}, H burning";
    SLAG_GOLEM "HA" .shove(A).resists(A, Condition::BURNING).uses() => "refused, immune, Fist, A hits H, H -{d}";
    BOLT_THROWER "H*..A" .feature(Feature::STRONGBOX).battered().after_marks(1).uses().lands()
        => "marks Crank, Crank lands, strongbox smashed, H -{m}, H moves x-1";
    BOLT_THROWER "H...A" .turn(2).uses().lands() => "marks Take aim, Take aim lands, H -{m}, H moves x-1";
    BOLT_THROWER "H...A" .uses() => "Snap shot, A hits H, H -{d-1}";
    TINKER "H..AB" .turn(2).uses() => "Rivet, B +3";
    TINKER "H..A" .rolls(&[19, 1]).uses()
        => "Hot rivets, A hits H, H -{d-3}, H fails control, H -4";

    CINDER_IMP "H.A" .resists(A, Condition::BURNING).uses() => "immune, Spit fire, A hits H, H -{d}";
    CINDER_IMP "HA" .slay() => "H hits A, A -2, A falls, H +1, embers under -, treasure";
    DRAKELING "H.A" .resists(A, Condition::BURNING).turn(2).uses().lands()
        => "immune, marks First breath, First breath lands, H -{m}, H burning";
    DRAKELING "HA" .dazed() => "Snap, A hits H, H -{d}";
    ASH_KNIGHT "HA.B" .aura(Stat::Ac).uses().lands() => "Ac+2, marks Cleave, Cleave lands, H -{m}, H weakened";
    ASH_KNIGHT "HA" .failing().attack(A) => "H misses A, H exposed";
    EMBER_PRIEST "H..A.B" .aura(Stat::Damage).turn(3).uses() => "Damage+1, Kindle, cinder-imp appears";
    EMBER_PRIEST "H..A" .rolls(&[19, 1]).uses()
        => "Brand, A hits H, H -{d-2}, H fails focus, H -3, H burning";
    MAGMA_TOAD "H..A" .resists(A, Condition::BURNING).uses().lands()
        => "immune, marks Belch, Belch lands, embers under H, H -{m}";
    MAGMA_TOAD "H..AP" .rolls(&[19, 1]).uses()
        => "Tongue, A hits H, H -{d-3}, H fails perception, H -4, H moves x+2";

    WAX_DRONE "HA.B" .uses() => "Last sting, A hits H, H -{d}, H poisoned, A leaves";
    SOLDIER_BEE "HA" .uses() => "Jab, A hits H, H -{d}";
    SOLDIER_BEE "H...A" .uses().lands() => "marks Beeline, Beeline lands, H -{m}, H poisoned";
    WAX_EFFIGY "HA.B" .aura(Stat::Ac).uses() => "Ac+2, Smother, A hits H, H -{d}, H rooted";
    WAX_EFFIGY "HA" .slay() => "H hits A, A -2, A falls, H +1, honey under -, treasure";
    HONEYPOT "H..A.B" .uses() => "Royal jelly, B +3, B empowered";
    HONEYPOT "H..A" .uses().lands() => "marks Dollop, Dollop lands, honey under H, H -{m}, H slowed";

    SILVERFISH "HA" .uses() => "Nibble, A hits H, H -{d}, H -1 mana";
    BITING_FOLIO "HA" .uses().lands() => "marks Snap shut, Snap shut lands, H -{m}, H rooted";
    BITING_FOLIO "HA" .hp(A, 10).uses() => "Paper cut, A hits H, H -{d}";
    BLOT "H..A" .uses() => "Spatter, A hits H, H -{d}, H exposed";
    BLOT "HA" .slay() => "H hits A, A -2, A falls, H +1, H weakened, treasure";
    COPYIST "HA" .uses() => "Nib, A hits H, H -{d}";
    COPYIST "H...A" .uses().lands() => "marks Rule a line, Rule a line lands, H -{m}, H hexed, silverfish appears";

    STRAY_STAR "H...A" .uses() => "Streak, A moves to range 1, A hits H, H -{d}";
    MOON_RAM "HA" .uses() => "Butt, A hits H, H -{d+1}";
    MOON_RAM "H..A" .uses().lands() => "marks Spring tide, Spring tide lands, H -{m}, H moves x+2";
    GNOMON "HA.B" .shove(A).aura(Stat::Ac).uses() => "refused, Ac+2, Strike the hour, A hits H, H -{d}";
    GNOMON "H....A" .uses().lands() => "marks Long shadow, Long shadow lands, H -{m}, H weakened";
    STARGAZER "H....A" .rolls(&[19, 1]).uses() => "Burning glass, A hits H, H -{d-3}, H fails perception, H -4";
};

const VILLAINS: &[Case] = cases! { Monster:
    GNAWMOTHER "HA" .uses().lands() => "marks Tail sweep, Tail sweep lands, H -{m}, H moves x-1, cave-rat appears";
    GNAWMOTHER "H..A.BC" .after_marks(1).uses().lands() => "marks Lunge, Lunge lands, H -{m}";
    GNAWMOTHER "HA" .between_marks() => "Gnaw, A hits H, H -{d}";
    GNAWMOTHER "HA" .provoked() => "A enraged, H +2 mana, pit scattered";
    GNAWMOTHER "H..A.BC" .enraged(A).uses().lands()
        => "marks Gnaw the props, Gnaw the props lands, pit under H, H -{m}";
    GNAWMOTHER "HA.BC" .enraged(A).after_marks(1).uses().lands() => "marks Thrash, Thrash lands, H -{m}, H moves x-2";
    GNAWMOTHER "HAP" .enraged(A).hp(P, 8).between_marks() => "Plague bite, A hits P, P -{d}, P poisoned";

    TURNKEY "H*..A" .feature(Feature::STRONGBOX).battered().uses().lands()
        => "marks Throw the lamp, Throw the lamp lands, strongbox smashed, H -{m}";
    TURNKEY "H...A" .uses().lands() => "marks Chain lash, Chain lash lands, H -{m}, H moves x+3";
    TURNKEY "HA" .rolls(&[19, 1]).between_marks()
        => "Cosh, A hits H, H -{d-3}, H fails reaction, H -4";
    TURNKEY "HA" .provoked() => "A enraged, H +2 mana, snare scattered, lookout appears";
    TURNKEY "H*..A" .enraged(A).feature(Feature::STRONGBOX).battered().uses().lands()
        => "marks Burn them all, Burn them all lands, strongbox smashed, H -{m}, H burning";
    TURNKEY "H.A" .enraged(A).uses().lands() => "marks Whirl the chain, Whirl the chain lands, H -{m}, H moves x-1";
    TURNKEY "H..A" .enraged(A).rolls(&[19, 1]).between_marks()
        => "Collar, A hits H, H -{d-3}, H fails control, H -4, H moves x+2";

    UNDERTOW "H....A" .uses().lands() => "marks Riptide, Riptide lands, H -{m}, H moves x+4";
    UNDERTOW "H..A" .after_marks(1).uses().lands()
        => "marks Whirlpool, Whirlpool lands, water under H, H -{m}, H slowed";
    UNDERTOW "HA" .between_marks() => "Snap, A hits H, H -{d}";
    UNDERTOW "H.A" .failing().cast(Power::SUN_LANCE, A) => "H misses A at +3 vs AC+4";
    UNDERTOW "HA" .provoked() => "A enraged, H +2 mana, water scattered, oozeling appears";
    UNDERTOW "H..A....P" .enraged(A).uses().lands() => "marks Geysers, Geysers lands, H -{m}, H dazed, P -{m}, P dazed";
    UNDERTOW "H.A" .enraged(A).after_marks(1).uses().lands()
        => "marks Flood surge, Flood surge lands, H -{m}, H moves x-3";
    UNDERTOW "H..A" .untrained(Attribute::ENDURANCE).enraged(A).rolls(&[19, 1]).between_marks()
        => "Drag under, A hits H, H -{d-3}, H fails endurance, H -4, H moves x+2";

    ABBOT_OSSUAR "H...A" .uses().lands() => "marks Anathema, Anathema lands, H -{m}, H hexed, creeping-hand appears";
    ABBOT_OSSUAR "H.A..BC" .after_marks(1).uses().lands() => "marks Knell, Knell lands, H -{m}, H dazed";
    ABBOT_OSSUAR "H..A" .rolls(&[19, 1]).between_marks()
        => "Bone shards, A hits H, H -{d-2}, H fails perception, H -3";
    ABBOT_OSSUAR "H.A.B" .cast(Power::SUN_LANCE, A) => "H hits A at +3, A -1";
    ABBOT_OSSUAR "HA" .provoked() => "A enraged, H +2 mana, rune scattered, bone-guard appears";
    ABBOT_OSSUAR "H..A.BC" .enraged(A).uses().lands() => "marks Call the roll, Call the roll lands, H -{m}, H weakened";
    ABBOT_OSSUAR "H.A.BC" .enraged(A).after_marks(1).uses().lands()
        => "marks Excommunicate, Excommunicate lands, H -{m}, H moves x-2";
    ABBOT_OSSUAR "H.A" .enraged(A).between_marks() => "Last rites, A hits H, H -{d}, A +1";

    MOTHER_MOREL "H..A" .resists(A, Condition::POISONED).uses().lands()
        => "immune, marks Seed the floor, Seed the floor lands, spores under H, H -{m}, puffcap appears";
    MOTHER_MOREL "H.A..BC" .after_marks(1).uses().lands() => "marks Bloom, Bloom lands, H -{m}, H poisoned";
    MOTHER_MOREL "H..A" .rolls(&[19, 1]).between_marks()
        => "Creeping roots, A hits H, H -{d-3}, H fails strength, H -4, H moves x+1";
    MOTHER_MOREL "HA" .provoked() => "A enraged, H +2 mana, A uprooted, spores scattered";
    MOTHER_MOREL "H..A.BC" .enraged(A).uses().lands()
        => "marks Root snare, Root snare lands, spores under H, H -{m}, H slowed";
    MOTHER_MOREL "H...A.BC" .enraged(A).after_marks(1).uses().lands()
        => "marks Reel in, Reel in lands, H -{m}, H moves x+3";
    MOTHER_MOREL "H.A" .untrained(Attribute::ENDURANCE).enraged(A).rolls(&[19, 1]).between_marks()
        => "Strangle, A hits H, H -{d-3}, H fails endurance, H -4";

    WINTER_WIDOW "H*..A" .feature(Feature::BEACON).battered().uses().lands()
        => "marks Snuff the flame, Snuff the flame lands, beacon smashed, H -{m}";
    WINTER_WIDOW "H.A" .after_marks(1).uses().lands() => "marks Killing breath, Killing breath lands, H -{m}, H slowed";
    WINTER_WIDOW "H..A" .rolls(&[19, 1]).between_marks()
        => "Icicle, A hits H, H -{d-3}, H fails perception, H -4";
    WINTER_WIDOW "HA" .provoked() => "A enraged, H +2 mana, ice scattered, winter-wolf appears";
    WINTER_WIDOW "H*...A" .enraged(A).feature(Feature::BEACON).battered().uses().lands()
        => "marks Black frost, Black frost lands, beacon smashed, H -{m}, H moves x-2";
    WINTER_WIDOW "H..A" .enraged(A).after_marks(1).uses().lands()
        => "marks Whiteout, Whiteout lands, H -{m}, H weakened";
    WINTER_WIDOW "H..A" .enraged(A).rolls(&[19, 1]).between_marks()
        => "Gale, A hits H, H -{d-3}, H fails focus, H -4, H moves x-2";

    ANVIL_KING "H.A" .uses().cast(Power::SUN_LANCE, A).lands()
        => "marks Hammerfall, H hits A at +3, A -1, Hammerfall lands, H -{m}, H moves x-2, powder-mite appears";
    ANVIL_KING "H.....A.BC" .after_marks(1).uses().lands()
        => "marks Hook and chain, Hook and chain lands, H -{m}, H moves x+5";
    ANVIL_KING "HA" .rolls(&[19, 1]).between_marks()
        => "Tongs, A hits H, H -{d-3}, H fails control, H -4";
    ANVIL_KING "HA" .provoked() => "A enraged, H +2 mana, embers scattered, A exposed";
    ANVIL_KING "HA.BC" .enraged(A).uses().lands() => "marks Stamp, Stamp lands, H -{m}, H dazed";
    ANVIL_KING "H.A..BC" .enraged(A).after_marks(1).uses().lands() => "marks Quake, Quake lands, H -{m}, H moves x-1";
    ANVIL_KING "HA" .enraged(A).rolls(&[19, 1]).between_marks()
        => "White-hot blow, A hits H, H -{d-3}, H fails resistance, H -4, embers under H";

    VHARAX "H..A" .resists(A, Condition::BURNING).uses().lands()
        => "immune, marks Ember breath, Ember breath lands, H -{m}, H burning";
    VHARAX "H.A" .after_marks(1).uses().lands() => "marks Wing buffet, Wing buffet lands, H -{m}, H moves x-2";
    VHARAX "HA" .rolls(&[19, 1]).between_marks()
        => "Rend, A hits H, H -{d-3}, H fails agility, H -4";
    VHARAX "HA" .attack(A) => "H hits A, A -2, H burning";
    VHARAX "H.A" .walk(1).attack(A) => "H moves x+1, H hits A, A -2";
    VHARAX "HA" .provoked() => "A enraged, H +2 mana, H moves x-2, embers scattered, cinder-imp appears";
    VHARAX "H..A" .enraged(A).uses().lands() => "marks Firefall, Firefall lands, embers under H, H -{m}, H burning";
    VHARAX "H..A" .enraged(A).after_marks(1).uses().lands() => "marks Strafe, Strafe lands, H -{m}";
    VHARAX "H...A" .enraged(A).after_marks(2).uses().lands() => "marks Inferno, Inferno lands, H -{m}";
    VHARAX "HAP" .enraged(A).hp(P, 10).rolls(&[19, 1]).between_marks()
        => "Swoop, A hits P, P -{d-3}, P fails reaction, P -4";

    TALLOW_QUEEN "H..A" .uses().lands()
        => "marks Seal the cell, Seal the cell lands, honey under H, H -{m}, H rooted, wax-drone appears";
    TALLOW_QUEEN "H..A.BCD" .after_marks(1).uses().lands()
        => "marks Royal progress, Royal progress lands, H -{m}, H moves x-1";
    TALLOW_QUEEN "HA" .between_marks() => "Sceptre, A hits H, H -{d}";
    TALLOW_QUEEN "HAP" .attack(A) => "H hits A at +2, A -4, H moves x-1, honey under H";
    TALLOW_QUEEN "HA" .provoked() => "A enraged, H +2 mana, honey scattered";
    TALLOW_QUEEN "H.A.BCD" .enraged(A).uses().lands() => "marks Hot wax, Hot wax lands, H -{m}, H burning";
    TALLOW_QUEEN "H..A.BCD" .enraged(A).after_marks(1).uses().lands() => "marks Swarm, Swarm lands, H -{m}";
    TALLOW_QUEEN "HA" .enraged(A).between_marks() => "Royal sting, A hits H, H -{d-1}, H poisoned";

    CENSOR "H...A" .uses().lands() => "marks Strike out, Strike out lands, H -{m}, H silenced";
    CENSOR "H.A" .after_marks(1).uses().lands() => "marks Stamp, Stamp lands, rune under H, H -{m}";
    CENSOR "HA" .between_marks() => "Shears, A hits H, H -{d}";
    CENSOR "H.A" .cast(Power::SUN_LANCE, A) => "H hits A at +3, A -1";
    CENSOR "HAP" .attack(A) => "H hits A at +2, A -4, A moves to range 0, H moves x+1, H -1 mana";
    CENSOR "HA" .provoked() => "A enraged, H +2 mana, rune scattered, blot appears";
    CENSOR "H.A" .enraged(A).uses().lands() => "marks Black out, Black out lands, H -{m}, H weakened";
    CENSOR "H.A" .enraged(A).after_marks(1).uses().lands() => "marks Pulp, Pulp lands, H -{m}, H moves x+1";
    CENSOR "H.A" .enraged(A).rolls(&[19, 1]).between_marks() => "Abridge, A hits H, H -{d-2}, H fails focus, H -4";

    FALSE_NOON "H..A" .resists(A, Condition::BURNING).uses().lands()
        => "immune, marks Dawn, Dawn lands, H -{m}, H moves x-1";
    FALSE_NOON "H.A" .after_marks(1).uses().lands() => "marks Midday, Midday lands, H -{m}, H burning";
    FALSE_NOON "H..A" .after_marks(2).uses().lands() => "marks Dusk, Dusk lands, H -{m}, H moves x+2";
    FALSE_NOON "H..A" .between_marks() => "Glare, A hits H, H -{d-1}";
    FALSE_NOON "HA" .provoked() => "A enraged, H +2 mana, embers scattered, stray-star appears, stray-star appears";
    FALSE_NOON "H....A" .enraged(A).uses().lands() => "marks Flare, Flare lands, embers under H, H -{m}, H burning";
    FALSE_NOON "H..A" .enraged(A).after_marks(1).uses().lands()
        => "marks Starfall, Starfall lands, H -{m}, H moves x-1";
    FALSE_NOON "H..A" .enraged(A).between_marks() => "Sunstroke, A hits H, H -{d}, H weakened";
};

fn cases_of(kind: Monster) -> &'static [Case] {
    if kind.is_villain() { VILLAINS } else { MONSTERS }
}

#[test]
fn every_monster_does_what_it_says() {
    let monsters = Monster::all().filter(|kind| !kind.is_villain());
    check(living(), MONSTERS, &new_among(monsters.map(Card::Monster)));
}

#[test]
fn every_villain_does_what_it_says() {
    let villains = Monster::all().filter(|kind| kind.is_villain());
    check(living(), VILLAINS, &new_among(villains.map(Card::Monster)));
}

#[test]
fn every_tactic_is_seen_used_every_mark_landing_and_every_villain_enraged() {
    for kind in Monster::all() {
        let is_told = |words: &str| tells(cases_of(kind), Card::Monster(kind), words);
        for tactic in kind.row(living()).every_tactic() {
            let words =
                format!("{}{}", tactic.name, if tactic.area.is_some() { " lands" } else { "," });
            assert!(is_told(&words), "{kind:?}: {words}");
        }
        assert_eq!(is_told("A enraged"), kind.is_villain(), "{kind:?}");
    }
}

#[test]
fn every_hero_regains_mana_when_a_villain_appears() {
    for kind in Monster::all().filter(|kind| kind.is_villain()) {
        let mut scene = Scene::staged(living(), Card::Monster(kind), "HA.P");
        let villain = scene.figure(A);
        let (mut state, mut gains) = (scene.mana(H, 0).mana(P, 0).game.state.clone(), 0);
        let mut count = |event, _: &View| {
            gains += i32::from(matches!(event, Event::ManaChanged { amount: 2, .. }))
        };
        let mut engine = state.engine(&mut count);
        engine.trigger_own(villain, crate::content::effect::Trigger::Appears);
        engine.run();
        assert_eq!(gains, 2, "{kind:?}");
    }
}

#[test]
fn a_blow_that_a_check_softens_says_so_in_its_intent_and_counts_in_its_threat() {
    let mut scene = Scene::staged(living(), Card::Monster(Monster::OOZE), "HA");
    let intent = scene.view().words().intent(1).unwrap().text;
    assert_eq!(
        intent,
        "Corrode on Quinn: 85% for 1 damage, then 60% for 4 more unless Resistance holds, Exposed (51%)"
    );
    assert_eq!(scene.view().threat(1).unwrap().damage, 3);
    scene.train(H, &[Attribute::RESISTANCE; 3]);
    assert!(scene.view().words().intent(1).unwrap().text.contains("then 15% for 4 more"));
    assert_eq!(scene.view().threat(1).unwrap().damage, 2);
    scene.uses().expect("Corrode, A hits H, H -1, H passes resistance");
}

#[test]
fn a_villain_cannot_be_stunned_or_shoved() {
    for kind in Monster::all().filter(|kind| kind.is_villain()) {
        let mut scene = Scene::staged(living(), Card::Monster(kind), "HA");
        scene.resists(A, Condition::STUNNED).shove(A).expect("immune, refused");
    }
}

/// Against a hero who stands still, with nothing to smash or with something.
#[test]
fn no_villains_cycle_of_marks_stalls() {
    for kind in Monster::all().filter(|kind| kind.is_villain()) {
        for (is_enraged, has_thing) in [(false, false), (false, true), (true, false), (true, true)]
        {
            let mut scene = Scene::staged(living(), Card::Monster(kind), "..H..A/*");
            if is_enraged {
                scene.enraged(A);
            }
            if has_thing {
                scene.feature(Feature::BEACON);
            }
            for _ in 0..16 {
                scene.hp(H, 18).edit(|view| view.monsters.truncate(1)).end_turn();
            }
            let marks = scene.view().monsters[0].marks_made;
            assert!(
                marks >= 4,
                "{kind:?}: {marks} marks, enraged: {is_enraged}, a thing: {has_thing}"
            );
        }
    }
}

#[test]
fn a_monster_that_backs_away_or_circles_does_not_stay_beside_the_hero() {
    let mut seen = 0;
    for kind in Monster::all() {
        let scene = Scene::staged(living(), Card::Monster(kind), "HA");
        let plan = scene.view().plan(&scene.view().monsters[0]);
        if plan.deed.is_some_and(|deed| matches!(deed.tactic.gait, Gait::Withdraw | Gait::Circle)) {
            let end = plan.path.last().unwrap_or_else(|| panic!("{kind:?} stays"));
            assert!(end.distance(scene.beside(0, 0)) > 1, "{kind:?}");
            seen += 1;
        }
    }
    assert!(seen > 0);
}
