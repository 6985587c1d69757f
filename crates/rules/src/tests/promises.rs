//! What is shown is what happens: each test plays what was offered, and compares.

use super::kit::*;
use crate::content::effect::Effect;
use crate::engine::{State, Step};
use crate::preview::{Entry, When};
use crate::setup::Menace;
use crate::view::Chances;

/// Plays on with these dice until the step is next, or the players are asked something.
fn play_to(state: &mut State, stop: Option<Step>, faces: &[u8]) -> Vec<Event> {
    let mut events = Vec::new();
    state.secrets.fix_rolls(faces);
    while let Some(&step) = state.stack.last().filter(|&&step| Some(step) != stop) {
        match step {
            Step::LevelCheck { .. } | Step::Hoard(_) => _ = state.stack.pop(),
            _ if state.view.offers().waits_on(step) || state.view.outcome.is_some() => break,
            _ => state.engine(&mut |event, _| events.push(event)).advance(),
        }
    }
    events
}

/// The events of a command, short of treasure, rest and the monsters' turns.
fn deed(game: &Game, command: Command, faces: &[u8]) -> Vec<Event> {
    let mut state = game.state.clone();
    state.engine(&mut |_, _| {}).begin(command);
    play_to(&mut state, Some(Step::Settle), faces)
}

/// The rolls' odds and the changes to health and conditions, as a forecast would put them.
fn facts(events: &[Event]) -> Vec<(Figure, Option<u8>, Option<Prospect>)> {
    let odds = |bonus, needed| 5 * (1..=20).filter(|roll| roll + bonus >= needed).count() as u8;
    let fact = |(place, event): (usize, &Event)| {
        let is_a_hits = place > 0 && matches!(events[place - 1], Event::Attacked { hit: true, .. });
        let (figure, result) = match *event {
            Event::Attacked { target, bonus, ac, roll, hit, .. } => {
                let damage = match events.get(place + 1) {
                    Some(&Event::Damaged { amount, .. }) if hit && roll < 20 => Some(amount),
                    _ => None,
                };
                return Some((target, Some(odds(bonus, ac).max(5)), damage.map(Prospect::Hit)));
            }
            Event::Checked { hero, attribute, bonus, difficulty, other_die, .. } => {
                let faces = u64::from(odds(bonus, difficulty) / 5);
                let chances = Chances { faces, has_two_dice: other_die.is_some() };
                let odds = Some(chances.percent() as u8);
                return Some((Figure::Hero(hero), odds, Some(Prospect::Pass(attribute))));
            }
            Event::Damaged { figure, amount, .. } if !is_a_hits => {
                (figure, Prospect::Damage(amount))
            }
            Event::Healed { figure, amount } => (figure, Prospect::Heal(amount)),
            Event::ConditionGained { figure, condition, .. } => (figure, Prospect::Gain(condition)),
            Event::Defeated { figure } => (figure, Prospect::Defeat),
            _ => return None,
        };
        Some((figure, None, Some(result)))
    };
    events.iter().enumerate().filter_map(fact).collect()
}

fn is_fact(result: Prospect) -> bool {
    matches!(result, Prospect::Damage(_) | Prospect::Heal(_) | Prospect::Gain(_) | Prospect::Defeat)
}

fn damage_to(figure: Figure, events: &[Event]) -> i32 {
    let damage = |event: &Event| match *event {
        Event::Damaged { figure: hurt, amount, .. } if hurt == figure => amount,
        _ => 0,
    };
    events.iter().map(damage).sum()
}

fn any_faces(dice: &mut Dice) -> Vec<u8> {
    (0..60).map(|_| dice.d20()).collect()
}

/// Every deed on offer in some seeded games, and a fifth of the moves.
fn each_play(games: u64, mut check: impl FnMut(&Game, Command, &mut Dice)) {
    at_every_step(games, |_, game, dice| {
        for &command in game.options() {
            match command {
                Command::Move(square) if (square.x + square.y) % 5 != 0 => {}
                Command::Move(_) | Command::Act(..) | Command::Operate(_) | Command::Shove(_) => {
                    check(game, command, dice);
                }
                _ => {}
            }
        }
    });
}

