//! The first release's public API, used as a program outside this workspace would use it.
//! Such a program cannot be edited when the rules change, so neither can this: it passes by compiling.
#![cfg(test)]

use emberdeep_bot::{Hint, RandomPlayer, hint};
use emberdeep_rules::*;
use serde::{Serialize, de::DeserializeOwned};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

type Text = &'static str;

/// Each type has these traits, and those that every released type has.
macro_rules! implement {
    ($($Type:ty),+: $($bounds:tt)+) => {{
        fn check<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)+>() {}
        $(check::<$Type>();)+
    }};
}

/// Each function can be called with these arguments, and gives this result.
macro_rules! functions {
    ($($function:path: fn($($Argument:ty),*) -> $Result:ty;)+) => {
        $(let _: fn($($Argument),*) -> $Result = $function;)+
    };
}

/// The struct has these public fields.
macro_rules! fields {
    ($Type:ty { $($field:tt: $Field:ty),+ }) => {
        $(let _: fn($Type) -> $Field = |value| value.$field;)+
    };
}

/// These patterns cover the enum, and bind values of these types.
macro_rules! variants {
    ($Type:ty { $($pattern:pat $(=> ($($binding:ident: $Binding:ty),+))?,)+ }) => {
        let _: fn($Type) = |value| match value {
            $($pattern => { $($(let _: $Binding = $binding;)+)? })+
        };
    };
}

macro_rules! ids {
    ($($Id:ident),+) => {$(
        implement!($Id: Copy + Ord + Hash + Serialize + DeserializeOwned);
        functions! {
            $Id::key: fn($Id) -> Text;
            $Id::from_key: fn(&str) -> Option<$Id>;
            $Id::name: fn($Id) -> Text;
            $Id::icon: fn($Id) -> Icon;
        }
        let all = $Id::all();
        assert!(all.clone().zip(all).all(|(one, other)| $Id::from_key(one.key()) == Some(other)));
    )+};
}

#[test]
fn constants_keep_their_values() {
    let counts: [usize; 5] =
        [READIED_POWERS, MAX_NAME_CHARS, MAX_SEED_CHARS, MAX_FILE_BYTES, PACK_SIZE];
    assert_eq!(counts, [4, 40, 40, 5 * 1024 * 1024, 8]);
    assert_eq!((ATTRIBUTE_CAP, CANCEL_COST, LEVEL_UP_COST), (15_u8, 5_i32, 5_i32));
    assert_eq!(Difficulty::ALL, [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]);
    assert_eq!(Side::ALL, [Side::North, Side::East, Side::South, Side::West]);
    assert_eq!(const { Square::new(1, 2) }, Square { x: 1_i16, y: 2_i16 });
    assert_eq!((Halves(3).0, Icon("key").0), (3_i32, "key"));
    assert!(HeroId::all().all(|hero| hero.powers().len() == 8));
}

#[test]
fn types_keep_their_traits() {
    ids!(AdventureId, Attribute, ConditionId, EncounterId, FeatureId, HeroId, MonsterId, PowerId);
    ids!(TileId, TreasureId);
    implement!(Card, Figure, Square: Copy + Ord + Hash + Serialize + DeserializeOwned);
    implement!(Difficulty, Outcome, Quest: Copy + Eq + Hash + Serialize + DeserializeOwned);
    implement!(Action, Command, Edge, Icon, Side, Theme, TileSheet: Copy + Eq + Hash);
    implement!(FeatureLook, FeatureSheet, Forecast, Lesson, Modifier, PackItem: Copy + Eq);
    implement!(Prospect, QuestStatus, Reach, Stat, Stats, Tally, TreasureKind: Copy + Eq);
    implement!(ActionSheet, Choice, HeroSheet, Hint, Intent, MonsterSheet, Spoils: Eq);
    implement!(Event, Frame, Prompt, Replay, StudyCommand: PartialEq);
    implement!(Campaign, Game, Mode, PastAdventure, Setup: PartialEq + Serialize + DeserializeOwned);
    implement!(HeroRecord, View: PartialEq + Hash + Serialize + DeserializeOwned);
    implement!(Challenge: Eq + Serialize + DeserializeOwned);
    implement!(Script: Default + PartialEq + Serialize + DeserializeOwned);
    implement!(Purchase: Copy + Default + Eq);
    implement!(Halves: Copy + Ord + Display);
    implement!(Progress: Eq + Display);
    implement!(Illegal: Copy + Eq + Error);
    implement!(LoadError: Eq + Error + From<Illegal>);
    implement!(Distances, RandomPlayer: Sized);
}

