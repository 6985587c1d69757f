//! An act as a cut through the rock: a cave for each stop, and the tunnels between them.

use emberdeep_rules::{Act, Stop};
use leptos::prelude::*;

use super::trail::Trail;
use crate::components::art::Art;
use crate::components::figure::MonsterFigure;
use crate::components::portrait::Portrait;
use crate::platform::sound::{self, Cue};

/// A stop's row of the act, and its place in that row.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub row: usize,
    pub lane: u8,
}

impl Place {
    pub fn stop_in(self, act: &Act) -> Option<Stop> {
        act.rows.get(self.row)?.get(usize::from(self.lane)).cloned()
    }

    /// In hundredths of the map's width and height.
    fn centre(self, act: &Act) -> (i32, i32) {
        // The villain's cave is wider than the others, so it stands further off.
        let last = act.rows.len() - 1;
        let across = if self.row == last { 88 } else { 13 + 57 * self.row / (last - 1).max(1) };
        let lanes = act.rows[self.row].len() as i32;
        let spread = if lanes > 2 { 15 } else { 19 };
        (across as i32, 48 + spread * (2 * i32::from(self.lane) + 1 - lanes))
    }
}

/// Where a stop stands to the party.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Behind,
    Here,
    Next,
    Ahead,
    Missed,
}

impl Standing {
    /// `ways` are the lanes open now, which are none while the party has a choice to make.
    fn of(place: Place, act: &Act, path: &[u8], ways: &[u8]) -> Self {
        match path.get(place.row) {
            Some(&lane) if lane != place.lane => Self::Missed,
            Some(_) if place.row + 1 == path.len() => Self::Here,
            Some(_) => Self::Behind,
            None if place.row == path.len() && ways.contains(&place.lane) => Self::Next,
            None if place.row == 0 => Self::Ahead,
            None => {
                let row = place.row - 1;
                let leads_here = |(lane, stop): (u8, &Stop)| {
                    stop.next.contains(&place.lane)
                        && Self::of(Place { row, lane }, act, path, ways) != Self::Missed
                };
                if (0..).zip(&act.rows[row]).any(leads_here) { Self::Ahead } else { Self::Missed }
            }
        }
    }

    fn key(self) -> &'static str {
        ["behind", "here", "next", "ahead", "missed"][self as usize]
    }

    fn words(self) -> &'static str {
        ["done", "the party is here", "open now", "further on", "out of reach"][self as usize]
    }

    fn is_visited(self) -> bool {
        matches!(self, Self::Behind | Self::Here)
    }
}

const ENTRANCE: (i32, i32) = (-2, 48);

#[component]
pub fn Map(
    trail: Trail,
    act: StoredValue<Act>,
    /// Within this act.
    path: Memo<Vec<u8>>,
    ways: Memo<Vec<u8>>,
    chosen: Memo<Option<Place>>,
    on_pick: Callback<Place>,
) -> impl IntoView {
    let standing = move |place| Standing::of(place, &act.read_value(), &path.read(), &ways.read());
    let whole = act.get_value();
    let (mut caves, mut roads) = (Vec::new(), Vec::new());
    for (row, stops) in whole.rows.iter().enumerate() {
        for (lane, stop) in (0..).zip(stops) {
            let place = Place { row, lane };
            let onward = stop.next.iter().map(|&lane| Place { row: row + 1, lane });
            let onward: Vec<Place> = onward.filter(|to| to.stop_in(&whole).is_some()).collect();
            roads.extend((row == 0).then_some((None, place)));
            roads.extend(onward.iter().map(|&to| (Some(place), to)));
            let standing = Memo::new(move |_| standing(place));
            let label = describe(&whole, place, stop, &onward);
            caves.push(cave(stop, place.centre(&whole), label, standing, place, chosen, on_pick));
        }
    }
    let course = |&(from, to): &(Option<Place>, Place)| {
        let ((x, y), (to_x, to_y)) =
            (from.map_or(ENTRANCE, |from| from.centre(&whole)), to.centre(&whole));
        let middle = (x + to_x) / 2;
        format!("M{x} {y}C{middle} {y} {middle} {to_y} {to_x} {to_y}")
    };
    let tunnels: String = roads.iter().map(course).collect();
    let track = |road: &(Option<Place>, Place)| {
        let (from, to) = *road;
        let state = move || match (from.map_or(Standing::Behind, standing), standing(to)) {
            (Standing::Missed, _) | (_, Standing::Missed) => "missed",
            (_, to) if to.is_visited() => "taken",
            (_, Standing::Next) => "open",
            _ => "ahead",
        };
        view! { <path class="trail__track" data-state=state d=course(road) /> }
    };
    let marker = move || {
        let path = path.read();
        let here =
            path.last().map(|&lane| Place { row: path.len() - 1, lane }.centre(&act.read_value()));
        let (x, y) = here.unwrap_or((5, 48));
        format!("--x:{x}%;--y:{y}%")
    };
    let leader = untrack(|| trail.planner.party()).first().map(|&hero| view! { <Portrait hero /> });
    view! {
        <div class="map route__map" role="group" aria-label="Route map">
            <div class="trail">
                <svg class="trail__roads" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                    <path class="trail__walls" d=tunnels.clone() />
                    <path class="trail__tunnels" d=tunnels.clone() />
                    {roads.iter().map(track).collect_view()}
                </svg>
                {caves}
                <span class="trail__party" style=marker>{leader}</span>
            </div>
        </div>
    }
}