#[test]
fn all_that_a_play_does_was_forecast_and_all_that_was_certain_happens() {
    let (mut compared, mut certain, mut twenties) = (0, 0, 0);
    each_play(160, |game, command, dice| {
        let (forecasts, events) =
            (game.view().preview().forecast(command), deed(game, command, &any_faces(dice)));
        let facts = facts(&events);
        for &(target, odds, result) in facts.iter().filter(|it| game.view().body(it.0).is_some()) {
            let is_it = |it: &Forecast| {
                it.target == target
                    && odds.is_none_or(|odds| odds == it.percent)
                    && result.is_none_or(|result| result == it.result)
            };
            assert!(forecasts.iter().any(is_it), "{command:?}: {result:?} is not in {forecasts:?}");
            compared += 1;
        }
        for it in forecasts.iter().filter(|it| it.percent == 100 && is_fact(it.result)) {
            assert!(facts.contains(&(it.target, None, Some(it.result))), "{command:?}: {it:?}");
            certain += 1;
        }
        twenties +=
            events.iter().filter(|it| matches!(it, Event::Attacked { roll: 20, .. })).count();
    });
    assert!(
        compared > 5000 && certain > 500 && twenties > 100,
        "{compared}, {certain}, {twenties}"
    );
}

#[test]
fn each_thing_comes_on_just_the_faces_of_the_die_that_its_preview_says() {
    let mut seen = [0; 4];
    each_play(160, |game, command, _| {
        let entries = game.view().preview().entries(game.view().preview().trial_of(command));
        let [roll] = entries.iter().filter(|it| it.roll.is_some()).collect::<Vec<_>>()[..] else {
            return;
        };
        let plays: Vec<Vec<Event>> = (1..=20).map(|face| deed(game, command, &[face])).collect();
        // One face does not decide a check that a knack gives two dice.
        if plays[0].iter().any(|it| matches!(it, Event::Checked { other_die: Some(_), .. })) {
            return;
        }
        let least = 21 - roll.forecast.percent / 5;
        for Entry { forecast, when, .. } in &entries {
            let happens = |face: &u8| {
                let events = &plays[usize::from(*face) - 1];
                match (forecast.result, roll.forecast.result) {
                    (Prospect::Critical(more), Prospect::Hit(plain)) => events.iter().any(
                        |it| matches!(*it, Event::Damaged { amount, .. } if *face == 20 && amount == plain + more),
                    ),
                    (result, _) => facts(events).contains(&(forecast.target, None, Some(result))),
                }
            };
            let has_twin = entries.iter().filter(|it| {
                (it.forecast.target, it.forecast.result) == (forecast.target, forecast.result)
            });
            let is_told =
                is_fact(forecast.result) || matches!(forecast.result, Prospect::Critical(_));
            if !is_told || has_twin.count() > 1 {
                continue;
            }
            let faces: Vec<u8> = (1..=20).filter(happens).collect();
            assert_eq!(5 * faces.len(), usize::from(forecast.percent), "{command:?}: {forecast:?}");
            let (kind, is_true) = match when {
                When::Success(_) => {
                    (0, faces[0] == least && faces.len() >= usize::from(20 - least))
                }
                When::Failure(_) => (1, faces.iter().copied().eq(1..least)),
                When::Natural20(_) => (2, faces == [20]),
                When::Always | When::Sometimes => (3, true),
            };
            assert!(is_true, "{command:?}: {forecast:?} is {when:?}, but comes on {faces:?}");
            seen[kind] += 1;
        }
    });
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn a_monster_is_driven_to_where_its_arrow_points() {
    let mut pushed = 0;
    each_play(160, |game, command, _| {
        let events = deed(game, command, &[19; 30]);
        let fails = |it: &Event| {
            matches!(it, Event::Attacked { hit: false, .. } | Event::Checked { passed: false, .. })
        };
        let pushes = game.view().preview().pushes(command);
        for event in events.iter().filter(|_| !events.iter().any(fails)) {
            if let Event::Moved { figure: figure @ Figure::Monster(_), path, .. } = event
                && let Some(from) = game.view().square_of(*figure)
            {
                let push = pushes.iter().find(|push| push.from == from);
                assert_eq!(push.map(|push| push.stop), path.last().copied(), "{command:?}");
                pushed += 1;
            }
        }
    });
    assert!(pushed > 100, "{pushed}");
}

fn gist(scene: &Scene, action: Action) -> String {
    let gist = scene.view().words().gist(Command::Act(action, scene.figure(A))).unwrap();
    gist.split_once("% · ").unwrap().1.into()
}

#[test]
fn a_line_keeps_a_hit_a_miss_and_a_natural_20_apart() {
    let mut scene = Scene::in_edition(SECOND, Hero::TARAK, "H.A..");
    scene.edit_hero(H, |hero| {
        (hero.record.level, hero.record.talents) = (2, vec![Power::UNSPORTING])
    });
    let knife = Action::Power(Power::THROWN_KNIFE);
    let line = "1 damage · Slowed · miss: Exposed, Weakened · on a 20: +1 damage";
    assert_eq!(gist(&scene, knife), line);
    let line = gist(scene.kind(A, Monster::CAVE_RAT).hp(A, 2), knife);
    assert!(line.ends_with("on a 20: +1 damage, kills, Hidden"), "{line}");

    let mut scene = Scene::in_edition(SECOND, Hero::HASKAN, "H.A..");
    let dart = gist(scene.kind(A, Monster::CAVE_RAT).hp(A, 1), Action::Power(Power::FORCE_DART));
    assert!(dart.ends_with(" damage · either way: kills · miss: 1 damage"), "{dart}");
}

#[test]
fn the_odds_tell_of_a_level_that_a_natural_20_would_earn() {
    let promises = |scene: &mut Scene| {
        let lines = scene.view().words().explain(Command::Act(Action::Attack, scene.figure(A)));
        let levels = matches!(scene.rolls(&[20]).attack(A).game.prompt(), Prompt::LevelUp { .. });
        assert_eq!(lines.iter().any(|line| line.contains("to level 2")), levels);
        levels
    };
    assert!(promises(Scene::new("HA").xp(5)));
    assert!(promises(Scene::new("HA").xp(4).hp(A, 1)));
    assert!(!promises(Scene::new("HA").xp(4)));
    assert!(!promises(Scene::new("HA").xp(5).edit_hero(H, |hero| hero.record.level = 2)));
}

#[test]
fn the_last_blow_at_a_crowd_has_the_same_odds_as_the_first() {
    let mut scene = Scene::in_edition(SECOND, Hero::HASKAN, "H...A");
    scene.edit_hero(H, |hero| hero.record.level = 2);
    scene.edit(|view| {
        let middle = view.monsters[0].clone();
        for step in crate::grid::STEPS {
            let mut monster = middle.clone();
            view.last_serial += 1;
            (monster.serial, monster.body.square) =
                (view.last_serial, middle.body.square.offset(step));
            view.monsters.push(monster);
        }
    });
    let command = Command::Act(Action::Power(Power::EMBERBALL), scene.figure(A));
    let forecasts = scene.view().preview().forecast(command);
    let fate = |serial| -> Vec<_> {
        let own = forecasts.iter().filter(|it| it.target == Figure::Monster(serial));
        own.map(|it| (it.result, it.percent, it.share)).collect()
    };
    assert_eq!(fate(1).len(), 3, "a hit, a natural 20 and a miss");
    assert!((2..=9).all(|serial| fate(serial) == fate(1)), "{forecasts:?}");
    assert!(scene.view().words().gist(command).unwrap().contains("9 attacks"));
}

fn is_foretold(harms: &[Harm], figure: Figure, dealt: i32) -> bool {
    match harms.iter().find(|it| it.figure == figure) {
        Some(harm) => (harm.least..=harm.most).contains(&dealt) || dealt == 0 && harm.percent < 100,
        None => dealt == 0,
    }
}

/// Whatever is dealt lies within what was shown. Returns the health lost, and that foretold, in hundredths.
fn compare(view: &View, harms: &[Harm], figure: Figure, events: &[Event]) -> (i32, i32) {
    let (dealt, harm) = (damage_to(figure, events), harms.iter().find(|it| it.figure == figure));
    assert!(
        is_foretold(harms, figure, dealt),
        "{figure:?} took {dealt}, against {harms:?}: {events:?}"
    );
    (100 * dealt.min(view.health(figure)), harm.map_or(0, |harm| harm.mean))
}

fn assert_close((lost, foretold): (i32, i32)) {
    assert!(lost > 100_000 && (lost - foretold).abs() < lost / 20, "{lost} against {foretold}");
}

#[test]
fn a_monsters_plan_names_all_whom_it_then_hurts_and_by_how_much() {
    let (mut sums, mut crowds) = ((0, 0), 0);
    at_every_step(120, |_, game, dice| {
        let view = game.view();
        for monster in view.monsters.iter().filter(|_| game.turn().is_some()) {
            let Some(intent) = view.words().intent(monster.serial) else { continue };
            let mut state = game.state.clone();
            state.stack.push(Step::MonsterStarts(monster.serial));
            if let Some(mark) = &mut state.view.monster_mut(monster.serial).unwrap().mark {
                mark.due = if monster.owner.is_some() { view.turn() } else { mark.due };
            }
            let events = play_to(&mut state, Some(Step::HeroPhase), &any_faces(dice));
            let walk = events
                .iter()
                .take_while(|it| !matches!(it, Event::Used { .. } | Event::MarkLanded { .. }));
            let end = walk.filter_map(|event| match event {
                Event::Moved { path, forced: false, .. } => path.last().copied(),
                _ => None,
            });
            assert_eq!(end.last().unwrap_or(monster.body.square), intent.to);
            if intent.marks {
                let mark = state.view.marks().into_iter().find(|it| it.maker == monster.serial);
                // A hero whom it walks up to may strike it down.
                let Some(mark) = mark else {
                    assert!(events.iter().any(|it| matches!(it, Event::Marked { .. })));
                    continue;
                };
                for hero in view.standing_heroes() {
                    let is_caught = mark.squares.contains(&state.view.square_of(hero).unwrap());
                    let dealt = i32::from(is_caught) * state.view.blow_to(&mark, hero);
                    let is_shown = is_foretold(&intent.victims, hero, dealt);
                    assert!(
                        is_shown,
                        "{hero:?} would take {dealt}, against {intent:?}: {events:?}"
                    );
                }
                continue;
            }
            for hero in view.standing_heroes() {
                let (lost, foretold) = compare(view, &intent.victims, hero, &events);
                sums = (sums.0 + lost, sums.1 + foretold);
                assert!(
                    lost == 0 || intent.text.contains(&view.words().name_of(hero)),
                    "{}",
                    intent.text
                );
            }
            for (_, odds, result) in facts(&events).into_iter().filter(|it| it.0.is_hero()) {
                if let (Some(odds), Some(Prospect::Hit(damage))) = (odds, result) {
                    let blow = format!("{odds}% for {damage} damage");
                    assert!(intent.text.contains(&blow), "{blow} is not in {}", intent.text);
                }
            }
            crowds += usize::from(intent.victims.len() > 1);
        }
    });
    assert_close(sums);
    assert!(crowds > 20, "{crowds}");
}

#[test]
fn a_puffcaps_plan_names_everyone_beside_it() {
    let mut scene = Scene::in_edition(SECOND, Hero::QUINN, "PHA");
    let intent = scene.kind(A, Monster::PUFFCAP).view().words().intent(1).unwrap();
    let victims: Vec<_> = intent.victims.iter().map(|it| (it.figure, it.amount())).collect();
    assert_eq!(victims, [(scene.figure(H), "2".into()), (scene.figure(P), "2".into())]);
    assert!(intent.text.starts_with("Spore puff on Quinn") && intent.text.contains("Tarak"));
}

#[test]
fn the_heroes_lose_at_the_end_of_a_turn_what_was_foretold() {
    let mut sums = (0, 0);
    at_every_step(120, |_, game, dice| {
        if game.turn().is_none() {
            return;
        }
        let (view, mut state) = (game.view(), game.state.clone());
        state.stack.retain(|step| !step.draws());
        state.engine(&mut |_, _| {}).begin(Command::EndTurn);
        let events = play_to(&mut state, None, &any_faces(dice));
        // Which monster or treasure will turn up is a secret.
        if !events
            .iter()
            .any(|it| matches!(it, Event::Spawned { .. } | Event::TreasureDrawn { .. }))
        {
            let losses = view.preview().losses();
            for hero in view.standing_heroes() {
                let (lost, foretold) = compare(view, &losses, hero, &events);
                sums = (sums.0 + lost, sums.1 + foretold);
            }
        }
    });
    assert_close(sums);
}

#[test]
fn an_encounter_does_what_its_stakes_said() {
    let mut compared = 0;
    at_every_step(250, |_, game, dice| {
        let (Prompt::Encounter { encounter, .. }
        | Prompt::Choice { card: Card::Encounter(encounter), .. }) = game.prompt()
        else {
            return;
        };
        for &command in game.options().iter().filter(|&&it| it != Command::Cancel) {
            let choice = if let Command::Choose(choice) = command { Some(choice) } else { None };
            let (view, events) = (game.view(), deed(game, command, &any_faces(dice)));
            let stakes = view.words().stakes(encounter, choice);
            let is_before = |it: &&Event| {
                !matches!(it, Event::Spawned { .. } | Event::Used { card: Card::Monster(_), .. })
            };
            let own: Vec<Event> = events.iter().take_while(is_before).cloned().collect();
            for (figure, _, result) in facts(&own).into_iter().take(1) {
                let Some(Prospect::Damage(amount)) = result else { continue };
                let tells = |line: &String| {
                    line.contains(&view.words().name_of(figure)) && line.contains(" damage")
                };
                assert!(stakes.iter().any(tells), "{encounter:?}: {amount} is not in {stakes:?}");
                compared += 1;
            }
        }
    });
    assert!(compared > 30, "{compared}");
}

#[test]
fn whatever_is_spent_for_nothing_says_so_first() {
    let mut scene = Scene::in_edition(SECOND, Hero::QUINN, "H*");
    let pray = Command::Operate(scene.feature(Feature::SHRINE).mark());
    assert_eq!(scene.view().words().gist(pray).unwrap(), "Would do no good now");
    assert!(
        scene
            .hp(H, 1)
            .view()
            .words()
            .gist(pray)
            .unwrap()
            .ends_with("% Focus · heals 3 · fail: heals 1")
    );

    let mut wasted = 0;
    each_play(160, |game, command, _| {
        if matches!(command, Command::Act(..) | Command::Operate(_)) {
            let is_good = |event: &Event| match event {
                Event::Damaged { figure, .. } | Event::Defeated { figure } => !figure.is_hero(),
                Event::ConditionLost { condition, .. } => condition.is_harmful(),
                Event::Used { .. } | Event::Checked { .. } => false,
                _ => true,
            };
            let does_good =
                [1, 20].iter().any(|&face| deed(game, command, &[face; 20]).iter().any(is_good));
            let finds = game
                .view()
                .preview()
                .forecast(command)
                .iter()
                .any(|it| it.result == Prospect::Treasure);
            assert_eq!(
                game.view().preview().is_wasted(command),
                !does_good && !finds,
                "{command:?}"
            );
            wasted += usize::from(!does_good && !finds);
        }
    });
    assert!(wasted > 0);
}

#[test]
fn a_power_costs_what_its_text_says() {
    let mut changed = 0;
    each_play(160, |game, command, _| {
        let Command::Act(Action::Power(power), _) = command else { return };
        let (view, mut state) = (game.view(), game.state.clone());
        state.engine(&mut |_, _| {}).begin(command);
        let mana = |view: &View| view.member(view.active()).unwrap().mana;
        let (paid, text) =
            (mana(view) - mana(&state.view), view.words().rules_of(Card::Power(power)));
        let cost = match paid {
            0 if power.is_joint() => format!("{} XP", view.xp() - state.view.xp()),
            0 => "No mana".into(),
            _ => format!("{paid} mana"),
        };
        assert!(text.starts_with(&cost) || mana(&state.view) == 0, "{cost}: {text}");
        changed += usize::from(text.contains("usually"));
    });
    assert!(changed > 0);
}

/// The sum of the numbers that stand before these words.
fn amounts(text: &str, words: &str) -> i32 {
    let before = text.match_indices(words).filter_map(|(at, _)| text[..at].rsplit(' ').next());
    before.map(|number| number.replace('−', "-").parse::<i32>().unwrap_or(0)).sum()
}

#[test]
fn a_monsters_card_and_its_note_add_up_to_what_it_deals() {
    let mut marks = 0;
    for (kind, menace, handicap) in
        SECOND.monsters.iter().flat_map(|&it| [(it, -4, -1), (it, 25, 1)])
    {
        let mut scene = Scene::in_edition(SECOND, Hero::VISTRA, "HA");
        let mut view = scene.kind(A, kind).view().clone();
        (view.menace, view.handicap.marks) = (Menace(menace, SECOND), handicap);
        view.monsters[0].body.health = view.monsters[0].max_health;
        let (card, note) = (
            view.words().rules_of(Card::Monster(kind)),
            view.words().explain_menace(kind).unwrap(),
        );
        let (sheet, row) = (view.sheets().monsters().remove(0), kind.row(SECOND));
        assert_eq!(row.ac + amounts(&note, " AC"), sheet.ac, "{note}");
        assert_eq!(row.attack + amounts(&note, " to attack"), sheet.attack_bonus, "{note}");
        assert_eq!(row.damage + amounts(&note, " damage"), sheet.damage, "{note}");
        if let Some((first, _)) = card.split_once(" a round later") {
            let printed = amounts(first.rsplit(", for").next().unwrap(), " damage");
            let besides = amounts(&note, " more") - amounts(&note, " less");
            let dealt = view.mark_damage(&view.monsters[0]);
            assert_eq!(printed + amounts(&note, " damage") + besides, dealt, "{card} {note}");
            marks += 1;
        }
    }
    assert!(marks > 20, "{marks}");
}

#[test]
fn dread_draws_an_encounter_just_when_its_reading_says() {
    let (mut drawn, mut waited) = (0, 0);
    at_every_step(160, |_, game, _| {
        let Some((_, limit)) = game.view().dread().filter(|_| game.turn().is_some()) else {
            return;
        };
        for level in [limit - 1, limit] {
            let mut state = game.state.clone();
            state.view.dread = level;
            let reading = state.view.words().dread_reading().unwrap();
            state.stack.retain(|&step| !matches!(step, Step::EndHeroPhase | Step::MonsterPhase));
            state.engine(&mut |_, _| {}).begin(Command::EndTurn);
            play_to(&mut state, Some(Step::Dread), &[]);
            if state.stack.last() == Some(&Step::Dread) && state.view.dread == level {
                let mut draws = false;
                state
                    .engine(&mut |event, _| draws |= matches!(event, Event::EncounterDrawn { .. }))
                    .advance();
                assert_eq!(draws, reading.ends_with("if the turn ends"), "{reading}");
                drawn += usize::from(draws);
                waited += usize::from(reading.ends_with("would rise"));
            }
        }
    });
    assert!(drawn > 100 && waited > 100, "{drawn}, {waited}");
}

#[test]
fn only_those_who_can_still_level_are_said_to() {
    let mut scene = Scene::new("HP");
    assert!(scene.view().words().xp_rule().contains("Quinn and Tarak can each reach level 2"));
    scene.edit_hero(H, |hero| hero.record.level = 2);
    assert!(scene.view().words().xp_rule().contains(" Tarak can reach level 2"));
    scene.edit_hero(P, |hero| hero.record.level = 2);
    assert!(!scene.view().words().xp_rule().contains("level"));
}

#[test]
fn a_cards_text_names_every_condition_monster_and_thing_that_it_brings() {
    for (edition, card) in Edition::all().flat_map(|it| Card::all().map(move |card| (it, card))) {
        let mut texts = vec![card.rules(edition).join(" ")];
        if let Card::Treasure(card) = card {
            texts.push(card.description(edition));
        }
        for effect in card.effects(edition) {
            let words = match *effect {
                Effect::Give(condition) => condition.name().into(),
                Effect::Spawn(Some(kind)) => kind.name().into(),
                Effect::Place(thing) | Effect::Scatter(thing) => thing.name().into(),
                Effect::Check { attribute, difficulty, .. } => {
                    format!("{} check against {difficulty}", attribute.name())
                }
                Effect::Damage(amount) => format!("{amount} damage"),
                Effect::Heal(amount) => format!("{amount} HP"),
                Effect::Mana(amount) => format!("{} mana", amount.abs()),
                Effect::Dread(_) => "Dread".into(),
                _ => continue,
            };
            assert!(texts.iter().all(|text| text.contains(&words)), "{words} is not in {texts:?}");
        }
    }
}

#[test]
fn a_choice_says_what_it_does_before_what_its_conditions_do() {
    let choices = Scene::in_edition(SECOND, Hero::QUINN, "H")
        .view()
        .words()
        .choices(Card::Encounter(Encounter::DART_VOLLEY));
    assert!(!choices[0].text.contains("Shielded"));
    assert!(choices[1].text.starts_with("You take 2 damage and become Shielded. Shielded: +4 AC."));
}
