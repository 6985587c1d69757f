//! Makes the top dialog modal. `showModal()` would, but it restyles the whole page as it opens and again as it closes.
//! The backdrop stops the pointer, `focus` keeps the keyboard in, and this hides the rest from a screen reader.

use std::iter::successors;

use web_sys::{Element, HtmlDialogElement};

use super::state;

/// Opens `dialog` over those of a lower `level`. It leaves whatever holds it, which might clip it or pin it down.
pub fn lift(dialog: &HtmlDialogElement, level: u32) -> Option<()> {
    let main = dialog.closest("main").ok()?;
    main.or_else(|| dialog.owner_document()?.body().map(Into::into))?.append_child(dialog).ok()?;
    dialog.style().set_property("z-index", &format!("calc(var(--dialog-level) + {level})")).ok()?;
    dialog.set_open(true);
    Some(())
}

/// Hides all but the top dialog, and shows again whatever is no longer behind one.
pub fn hide_background() {
    let behind = state::top_dialog().map_or_else(Vec::new, all_but);
    let mut hidden = state::with(|overlays| std::mem::take(&mut overlays.hidden));
    for element in hidden.extract_if(.., |it| !behind.contains(it)) {
        let _ = element.remove_attribute("aria-hidden");
    }
    for element in behind.into_iter().filter(|it| !it.has_attribute("aria-hidden")) {
        let _ = element.set_attribute("aria-hidden", "true");
        hidden.push(element);
    }
    state::with(|overlays| overlays.hidden = hidden);
}

/// The elements beside it, and beside each that holds it.
fn all_but(dialog: Element) -> Vec<Element> {
    let holders =
        successors(Some(dialog), |it| it.parent_element()).take_while(|it| it.tag_name() != "BODY");
    holders
        .flat_map(|holder| {
            let first = holder.parent_element().and_then(|parent| parent.first_element_child());
            successors(first, Element::next_element_sibling).filter(move |it| *it != holder)
        })
        .collect()
}
