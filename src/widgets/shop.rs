use emberdeep_rules::{Card, HeroId, PackItem, Playthrough, Shelf, StudyCommand};
use leptos::prelude::*;

use super::deals::{Deals, TakerChoice};
use super::ledger::{Ledger, LedgerActions};
use super::make_way::{Sacrifice, SacrificeRow};
use super::planner::Planner;
use crate::components::card_text::shown_edition;
use crate::components::dialog::Dialog;
use crate::components::gold::Gold;
use crate::platform::sound::Cue;

/// Every pack's cards, the spare ones first.
fn sales(playthrough: &Playthrough, roster: &[HeroId]) -> Vec<Sacrifice> {
    let pack =
        |&hero: &HeroId| playthrough.hero(hero).items().into_iter().map(move |it| (hero, it));
    let mut held: Vec<(HeroId, PackItem)> = roster.iter().flat_map(pack).collect();
    // A stack on the belt is one row.
    held.retain(|(_, item)| {
        item.rival != Some(item.card) || !playthrough.edition().is_for_the_belt(item.card)
    });
    held.sort_by_key(|(_, item)| !item.is_spare());
    let sale = |(hero, item): (HeroId, PackItem)| Sacrifice {
        card: Card::Treasure(item.card),
        note: Some(match item.caveat().or_else(|| item.standing().map(String::from)) {
            Some(standing) => format!("{} · {standing}", hero.name()),
            None => match playthrough.hero(hero).belt().iter().find(|(card, _)| *card == item.card)
            {
                Some((_, copies @ 2..)) => format!("{} · has {copies}", hero.name()),
                _ => hero.name().into(),
            },
        }),
        verb: "Sell",
        gold: Some(shown_edition().sale_price(item.card)),
        blocked: None,
        command: StudyCommand::Sell { hero, card: item.card },
    };
    held.into_iter().map(sale).collect()
}

/// Each with how many like it came before, so that a trade redraws only the rows that it changes.
fn numbered(sales: &[Sacrifice]) -> Vec<(usize, Sacrifice)> {
    let copies = |place: usize| sales[..place].iter().filter(|it| **it == sales[place]).count();
    (0..sales.len()).map(copies).zip(sales.iter().cloned()).collect()
}

/// Sells the campaign's stock, and buys from the packs.
#[component]
pub fn Shop(
    planner: Planner,
    #[prop(default = "Shop")] title: &'static str,
    on_close: Callback<()>,
) -> impl IntoView {
    let (wanted, ledger) = (RwSignal::new(None), Ledger::new(planner));
    let trade = Callback::new(move |command| _ = ledger.enter(command, Cue::Treasure));
    let is_sold_out = move || planner.read(|playthrough| playthrough.stock().is_empty());
    let mut roster = untrack(|| planner.roster());
    roster.retain(|&hero| untrack(|| planner.why_not_own(hero)).is_none());
    let held = Memo::new(move |_| planner.read(|playthrough| sales(playthrough, &roster)));
    let row = move |(_, choice)| view! { <SacrificeRow choice on_choose=trade /> };
    let actions = move || {
        view! {
            <LedgerActions ledger on_close>
                <div class="shop__counter">
                    <Gold id="gold" amount=Signal::derive(move || planner.read(Playthrough::gold)) />
                    <TakerChoice roster=untrack(|| planner.roster()) wanted />
                </div>
            </LedgerActions>
        }
    };
    view! {
        <Dialog title on_close actions class="dialog--tall dialog--station dialog--shop">
            <div class="shop">
                <section class="shop__shelf" aria-label="For sale">
                    <Deals planner from=Shelf::Shop wanted on_accept=trade />
                    <p class="note shop__empty" hidden=move || !is_sold_out()>
                        "The shelves are bare. A victory restocks them."
                    </p>
                </section>
                <h3 class="eyebrow">"From the packs"</h3>
                <section class="shop__shelf shop__shelf--packs" aria-label="From the packs">
                    <ul class="offers offers--rows offers--held">
                        <For
                            each=move || numbered(&held.read())
                            key=|(copy, sale)| (*copy, sale.card, sale.note.clone())
                            children=row
                        />
                    </ul>
                    <p class="note shop__empty" hidden=move || !held.read().is_empty()>
                        "Nothing to sell. Defeated monsters leave treasure."
                    </p>
                </section>
            </div>
        </Dialog>
    }
}
