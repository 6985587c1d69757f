//! Balance rows as Markdown tables.

use crate::balance::{Row, mean};
use emberdeep_rules::HeroId;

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

/// One table for each difficulty, bot and build.
pub fn print(rows: &[Row]) {
    let table_of = |row: &Row| (row.case.difficulty, row.case.bot, row.case.build);
    for table in distinct(rows, table_of) {
        let rows: Vec<&Row> = rows.iter().filter(|row| table_of(row) == table).collect();
        let sizes = distinct(rows.iter().copied(), |row| row.case.party_size);
        let overall = mean(rows.iter().map(|row| row.win_rate));
        println!(
            "{}, {:?} bot, {:?} build: {} won. Win rate (median turns) by party size:\n",
            table.0.name(),
            table.1,
            table.2,
            percent(overall)
        );
        println!(
            "| Adventure |{}",
            sizes.iter().map(|size| format!(" {size} |")).collect::<String>()
        );
        println!("|---|{}", "---|".repeat(sizes.len()));
        for adventure in distinct(rows.iter().copied(), |row| row.case.adventure) {
            let cells = rows.iter().filter(|row| row.case.adventure == adventure);
            let cells: String = cells
                .map(|row| format!(" {} ({}) |", percent(Some(row.win_rate)), row.median_turns))
                .collect();
            println!("| {} |{cells}", adventure.name());
        }
        let alone = |hero: HeroId| {
            mean(
                rows.iter()
                    .filter(|row| row.case.party_size == 1)
                    .filter_map(|row| row.win_rate_by_hero.get(&hero).copied()),
            )
        };
        let alone: Vec<String> = HeroId::all()
            .filter_map(|hero| Some(format!("{} {}", hero.name(), percent(Some(alone(hero)?)))))
            .collect();
        println!(
            "{}",
            if alone.is_empty() {
                String::new()
            } else {
                format!("\nAlone: {}.\n", alone.join(", "))
            }
        );
    }
}
