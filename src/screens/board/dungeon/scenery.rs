//! What is only to be looked at: a room's furnishings, and things that have been used up.

use leptos::prelude::*;

use crate::components::figure::Size;
use crate::screens::board::camera::use_camera;
use crate::screens::board::model::geometry::placed;
use crate::screens::board::model::scenery::{self, Piece, Remains};
use crate::screens::board::state::use_board;

#[component]
pub fn Scenery() -> impl IntoView {
    let (board, camera) = (use_board(), use_camera());
    let tiles = board.model(|situation| situation.tiles.clone());
    let furnishings = Memo::new(move |_| scenery::furnishings(&tiles.read()));
    let things = board.model(|situation| situation.features.clone());
    let remains = Memo::new(move |last: Option<&Remains>| {
        things.track();
        Remains::of(&untrack(|| board.situation()), last)
    });
    let draw = move |pieces: &[Piece]| {
        let draws = camera.draws();
        let picture = |Piece { square, class, picture }: &Piece| {
            let (style, source) = (placed(*square), Size::Small.of(picture.clone()));
            format!(r#"<img class="{class}" style="{style}" src="{source}" alt="">"#)
        };
        pieces.iter().filter(|piece| draws(piece.square)).map(picture).collect::<String>()
    };
    view! {
        <div inert inner_html=move || draw(&furnishings.read())></div>
        <div inert data-testid="remains" inner_html=move || draw(&remains.read().pieces())></div>
    }
}
