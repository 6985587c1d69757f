//! What an adventure leaves the campaign.

use emberdeep_rules::{Campaign, Card, Icon, LEVEL_UP_COST, Spoils, StudyCommand, TreasureId};
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::feats::FeatList;
use crate::components::inspect::CardChip;
use crate::widgets::planner::Planner;
use crate::widgets::relics::{RelicChoices, take_relic};

const REPEAT: &str = "No points or talents: only the first victory here earns them";

/// A picture, a headline, and perhaps some smaller print.
type Line = (Icon, String, String);

pub fn spoils_list(campaign: &Campaign, spoils: Spoils, won: bool) -> AnyView {
    let at_stake = campaign.game().map_or(0, |game| game.view().gold());
    let line = |(icon, text, detail): Line| {
        view! {
            <li class="result__gain">
                <Art icon />
                <span>{text}" "<span class="note">{detail}</span></span>
            </li>
        }
    };
    let lines = lines(&spoils, won, at_stake).into_iter().map(line).collect_view();
    let relics = (!spoils.relics.is_empty()).then(|| relics(campaign));
    let treasure = (!spoils.treasure.is_empty()).then(|| treasure(&spoils.treasure, won));
    let feats = (!spoils.feats.is_empty()).then(|| {
        view! {
            <h2 class="eyebrow">"Feats done"</h2>
            <FeatList feats=spoils.feats />
        }
    });
    view! {
        <ul class="result__gains">{lines}</ul>
        {feats}
        {relics}
        {treasure}
    }
    .into_any()
}

fn lines(spoils: &Spoils, won: bool, at_stake: u32) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut add = |icon, text: String, detail: &str| lines.push((icon, text, detail.to_owned()));
    for hero in &spoils.levelled {
        add(Icon("dice-twenty-faces-twenty"), format!("{} levelled up", hero.name()), "");
    }
    if !spoils.relics.is_empty() {
        add(Icon("gem-pendant"), "A relic to choose, below".into(), "");
    }
    if spoils.picks > 0 {
        add(Icon("spell-book"), format!("Talent picks: +{} each", spoils.picks), "");
    }
    if spoils.points > 0 {
        add(Icon("upgrade"), format!("Attribute points: +{} each", spoils.points), "");
    }
    if spoils.repeat {
        add(Icon("upgrade"), REPEAT.into(), "");
    }
    let gold: u32 = spoils.gold.iter().map(|(_, amount)| amount).sum();
    if gold > 0 {
        let parts: Vec<_> =
            spoils.gold.iter().map(|(what, sum)| format!("{what}\u{a0}{sum}")).collect();
        add(Icon("two-coins"), format!("Gold: +{gold}"), &parts.join(" · "));
    } else if !won && at_stake > 0 {
        add(Icon("two-coins"), format!("{at_stake} gold left behind"), "");
    }
    if spoils.xp_kept > 0 {
        let purpose = format!(
            "With {LEVEL_UP_COST} XP, a natural 20 levels a hero up. XP also cancels encounters."
        );
        add(
            Icon("star-medal"),
            format!("{} XP kept for the next adventure", spoils.xp_kept),
            &purpose,
        );
    }
    if !won {
        add(Icon("shield"), "Levels, older treasure and older gold are safe".into(), "");
    }
    lines
}

/// Relics are taken in the Study, so these are shown as they will stand there, and taking one goes there.
fn relics(campaign: &Campaign) -> Option<impl IntoView + use<>> {
    let mut at_home = campaign.clone();
    at_home.apply(StudyCommand::Conclude).ok()?;
    let planner = Planner::of_open_campaign();
    let on_accept = Callback::new(move |deal| {
        if planner.apply(StudyCommand::Conclude) {
            take_relic(planner, deal);
        }
    });
    Some(view! {
        <h2 class="eyebrow">"Take one relic home, or choose later"</h2>
        <RelicChoices planner=Planner::of_draft(RwSignal::new(Some(at_home))) on_accept />
    })
}

fn treasure(found: &[TreasureId], won: bool) -> impl IntoView + use<> {
    let chip = |card| {
        let copies = found.iter().filter(|it| **it == card).count();
        (copies > 0).then(|| view! { <li><CardChip card=Card::Treasure(card) copies /></li> })
    };
    let chips: Vec<_> = TreasureId::all().filter_map(chip).collect();
    view! {
        <h2 class="eyebrow">{if won { "Treasure kept" } else { "Treasure lost" }}</h2>
        <ul class="card-chips">{chips}</ul>
    }
}
