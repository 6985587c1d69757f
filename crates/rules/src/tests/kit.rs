//! Short names, and helpers for whole games and saves.

pub use super::scene::{A, Actor, B, C, H, P, Scene};
pub(crate) use crate::dice::Dice;
pub use crate::{
    AdventureId as Adventure, ConditionId as Condition, EncounterId as Encounter,
    FeatureId as Feature, HeroId as Hero, MonsterId as Monster, PowerId as Power,
    TreasureId as Treasure, *,
};
pub use serde_json::{Value, json};

pub const FIRST: Edition = Edition::FIRST;
pub const SECOND: Edition = Edition::SECOND;
pub const THIRD: Edition = Edition::THIRD;

pub const PACK_SIZE: usize = 8;
pub const TALENTS_HELD: usize = 5;

/// Short ways to ask the current edition.
macro_rules! current {
    ($($Id:ident.$name:ident -> $Answer:ty = $question:ident;)*) => {$(
        impl $Id {
            pub(super) fn $name(self) -> $Answer {
                Edition::current().$question(self)
            }
        }
    )*};
}

current! {
    Hero.powers -> Vec<Power> = powers_of;
    Hero.talents -> Vec<Power> = talents_of;
    Power.cost -> i32 = cost;
    Treasure.tier -> u8 = tier;
    Treasure.price -> u32 = price;
    Treasure.sale_price -> u32 = sale_price;
    Treasure.combined -> Option<Treasure> = combined;
}

pub fn to_json(playthrough: &Playthrough) -> Value {
    serde_json::to_value(playthrough.save()).unwrap()
}

pub fn load(save: &Value) -> Result<Playthrough, LoadError> {
    Playthrough::load(|| save)
}

pub fn pick<T: Copy>(dice: &mut Dice, items: &[T]) -> T {
    items[dice.below(items.len())]
}

pub fn purchase(attributes: &[Attribute]) -> Purchase {
    attributes.iter().copied().fold(Purchase::default(), Purchase::with)
}

/// What the attribute itself adds to its checks, if it decides any.
pub fn check_bonus(hero: &HeroRecord, attribute: Attribute) -> Option<i32> {
    let mut bare = hero.clone();
    bare.pack.clear();
    let sum = crate::view::summed(|add| bare.modifiers(Stat::Check(attribute), |_| false, add));
    (!attribute.latest().decides.is_empty()).then_some(sum)
}

/// Any adventure, difficulty and party, with any powers and packs.
pub fn random_setup(seed: u64) -> Setup {
    let dice = &mut Dice::new(seed);
    let edition = if seed.is_multiple_of(2) { Edition::current() } else { FIRST };
    let mut quests: Vec<Quest> = edition.adventures().map(Quest::Adventure).collect();
    quests.push(Quest::Descent(1 + dice.below(20) as u16));
    let quest = quests[seed as usize % quests.len()];
    let mut heroes: Vec<Hero> = edition.heroes().collect();
    dice.shuffle(&mut heroes);
    heroes.truncate(1 + dice.below(5));
    let treasures: Vec<Treasure> = edition.treasures.to_vec();
    let equip = |hero: Hero| {
        let mut record = HeroRecord::seasoned(hero, quest.adventure());
        record.readied = hero.powers();
        dice.shuffle(&mut record.readied);
        record.readied.truncate(READIED_POWERS);
        record.pack = (0..dice.below(PACK_SIZE + 1)).map(|_| pick(dice, &treasures)).collect();
        record
    };
    let party = heroes.into_iter().map(equip).collect();
    let mut setup =
        Setup::new(quest, pick(dice, &Difficulty::ALL), seed, party).in_edition(edition);
    setup.xp = dice.below(6) as i32;
    // A short dungeon, so that aimless play meets goals and villains too.
    setup.script.depth = Some(1 + dice.below(6) as u8);
    setup
}

/// Any option may come up, but deeds and exploring are favoured over the far more numerous moves.
pub fn random_command(game: &Game, dice: &mut Dice) -> Command {
    let (view, options) = (game.view(), game.options());
    let wanted = [view.edge_squares(), view.objective_squares()].concat();
    let is_purposeful = |option: &Command| match option {
        Command::Move(square) => wanted.contains(square),
        Command::March(square) => view.exits().iter().any(|exit| exit.square == *square),
        _ => true,
    };
    let purposeful: Vec<Command> = options.iter().copied().filter(is_purposeful).collect();
    let is_aimless = dice.below(4) == 0;
    pick(dice, if is_aimless || purposeful.is_empty() { options } else { &purposeful })
}

/// Plays until the adventure ends, or for so many commands.
pub fn play_randomly(playthrough: &mut Playthrough, dice: &mut Dice, commands: usize) {
    for _ in 0..commands {
        let Some(game) = playthrough.game().filter(|game| game.view().outcome().is_none()) else {
            return;
        };
        playthrough.apply(random_command(game, dice)).unwrap();
    }
}

/// Calls `check` before each command of some seeded games, and at their ends.
pub fn at_every_step(games: u64, mut check: impl FnMut(&Playthrough, &Game, &mut Dice)) {
    for seed in 0..games {
        println!("seed {seed}");
        let mut playthrough = Playthrough::from_setup(random_setup(seed)).unwrap();
        let (dice, spare_dice) = (&mut Dice::new(seed), &mut Dice::new(!seed));
        for commands in 0.. {
            assert!(commands < 5000, "the game never ends");
            let game = playthrough.game().unwrap();
            check(&playthrough, game, spare_dice);
            if game.view().outcome().is_some() {
                break;
            }
            let undoes = game.can_undo() && dice.below(10) == 0;
            playthrough
                .apply(if undoes { Command::Undo } else { random_command(game, dice) })
                .unwrap();
        }
    }
}
