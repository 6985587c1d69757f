use emberdeep_rules::{Command, HeroId, LEVEL_UP_COST, Stats};
use leptos::prelude::*;

use super::{Die, signed};
use crate::components::button::{Button, Tone};
use crate::components::{dialog::Dialog, portrait::Portrait};
use crate::screens::board::aim::use_aim;
use crate::widgets::coach::Coach;

/// The level-up dialog. `xp` is what the party holds before it pays.
#[component]
pub fn LevelUpAnimation(hero: HeroId, before: Stats, after: Stats, xp: i32) -> impl IntoView {
    let aim = use_aim();
    let gains = [
        ("HP", before.max_health.to_string(), after.max_health.to_string()),
        ("AC", before.ac.to_string(), after.ac.to_string()),
        ("Surge", before.surge_value.to_string(), after.surge_value.to_string()),
        ("Attack", signed(before.attack_bonus), signed(after.attack_bonus)),
    ];
    let gains = gains.map(|(name, before, after)| {
        view! {
            <li class="level-up__gain">
                <span>{name}": "</span>
                <span>{before}</span>
                " → "
                <b>{after}</b>
            </li>
        }
    });
    let left = xp - LEVEL_UP_COST;
    let actions = move || {
        view! {
            <Button tone=Tone::Gold default=true on_press=move || aim.play(Command::Continue)>
                "Continue"
            </Button>
            <p class="level-up__spent">{format!("XP: {left} ({LEVEL_UP_COST} XP spent)")}</p>
        }
    };
    view! {
        <Dialog title="Natural 20! Level Up!" class="dialog--narrow level-up" actions>
            <p class="level-up__xp">{format!("XP: {xp}")}</p>
            <div class="level-up__stage" data-hero=hero.key()>
                <div class="level-up__medal">
                    <span class="glory"></span>
                    <Portrait hero class="level-up__portrait" />
                    <Die face=Some(20) />
                </div>
                <div class="level-up__words">
                    <p class="level-up__cry">"Level up!"</p>
                    <p class="level-up__news">{format!("{} advances to Level 2!", hero.name())}</p>
                    <ul class="level-up__gains">{gains}</ul>
                    <p class="level-up__critical">"Critical attacks deal +1 damage!"</p>
                </div>
            </div>
            <Coach />
        </Dialog>
    }
}