#[test]
fn closed_enums_gain_no_variant() {
    variants!(Card {
        Card::Hero(id) => (id: HeroId),
        Card::Power(id) => (id: PowerId),
        Card::Treasure(id) => (id: TreasureId),
        Card::Monster(id) => (id: MonsterId),
        Card::Encounter(id) => (id: EncounterId),
        Card::Condition(id) => (id: ConditionId),
        Card::Tile(id) => (id: TileId),
        Card::Feature(id) => (id: FeatureId),
        Card::Adventure(id) => (id: AdventureId),
    });
    variants!(Action {
        Action::Attack,
        Action::Power(id) => (id: PowerId),
        Action::Item(id) => (id: TreasureId),
    });
    variants!(Quest {
        Quest::Adventure(id) => (id: AdventureId),
        Quest::Descent(depth) => (depth: u16),
    });
    variants!(Mode {
        Mode::Campaign | Mode::Tutorial,
        Mode::Challenge(challenge) => (challenge: Challenge),
    });
    variants!(Figure {
        Figure::Hero(id) => (id: HeroId),
        Figure::Monster(serial) => (serial: u16),
    });
    variants!(Difficulty { Difficulty::Easy | Difficulty::Normal | Difficulty::Hard, });
    variants!(TreasureKind {
        TreasureKind::Weapon | TreasureKind::Armor | TreasureKind::Consumable | TreasureKind::Item,
    });
    variants!(Outcome { Outcome::Victory | Outcome::Defeat, });
    variants!(Edge { Edge::Wall | Edge::Open | Edge::Unexplored, });
    variants!(Side { Side::North | Side::East | Side::South | Side::West, });
}

#[test]
fn commands_and_prompts_keep_their_variants() {
    variants!(Command {
        Command::Move(square) | Command::Operate(square) => (square: Square),
        Command::Act(action, target) => (action: Action, target: Figure),
        Command::Explore(side) => (side: Side),
        Command::Choose(index) | Command::Discard(index) => (index: u8),
        Command::Give(hero) => (hero: HeroId),
        Command::EndTurn | Command::Cancel | Command::Face | Command::Leave,
        Command::Continue | Command::Undo | Command::Retreat,
        _,
    });
    variants!(StudyCommand {
        StudyCommand::Upgrade(hero, purchase) => (hero: HeroId, purchase: Purchase),
        StudyCommand::SetParty(party) => (party: Vec<HeroId>),
        StudyCommand::Ready(hero, powers) => (hero: HeroId, powers: Vec<PowerId>),
        StudyCommand::Pass { from, slot, to } => (from: HeroId, slot: u8, to: HeroId),
        StudyCommand::Drop { hero, slot } => (hero: HeroId, slot: u8),
        StudyCommand::SetDifficulty(difficulty) => (difficulty: Difficulty),
        StudyCommand::Rename(name) => (name: String),
        StudyCommand::Begin(quest) => (quest: Quest),
        StudyCommand::Conclude,
        _,
    });
    variants!(Prompt {
        Prompt::Turn(hero) => (hero: HeroId),
        Prompt::Edge { hero, sides } => (hero: HeroId, sides: Vec<Side>),
        Prompt::Cancel { hero, encounter, blocks_level_up } =>
            (hero: HeroId, encounter: EncounterId, blocks_level_up: bool),
        Prompt::Choice { hero, card, choices } => (hero: HeroId, card: Card, choices: Vec<Choice>),
        Prompt::Treasure { card } => (card: TreasureId),
        Prompt::Discard { hero, card } => (hero: HeroId, card: TreasureId),
        Prompt::LevelUp { hero, before, after, xp } => (hero: HeroId, before: Stats, after: Stats, xp: i32),
        Prompt::Over(outcome) => (outcome: Outcome),
        _,
    });
}