/// What a screen reader is told in place of the tunnels.
fn describe(act: &Act, place: Place, stop: &Stop, onward: &[Place]) -> String {
    let number = |place: Place| format!("{}{}", place.row + 1, char::from(b'A' + place.lane));
    let named = |&to: &Place| Some(format!("{} {}", to.stop_in(act)?.kind.name(), number(to)));
    let leads: Vec<String> = onward.iter().filter_map(named).collect();
    let leads =
        if leads.is_empty() { String::new() } else { format!(", leads to {}", leads.join(" or ")) };
    format!("{} {}: {}{leads}", stop.kind.name(), number(place), stop.name())
}

fn cave(
    stop: &Stop,
    (x, y): (i32, i32),
    label: String,
    standing: Memo<Standing>,
    place: Place,
    chosen: Memo<Option<Place>>,
    on_pick: Callback<Place>,
) -> impl IntoView + use<> {
    let kind = stop.kind;
    let picture = match stop.leader() {
        Some(kind) => view! { <MonsterFigure kind class="trail__figure" /> }.into_any(),
        None => {
            let source = format!("art/stop-{}.svg", kind.key());
            view! { <img class="figure trail__figure" src=source alt="" /> }.into_any()
        }
    };
    let pick = move |_| {
        sound::play(Cue::Card);
        on_pick.run(place);
    };
    view! {
        <button
            type="button"
            class="trail__stop"
            style=format!("--x:{x}%;--y:{y}%")
            data-stop=kind.key()
            data-state=move || standing.get().key()
            aria-label=move || format!("{label}; {}", standing.get().words())
            aria-pressed=move || (chosen.get() == Some(place)).to_string()
            on:click=pick
        >
            {picture}
            {kind.is_floor().then(|| view! { <span class="trail__seal"><Art icon=kind.icon() /></span> })}
            <span class="trail__name">{kind.name()}</span>
        </button>
    }
}

#[cfg(test)]
mod tests {
    use emberdeep_rules::{HeroId, Playthrough, Rank, SeededRun};

    use super::*;

    #[test]
    fn a_stop_is_out_of_reach_when_no_road_from_the_party_leads_there() {
        let party: Vec<HeroId> = HeroId::all().take(3).collect();
        let playthrough = Playthrough::seeded(
            &SeededRun::expedition(
                emberdeep_rules::Edition::current(),
                "fox",
                &party,
                Rank::default(),
            )
            .unwrap(),
        );
        let act = playthrough.expedition().unwrap().acts().swap_remove(0);
        let row = |row: usize, path: &[u8], ways: &[u8]| -> Vec<&str> {
            (0..act.rows[row].len() as u8)
                .map(|lane| Standing::of(Place { row, lane }, &act, path, ways).key())
                .collect()
        };
        assert_eq!(row(1, &[0], &[0, 1]), ["next", "next"]);
        assert_eq!(row(2, &[0], &[0, 1]), ["ahead"; 3]);
        assert_eq!(row(1, &[0, 1], &[1, 2]), ["missed", "here"]);
        assert_eq!(row(2, &[0, 1], &[1, 2]), ["missed", "next", "next"]);
        assert_eq!(row(1, &[0, 1, 2], &[]), ["missed", "behind"]);
        assert_eq!(row(3, &[0, 1, 2], &[])[0], "missed");
        assert_eq!(row(5, &[0, 1, 2], &[]), ["ahead"]);
    }
}
