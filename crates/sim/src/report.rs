//! Balance rows as Markdown tables.

use crate::balance::{Row, mean};
use crate::ledger::{Figures, Ledger};
use crate::pace::{Pace, Ratio};
use emberdeep_rules::{HeroId, TreasureId};
use std::ops::Range;

fn percent(share: Option<f64>) -> String {
    share.map_or("–".into(), |share| format!("{:.0}%", 100.0 * share))
}

/// The distinct values of a key, in the order they first appear.
fn distinct<'a, K: PartialEq>(
    rows: impl IntoIterator<Item = &'a Row>,
    key: impl Fn(&Row) -> K,
) -> Vec<K> {
    let mut keys = Vec::new();
    for key in rows.into_iter().map(key) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// For each difficulty, bot and build, tables of win rates, of the pace, and of rewards and costs.
pub fn print(rows: &[Row]) {
    let table_of = |row: &Row| (row.case.difficulty, row.case.bot, row.case.build);
    for table @ (difficulty, bot, build) in distinct(rows, table_of) {
        let rows: Vec<&Row> = rows.iter().filter(|row| table_of(row) == table).collect();
        let overall = percent(mean(rows.iter().map(|row| row.win_rate)));
        println!(
            "{}, {bot:?} bot, {build:?} build: {overall} won. Win rate (median turns) by party size:\n",
            difficulty.name(),
        );
        let sizes = distinct(rows.iter().copied(), |row| row.case.party_size);
        print_win_rates(&rows, &sizes);
        print_lone_heroes(&rows);
        print_pace(&rows, &sizes);
        print_ledgers(&rows, &sizes);
    }
}

fn print_line(label: &str, cells: impl Iterator<Item = String>) {
    println!("| {label} |{}", cells.map(|cell| format!(" {cell} |")).collect::<String>());
}

fn print_heading(label: &str, sizes: &[usize]) {
    print_line(label, sizes.iter().map(usize::to_string));
    println!("|---|{}", "---|".repeat(sizes.len()));
}

fn print_win_rates(rows: &[&Row], sizes: &[usize]) {
    print_heading("Adventure", sizes);
    for quest in distinct(rows.iter().copied(), |row| row.case.quest()) {
        let cell = |row: &&Row| format!("{} ({})", percent(Some(row.win_rate)), row.median_turns);
        print_line(&quest.title(), rows.iter().filter(|row| row.case.quest() == quest).map(cell));
    }
    println!();
}

fn print_lone_heroes(rows: &[&Row]) {
    let alone = |hero: HeroId| {
        let lone = rows.iter().filter(|row| row.case.party_size == 1);
        let win_rate = mean(lone.filter_map(|row| row.win_rate_by_hero.get(&hero).copied()))?;
        Some(format!("{} {}", hero.name(), percent(Some(win_rate))))
    };
    let alone: Vec<String> = HeroId::all().filter_map(alone).collect();
    if !alone.is_empty() {
        println!("Alone: {}.\n", alone.join(", "));
    }
}

fn print_pace(rows: &[&Row], sizes: &[usize]) {
    let of_size =
        |size| rows.iter().filter(|row| row.case.party_size == size).map(|row| &row.pace).sum();
    let paces: Vec<Pace> = sizes.iter().copied().map(of_size).collect();
    let print_mean = |label, ratio: fn(&Pace) -> Ratio| {
        print_line(
            label,
            paces.iter().map(|pace| format!("{:.1}", ratio(pace).value().unwrap_or(0.0))),
        );
    };
    let print_share = |label, ratio: fn(&Pace) -> Ratio| {
        print_line(label, paces.iter().map(|pace| percent(ratio(pace).value())));
    };
    print_heading("Pace", sizes);
    print_mean("Prompts in an adventure, other than turns, treasure and levels", |pace| {
        pace.prompts
    });
    print_mean("Encounter cards in an adventure", |pace| pace.encounters);
    print_share("Fight turns with three or more monsters", |pace| pace.crowded_turns);
    print_share("New tiles that attack before a hero can act", |pace| pace.ambushes);
    print_share("Harm in a villain's fight that comes from the encounter deck", |pace| {
        pace.deck_harm
    });
    print_share("Heroes' attacks that hit", |pace| pace.hero_hits);
    print_share("Monsters' attacks that hit", |pace| pace.monster_hits);
    print_share("Cards drawn that change a pack or combine", |pace| pace.kept);
    print_mean("Hero turns in an adventure", |pace| pace.turns);
    println!();
}

fn print_ledgers(rows: &[&Row], sizes: &[usize]) {
    // Each figure is over some of the quests, which are counted from 0.
    let print = |label, places: Range<usize>, cell: &dyn Fn(&Ledger) -> String| {
        let rows = rows.iter().filter(|row| places.contains(&row.case.place));
        let of_size = |&size: &usize| {
            let rows = rows.clone().filter(|row| row.case.party_size == size);
            cell(&Ledger::sum(rows.map(|row| &row.ledger)))
        };
        if rows.clone().next().is_some() {
            print_line(label, sizes.iter().map(of_size));
        }
    };
    let share = |of: fn(Figures) -> f64| move |it: &Ledger| percent(Some(of(it.figures())));
    let (all, later) = (0..usize::MAX, 1..usize::MAX);
    print_heading("Rewards and costs", sizes);
    print("A level-up by the end of the first adventure", 0..1, &share(|it| it.levelled));
    print("A level-up by the end of the second", 1..2, &share(|it| it.levelled));
    print("XP earned that is spent", all.clone(), &share(|it| it.xp_spent));
    print("Draws kept with nothing sold, in adventures 5 to 8", 4..8, &share(|it| it.draws_kept));
    print("The commonest card's share of draws", all.clone(), &|it| {
        let name = it.commonest_card().map_or("none", TreasureId::name);
        format!("{:.1}% ({name})", 100.0 * it.figures().commonest_draw)
    });
    let costly = share(|it| it.costly_fights);
    print("Rooms that cost health, after the first adventure", later.clone(), &costly);
    print("Median share of the party's health that they cost", later, &share(|it| it.fight_cost));
    print("Median hero turns against a villain", all, &|it| it.figures().villain_turns.to_string());
    println!();
}
