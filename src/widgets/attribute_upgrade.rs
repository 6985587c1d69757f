use emberdeep_rules::{Attribute, HeroId, Icon, Purchase, Stats, StudyCommand};
use leptos::prelude::*;

use super::coach::Coach;
use super::hero_tabs::HeroTabs;
use super::knacks;
use super::planner::Planner;
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::card_text::shown_edition;
use crate::components::dialog::Dialog;
use crate::components::question::Question;
use crate::platform::sound::{self, Cue};

/// What plus and minus have staged for each hero. Nothing is spent before Confirm.
#[derive(Clone, Copy)]
struct Staging {
    planner: Planner,
    hero: RwSignal<HeroId>,
    staged: RwSignal<Vec<(HeroId, Purchase)>>,
}

impl Staging {
    fn purchase_of(self, hero: HeroId) -> Purchase {
        self.staged
            .with(|staged| {
                staged.iter().find(|(each, _)| *each == hero).map(|(_, purchase)| *purchase)
            })
            .unwrap_or_default()
    }

    fn purchase(self) -> Purchase {
        self.purchase_of(self.hero.get())
    }

    /// With what is staged.
    fn value(self, attribute: Attribute) -> u8 {
        let held =
            self.planner.read(|playthrough| playthrough.hero(self.hero.get()).attribute(attribute));
        held + self.purchase().count(attribute)
    }

    fn points_left(self, hero: HeroId) -> usize {
        let points = self.planner.read(|playthrough| playthrough.hero(hero).points());
        (points as usize).saturating_sub(self.purchase_of(hero).cost() as usize)
    }

    /// The hero's figures after `purchase`, or why the rules refuse it.
    fn preview(self, purchase: Purchase) -> Option<Result<Stats, String>> {
        self.planner.read(|playthrough| {
            Some(
                playthrough
                    .hero(self.hero.get())
                    .preview(&purchase)
                    .map_err(|refusal| refusal.to_string()),
            )
        })
    }

    fn stage(self, change: impl FnOnce(Purchase) -> Purchase) {
        let (hero, purchase) = untrack(|| (self.hero.get(), change(self.purchase())));
        self.staged.update(|staged| {
            staged.retain(|(each, _)| *each != hero);
            staged.extend((purchase.cost() > 0).then_some((hero, purchase)));
        });
    }

    /// "Quinn spends 2, Vistra spends 1".
    fn bill(self) -> String {
        let line = |(hero, purchase): &(HeroId, Purchase)| {
            format!("{} spends {}", hero.name(), purchase.cost())
        };
        self.staged.read().iter().map(line).collect::<Vec<_>>().join(", ")
    }

    fn confirm(self) {
        for (hero, purchase) in self.staged.try_update(std::mem::take).unwrap_or_default() {
            self.planner.apply(StudyCommand::Upgrade(hero, purchase));
        }
        sound::play(Cue::Upgrade);
    }
}

#[component]
pub fn AttributeUpgrade(planner: Planner, hero: HeroId, on_close: Callback<()>) -> impl IntoView {
    let staging = Staging { planner, hero: RwSignal::new(hero), staged: RwSignal::new(Vec::new()) };
    let nothing_staged = Signal::derive(move || {
        staging.staged.with(Vec::is_empty).then(|| "Raise an attribute first.".to_owned())
    });
    let confirmed = RwSignal::new(false);
    let confirm = move || {
        staging.confirm();
        confirmed.set(true);
    };
    let status = move || match staging.bill() {
        bill if !bill.is_empty() => format!("{bill}. No refunds."),
        _ if confirmed.get() => "Upgraded.".to_owned(),
        _ if staging.points_left(staging.hero.get()) == 0 => {
            "Victories and levels earn points.".to_owned()
        }
        _ => "One point buys +1.".to_owned(),
    };
    let actions = move || {
        view! {
            <p class="note station__status" role="status">
                {status}
            </p>
            <Button tone=Tone::Primary default=true blocked=nothing_staged on_press=confirm>
                "Confirm"
            </Button>
        }
    };
    let explained = RwSignal::new(None::<Attribute>);
    let next = untrack(|| planner.read(|playthrough| Some(playthrough.next_adventure())));
    let tested = next.map(|it| it.tests(shown_edition())).unwrap_or_default();
    let coming =
        next.map(|it| format!(" {} tests {} most.", it.name(), it.tests_in_words(shown_edition())));
    let purpose = move || match explained.get() {
        Some(attribute) => format!("{}: {}", attribute.name(), attribute.purpose()),
        None => format!(
            "Tap an attribute to see what it does.{}",
            coming.as_deref().unwrap_or_default()
        ),
    };
    let knacks = move || explained.get().map(|it| knacks::lines(it, staging.value(it)));
    let row = move |attribute| {
        let is_tested = tested.contains(&attribute);
        view! { <Row staging attribute explained is_tested /> }
    };
    let asking = RwSignal::new(false);
    let close = move || {
        if staging.staged.read_untracked().is_empty() {
            on_close.run(());
        } else {
            asking.set(true);
        }
    };
    let question = move || view! { <Unconfirmed staging on_stay=move || asking.set(false) on_leave=on_close /> };
    view! {
        <Dialog title="Attribute Upgrade" on_close=close actions class="dialog--tall dialog--station dialog--upgrade">
            <div class="station station--upgrade">
                <Coach />
                <HeroTabs
                    planner
                    chosen=staging.hero
                    badge=("Points to spend", Callback::new(move |hero| staging.points_left(hero)))
                />
                <Figures staging />
                <ul class="attributes">
                    {in_shown_order().into_iter().map(row).collect_view()}
                </ul>
                <div aria-hidden="true">
                    <p class="attributes__purpose">{purpose}</p>
                    <p class="attributes__knacks">{knacks}</p>
                </div>
            </div>
        </Dialog>
        {move || asking.get().then(question)}
    }
}

