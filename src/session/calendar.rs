//! The days of the daily dungeon.

use super::{address, link::Link};
use crate::storage::DAY_MS;
use emberdeep_rules::DailyResult;
use js_sys::Date;

/// Days since 1970, by UTC.
pub fn today() -> u32 {
    (Date::now() / DAY_MS) as u32
}

/// As `2027-01-31`.
pub fn date_of(day: u32) -> String {
    // Unlike `toISOString`, this doesn't throw on a day beyond the calendar.
    let date = Date::new(&(f64::from(day) * DAY_MS).into());
    let (year, month) = (date.get_utc_full_year(), date.get_utc_month() + 1);
    format!("{year}-{month:02}-{:02}", date.get_utc_date())
}

pub fn text_to_share(result: DailyResult, is_practice: bool) -> String {
    format!("{}\n{}", result.summary(&date_of(result.day), is_practice), address::of(&Link::Daily))
}
