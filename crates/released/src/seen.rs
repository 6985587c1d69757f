//! The values that a player sees, as lines of text. The records hold these lines, so their form never changes.

use emberdeep_rules::{
    Action, Attribute, Command, ConditionId, Edge, Edition, Event, Figure, Game, HeroId,
    HeroRecord, HeroSheet, Mode, MonsterSheet, Outcome, PastAdventure, Playthrough, Prompt, Quest,
    Square, Stats, TileSheet, View,
};

pub fn command(command: Command) -> String {
    match command {
        Command::Move(to) => format!("move {}", square(to)),
        Command::Act(Action::Attack, target) => format!("attack {}", figure(target)),
        Command::Act(Action::Power(id), target) => format!("power {} {}", id.key(), figure(target)),
        Command::Act(Action::Item(id), target) => format!("item {} {}", id.key(), figure(target)),
        Command::Twice(..) => format!("twice {}", self::command(command.plain())),
        Command::Operate(at) => format!("operate {}", square(at)),
        Command::EndTurn => "end".into(),
        Command::Explore(side) => format!("explore {}", side.name()),
        Command::Cancel => "cancel".into(),
        Command::Face => "face".into(),
        Command::Choose(choice) => format!("choose {choice}"),
        Command::Give(hero) => format!("give {}", hero.key()),
        Command::Leave => "leave".into(),
        Command::Discard(slot) => format!("discard {slot}"),
        Command::Continue => "continue".into(),
        Command::Undo => "undo".into(),
        Command::Retreat => "retreat".into(),
        Command::Shove(serial) => format!("shove #{serial}"),
        Command::March(to) => format!("march {}", square(to)),
        Command::Sell => "sell".into(),
        Command::Pick(choice, hero) => format!("pick {choice} {}", hero.key()),
        Command::Exchange(hero, slot) => format!("exchange {} {slot}", hero.key()),
    }
}

/// A roll of the die, or a card turned up.
pub fn revealed(event: &Event) -> Option<String> {
    Some(match *event {
        Event::Attacked { attacker, target, roll, bonus, ac, hit, .. } => {
            let (attacker, target) = (figure(attacker), figure(target));
            format!("{attacker} attacks {target}: {roll}{bonus:+} against {ac}, {hit}")
        }
        Event::Checked { hero, attribute, roll, bonus, difficulty, passed, .. } => {
            let (hero, attribute) = (hero.key(), attribute.key());
            format!("{hero} checks {attribute}: {roll}{bonus:+} against {difficulty}, {passed}")
        }
        Event::EncounterDrawn { encounter } => format!("encounter {}", encounter.key()),
        Event::TreasureDrawn { card } => format!("treasure {}", card.key()),
        Event::TileLaid { tile, origin } => format!("tile {} {}", tile.key(), square(origin)),
        _ => return None,
    })
}

/// All that one command can change.
pub fn table(game: &Game) -> Vec<String> {
    let view = game.view();
    let mut options: Vec<String> = game.options().iter().copied().map(command).collect();
    options.sort();
    let features = view.sheets().features().into_iter();
    let mut lines = vec![
        format!("prompt {}", prompt(&game.prompt())),
        format!("options {}; undo {}", options.join("; "), game.can_undo()),
        counters(view),
        format!(
            "features {}",
            list(features.map(|it| format!("{} {}", it.id.key(), square(it.square))))
        ),
    ];
    lines.extend(view.sheets().heroes().iter().map(|it| hero(it, view.record(it.id))));
    lines.extend(view.sheets().monsters().iter().map(monster));
    lines
}

/// All that a campaign holds, with its adventure if one is under way.
pub fn holdings(playthrough: &Playthrough) -> Vec<String> {
    let mode = match playthrough.mode() {
        Mode::Campaign => "campaign".into(),
        Mode::Tutorial => "tutorial".into(),
        Mode::Seeded(it) => format!("challenge {} day {:?}", it.seed(), it.day()),
    };
    let won = playthrough.quests().into_iter().filter(|status| status.won);
    let mut lines = vec![
        format!("{mode} named {} on {}", playthrough.name(), playthrough.difficulty().key()),
        format!("party {} xp {}", party(playthrough.party()), playthrough.xp()),
        format!("won {} deepest {}", list(won.map(|it| quest(it.quest))), playthrough.deepest()),
        format!("next {}", quest(playthrough.next_quest())),
    ];
    lines.extend(Edition::FIRST.heroes().map(|id| record(playthrough.hero(id))));
    lines.extend(playthrough.history().iter().map(past));
    if let Some(replay) = playthrough.last_replay() {
        let end = replay.game_at(replay.len());
        lines.push(format!("last replay of {} commands: {}", replay.len(), counters(end.view())));
    }
    if let Some(game) = playthrough.game() {
        lines.push(format!("playing {}", quest(game.quest())));
        lines.extend(game.view().sheets().tiles().iter().map(tile));
        lines.extend(table(game));
    }
    lines
}

