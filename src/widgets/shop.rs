use emberdeep_rules::{Campaign, Card, HeroId, Shelf, StudyCommand, TreasureId};
use leptos::prelude::*;

use super::deal::Deal;
use super::deals::{DealOffer, TakerChoice};
use super::planner::Planner;
use crate::components::button::{Button, Tone};
use crate::components::card_frame::CardThumb;
use crate::components::card_text::rules_line;
use crate::components::dialog::Dialog;
use crate::components::gold::Gold;
use crate::overlays;
use crate::platform::sound::{self, Cue};

/// A card that the shop would buy.
#[derive(Clone, Copy)]
struct Ware {
    hero: HeroId,
    card: TreasureId,
    /// It does nothing for its holder.
    is_spare: bool,
}

/// Every pack's cards, the spare ones first.
fn wares(campaign: &Campaign, roster: &[HeroId]) -> Vec<Ware> {
    let mut wares = Vec::new();
    for &hero in roster {
        for item in campaign.hero(hero).items() {
            wares.push(Ware { hero, card: item.card, is_spare: item.is_spare() });
        }
    }
    let (spare, used): (Vec<_>, Vec<_>) = wares.into_iter().partition(|ware| ware.is_spare);
    [spare, used].concat()
}

/// Sells the campaign's stock, and buys from the packs.
#[component]
pub fn Shop(
    planner: Planner,
    #[prop(default = "Shop")] title: &'static str,
    on_close: Callback<()>,
) -> impl IntoView {
    let wanted = RwSignal::new(None);
    let status = RwSignal::new(String::new());
    let trade = move |command: StudyCommand, outcome: String| {
        if planner.apply(command) {
            sound::play(Cue::Treasure);
            status.set(outcome);
            // The next card moves up under the finger.
            overlays::shield_tap();
        }
    };
    let buy = Callback::new(move |deal: Deal| {
        trade(deal.command, format!("{} has the {}.", deal.hero.name(), deal.card.name()));
    });
    let sell = Callback::new(move |Ware { hero, card, .. }| {
        let outcome = format!("Sold {} for {} gold.", card.name(), card.sale_price());
        trade(StudyCommand::Sell { hero, card }, outcome);
    });
    let stock = move || {
        let deals: Vec<Deal> = planner.read(|campaign| {
            let deal = |card: &TreasureId| Deal::new(campaign, *card, wanted.get(), Shelf::Shop);
            campaign.stock().iter().filter_map(deal).collect()
        });
        let offer = |deal: Deal| {
            let price = deal.card.price();
            view! { <DealOffer deal verb="Buy" price on_accept=buy /> }
        };
        let (open, refused): (Vec<_>, Vec<_>) =
            deals.into_iter().partition(|deal| deal.refusal.is_none());
        open.into_iter().chain(refused).map(offer).collect_view()
    };
    let is_sold_out = move || planner.read(|campaign| campaign.stock().is_empty());
    let roster = untrack(|| planner.roster());
    let held = Signal::derive(move || planner.read(|campaign| wares(campaign, &roster)));
    // Redrawn in place, so that the focus stays in the list after a sale.
    let packs =
        move || held.get().into_iter().map(|ware| view! { <WareRow ware sell /> }).collect_view();
    let actions = move || {
        view! {
            <p class="note station__status" role="status">
                {status}
            </p>
            <Button tone=Tone::Primary default=true on_press=on_close>
                "Done"
            </Button>
        }
    };
    view! {
        <Dialog title on_close actions class="dialog--tall dialog--shop">
            <div class="shop">
                <div class="shop__counter">
                    <Gold id="gold" amount=Signal::derive(move || planner.read(Campaign::gold)) />
                    <TakerChoice planner wanted />
                </div>
                <section class="shop__shelf" aria-label="For sale">
                    <ul class="offers offers--rows">{stock}</ul>
                    <p class="note shop__empty" hidden=move || !is_sold_out()>
                        "The shelves are bare. A victory restocks them."
                    </p>
                </section>
                <h3 class="eyebrow">"From the packs"</h3>
                <section class="shop__shelf shop__shelf--packs" aria-label="From the packs">
                    <ul class="picks">{packs}</ul>
                    <p class="note shop__empty" hidden=move || !held.read().is_empty()>
                        "Nothing to sell. Defeated monsters leave treasure."
                    </p>
                </section>
            </div>
        </Dialog>
    }
}

#[component]
fn WareRow(ware: Ware, sell: Callback<Ware>) -> impl IntoView {
    let Ware { hero, card, is_spare, .. } = ware;
    let about = if is_spare { "Not in effect".into() } else { rules_line(Card::Treasure(card)) };
    let about = format!("{} · {about}", hero.name());
    let description = about.clone();
    view! {
        <li class="ware">
            <CardThumb card=Card::Treasure(card) />
            <span class="pick__text">
                <span class="pick__name">{card.name()}</span>
                <span class="ware__about" class=("pick__warning", is_spare)>
                    {about}
                </span>
            </span>
            <Button
                class="offer__action"
                label=format!("Sell {} for {} gold", card.name(), card.sale_price())
                attr:aria-description=description
                on_press=move || sell.run(ware)
            >
                "Sell "
                <Gold amount=card.sale_price() />
            </Button>
        </li>
    }
}
