//! What a link says. It carries its game in the fragment, which no host ever sees.

use emberdeep_protocol::{Malformed, TableId, Ticket};
use emberdeep_rules::{
    AdventureId, BoonId, Difficulty, Edition, HeroId, LoadError, Pool, Rank, SeededRun,
};
use std::borrow::Cow;

/// The longest packed replay: more than a played game needs, and little enough to unpack at once.
const MAX_REPLAY_CHARS: usize = 32_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Daily,
    /// A seeded game or an Expedition.
    Seeded(SeededRun),
    /// As [`Replay::link`](emberdeep_rules::Replay::link) packs it.
    Replay(String),
    Invitation(Ticket),
    /// One player's own place at a table.
    Seat(Ticket),
    /// A table at which this device has a place already. A notification opens it.
    Return(TableId),
}

impl Link {
    /// `None` for a replay that is too long to be read back.
    pub fn replay(packed: String) -> Option<Self> {
        (packed.len() <= MAX_REPLAY_CHARS).then_some(Self::Replay(packed))
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        match self {
            Self::Daily => "daily".to_owned(),
            Self::Seeded(seeded) => seed_fragment(seeded),
            Self::Replay(packed) => format!("replay={packed}"),
            Self::Invitation(ticket) => format!("table={ticket}"),
            Self::Seat(ticket) => format!("seat={ticket}"),
            Self::Return(table) => format!("return={table}"),
        }
    }

    /// `None` if the fragment is not one of the game's; otherwise the link, or a sentence that says what is wrong.
    pub fn parse(fragment: &str) -> Option<Result<Self, String>> {
        let field = |name| field(fragment, name);
        let word = |name| field(name).map(|value| word_at_start(&value));
        let read = |link: Result<Self, Malformed>| Some(link.map_err(|it| it.to_string()));
        if field("daily").is_some() {
            Some(Ok(Self::Daily))
        } else if let Some(ticket) = word("table") {
            read(ticket.parse().map(Self::Invitation))
        } else if let Some(ticket) = word("seat") {
            read(ticket.parse().map(Self::Seat))
        } else if let Some(table) = word("return") {
            read(table.try_into().map(Self::Return))
        } else if let Some(seed) = field("expedition") {
            Some(known_edition(fragment).and(expedition(&seed, fragment)).map(Self::Seeded))
        } else if let Some(seed) = field("seed") {
            Some(known_edition(fragment).and(seeded(&seed, fragment)).map(Self::Seeded))
        } else {
            let too_long =
                || format!("It is longer than the limit of {MAX_REPLAY_CHARS} characters.");
            Some(Self::replay(base64_at_start(&field("replay")?)).ok_or_else(too_long))
        }
    }
}

/// It ends in a known word, so that a link cut short is refused rather than opening another game.
fn seed_fragment(seeded: &SeededRun) -> String {
    let seed: String = form_urlencoded::byte_serialize(seeded.seed().as_bytes()).collect();
    let edition = seeded.edition().number();
    let Some(rank) = seeded.rank() else {
        let (adventure, difficulty) = (seeded.adventure().key(), seeded.difficulty().key());
        return format!(
            "seed={seed}&adventure={adventure}&edition={edition}&difficulty={difficulty}"
        );
    };
    let party: Vec<&str> = seeded.party().into_iter().map(HeroId::key).collect();
    let (rank, party, pool) = (rank.number(), party.join("-"), seeded.pool());
    let pool = if pool.is_empty() { String::new() } else { format!("&pool={pool}") };
    let kit = seeded.kit().map(|kit| format!("&kit={}", kit.key())).unwrap_or_default();
    format!("expedition={seed}&rank={rank}&party={party}{pool}{kit}&edition={edition}")
}

fn field<'a>(fragment: &'a str, name: &str) -> Option<Cow<'a, str>> {
    // Mail programs leave `&amp;` for `&`.
    let is_named = |key: &str| word_at_start(key.trim_start_matches("amp;")) == name;
    form_urlencoded::parse(fragment.as_bytes())
        .find(|(key, _)| is_named(key))
        .map(|(_, value)| value)
}

/// A later edition's link may also name an adventure, a hero or a rank that is unknown here.
fn known_edition(fragment: &str) -> Result<(), String> {
    let number = field(fragment, "edition").and_then(|value| word_at_start(&value).parse().ok());
    number.and_then(LoadError::for_edition).map_or(Ok(()), |newer| Err(newer.to_string()))
}

