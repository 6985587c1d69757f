//! Seeded chance. Only the generator's raw output is borrowed from `rand`, whose ranges and shuffles may change.

use rand::Rng;
use rand_pcg::Pcg32;
use std::hash::Hasher;

const STREAM: u64 = 0xE3BE_2DEE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub seed: u64,
    pub drawn: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dice {
    pub position: Position,
    generator: Pcg32,
}

impl From<Position> for Dice {
    fn from(position: Position) -> Self {
        let mut generator = Pcg32::new(position.seed, STREAM);
        generator.advance(position.drawn.into());
        Self { position, generator }
    }
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Position { seed, drawn: 0 }.into()
    }

    fn next(&mut self) -> u64 {
        self.position.drawn = self.position.drawn.wrapping_add(1);
        self.generator.next_u32().into()
    }

    /// A number in `0..bound`, biased by less than one part in ten million for a deck or a die.
    pub fn below(&mut self, bound: usize) -> usize {
        ((self.next() * bound as u64) >> 32) as usize
    }

    pub fn d20(&mut self) -> u8 {
        self.below(20) as u8 + 1
    }

    pub fn seed(&mut self) -> u64 {
        self.next() << 32 | self.next()
    }

    pub fn shuffle<T>(&mut self, cards: &mut [T]) {
        for last in (1..cards.len()).rev() {
            cards.swap(last, self.below(last + 1));
        }
    }
}

/// FNV-1a over fixed-width integers, so that a digest is the same natively and in wasm.
struct Digest(u64);

impl Hasher for Digest {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn write_usize(&mut self, value: usize) {
        self.write(&(value as u64).to_le_bytes());
    }
}

pub(crate) fn digest(feed: impl FnOnce(&mut dyn Hasher)) -> u64 {
    let mut digest = Digest(0xcbf2_9ce4_8422_2325);
    feed(&mut digest);
    digest.finish()
}