#[component]
fn Unconfirmed(
    staging: Staging,
    #[prop(into)] on_stay: Callback<()>,
    on_leave: Callback<()>,
) -> impl IntoView {
    let spend = move || {
        staging.confirm();
        on_leave.run(());
    };
    let actions = move || {
        view! {
            <Button tone=Tone::Danger on_press=on_leave>
                "Discard"
            </Button>
            <Button tone=Tone::Primary on_press=spend>
                "Spend"
            </Button>
        }
    };
    let bill = untrack(|| staging.bill());
    view! {
        <Question title="Spend these points?" keep="Keep choosing" on_close=on_stay actions>
            {format!("Not yet confirmed: {bill}. Discard the change, and the points stay unspent.")}
        </Question>
    }
}

/// Those that change the figures above come first, where their effect can be seen.
fn in_shown_order() -> Vec<Attribute> {
    let (checks, figures): (Vec<_>, Vec<_>) =
        Attribute::all().partition(|attribute| attribute.decides_checks());
    [figures, checks].concat()
}

#[component]
fn Figures(staging: Staging) -> impl IntoView {
    let figure =
        move |id: &'static str, name: &'static str, icon: Icon, read: fn(&Stats) -> String| {
            let after = move |purchase| {
                staging.preview(purchase).and_then(Result::ok).map(|stats| read(&stats))
            };
            let raised = move || after(staging.purchase()) != after(Purchase::default());
            view! {
                <div
                    class=format!("figures__figure figures__figure--{id}")
                    class=("figures__figure--raised", raised)
                >
                    <dt class="figures__name">{name}</dt>
                    <dd class="figures__value">
                        <Art icon />
                        <span data-testid=id>{move || after(staging.purchase())}</span>
                    </dd>
                </div>
            }
        };
    view! {
        <dl class="figures" aria-live="polite" aria-atomic="true">
            <div class="figures__figure figures__figure--points">
                <dt class="figures__name">"Points left"</dt>
                <dd class="figures__value">
                    <Art icon=Icon("round-star") />
                    <span data-testid="points-left">
                        {move || staging.points_left(staging.hero.get()).to_string()}
                    </span>
                </dd>
            </div>
            {figure(
                "max-health",
                "Max health",
                Icon("hearts"),
                |stats| stats.max_health.to_string(),
            )}
            {figure("max-mana", "Max mana", Icon("water-drop"), |stats| stats.max_mana.to_string())}
            {figure(
                "health-regen",
                "Health regen",
                Icon("heart-plus"),
                |stats| stats.health_regen.to_string(),
            )}
            {figure(
                "mana-regen",
                "Mana regen",
                Icon("magic-swirl"),
                |stats| stats.mana_regen.to_string(),
            )}
        </dl>
    }
}

#[component]
fn Row(
    staging: Staging,
    attribute: Attribute,
    explained: RwSignal<Option<Attribute>>,
    /// It is one of the three that the next adventure tests most.
    is_tested: bool,
) -> impl IntoView {
    let staged = move || staging.purchase().count(attribute);
    let value = Memo::new(move |_| staging.value(attribute));
    let cannot_raise = Signal::derive(move || {
        staging.preview(staging.purchase().with(attribute)).and_then(Result::err)
    });
    let cannot_lower = Signal::derive(move || {
        (staged() == 0).then(|| "Confirmed points can't be taken back.".to_owned())
    });
    view! {
        <li
            class="attribute"
            class=("attribute--raised", move || staged() > 0)
            class=("attribute--tested", is_tested)
            class=("attribute--explained", move || explained.get() == Some(attribute))
            on:click=move |_| explained.set(Some(attribute))
            on:mouseenter=move |_| explained.set(Some(attribute))
            on:focusin=move |_| explained.set(Some(attribute))
        >
            <Art icon=attribute.icon() class="attribute__art" />
            <div class="attribute__text">
                <h3 class="attribute__name">{attribute.name()}</h3>
                <p class="attribute__purpose">
                    {attribute.purpose()}
                    {move || knacks::lines(attribute, value.get())}
                </p>
            </div>
            {move || knacks::pips(attribute, value.get())}
            <div class="attribute__stepper">
                <Button
                    class="attribute__minus"
                    label=format!("Decrease {}", attribute.name())
                    blocked=cannot_lower
                    on_press=move || staging.stage(|purchase| purchase.without(attribute))
                />
                <span
                    class="attribute__value"
                    data-testid=format!("attribute-{}", attribute.key())
                    aria-live="polite"
                >
                    {move || value.get().to_string()}
                </span>
                <Button
                    tone=Tone::Primary
                    class="attribute__plus"
                    label=format!("Increase {}", attribute.name())
                    blocked=cannot_raise
                    on_press=move || staging.stage(|purchase| purchase.with(attribute))
                />
            </div>
        </li>
    }
}
