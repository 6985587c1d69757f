use leptos::prelude::*;

use super::button::Button;
use super::dialog::Dialog;

/// Asks before something is lost. The default answer, `keep`, only closes the question.
#[component]
pub fn Question(
    title: &'static str,
    keep: &'static str,
    #[prop(into)] on_close: Callback<()>,
    /// The other answers.
    #[prop(into)]
    actions: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let actions = move || {
        view! {
            <Button default=true on_press=on_close>
                {keep}
            </Button>
            {actions.run()}
        }
    };
    view! {
        <Dialog title on_close actions read_out=true class="dialog--narrow">
            <p>{children()}</p>
        </Dialog>
    }
}