#[test]
fn events_keep_their_variants() {
    variants!(Event {
        Event::TurnStarted { hero } | Event::LeveledUp { hero } => (hero: HeroId),
        Event::ActionGained { hero } | Event::Darkness { hero } => (hero: HeroId),
        Event::Surged { hero, health } => (hero: HeroId, health: i32),
        Event::Moved { figure, path, forced } => (figure: Figure, path: Vec<Square>, forced: bool),
        Event::TileLaid { tile, origin } => (tile: TileId, origin: Square),
        Event::Spawned { figure } | Event::Defeated { figure } => (figure: Figure),
        Event::Left { figure } | Event::Enraged { figure } => (figure: Figure),
        Event::Used { figure, card, label } => (figure: Figure, card: Card, label: Text),
        Event::Attacked { attacker, target, roll, bonus, modifiers, ac, hit } =>
            (attacker: Figure, target: Figure, roll: u8, bonus: i32, modifiers: Vec<Modifier>, ac: i32, hit: bool),
        Event::Checked { hero, attribute, roll, bonus, modifiers, difficulty, passed } =>
            (hero: HeroId, attribute: Attribute, roll: u8, bonus: i32, modifiers: Vec<Modifier>, difficulty: i32,
            passed: bool),
        Event::Damaged { figure, amount, cause } => (figure: Figure, amount: i32, cause: Card),
        Event::Healed { figure, amount } => (figure: Figure, amount: i32),
        Event::ManaChanged { hero, amount } | Event::StepsGained { hero, amount } => (hero: HeroId, amount: i32),
        Event::ConditionGained { figure, condition, cause } => (figure: Figure, condition: ConditionId, cause: Card),
        Event::ConditionLost { figure, condition } => (figure: Figure, condition: ConditionId),
        Event::XpGained { amount } | Event::XpSpent { amount } => (amount: i32),
        Event::SurgesChanged { amount } | Event::TorchChanged { amount } => (amount: i32),
        Event::TreasureDrawn { card } => (card: TreasureId),
        Event::TreasureGiven { hero, card } => (hero: HeroId, card: TreasureId),
        Event::TreasureDiscarded { hero, card } => (hero: HeroId, card: TreasureId),
        Event::EncounterDrawn { encounter } | Event::EncounterCancelled { encounter } => (encounter: EncounterId),
        Event::EnvironmentEnded { encounter } => (encounter: EncounterId),
        Event::FeaturePlaced { feature, square } => (feature: FeatureId, square: Square),
        Event::Regenerated { hero, health, mana } => (hero: HeroId, health: i32, mana: i32),
        Event::Ended { outcome } => (outcome: Outcome),
        Event::WallFell | Event::NoTreasure | Event::AlreadyDrawn | Event::Progressed | Event::Undone,
        _,
    });
}

