//! Small things to ask of a list, or do to it.

pub(crate) fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

/// Drops the oldest until no more than so many are left.
pub(crate) fn keep_latest<T>(items: &mut Vec<T>, count: usize) {
    items.drain(..items.len().saturating_sub(count));
}