pub fn prompt(prompt: &Prompt) -> String {
    match prompt {
        Prompt::Turn(hero) => format!("turn {}", hero.key()),
        Prompt::Edge { hero, sides } => {
            format!("edge {} {}", hero.key(), list(sides.iter().map(|side| side.name())))
        }
        Prompt::Cancel { hero, encounter, blocks_level_up } => {
            format!("cancel {} {} {blocks_level_up}", hero.key(), encounter.key())
        }
        Prompt::Choice { hero, card, choices } => {
            format!("choice {} {} of {choices}", hero.key(), card.key())
        }
        Prompt::Treasure { card, .. } => format!("treasure {}", card.key()),
        Prompt::Discard { hero, card } => format!("discard {} {}", hero.key(), card.key()),
        Prompt::LevelUp { hero, before, after, xp } => {
            format!("level-up {} xp {xp} from {} to {}", hero.key(), stats(before), stats(after))
        }
        Prompt::Over(ending) => format!("over {}", outcome(*ending)),
        Prompt::Encounter { hero, encounter, choices, can_cancel, .. } => {
            format!("encounter {} {} of {} {can_cancel}", hero.key(), encounter.key(), choices)
        }
        Prompt::Hoard { cards, .. } => {
            format!("hoard {}", list(cards.iter().map(|card| card.key())))
        }
    }
}

pub fn quest(quest: Quest) -> String {
    match quest {
        Quest::Adventure(adventure) => adventure.key().into(),
        Quest::Descent(depth) => format!("descent-{depth}"),
    }
}

fn counters(view: &View) -> String {
    let (goal, tally) = (view.words().objective(), view.tally());
    let numbers = [
        ("turn", view.turn().into()),
        ("xp", view.xp()),
        ("surges", view.surges()),
        ("torch", view.torch()),
        ("score", view.score()),
        ("goal", goal.done),
        ("of", goal.of),
        ("kills", tally.kills.into()),
        ("tiles", tally.tiles.into()),
        ("treasures", tally.treasures.into()),
    ];
    let environment = view.environment().map_or("none", |card| card.key());
    format!("{} environment {environment}", named(&numbers))
}

fn hero(hero: &HeroSheet, record: Option<&HeroRecord>) -> String {
    let numbers = [("level", hero.level.into()), ("health", hero.health), ("mana", hero.mana)];
    let star = |slot| if record.is_some_and(|it| it.is_reckoned(slot)) { "*" } else { "" };
    let cards = record.map_or(&[][..], HeroRecord::pack);
    let pack = cards.iter().enumerate().map(|(slot, card)| format!("{}{}", card.key(), star(slot)));
    format!(
        "{} at {} {} {} conditions {} pack {}",
        hero.id.key(),
        square(hero.square),
        named(&numbers),
        stats(&hero.stats),
        conditions(&hero.conditions),
        list(pack),
    )
}

fn monster(monster: &MonsterSheet) -> String {
    let numbers = [
        ("health", monster.health),
        ("of", monster.max_health),
        ("ac", monster.ac),
        ("attack", monster.attack_bonus),
        ("damage", monster.damage),
        ("speed", monster.speed),
        ("xp", monster.xp),
    ];
    format!(
        "#{} {} at {} {} conditions {} owner {} enraged {}",
        monster.serial,
        monster.kind.key(),
        square(monster.square),
        named(&numbers),
        conditions(&monster.conditions),
        monster.owner.map_or("none", HeroId::key),
        monster.enraged,
    )
}

fn record(hero: &HeroRecord) -> String {
    format!(
        "{} level {} points {} attributes {} {} readied {} pack {}",
        hero.id().key(),
        hero.level(),
        hero.points(),
        list(Attribute::all().map(|it| format!("{} {}", it.key(), hero.attribute(it)))),
        stats(&hero.stats()),
        list(hero.readied().iter().map(|power| power.key())),
        list(hero.pack().iter().map(|card| card.key())),
    )
}

fn stats(stats: &Stats) -> String {
    named(&[
        ("max-health", stats.max_health),
        ("max-mana", stats.max_mana),
        ("ac", stats.ac),
        ("attack", stats.attack_bonus),
        ("damage", stats.damage),
        ("surge", stats.surge_value),
        ("speed", stats.speed),
        ("health-halves", stats.health_regen.0),
        ("mana-halves", stats.mana_regen.0),
    ])
}

fn past(past: &PastAdventure) -> String {
    format!(
        "past {} on {} {} by {} {}",
        quest(past.quest),
        past.difficulty.key(),
        outcome(past.outcome),
        party(&past.party),
        named(&[("turns", past.turns.into()), ("kills", past.kills.into()), ("score", past.score)]),
    )
}

fn tile(tile: &TileSheet) -> String {
    let floor: String =
        tile.floor.iter().map(|&is_floor| if is_floor { '.' } else { '#' }).collect();
    let sides = tile.sides.map(|side| match side {
        Edge::Wall => "wall",
        Edge::Open => "open",
        Edge::Unexplored => "unexplored",
    });
    format!(
        "tile {} {} {floor} {} goal {}",
        tile.id.key(),
        square(tile.origin),
        list(sides),
        tile.is_goal
    )
}

fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Victory => "victory",
        // The first two releases did not tell them apart.
        Outcome::Defeat | Outcome::Retreat => "defeat",
    }
}

fn figure(figure: Figure) -> String {
    match figure {
        Figure::Hero(hero) => hero.key().into(),
        Figure::Monster(serial) => format!("#{serial}"),
    }
}

pub(crate) fn square(square: Square) -> String {
    format!("{},{}", square.x, square.y)
}

fn party(heroes: &[HeroId]) -> String {
    list(heroes.iter().map(|hero| hero.key()))
}

fn conditions(conditions: &[ConditionId]) -> String {
    list(conditions.iter().map(|condition| condition.key()))
}

pub(crate) fn named(numbers: &[(&str, i32)]) -> String {
    numbers.iter().map(|(name, number)| format!("{name} {number}")).collect::<Vec<_>>().join(" ")
}

pub(crate) fn list(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    format!("[{}]", items.into_iter().map(Into::into).collect::<Vec<String>>().join(", "))
}
