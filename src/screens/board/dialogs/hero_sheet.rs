use emberdeep_rules::{Card, Figure, HeroId, Stat};
use leptos::prelude::*;

use super::Entry;
use crate::components::{dialog::Dialog, inspect::inspect};
use crate::screens::board::cards::{HeroCard, InventoryPanel, sources};
use crate::screens::board::table::use_table;

/// Everything about one hero: card, pack, conditions, powers and where each figure comes from.
pub fn hero_sheet(hero: HeroId, on_close: Callback<()>) -> impl IntoView {
    let table = use_table();
    let sheet = table.hero(hero)?;
    let entry = |card: Card, tag: &str| {
        view! {
            <Entry
                icon=card.icon()
                title=card.name()
                text=card.rules().join(" ")
                tag
                on_press=move || inspect(card)
            />
        }
    };
    let conditions =
        sheet.conditions.iter().map(|it| entry(Card::Condition(*it), "Condition")).collect_view();
    let powers = sheet.powers.iter().map(|it| entry(Card::Power(*it), "")).collect_view();
    let stats = [
        ("AC", Stat::Ac),
        ("Attack", Stat::Attack),
        ("Damage", Stat::Damage),
        ("Speed", Stat::Speed),
    ];
    let sums = stats.map(|(name, stat)| {
        let parts = table.read(|view| view.modifiers(Figure::Hero(hero), stat));
        view! {
            <li>
                <b>{name}</b>
                " "
                {sources(&parts)}
            </li>
        }
    });
    Some(view! {
        <Dialog title=hero.name() on_close>
            <div class="hero-sheet">
                <div class="full-card">
                    <HeroCard hero />
                </div>
                <div class="stack">
                    <InventoryPanel pack=sheet.pack />
                    <div class="entries">
                        {conditions}<h3 class="eyebrow">"Powers"</h3>{powers}
                        {entry(Card::Hero(hero), "Trait")}
                    </div>
                    <div class="entries">
                        <h3 class="eyebrow">"How the figures add up"</h3>
                        <ul class="note">{sums}</ul>
                    </div>
                </div>
            </div>
        </Dialog>
    })
}