/// The seed is the player's text, and is taken exactly as it stands.
fn seeded(seed: &str, fragment: &str) -> Result<SeededRun, String> {
    let word = |name| field(fragment, name).map(|value| word_at_start(&value));
    let adventure = word("adventure").and_then(|key| AdventureId::from_key(&key));
    let adventure = adventure.ok_or_else(|| unknown("adventure"))?;
    let difficulty =
        word("difficulty").and_then(|key| Difficulty::ALL.into_iter().find(|it| it.key() == key));
    let difficulty = difficulty.ok_or_else(|| unknown("difficulty"))?;
    let edition = word("edition").map(|number| number.parse()).transpose();
    let edition = edition.map_err(|_| unknown("edition"))?;
    SeededRun::linked(edition, adventure, seed, difficulty).map_err(|illegal| illegal.to_string())
}

fn expedition(seed: &str, fragment: &str) -> Result<SeededRun, String> {
    let word = |name| field(fragment, name).map(|value| word_at_start(&value));
    let number = word("edition").and_then(|number| number.parse().ok());
    let edition = Edition::linked(number.ok_or_else(|| unknown("edition of the Expedition"))?);
    let edition = edition.map_err(|illegal| illegal.to_string())?;
    let rank = word("rank").and_then(|number| Rank::new(number.parse().ok()?));
    let rank = rank.ok_or_else(|| unknown("rank"))?;
    let party: Option<Vec<HeroId>> =
        word("party").and_then(|keys| keys.split('-').map(HeroId::from_key).collect());
    let party = party.ok_or_else(|| unknown("party"))?;
    let pool =
        word("pool").map_or(Ok(Pool::default()), Pool::try_from).map_err(|_| unknown("pool"))?;
    let kit =
        word("kit").map(|key| BoonId::from_key(&key).ok_or_else(|| unknown("kit"))).transpose()?;
    let run =
        SeededRun::expedition(edition, seed, &party, rank).and_then(|it| it.drawing_on(pool, kit));
    run.map_err(|illegal| illegal.to_string())
}

fn unknown(what: &str) -> String {
    format!("It names no {what} that this release has. It may have been cut short.")
}

/// In lower case, and without what gets stuck to a link on its way: a full stop, a bracket, `?utm_source=…`.
fn word_at_start(text: &str) -> String {
    let is_in_word = |character: char| character.is_ascii_alphanumeric() || character == '-';
    let word = text.trim_start().split(|character| !is_in_word(character)).next();
    word.unwrap_or_default().trim_end_matches('-').to_ascii_lowercase()
}

