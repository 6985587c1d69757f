use super::campaign;
use emberdeep_rules::{Order, Playthrough, StudyCommand};

/// A simulated campaign, worked out beforehand so that playing it costs a load nothing.
pub struct Script {
    pub start: Playthrough,
    /// Each order, and the digest after it.
    pub orders: Vec<(Order, u32)>,
}

impl Script {
    pub fn new(seed: u64, heroes: usize, length: usize) -> Self {
        let start = campaign(seed, heroes);
        let mut game = start.clone();
        let next = || {
            let order = match game.game() {
                None => StudyCommand::Begin(game.next_quest()).into(),
                Some(fight) => match emberdeep_bot::companion(fight, &[fight.asked()]) {
                    Some(command) => Order::Fight(fight.asked(), command),
                    None => StudyCommand::Conclude.into(),
                },
            };
            game.apply_unwatched(order.clone()).unwrap();
            (order, game.digest())
        };
        Self { start, orders: std::iter::repeat_with(next).take(length).collect() }
    }
}