#[test]
fn other_open_enums_keep_their_variants() {
    variants!(Prospect {
        Prospect::Hit(amount) | Prospect::Damage(amount) | Prospect::Heal(amount) => (amount: i32),
        Prospect::Mana(amount) | Prospect::Steps(amount) | Prospect::Xp(amount) => (amount: i32),
        Prospect::Surges(amount) | Prospect::Torch(amount) => (amount: i32),
        Prospect::Pass(attribute) => (attribute: Attribute),
        Prospect::Gain(condition) | Prospect::Lose(condition) => (condition: ConditionId),
        Prospect::MoveTo(square) => (square: Square),
        Prospect::Action | Prospect::Spawn | Prospect::Treasure | Prospect::Progress,
        Prospect::Dispel | Prospect::Setback,
        _,
    });
    variants!(Stat {
        Stat::Attack | Stat::Damage | Stat::Ac | Stat::Speed | Stat::MaxHealth | Stat::MaxMana,
        Stat::SurgeValue | Stat::HealthRegen | Stat::ManaRegen | Stat::Toughness | Stat::Healing,
        Stat::ManaCost | Stat::Range | Stat::EveryCheck,
        Stat::Check(attribute) => (attribute: Attribute),
        _,
    });
    variants!(Theme {
        Theme::Cellar | Theme::Warren | Theme::Flooded | Theme::Crypt,
        Theme::Fungal | Theme::Frost | Theme::Forge | Theme::Ember,
        _,
    });
    variants!(FeatureLook {
        FeatureLook::Door | FeatureLook::Fixture | FeatureLook::Trap | FeatureLook::Ground | FeatureLook::Goal,
        _,
    });
    variants!(LoadError {
        LoadError::NotASave | LoadError::NotAReplay,
        LoadError::Newer { version } => (version: u32),
        LoadError::OtherRules { rules } => (rules: u32),
        LoadError::Damaged(cause) => (cause: String),
        _,
    });
}

#[test]
fn structs_keep_their_fields() {
    // An outside program can build these two, so they can gain none.
    let _: fn(Text, i32) -> Modifier = |source, amount| Modifier { source, amount };
    let _: fn(Event, View) -> Frame = |event, view| Frame { event, view };

    fields!(Stats { max_health: i32, max_mana: i32, ac: i32, attack_bonus: i32, damage: i32 });
    fields!(Stats { surge_value: i32, speed: i32, health_regen: Halves, mana_regen: Halves });
    fields!(Stats { progression_max_health: i32, progression_max_mana: i32 });
    fields!(QuestStatus { quest: Quest, won: bool, open: bool });
    fields!(PastAdventure { quest: Quest, difficulty: Difficulty, outcome: Outcome });
    fields!(PastAdventure { party: Vec<HeroId>, turns: u16, kills: u16, score: i32 });
    fields!(Spoils { points: u16, xp_kept: i32, treasure: Vec<TreasureId>, ending: bool });
    fields!(Choice { label: Text, text: String });
    fields!(Script { rolls: Vec<u8>, tiles: Vec<TileId>, monsters: Vec<MonsterId> });
    fields!(Script { encounters: Vec<EncounterId>, treasures: Vec<TreasureId>, explored: u8 });
    fields!(Script { placed: Vec<(MonsterId, Square)>, depth: Option<u8>, menace: Option<i8> });
    fields!(Setup { quest: Quest, difficulty: Difficulty, party: Vec<HeroRecord>, xp: i32, script: Script });
    fields!(PackItem { card: TreasureId, in_effect: bool });
    fields!(Lesson { step: usize, of: usize, title: Text, text: Text });
    fields!(Lesson { command: Option<Command>, finished: bool });
    fields!(ActionSheet { action: Action, cost: i32, targets: Vec<Figure>, blocked: Option<Text> });
    fields!(FeatureSheet { id: FeatureId, square: Square, look: FeatureLook });
    fields!(Forecast { target: Figure, percent: u8, result: Prospect });
    fields!(HeroSheet {
        id: HeroId,
        level: u8,
        square: Square,
        health: i32,
        mana: i32,
        stats: Stats
    });
    fields!(HeroSheet { conditions: Vec<ConditionId>, pack: Vec<PackItem>, powers: Vec<PowerId> });
    fields!(Intent { acts_now: bool, to: Square, target: Option<Figure>, icon: Icon, text: String });
    fields!(MonsterSheet {
        serial: u16,
        kind: MonsterId,
        square: Square,
        health: i32,
        max_health: i32
    });
    fields!(MonsterSheet { ac: i32, attack_bonus: i32, damage: i32, speed: i32, xp: i32 });
    fields!(MonsterSheet { conditions: Vec<ConditionId>, owner: Option<HeroId>, enraged: bool });
    fields!(Progress { text: String, done: i32, of: i32, unit: Text });
    fields!(Reach { square: Square, steps: i32, uses_action: bool, harmful: bool, explores: bool });
    fields!(Tally { turns: u16, kills: u16, tiles: u16, treasures: u16 });
    fields!(TileSheet {
        id: TileId,
        origin: Square,
        floor: [bool; 16],
        sides: [Edge; 4],
        is_goal: bool
    });
    fields!(Hint { command: Command, reason: String });
}

