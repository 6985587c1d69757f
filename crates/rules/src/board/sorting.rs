/// A stable sort for a handful of things. The standard one adds a kilobyte to the game's download for each caller.
pub(crate) fn sorted_by_key<T, K: Ord>(things: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut sorted = Vec::new();
    for thing in things {
        let own = key(&thing);
        sorted.insert(sorted.partition_point(|other| key(other) <= own), thing);
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_keep_their_order() {
        assert_eq!(sorted_by_key(vec![21, 12, 20, 11, 3], |it| it / 10), [3, 12, 11, 21, 20]);
    }
}
