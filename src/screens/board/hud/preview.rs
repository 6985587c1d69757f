//! The panel that explains whatever is hovered, picked or hinted, before anything is spent.

use emberdeep_rules::{Action, Card, Command, Figure, Icon};
use leptos::{html, prelude::*};

use crate::components::button::{Button, Tone};
use crate::components::{art::Art, inspect::inspect};
use crate::screens::board::aim::{Aim, Sheet, Subject, use_aim};
use crate::screens::board::cards::signed;
use crate::screens::board::dungeon::use_camera;
use crate::screens::board::speech;
use crate::screens::board::table::{Table, use_table};

#[derive(Clone, PartialEq)]
struct Explanation {
    icon: Icon,
    title: String,
    /// The line that matters most: the odds, the obstacle or the intent.
    headline: Option<String>,
    details: Vec<String>,
    plays: Vec<(String, Command)>,
    more: Option<Subject>,
}

#[component]
pub fn Preview() -> impl IntoView {
    let (table, aim, camera) = (use_table(), use_aim(), use_camera());
    let subject = Memo::new(move |_| aim.subject().filter(|_| !table.controller.busy()));
    let explanation = Memo::new(move |_| match &*aim.hint.read() {
        Some(hint) => Some(advise(table, hint.command, &hint.reason)),
        None => explain(table, aim, subject.get()?),
    });
    // Only a chosen subject takes presses, or the panel would slip under a hovering mouse.
    let pinned = Memo::new(move |_| {
        let armed = aim.armed.get().map(Subject::Action);
        aim.hint.read().is_none()
            && subject.get().is_some()
            && subject.get() == aim.picked.get().or(armed)
    });
    let square = Memo::new(move |_| {
        let hinted = aim.hint.read().as_ref().map(|hint| Subject::Play(hint.command));
        let square = match hinted.or(subject.get())? {
            Subject::Play(command) => aim.square_of(command),
            Subject::Figure(figure) => table.square_of(figure),
            _ => None,
        };
        square.or(table.active_square())
    });
    let stands_aside = Memo::new(move |_| square.get().is_some_and(|square| camera.is_low(square)));
    let node = NodeRef::<html::Div>::new();
    let uncover = move || {
        let (panel, square) = (node.try_get_untracked()??, square.try_get_untracked()??);
        camera.uncover(square, panel.offset_height().into(), stands_aside.get_untracked());
        Some(())
    };
    Effect::new(move || {
        if explanation.read().is_some() && (pinned.get() || aim.hint.read().is_some()) {
            request_animation_frame(move || {
                uncover();
            });
        }
    });
    let panel = move || {
        let Explanation { icon, title, headline, details, plays, more } = explanation.get()?;
        let buttons = pinned.get().then(|| {
            let play = |(label, command): (String, Command)| {
                let tone =
                    if matches!(command, Command::Move(_)) { Tone::Primary } else { Tone::Gold };
                view! {
                    <Button
                        tone
                        on_press=move || {
                            camera.focus();
                            aim.play(command);
                        }
                    >
                        {label}
                    </Button>
                }
            };
            view! {
                <div class="preview__buttons">
                    {plays.into_iter().map(play).collect_view()}
                    {more
                        .map(|more| {
                            view! {
                                <Button
                                    icon=Icon("magnifying-glass")
                                    label="Details"
                                    on_press=move || open(aim, more)
                                />
                            }
                        })}
                    <Button
                        icon=Icon("cancel")
                        label="Put away"
                        on_press=move || {
                            camera.focus();
                            aim.clear();
                        }
                    />
                </div>
            }
        });
        Some(view! {
            <div
                class="preview"
                node_ref=node
                class:preview--high=stands_aside
                class:preview--pinned=pinned
                data-testid="preview"
            >
                <div class="preview__text" tabindex=pinned.get().then_some("0")>
                    <Art icon class="preview__art" />
                    <p class="preview__title">{title}</p>
                    {headline.map(|line| view! { <p class="preview__headline">{line}</p> })}
                    {details
                        .into_iter()
                        .map(|line| view! { <p class="preview__detail">{line}</p> })
                        .collect_view()}
                </div>
                {buttons}
            </div>
        })
    };
    view! { <div aria-live="polite">{panel}</div> }
}

fn open(aim: Aim, subject: Subject) {
    match subject {
        Subject::Figure(Figure::Hero(hero)) => aim.sheet.set(Some(Sheet::Hero(hero))),
        Subject::Card(card) => inspect(card),
        other => aim.pick(other),
    }
}

fn advise(table: Table, command: Command, reason: &str) -> Explanation {
    let is_gamble = table.read(|view| view.forecast(command)).iter().any(|it| it.percent < 100);
    let odds = table.read(|view| view.explain(command));
    Explanation {
        icon: Icon("crystal-ball"),
        title: speech::command(table, command),
        headline: Some(reason.to_owned()),
        // A sure thing needs no odds: its reason has said it all.
        details: if is_gamble { odds } else { Vec::new() },
        plays: Vec::new(),
        more: None,
    }
}

