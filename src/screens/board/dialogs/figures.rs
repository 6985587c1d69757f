//! Everything about one hero or monster.

use emberdeep_rules::{Card, Figure, HeroId, Stat};
use leptos::prelude::*;

use super::inventory_panel::InventoryPanel;
use crate::components::{card_frame::CardFrame, dialog::Dialog};
use crate::screens::board::cards::HeroCard;
use crate::screens::board::entry::{Entry, Facts};
use crate::screens::board::model::input::Input;
use crate::screens::board::model::sheets;
use crate::screens::board::model::speech::{self, sources};
use crate::screens::board::state::Board;

/// A monster as it stands, and its card.
pub fn monster(board: Board, serial: u16, on_close: Callback<()>) -> impl IntoView {
    let situation = board.situation();
    let card = Card::Monster(situation.monster(serial)?.kind);
    let title = situation.view.words().name_of(Figure::Monster(serial));
    let facts = sheets::monster(&situation, serial);
    Some(view! {
        <Dialog title on_close read_out=true>
            <div class="stack">
                <Facts facts />
                <CardFrame card />
            </div>
        </Dialog>
    })
}

/// A hero's card, pack, conditions, talents and powers, and where each figure comes from.
pub fn hero(board: Board, hero: HeroId, on_close: Callback<()>) -> impl IntoView {
    let situation = board.situation();
    let sheet = situation.hero(hero)?.clone();
    let entry = |card: Card, tag: &str| {
        view! {
            <Entry
                icon=card.icon()
                title=card.name()
                text=speech::rules(&situation, card)
                tag
                on_press=move || board.send(Input::ShowCard(card))
            />
        }
    };
    let conditions =
        sheet.conditions.iter().map(|it| entry(Card::Condition(*it), "Condition")).collect_view();
    let powers = situation
        .view
        .record(sheet.id)?
        .readied()
        .iter()
        .map(|it| entry(Card::Power(*it), ""))
        .collect_view();
    let talents = situation.view.record(hero)?.talents().iter().filter(|it| it.is_passive());
    let talents: Vec<_> = talents.map(|it| entry(Card::Power(*it), "")).collect();
    let talents =
        (!talents.is_empty()).then(|| view! { <h3 class="eyebrow">"Talents"</h3>{talents} });
    let knacks: Vec<_> =
        situation.view.record(hero)?.knacks().map(|it| entry(Card::Knack(it), "")).collect();
    let knacks = (!knacks.is_empty()).then(|| view! { <h3 class="eyebrow">"Knacks"</h3>{knacks} });
    let own_trait = entry(Card::Hero(hero), "Trait");
    let stats = [
        ("AC", Stat::Ac),
        ("Attack", Stat::Attack),
        ("Damage", Stat::Damage),
        ("Speed", Stat::Speed),
    ];
    let sums = stats.map(|(name, stat)| {
        let parts = situation.view.modifiers(Figure::Hero(hero), stat);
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
                    <InventoryPanel hero />
                    <div class="entries">
                        {conditions}{talents}<h3 class="eyebrow">"Powers"</h3>{powers}
                        {own_trait}
                        {knacks}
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