#[test]
fn cards_keep_their_methods() {
    let _: Vec<Card> = Card::all().collect();
    functions! {
        Card::name: fn(Card) -> Text;
        Card::icon: fn(Card) -> Icon;
        Card::flavour: fn(Card) -> Option<Text>;
        Card::kind: fn(Card) -> Text;
        Card::rules: fn(Card) -> Vec<String>;
        Action::card: fn(Action) -> Option<Card>;
        Action::name: fn(Action) -> Text;
        Action::icon: fn(Action) -> Icon;
        Action::is_quick: fn(Action) -> bool;
        AdventureId::story: fn(AdventureId) -> Text;
        AdventureId::epilogue: fn(AdventureId) -> Text;
        AdventureId::theme: fn(AdventureId) -> Theme;
        AdventureId::goal: fn(AdventureId) -> String;
        Attribute::decides_checks: fn(Attribute) -> bool;
        Attribute::purpose: fn(Attribute) -> String;
        ConditionId::is_harmful: fn(ConditionId) -> bool;
        ConditionId::worth: fn(ConditionId) -> i32;
        ConditionId::aids_attack: fn(ConditionId) -> bool;
        FeatureId::verb: fn(FeatureId) -> Option<Text>;
        HeroId::class: fn(HeroId) -> Text;
        HeroId::role: fn(HeroId) -> Text;
        HeroId::powers: fn(HeroId) -> Vec<PowerId>;
        MonsterId::is_villain: fn(MonsterId) -> bool;
        PowerId::cost: fn(PowerId) -> i32;
        TreasureId::kind: fn(TreasureId) -> TreasureKind;
        TreasureId::tier: fn(TreasureId) -> u8;
        TreasureId::worth: fn(TreasureId) -> i32;
        TreasureId::description: fn(TreasureId) -> String;
        TreasureKind::name: fn(TreasureKind) -> Text;
        Theme::key: fn(Theme) -> Text;
        Difficulty::name: fn(Difficulty) -> Text;
        Difficulty::key: fn(Difficulty) -> Text;
        Difficulty::summary: fn(Difficulty) -> Text;
        Quest::title: fn(Quest) -> String;
        Quest::adventure: fn(Quest) -> AdventureId;
        Quest::story: fn(Quest) -> Text;
        Quest::epilogue: fn(Quest) -> Text;
        Side::name: fn(Side) -> Text;
        Square::distance: fn(Square, Square) -> i32;
    }
}

