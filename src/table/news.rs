//! What happens at a table, in words.

use emberdeep_protocol::{Company, PlayerId, Seat};
use emberdeep_rules::{Command, HeroId, Order, Playthrough, RouteCommand, StudyCommand};

/// The change between two companies that most concerns this player.
pub(super) fn between(
    old: &Company,
    new: &Company,
    me: PlayerId,
    party: &[HeroId],
) -> Option<String> {
    let moved = |seat: &&Seat| party.contains(&seat.hero) && old.holder(seat.hero) != seat.holder;
    let seat = new.seats.iter().filter(moved).map(|seat| match (seat.holder, seat.hero.name()) {
        (Some(player), hero) if player == me => format!("You play {hero}."),
        (Some(player), hero) => format!("{} plays {hero}.", new.name_of(player)),
        (None, hero) => format!("The bot plays {hero}."),
    });
    let gone = old.players.iter().filter(|it| new.player(it.id).is_none());
    let left = gone.map(|it| format!("{} has left the table.", old.name_of(it.id)));
    let arrived = new.players.iter().filter(|it| old.player(it.id).is_none());
    let came = arrived.map(|_| "Somebody has come to the table.".to_owned());
    let crowned = (old.host != new.host && new.host == me).then(|| "You are the host now.".into());
    crowned.into_iter().chain(left).chain(seat).chain(came).next()
}

/// What a proposal would have the party do, to follow "wants to".
pub fn proposed(order: &Order, playthrough: &Playthrough) -> Option<String> {
    Some(match order {
        Order::Fight(_, Command::Retreat) => "retreat".into(),
        Order::Study(StudyCommand::Begin(quest)) => format!("begin {}", quest.title()),
        Order::Study(StudyCommand::SetDifficulty(it)) => format!("play on {}", it.name()),
        Order::Study(StudyCommand::SetParty(party)) => {
            let names: Vec<&str> = party.iter().map(|hero| hero.name()).collect();
            format!("make the party {}", names.join(", "))
        }
        &Order::Route(RouteCommand::Go(place)) => {
            let expedition = playthrough.expedition()?;
            let row = expedition.path().len() % expedition.edition().stops_in_an_act();
            let act = expedition.acts().into_iter().nth(expedition.act())?;
            format!("go on: {}", act.rows.get(row)?.get(usize::from(place))?.name())
        }
        &Order::Route(RouteCommand::Choose(way)) => {
            let dilemma = playthrough.expedition()?.dilemma()?;
            format!("choose: {}", dilemma.ways.get(usize::from(way))?.label)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use emberdeep_rules::{Difficulty, Edition, Rank, SeededRun};

    use super::*;

    #[test]
    fn whatever_can_be_proposed_can_be_put_into_words() {
        let party: Vec<HeroId> = HeroId::all().take(2).collect();
        let trek = SeededRun::expedition(Edition::current(), "fox", &party, Rank::HIGHEST).unwrap();
        let study = Playthrough::new(1, &party, Difficulty::Normal).unwrap();
        let mut fight = study.clone();
        fight.apply(StudyCommand::Begin(study.next_quest())).unwrap();
        for playthrough in [study, fight, Playthrough::seeded(&trek)] {
            let mut proposals = playthrough.options();
            proposals.retain(Order::commits_the_party);
            assert!(!proposals.is_empty());
            assert!(proposals.iter().all(|order| proposed(order, &playthrough).is_some()));
        }
    }
}
