//! A story's gift for which no pack has room.

use emberdeep_rules::{Shelf, StudyCommand};
use leptos::prelude::*;

use crate::components::button::Button;
use crate::components::card_text::shown_edition;
use crate::platform::sound::Cue;
use crate::widgets::deals::{Deals, TakerChoice, is_safe};
use crate::widgets::ledger::{Ledger, UndoButton};
use crate::widgets::planner::Planner;

#[component]
pub fn Gift(planner: Planner) -> impl IntoView {
    let (wanted, ledger) = (RwSignal::new(None), Ledger::new(planner));
    let settle = Callback::new(move |command| _ = ledger.enter(command, Cue::Treasure));
    let deal = Memo::new(move |_| planner.read(|it| it.deals(Shelf::Gift, wanted.get()).pop()));
    let is_waiting = Memo::new(move |_| deal.read().is_some());
    let sell = move || {
        let deal = deal.get()?;
        Some(view! {
            <Button default=!is_safe(planner, deal) on_press=move || settle.run(StudyCommand::SellGift)>
                {format!("Sell it for {} gold", shown_edition().sale_price(deal.card))}
            </Button>
        })
    };
    let settled = move || {
        let told = planner.read(|playthrough| match playthrough.undoable()? {
            last @ (StudyCommand::SellGift | StudyCommand::Take { from: Shelf::Gift, .. }) => {
                last.told(shown_edition())
            }
            _ => None,
        })?;
        Some(
            view! { <div class="gift__row"><p role="status">{told}</p><UndoButton ledger /></div> },
        )
    };
    move || {
        match is_waiting.get() {
        true => view! {
            <div class="gift">
                <p>"Nobody who could use it had room for it."</p>
                <Deals planner from=Shelf::Gift wanted on_accept=settle leads=true />
                <div class="gift__row"><TakerChoice roster=untrack(|| planner.roster()) wanted />{sell}</div>
            </div>
        }
        .into_any(),
        false => {
            wanted.update_untracked(|wanted| *wanted = None);
            settled.into_any()
        }
    }
    }
}
