//! Why an attack, a power or an item is not on offer.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Dazed,
    NoAction,
    OnceATurn,
    NoMana,
    NoXp,
    Pointless,
    NoFoeAdjacent,
    NoFoeInRange,
    NoAllyInRange,
    PartnerUnfit,
    OutOfPlace,
}
