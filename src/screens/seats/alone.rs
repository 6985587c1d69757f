//! Seats on one device: each hero is the player's or the bot's.

use emberdeep_rules::{HeroId, StudyCommand};
use leptos::prelude::*;

use super::place::{Move, Place, places};
use crate::widgets::planner::Planner;

pub fn seats() -> AnyView {
    let planner = Planner::of_open_playthrough();
    let companions = move || planner.read(|playthrough| playthrough.companions().to_vec());
    let all = Memo::new(move |_| {
        let place = |hero| match companions().contains(&hero) {
            true => {
                Place { hero, holder: "The bot".into(), is_own: false, moves: vec![Move::Take] }
            }
            false => {
                Place { hero, holder: "You".into(), is_own: true, moves: vec![Move::HandToBot] }
            }
        };
        planner.party().into_iter().map(place).collect()
    });
    let on_move = Callback::new(move |(hero, it): (HeroId, Move)| {
        let mut heroes = untrack(companions);
        heroes.retain(|&other| other != hero);
        heroes.extend((it == Move::HandToBot).then_some(hero));
        planner.apply(StudyCommand::SetCompanions(heroes));
    });
    view! {
        {places(all, on_move)}
        <p class="note">"The bot plays its heroes in a fight. Their talents, points and shopping stay yours."</p>
    }
    .into_any()
}
