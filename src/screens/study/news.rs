use emberdeep_rules::StudyCommand;
use leptos::prelude::*;

use crate::components::button::Button;
use crate::widgets::planner::Planner;

/// What has changed since the campaign was last played, until it is put away or an adventure begins.
#[component]
pub fn News(planner: Planner) -> impl IntoView {
    let news = Memo::new(move |_| planner.read(|playthrough| playthrough.news()));
    move || news.get().map(|lines| draw(planner, lines.to_vec()))
}

fn draw(planner: Planner, lines: Vec<&'static str>) -> impl IntoView {
    let put_away = move || _ = planner.apply(StudyCommand::ReadNews);
    let lines = lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    view! {
        <section class="news" aria-label="What is new">
            <h2 class="eyebrow">"What is new"</h2>
            <ul class="news__lines">{lines}</ul>
            <Button on_press=put_away>"Got it"</Button>
        </section>
    }
}
