use super::words::*;
use crate::PowerId;

/// One side of a hero's card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HeroLevel {
    pub max_hp: i32,
    pub ac: i32,
    pub surge_value: i32,
    pub attack_bonus: i32,
    pub damage: i32,
}

const fn side(max_hp: i32, ac: i32, surge_value: i32, attack_bonus: i32, damage: i32) -> HeroLevel {
    HeroLevel { max_hp, ac, surge_value, attack_bonus, damage }
}

/// Both sides of each hero's card, in the order of the table below.
pub(crate) const HERO_LEVELS: [[HeroLevel; 2]; 5] = [
    [side(8, 17, 4, 6, 2), side(10, 18, 5, 7, 2)],
    [side(10, 18, 5, 8, 2), side(12, 19, 6, 9, 2)],
    [side(10, 18, 5, 7, 2), side(12, 19, 6, 8, 2)],
    [side(8, 17, 4, 7, 2), side(10, 18, 5, 8, 2)],
    [side(6, 14, 3, 4, 1), side(8, 15, 4, 5, 1)],
];

pub(crate) const BASIC_ATTACK: Effects = &[attack(0, 0, &[])];

pub(crate) struct HeroDef {
    pub name: &'static str,
    pub icon: Icon,
    pub class: &'static str,
    pub role: &'static str,
    pub speed: i32,
    pub mana: i32,
    /// Of the basic attack.
    pub range: u8,
    pub signature: A,
    pub passives: &'static [Passive],
}

table! {
    /// One of the five heroes.
    HeroId("hero"): HeroDef in heroes;
    QUINN "quinn" => HeroDef {
        name: "Quinn", icon: Icon("monk-face"), class: "Cleric", role: "Heals and blesses from the second rank",
        speed: 5, mana: 4, range: 1, signature: A::FOCUS,
        passives: &[On(Trigger::Kills, &[To(Who::NeediestAlly(4), &[Heal(1)])])],
    },
    VISTRA "vistra" => HeroDef {
        name: "Vistra", icon: Icon("woman-elf-face"), class: "Fighter", role: "Draws the blows and returns them",
        speed: 5, mana: 4, range: 1, signature: A::STRENGTH,
        passives: &[Is(Quirk::Provoking), BonusIf(Test::UserBloodied, Stat::Damage, 1)],
    },
    KEYLETH "keyleth" => HeroDef {
        name: "Keyleth", icon: Icon("visored-helm"), class: "Paladin", role: "Shields whoever stands near",
        speed: 5, mana: 4, range: 1, signature: A::RESISTANCE,
        passives: &[Aura(Stat::Ac, 2)],
    },
    TARAK "tarak" => HeroDef {
        name: "Tarak", icon: Icon("cowled"), class: "Rogue", role: "Slips behind a foe and strikes twice",
        speed: 6, mana: 4, range: 1, signature: A::AGILITY,
        passives: &[
            BonusIf(Test::Flanking, Stat::Damage, 1),
            On(Trigger::Kills, &[Give(C::HIDDEN)]),
            Is(Quirk::SureFooted),
        ],
    },
    HASKAN "haskan" => HeroDef {
        name: "Haskan", icon: Icon("wizard-face"), class: "Wizard", role: "Frail, but deadly from afar",
        speed: 6, mana: 8, range: 6, signature: A::CONTROL,
        passives: &[On(Trigger::Kills, &[Mana(1)]), On(Trigger::FightStarts, &[Give(C::WARDED)])],
    },
}

impl HeroId {
    pub fn class(self) -> &'static str {
        self.latest().class
    }

    /// How the hero plays, in a few words.
    pub fn role(self) -> &'static str {
        self.latest().role
    }

    /// The hero's powers. The first four are readied at the start of a campaign.
    pub fn powers(self) -> Vec<PowerId> {
        PowerId::all().filter(|power| power.latest().hero == self && !power.is_talent()).collect()
    }

    /// All that the hero could learn.
    pub fn talents(self) -> Vec<PowerId> {
        PowerId::all().filter(|power| power.latest().hero == self && power.is_talent()).collect()
    }

    pub(crate) fn card(self, level: u8) -> HeroLevel {
        HERO_LEVELS[self.index()][usize::from(level > 1)]
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
