use emberdeep_rules::{ATTRIBUTE_CAP, Card, HeroId, Icon, LEVEL_UP_COST, READIED_POWERS};
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::card_text::{hero_figures, rules_with_conditions, shown_edition};

#[component]
pub fn Rules() -> impl IntoView {
    let section = |(index, (icon, title, text)): (usize, (Icon, &'static str, String))| {
        view! {
            <details class="help__section" open=index == 0>
                <summary class="help__summary">
                    <Art icon />
                    {title}
                </summary>
                <div class="help__text">
                    {text.lines().map(|line| view! { <p>{line.to_owned()}</p> }).collect_view()}
                </div>
            </details>
        }
    };
    view! {
        <div class="help__sections">
            {sections().into_iter().enumerate().map(section).collect_view()}
        </div>
    }
}

/// Each line of a section's text is a paragraph.
fn sections() -> Vec<(Icon, &'static str, String)> {
    let handbook = shown_edition().handbook().into_iter();
    handbook.map(|topic| (topic.icon, topic.title, topic.text)).chain(lasting_rules()).collect()
}

/// What is the same in every edition.
fn lasting_rules() -> Vec<(Icon, &'static str, String)> {
    vec![
        (Icon("visored-helm"), "The heroes", heroes()),
        (
            Icon("heart-plus"),
            "Falling and recovering",
            "A hero at 0 HP falls, and monsters ignore them. Healing raises them. Otherwise their next turn spends \
             one of the party's healing surges; with none left, the adventure is lost.\n\
             When a fight's last monster is gone, each standing hero regenerates health and mana. Halves \
             carry over."
                .into(),
        ),
        (
            Icon("dice-twenty-faces-twenty"),
            "XP and levelling up",
            format!(
                "Defeated monsters give XP to the party.\n\
                 When a level-1 hero rolls a natural 20 on an attack and the party has {LEVEL_UP_COST} XP, the XP \
                 is spent and the hero reaches level 2 for good. Their later natural 20s deal 1 more damage.\n\
                 The party may instead pay {cancel_cost} XP to cancel an encounter.",
                cancel_cost = shown_edition().cancel_cost
            ),
        ),
        (
            Icon("open-treasure-chest"),
            "Treasure",
            format!(
                "Defeating a monster draws a treasure, at most one a turn. Give it to any hero; a pack holds \
                 {pack_size}.\n\
                 Only a hero's best attack bonus and best defence bonus from items count. Consumables cost no \
                 action.",
                pack_size = shown_edition().pack_size
            ),
        ),
        (
            Icon("crystal-ball"),
            "Attributes and checks",
            format!(
                "Victories and levels earn points. In the Study, one point raises an attribute by 1, up to \
                 {ATTRIBUTE_CAP}. There are no refunds.\n\
                 Five attributes raise health, mana and regeneration. The other seven improve checks: d20 rolls \
                 against traps, curses and other perils. Base HP, which some of those take a share of, is the health \
                 on a hero's card before attributes and items."
            ),
        ),
        (
            Icon("treasure-map"),
            "The campaign",
            format!(
                "Between adventures, use the Study to ready {READIED_POWERS} powers a hero, pass treasure on and \
                 change the party or the difficulty.\n\
                 Levels, attributes and packs last. Defeat or retreat costs only the treasure found in that attempt.\n\
                 Only the first victory in each adventure earns attribute points.\n\
                 After the last adventure, ever deeper descents open. The game saves itself after every step."
            ),
        ),
    ]
}

fn heroes() -> String {
    let hero = |hero: HeroId| {
        let rules = rules_with_conditions(Card::Hero(hero)).join(" ");
        format!("{}, {}. {} {rules}\n", hero.name(), hero.class(), hero_figures(hero))
    };
    HeroId::all().map(hero).collect::<String>()
        + "A bonus to nearby allies is an aura. It counts during attacks, never for its bearer, and two don't add up."
}

#[cfg(test)]
mod tests {
    #[test]
    fn help_gives_the_darkness_marks_the_heroes_figures_and_the_aura() {
        let text: String = super::sections().into_iter().map(|(_, _, text)| text).collect();
        for fact in [
            "takes 1 damage",
            "marks squares",
            "Quinn, Cleric. Starts with 8 HP",
            "Allies within 2 have +2 AC",
        ] {
            assert!(text.contains(fact), "{fact}");
        }
    }
}