fn explain(table: Table, aim: Aim, subject: Subject) -> Option<Explanation> {
    match subject {
        Subject::Card(card) => Some(of_card(card)),
        Subject::Figure(figure) => of_figure(table, figure),
        Subject::Play(command) => of_play(table, aim, command),
        Subject::Action(action) => {
            let target = |command| {
                let Command::Act(_, target) = command else { return None };
                Some((distinct_name(table, target) + &odds_suffix(table, command), command))
            };
            Some(Explanation {
                headline: Some(aim.obstacle(action).unwrap_or("Choose a target").into()),
                plays: aim.plays_of(action).into_iter().filter_map(target).collect(),
                ..of_action(action)
            })
        }
    }
}

fn odds_suffix(table: Table, command: Command) -> String {
    table.odds(command).map(|odds| format!(" {odds}%")).unwrap_or_default()
}

/// Monsters of one kind are told apart by where they stand.
fn distinct_name(table: Table, figure: Figure) -> String {
    let name = table.name_of(figure);
    let namesakes = table.monsters.read().iter().filter(|it| it.kind.name() == name).count();
    match table.square_of(figure) {
        Some(square) if namesakes > 1 => format!("{name} ({})", speech::whereabouts(table, square)),
        _ => name,
    }
}

fn of_card(card: Card) -> Explanation {
    Explanation {
        icon: card.icon(),
        title: card.name().into(),
        headline: None,
        details: card.rules(),
        plays: Vec::new(),
        more: Some(Subject::Card(card)),
    }
}

fn of_action(action: Action) -> Explanation {
    action.card().map_or_else(
        || Explanation {
            icon: action.icon(),
            title: action.name().into(),
            headline: None,
            details: Vec::new(),
            plays: Vec::new(),
            more: None,
        },
        of_card,
    )
}

fn of_play(table: Table, aim: Aim, command: Command) -> Option<Explanation> {
    let feature = || Some(of_card(Card::Feature(table.feature_at(aim.square_of(command)?)?.id)));
    let (base, verb) = match command {
        Command::Act(action, target) => {
            let more = Some(Subject::Figure(target));
            (
                Explanation { more, ..of_action(action) },
                if action == Action::Attack { "Strike" } else { "Use" },
            )
        }
        Command::Move(_) if aim.is_plain_move(command) => return feature(),
        Command::Move(_) => {
            let warning = Explanation {
                icon: Icon("hazard-sign"),
                title: "A dangerous way".into(),
                ..of_action(Action::Attack)
            };
            (feature().unwrap_or(warning), "Go anyway")
        }
        _ => (Explanation { title: speech::command(table, command), ..feature()? }, "Do it"),
    };
    let mut plays = vec![(verb.into(), command)];
    if let Command::Operate(square) = command
        && table.offers(Command::Move(square))
    {
        plays.push(("Walk there".into(), Command::Move(square)));
    }
    let mut odds = table.read(|view| view.explain(command)).into_iter();
    Some(Explanation {
        headline: odds.next(),
        details: odds.chain([base.details.join(" ")]).collect(),
        plays,
        ..base
    })
}

fn of_figure(table: Table, figure: Figure) -> Option<Explanation> {
    let (card, figures, conditions) = match figure {
        Figure::Hero(id) => {
            let hero = table.hero(id)?;
            let (health, most, ac) = (hero.health, hero.stats.max_health, hero.stats.ac);
            (
                Card::Hero(id),
                format!("HP {health}/{most} · AC {ac} · Mana {}", hero.mana),
                hero.conditions,
            )
        }
        Figure::Monster(serial) => {
            let monster = table.monster(serial)?;
            let (health, most, ac) = (monster.health, monster.max_health, monster.ac);
            let acts = monster.owner.map_or("every hero", |owner| owner.name());
            let figures = format!(
                "HP {health}/{most} · AC {ac} · Attack {} for {} · Speed {} · {} XP · Acts after {acts}",
                signed(monster.attack_bonus),
                monster.damage,
                monster.speed,
                monster.xp
            );
            (Card::Monster(monster.kind), figures, monster.conditions)
        }
    };
    let conditions = conditions
        .into_iter()
        .map(|it| format!("{}: {}", it.name(), Card::Condition(it).rules().join(" ")));
    let base = Explanation {
        title: table.name_of(figure),
        details: [figures].into_iter().chain(conditions).collect(),
        ..of_card(card)
    };
    let Figure::Monster(serial) = figure else {
        return Some(Explanation { more: Some(Subject::Figure(figure)), ..base });
    };
    let attack = Command::Act(Action::Attack, figure);
    let approach = table.square_of(figure).and_then(|goal| table.step_toward(goal));
    let play = if table.offers(attack) {
        Some((format!("Strike{}", odds_suffix(table, attack)), attack))
    } else {
        approach.map(|it| ("Move closer".into(), it))
    };
    Some(Explanation {
        headline: table.intent(serial).map(|intent| format!("Its plan: {}", intent.text)),
        plays: play.into_iter().collect(),
        ..base
    })
}
