//! Numbers and phrases that every kind of text uses.

pub(super) const ALREADY_DRAWN: &str = "This turn's one treasure is already drawn.";
pub(super) const WASTED: &str = "Would do no good now";

pub(super) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// With its sign, and a true minus.
pub(crate) fn signed(amount: impl Into<i32>) -> String {
    let amount: i32 = amount.into();
    format!("{}{}", if amount < 0 { "−" } else { "+" }, amount.unsigned_abs())
}

pub(crate) fn counted(count: impl Into<i32>, noun: &str) -> String {
    let count: i32 = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "3", or "2–4".
pub(super) fn span(numbers: impl Iterator<Item = i32> + Clone) -> Option<String> {
    let (low, high) = (numbers.clone().min()?, numbers.max()?);
    Some(if low == high { low.to_string() } else { format!("{low}–{high}") })
}