#[test]
fn campaigns_and_heroes_keep_their_methods() {
    functions! {
        Campaign::new: fn(u64, &[HeroId], Difficulty) -> Result<Campaign, Illegal>;
        Campaign::tutorial: fn() -> Campaign;
        Campaign::challenge: fn(&Challenge) -> Campaign;
        Campaign::from_setup: fn(Setup) -> Result<Campaign, Illegal>;
        Campaign::name: fn(&Campaign) -> &str;
        Campaign::mode: fn(&Campaign) -> Mode;
        Campaign::difficulty: fn(&Campaign) -> Difficulty;
        Campaign::party: fn(&Campaign) -> &[HeroId];
        Campaign::xp: fn(&Campaign) -> i32;
        Campaign::hero: fn(&Campaign, HeroId) -> &HeroRecord;
        Campaign::game: fn(&Campaign) -> Option<&Game>;
        Campaign::apply: fn(&mut Campaign, Command) -> Result<Vec<Frame>, Illegal>;
        Campaign::study: fn(&mut Campaign, StudyCommand) -> Result<(), Illegal>;
        Campaign::last_replay: fn(&Campaign) -> Option<Replay>;
        Campaign::lesson: fn(&Campaign) -> Option<Lesson>;
        Campaign::next_quest: fn(&Campaign) -> Quest;
        Campaign::quests: fn(&Campaign) -> Vec<QuestStatus>;
        Campaign::victories: fn(&Campaign) -> usize;
        Campaign::deepest: fn(&Campaign) -> u16;
        Campaign::history: fn(&Campaign) -> &[PastAdventure];
        Campaign::spoils: fn(&Campaign) -> Option<Spoils>;
        Challenge::daily: fn(u32) -> Challenge;
        Challenge::seeded: fn(AdventureId, &str, Difficulty) -> Result<Challenge, Illegal>;
        Challenge::adventure: fn(&Challenge) -> AdventureId;
        Challenge::seed: fn(&Challenge) -> &str;
        Challenge::difficulty: fn(&Challenge) -> Difficulty;
        Challenge::day: fn(&Challenge) -> Option<u32>;
        Challenge::party: fn(&Challenge) -> Vec<HeroId>;
        HeroRecord::new: fn(HeroId) -> HeroRecord;
        HeroRecord::seasoned: fn(HeroId, AdventureId) -> HeroRecord;
        HeroRecord::id: fn(&HeroRecord) -> HeroId;
        HeroRecord::level: fn(&HeroRecord) -> u8;
        HeroRecord::points: fn(&HeroRecord) -> u16;
        HeroRecord::attribute: fn(&HeroRecord, Attribute) -> u8;
        HeroRecord::pack: fn(&HeroRecord) -> &[TreasureId];
        HeroRecord::readied: fn(&HeroRecord) -> &[PowerId];
        HeroRecord::stats: fn(&HeroRecord) -> Stats;
        HeroRecord::preview: fn(&HeroRecord, &Purchase) -> Result<Stats, Illegal>;
        HeroRecord::upgraded: fn(&HeroRecord, &Purchase) -> Result<HeroRecord, Illegal>;
        HeroRecord::refunded: fn(&HeroRecord) -> HeroRecord;
        HeroRecord::readying: fn(&HeroRecord, Vec<PowerId>) -> Result<HeroRecord, Illegal>;
        HeroRecord::items: fn(&HeroRecord) -> Vec<PackItem>;
        HeroRecord::could_use: fn(&HeroRecord, TreasureId) -> bool;
        HeroRecord::gift: fn(&HeroRecord, TreasureId) -> String;
        Purchase::with: fn(Purchase, Attribute) -> Purchase;
        Purchase::without: fn(Purchase, Attribute) -> Purchase;
        Purchase::count: fn(&Purchase, Attribute) -> u8;
        Purchase::cost: fn(&Purchase) -> u16;
    }
}

