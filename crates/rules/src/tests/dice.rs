//! Saves, replays and shared seeds all rest on these numbers. They come from a separate implementation of PCG32.

use super::kit::*;
use crate::dice::digest;
use crate::save::v2;

#[test]
fn golden_d20_rolls() {
    for (seed, rolls) in [
        (0, [4, 15, 20, 14, 11, 11, 2, 15, 6, 14, 15, 11]),
        (7, [4, 7, 11, 12, 5, 17, 12, 1, 8, 6, 8, 12]),
        (u64::MAX, [6, 8, 11, 6, 16, 20, 17, 3, 2, 8, 4, 2]),
    ] {
        let mut dice = Dice::new(seed);
        assert_eq!(rolls.map(|_| dice.d20()), rolls);
    }
}

#[test]
fn golden_shuffle() {
    let mut cards = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    Dice::new(7).shuffle(&mut cards);
    assert_eq!(cards, [5, 3, 0, 8, 6, 9, 7, 4, 2, 1]);
}

#[test]
fn golden_seed_and_digest() {
    assert_eq!(Dice::new(7).seed(), 0x279d_5ec2_4fd9_c7a8);
    assert_eq!(digest(|hasher| hasher.write(b"foobar")), 0x8594_4171_f739_67e8);
}

#[test]
fn every_face_is_about_as_likely() {
    let (mut dice, mut counts) = (Dice::new(1), [0; 20]);
    for _ in 0..40_000 {
        counts[usize::from(dice.d20()) - 1] += 1;
    }
    assert!(counts.iter().all(|count| (1850..2150).contains(count)), "{counts:?}");
}

#[test]
fn saved_dice_roll_on_from_where_they_were() {
    let mut dice = Dice::new(u64::MAX);
    for _ in 0..5 {
        dice.d20();
    }
    let saved = json!(v2::Dice::from(dice.clone()));
    assert_eq!(saved, json!({"seed": "18446744073709551615", "drawn": 5}));
    assert_eq!(Dice::from(serde_json::from_value::<v2::Dice>(saved).unwrap()).d20(), 20);
}
