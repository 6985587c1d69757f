use emberdeep_rules::{Campaign, HeroId, Icon, Mode};
use leptos::prelude::*;

use super::remarks::remark;
use crate::components::button::Button;
use crate::widgets::planner::Planner;

const GREETING: &str = "Come in. The valley is freezing, and I am much too old for stairs.";

/// Aldous Wick in his armchair, with a word on the last adventure and on what is waiting.
#[component]
pub fn Wizard(planner: Planner, #[prop(into)] on_relic: Callback<()>) -> impl IntoView {
    let words = planner.read(|it| remark(it.history())).unwrap_or_else(|| GREETING.into());
    let relic = move || {
        planner.read(|campaign| !campaign.relic_offer().is_empty()).then(|| {
            view! {
                <Button icon=Icon("gem-pendant") class="wizard__relic" label="Choose a relic" on_press=on_relic>
                    "Relic"
                </Button>
            }
        })
    };
    view! {
        <section class="wizard" aria-label="Aldous Wick, the wizard">
            <figure class="wizard__figure">
                <img src="art/wizard.svg" alt="" width="100" height="100" draggable="false" />
                <figcaption class="gallery__plate">"Aldous Wick"</figcaption>
            </figure>
            <div class="wizard__words">
                <p>{words}" "<b>{move || planner.read(reminder)}</b></p>
                {relic}
            </div>
        </section>
    }
}

/// The best thing that is waiting for the party.
fn reminder(campaign: &Campaign) -> Option<String> {
    let first = |has: &dyn Fn(HeroId) -> bool, what: &str| {
        let hero = campaign.party().iter().find(|hero| has(**hero))?;
        Some(format!("{} has {what}.", hero.name()))
    };
    if campaign.mode() != Mode::Campaign {
        return None;
    }
    if !campaign.relic_offer().is_empty() {
        return Some("A relic is waiting.".into());
    }
    let can_buy = campaign.stock().iter().any(|card| card.price() <= campaign.gold());
    first(&|hero| campaign.picks(hero) > 0, "a talent to learn")
        .or_else(|| first(&|hero| campaign.hero(hero).points() > 0, "points to spend"))
        .or_else(|| first(&|hero| !campaign.hero(hero).pairs().is_empty(), "a pair to combine"))
        .or_else(|| can_buy.then(|| "The shop is open.".into()))
}

#[cfg(test)]
mod tests {
    use emberdeep_rules::{Attribute, Difficulty, Purchase, StudyCommand};

    use super::*;
    use crate::play::testing::hero;

    #[test]
    fn he_points_to_each_hero_in_turn_until_nothing_waits() {
        let party = [hero("tarak"), hero("quinn")];
        let mut campaign = Campaign::new(1, &party, Difficulty::Normal).unwrap();
        let both = Attribute::all().take(2).fold(Purchase::default(), Purchase::with);
        for hero in party {
            assert_eq!(reminder(&campaign), Some(format!("{} has points to spend.", hero.name())));
            campaign.apply(StudyCommand::Upgrade(hero, both)).unwrap();
        }
        assert_eq!(reminder(&campaign), None);
    }
}