/// Likewise, and without the spaces of a link that was wrapped over several lines.
fn base64_at_start(text: &str) -> String {
    let characters = text.chars().filter(|character| !character.is_ascii_whitespace());
    characters.take_while(|&it| it.is_ascii_alphanumeric() || "-_".contains(it)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use emberdeep_rules::MAX_SEED_CHARS;

    const FOX: &str = "seed=fox&adventure=gnawed-cellars&difficulty=normal";
    const ENDINGS: [&str; 13] = [
        "",
        "/",
        "/?utm_source=chat",
        "#top",
        ".",
        ",",
        "!)",
        "%3E",
        "%E2%80%9D",
        "...",
        "?utm_source=chat",
        "?a=b&c=d",
        "&fbclid=x",
    ];

    fn first_edition(seed: &str) -> Link {
        let cellars = AdventureId::from_key("gnawed-cellars").unwrap();
        Link::Seeded(SeededRun::linked(Some(1), cellars, seed, Difficulty::Normal).unwrap())
    }

    fn typed(seed: &str) -> Link {
        let (edition, last) = (Edition::current().number(), AdventureId::all().last().unwrap());
        Link::Seeded(SeededRun::linked(Some(edition), last, seed, Difficulty::Hard).unwrap())
    }

    fn trek(seed: &str) -> Link {
        let party: Vec<HeroId> = HeroId::all().skip(1).collect();
        let run = SeededRun::expedition(Edition::current(), seed, &party, Rank::HIGHEST).unwrap();
        Link::Seeded(
            run.drawing_on(Pool::full(Edition::current()), BoonId::from_key("sappers-kit"))
                .unwrap(),
        )
    }

    fn parsed(fragment: &str) -> Link {
        Link::parse(fragment).unwrap().unwrap()
    }

    fn refusal(fragment: &str) -> String {
        Link::parse(fragment).unwrap().unwrap_err()
    }

    #[test]
    fn a_link_that_names_no_edition_is_the_firsts() {
        assert_eq!(parsed(FOX), first_edition("fox"));
    }

    #[test]
    fn a_released_link_keeps_its_seed_exactly() {
        for (written, seed) in [("%C3%89t%C3%A9%20%26%20co.", "Été & co."), ("why?", "why?")] {
            assert_eq!(parsed(&FOX.replace("fox", written)), first_edition(seed));
        }
    }

    #[test]
    fn every_link_reads_back_whatever_is_stuck_to_its_end() {
        let table = TableId::new([7; 16]);
        let ticket =
            Ticket { table: table.clone(), secret: emberdeep_protocol::Secret::new([9; 16]) };
        let links = [
            Link::Daily,
            Link::Invitation(ticket.clone()),
            Link::Seat(ticket),
            Link::Return(table),
            typed("fox."),
            typed("Été’s  end"),
            typed("a+b %41 &difficulty=easy #1?"),
            typed(&"𠮷".repeat(MAX_SEED_CHARS)),
            first_edition("Dragon’s Den"),
            trek("Été &rank=0 #1?"),
            Link::replay("eJ-_9_".into()).unwrap(),
            Link::replay("A".repeat(MAX_REPLAY_CHARS)).unwrap(),
        ];
        for link in links {
            for ending in ENDINGS {
                assert_eq!(parsed(&(link.fragment() + ending)), link, "{ending}");
            }
        }
    }

    #[test]
    fn case_order_and_escaping_make_no_difference() {
        for fragment in [
            "seed=fox&adventure=Gnawed-Cellars&difficulty=Normal",
            "Seed=fox&Adventure=GNAWED-CELLARS&Difficulty=NORMAL",
            "difficulty=normal&seed=fox&adventure=gnawed-cellars.",
            "seed=fox&amp;adventure=gnawed-cellars&amp;difficulty=normal",
        ] {
            assert_eq!(parsed(fragment), first_edition("fox"), "{fragment}");
        }
        assert_eq!(parsed("Daily"), Link::Daily);
        assert_eq!(parsed("replay=ab%0Acd%20ef"), Link::Replay("abcdef".into()));
    }

    #[test]
    fn a_seed_link_cut_anywhere_opens_no_other_game() {
        for fragment in [typed("fox").fragment(), trek("fox").fragment()] {
            for length in 0..fragment.len() {
                assert!(!matches!(Link::parse(&fragment[..length]), Some(Ok(_))), "{length}");
            }
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        assert!(refusal(&FOX.replace("gnawed", "chewed")).contains("no adventure"));
        assert!(refusal(&FOX.replace("normal", "normalish")).contains("no difficulty"));
        assert!(refusal(&format!("{FOX}&edition=next")).contains("no edition"));
        for later in ["seed=fox&adventure=moon&edition=99", "expedition=fox&party=sixth&edition=99"]
        {
            assert!(refusal(later).contains("newer release of Emberdeep (edition 99"), "{later}");
        }
        let trek = trek("fox").fragment();
        assert!(refusal(&trek.replace("rank=10", "rank=11")).contains("no rank"));
        assert!(refusal(&trek.replace("tarak", "tarzan")).contains("no party"));
        assert!(refusal(&trek.replace("tarak", "vistra")).contains("different heroes"));
        assert!(refusal("expedition=fox&rank=0&party=quinn&edition=1").contains("no Expedition"));
        assert!(refusal(&trek.replace("pool=", "pool=x")).contains("no pool"));
        assert!(refusal(&trek.replace("pool=", "pool=f")).contains("an unlock that its edition"));
        assert!(refusal(&trek.replace("pool=", "pond=")).contains("not among its unlocks"));
        let too_long = "A".repeat(MAX_REPLAY_CHARS + 1);
        assert!(refusal(&format!("replay={too_long}")).contains("limit of 32000"));
        assert_eq!(Link::replay(too_long), None);
    }

    #[test]
    fn other_fragments_are_left_alone() {
        for fragment in ["", "top", "daily-news", "seeds=1", "utm_source=daily"] {
            assert_eq!(Link::parse(fragment), None, "{fragment}");
        }
    }
}
