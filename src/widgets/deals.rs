//! The cards of a shelf, for the shop, the relics and a story's gift.

use emberdeep_rules::{Card, Deal, HeroId, PackItem, Shelf, StudyCommand};
use leptos::prelude::*;

use super::make_way::{MakeWay, Sacrifice};
use super::planner::Planner;
use crate::components::button::{Button, Tone};
use crate::components::card_text::{rules_line, shown_edition};
use crate::components::gold::Gold;
use crate::components::offer::Offer;

/// Overrules the choice of who gets a card.
#[component]
pub fn TakerChoice(roster: Vec<HeroId>, wanted: RwSignal<Option<HeroId>>) -> impl IntoView {
    let option =
        |hero: HeroId| view! { <option value=hero.key()>{format!("For {}", hero.name())}</option> };
    (roster.len() > 1).then(|| {
        view! {
            <select
                class="input taker-choice"
                aria-label="Who gets it"
                on:change=move |event| wanted.set(HeroId::from_key(&event_target_value(&event)))
            >
                <option>"For the best fit"</option>
                {roster.into_iter().map(option).collect_view()}
            </select>
        }
    })
}

/// Each card with who would get it. One press takes it, unless the pack is full: then the player says what is sold.
#[component]
pub fn Deals(
    planner: Planner,
    from: Shelf,
    wanted: RwSignal<Option<HeroId>>,
    #[prop(into)] on_accept: Callback<StudyCommand>,
    /// Lets them stand side by side where there is room.
    #[prop(optional)]
    upright: bool,
    /// Makes the first that is [safe](is_safe) the default action.
    #[prop(optional)]
    leads: bool,
) -> impl IntoView {
    let asking = RwSignal::new(None::<Deal>);
    let offer = move |deal: Deal, default: bool| {
        let Deal { card, hero, .. } = deal;
        let (verb, price) = match from {
            Shelf::Shop => ("Buy", Some(shown_edition().price(card))),
            Shelf::Relics | Shelf::Gift => ("Take", None),
        };
        let cost = price.map(|price| format!(" for {price} gold")).unwrap_or_default();
        let change = format!("{}: {}", hero.name(), planner.read(|it| it.hero(hero).gift(card)));
        let refusal = planner.why_not_own(hero).or(deal.refusal.map(|it| it.to_string()));
        let rules = rules_line(Card::Treasure(card));
        let description = format!("{rules} {change}. {}", refusal.clone().unwrap_or_default());
        let press = move || match deal.needs_room {
            true => asking.set(Some(deal)),
            false => on_accept.run(deal.command(None)),
        };
        view! {
            <Offer card=Card::Treasure(card) taker=Some(hero) note=change>
                <Button
                    tone=Tone::Primary
                    class="offer__action"
                    label=format!("{verb} {}{cost}", card.name())
                    attr:aria-description=description
                    blocked=refusal
                    default
                    on_press=press
                >
                    {verb}
                    " "
                    {price.map(|amount| view! { <Gold amount /> })}
                </Button>
            </Offer>
        }
    };
    let offers = move || {
        let mut deals = planner.deals(from, wanted.get());
        deals.sort_by_key(|deal| deal.refusal.is_some());
        let first = deals.iter().copied().find(|&deal| leads && is_safe(planner, deal));
        deals.into_iter().map(|deal| offer(deal, first == Some(deal))).collect_view()
    };
    let question = move |deal| {
        let on_close = Callback::new(move |()| asking.set(None));
        untrack(|| make_room(planner, deal, on_accept, on_close))
    };
    view! {
        <ul class="offers" class=("offers--rows", !upright)>{offers}</ul>
        {move || asking.get().map(question)}
    }
}

/// Whether default presses alone would see the deal through.
pub fn is_safe(planner: Planner, deal: Deal) -> bool {
    deal.refusal.is_none() && (!deal.needs_room || default_sale(planner, deal).is_some())
}

fn default_sale(planner: Planner, deal: Deal) -> Option<StudyCommand> {
    let (_, card) = planner.read(|it| it.hero(deal.hero).expendable_for(deal.card))?;
    Some(deal.command(Some(card))).filter(|command| planner.refusal(command.clone()).is_none())
}

fn make_room(
    planner: Planner,
    deal: Deal,
    on_accept: Callback<StudyCommand>,
    on_close: Callback<()>,
) -> Option<AnyView> {
    let record = planner.read(|playthrough| Some(playthrough.hero(deal.hero).clone()))?;
    let sale = |(_, item): (u8, PackItem)| {
        let command = deal.command(Some(item.card));
        Sacrifice {
            card: Card::Treasure(item.card),
            note: record.exchange(item, deal.card).or(item.standing().map(String::from)),
            verb: "Sell",
            gold: Some(shown_edition().sale_price(item.card)),
            blocked: planner.refusal(command.clone()),
            command,
        }
    };
    let choices = record.partings().into_iter().map(sale).collect();
    let (title, lead) = record.plea_for_room(deal.card);
    let default = default_sale(planner, deal);
    let on_choose = Callback::new(move |command| {
        on_close.run(());
        on_accept.run(command);
    });
    Some(view! { <MakeWay title lead choices default on_choose on_close /> }.into_any())
}
