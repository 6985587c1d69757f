//! How much one player or one address may ask of this node. Many players can share an address, so its limits are wide.

use crate::cli::Settings;
use emberdeep_protocol::Hashed;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter as Limiter, Quota};
use parking_lot::Mutex;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;

const GUESSES_A_MINUTE: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// How fast one address may make the stored copies grow.
const COPY_KB_AN_HOUR: NonZeroU32 = NonZeroU32::new(64 << 10).unwrap();
/// Copies being received at one time, by all addresses.
const INCOMING_COPY_BYTES: usize = 256 << 20;
const OPENINGS_A_MINUTE: NonZeroU32 = NonZeroU32::new(4).unwrap();
const SECONDS_OF_BURST: NonZeroU32 = NonZeroU32::new(5).unwrap();

/// An IPv4 address, or the /64 that one IPv6 customer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(long) => Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into(),
            short => short,
        })
    }
}

type Open = Arc<Mutex<HashMap<Address, u32>>>;

pub struct Limits {
    pub uploads: Limiter<Address>,
    pub guesses: Limiter<Address>,
    pub incoming_copies: Semaphore,
    copy_growth: Limiter<Address>,
    messages: Limiter<Hashed>,
    openings: Limiter<Address>,
    open: Open,
    sockets_an_address: u32,
}

/// Counts as one of its address's sockets until it is dropped.
pub struct Pass(Open, Address);

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.0.lock();
        match open.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = open.remove(&self.1),
        }
    }
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let (messages, sockets) = (settings.messages_a_second, settings.sockets_an_address);
        let burst = messages.saturating_mul(SECONDS_OF_BURST);
        Self {
            uploads: Limiter::keyed(Quota::per_hour(settings.tables_an_hour)),
            guesses: Limiter::keyed(Quota::per_minute(GUESSES_A_MINUTE)),
            incoming_copies: Semaphore::new(INCOMING_COPY_BYTES),
            copy_growth: Limiter::keyed(Quota::per_hour(COPY_KB_AN_HOUR)),
            messages: Limiter::keyed(Quota::per_second(messages).allow_burst(burst)),
            openings: Limiter::keyed(Quota::per_minute(sockets.saturating_mul(OPENINGS_A_MINUTE))),
            open: Open::default(),
            sockets_an_address: sockets.get(),
        }
    }

    pub fn pass(&self, address: Address) -> Option<Pass> {
        self.openings.check_key(&address).ok()?;
        let mut open = self.open.lock();
        let count = open.entry(address).or_default();
        (*count < self.sockets_an_address).then(|| {
            *count += 1;
            Pass(Arc::clone(&self.open), address)
        })
    }

    pub fn sockets(&self) -> usize {
        self.open.lock().values().map(|&count| count as usize).sum()
    }

    /// Counts a message from the holder of this secret, or says how long they must wait.
    pub fn message(&self, sender: &Hashed) -> Result<(), Duration> {
        let now = || self.messages.clock().now();
        self.messages.check_key(sender).map_err(|until| until.wait_time_from(now()))
    }

    pub fn allows_copy_growth(&self, address: Address, bytes: usize) -> bool {
        NonZeroU32::new(bytes.div_ceil(1024) as u32)
            .is_none_or(|kb| matches!(self.copy_growth.check_key_n(&address, kb), Ok(Ok(()))))
    }

    /// Forgets those who are back to their full allowance.
    pub fn prune(&self) {
        for limiter in [&self.uploads, &self.guesses, &self.copy_growth, &self.openings] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        self.messages.retain_recent();
        self.messages.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_customer_is_one_address_and_an_ipv4_one_is_the_same_in_either_form() {
        let of = |text: &str| Address::from(text.parse::<IpAddr>().unwrap());
        assert_eq!(of("2001:db8:0:1::1"), of("2001:db8:0:1:ffff::2"));
        assert_ne!(of("2001:db8:0:1::1"), of("2001:db8:0:2::1"));
        assert_eq!(of("::ffff:192.0.2.1"), of("192.0.2.1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }
}
