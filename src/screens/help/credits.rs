use leptos::prelude::*;

use crate::components::dialog::Dialog;

const CREDITS: &str = concat!(
    "<p>Emberdeep ",
    env!("CARGO_PKG_VERSION"),
    " is free software under the MIT licence. It needs no account and sends nothing anywhere.</p>",
    "<h3 class=eyebrow>Icons</h3>",
    "<p>From game-icons.net, by Lorc, Delapouite, Sbed, Skoll, DarkZaitzev, Willdabeast, Caro Asercion, ",
    "Carl Olsen, Cathelineau, Faithtoken, Lucas and Kier Heyl, under Creative Commons Attribution 3.0 ",
    "(creativecommons.org/licenses/by/3.0). Recoloured and simplified.</p>",
    "<h3 class=eyebrow>Type</h3>",
    "<p>Cinzel, by the Cinzel Project Authors, and Delving, cut from Raleway, by the Raleway Project Authors, ",
    "both under the SIL Open Font License 1.1.</p>",
    "<h3 class=eyebrow>Everything else</h3>",
    "<p>The illustrations, dungeon and sounds were made for this game. It is written in Rust with Leptos.</p>",
    "<p style=margin-top:1rem><a class=button href=licenses.txt target=_blank>Licences and notices</a></p>",
);

#[component]
pub fn CreditsDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <Dialog title="Credits" on_close class="dialog--narrow">
            <div class="credits" inner_html=CREDITS></div>
        </Dialog>
    }
}