#[test]
fn games_and_views_keep_their_methods() {
    functions! {
        Setup::new: fn(Quest, Difficulty, u64, Vec<HeroRecord>) -> Setup;
        Game::new: fn(Setup) -> Result<Game, Illegal>;
        Game::view: fn(&Game) -> &View;
        Game::quest: fn(&Game) -> Quest;
        Game::prompt: fn(&Game) -> Prompt;
        Game::options: fn(&Game) -> &[Command];
        Game::can_undo: fn(&Game) -> bool;
        Game::log: fn(&Game) -> &[String];
        Game::apply: fn(&mut Game, Command) -> Result<Vec<Event>, Illegal>;
        Game::apply_watched: fn(&mut Game, Command) -> Result<Vec<Frame>, Illegal>;
        Game::replay: fn(&Game) -> Option<Replay>;
        Game::fingerprint: fn(&Game) -> u32;
        Replay::len: fn(&Replay) -> usize;
        Replay::is_empty: fn(&Replay) -> bool;
        Replay::command: fn(&Replay, usize) -> Option<Command>;
        Replay::game_at: fn(&Replay, usize) -> Game;
        Distances::at: fn(&Distances, Square) -> Option<i32>;
        View::active: fn(&View) -> HeroId;
        View::turn: fn(&View) -> u16;
        View::has_slain: fn(&View) -> bool;
        View::xp: fn(&View) -> i32;
        View::surges: fn(&View) -> i32;
        View::torch: fn(&View) -> i32;
        View::quest: fn(&View) -> Quest;
        View::theme: fn(&View) -> Theme;
        View::environment: fn(&View) -> Option<EncounterId>;
        View::outcome: fn(&View) -> Option<Outcome>;
        View::name_of: fn(&View, Figure) -> String;
        View::square_of: fn(&View, Figure) -> Option<Square>;
        View::heroes: fn(&View) -> Vec<HeroSheet>;
        View::hero: fn(&View, HeroId) -> Option<HeroSheet>;
        View::record: fn(&View, HeroId) -> Option<&HeroRecord>;
        View::monsters: fn(&View) -> Vec<MonsterSheet>;
        View::tiles: fn(&View) -> Vec<TileSheet>;
        View::features: fn(&View) -> Vec<FeatureSheet>;
        View::actions: fn(&View) -> Vec<ActionSheet>;
        View::operations: fn(&View) -> Vec<Command>;
        View::forecast: fn(&View, Command) -> Vec<Forecast>;
        View::forecast_encounter: fn(&View, EncounterId, Option<u8>) -> Vec<Forecast>;
        View::objective: fn(&View) -> Progress;
        View::objective_squares: fn(&View) -> Vec<Square>;
        View::tally: fn(&View) -> Tally;
        View::score: fn(&View) -> i32;
        View::modifiers: fn(&View, Figure, Stat) -> Vec<Modifier>;
        View::card_face: fn(&View, HeroId, u8) -> Stats;
        View::intent: fn(&View, u16) -> Option<Intent>;
        View::in_range: fn(&View, Square, Square, i32) -> bool;
        View::steps_left: fn(&View) -> i32;
        View::has_action: fn(&View) -> bool;
        View::reach: fn(&View) -> Vec<Reach>;
        View::path_to: fn(&View, Square) -> Vec<Square>;
        View::distances: fn(&View, &[Square]) -> Distances;
        View::toward: fn(&View, Square) -> Option<Square>;
        View::edge_squares: fn(&View) -> Vec<Square>;
        View::suppose_at: fn(&mut View, Square) -> ();
        View::narrate: fn(&View, &Event) -> Option<String>;
        View::explain: fn(&View, Command) -> Vec<String>;
        View::explain_encounter: fn(&View, EncounterId, Option<u8>) -> Vec<String>;
        View::explain_menace: fn(&View, MonsterId) -> Option<String>;
        View::gift: fn(&View, HeroId, TreasureId) -> String;
        RandomPlayer::new: fn(u64) -> RandomPlayer;
        RandomPlayer::choose: fn(&mut RandomPlayer, &[Command]) -> Option<Command>;
        hint: fn(&View, &Prompt, &[Command]) -> Option<Hint>;
    }
}

#[test]
fn a_program_that_knows_only_this_api_can_play_save_and_replay() -> Result<(), Box<dyn Error>> {
    let party: Vec<HeroId> = HeroId::all().take(2).collect();
    let mut campaign = Campaign::new(7, &party, Difficulty::Easy)?;
    campaign.study(StudyCommand::Begin(campaign.next_quest()))?;
    while let Some(advice) =
        campaign.game().and_then(|game| hint(game.view(), &game.prompt(), game.options()))
    {
        campaign.apply(advice.command)?;
    }
    let file = serde_json::to_value(campaign.save())?;
    assert!(Campaign::load(|| &file)? == campaign);
    assert!(serde_json::from_value::<Campaign>(serde_json::to_value(&campaign)?)?.party() == party);

    let game = campaign.game().ok_or("no game")?;
    assert!(serde_json::from_value::<View>(serde_json::to_value(game.view())?)? == *game.view());
    let file = serde_json::to_value(game.replay().ok_or("no replay")?.save())?;
    let replay = Replay::load(|| &file)?;
    assert_eq!(replay.game_at(replay.len()).fingerprint(), game.fingerprint());

    campaign.study(StudyCommand::Conclude)?;
    campaign.study(StudyCommand::Begin(campaign.next_quest()))?;
    Ok(())
}
