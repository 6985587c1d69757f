//! Finds rules and cards by what a player types.

use emberdeep_rules::{Card, HeroId, Topic};

use crate::components::card_text::shown_edition;

/// The cards' text has both British and American spellings, and so have the players.
const SPELLINGS: [(&str, &str); 2] = [("our", "or"), ("defence", "defense")];

/// The cards that mention every word, in any order. Those that have them all in their name come first.
pub fn search(typed: &str) -> Vec<Card> {
    let has_every_word = matcher(typed);
    let (by_name, by_text): (Vec<_>, Vec<_>) = Card::all()
        .filter(|card| has_every_word(&text_of(*card)))
        .partition(|card| has_every_word(card.name()));
    [by_name, by_text].concat()
}

/// The topics that are about every word, cut down to the paragraphs that are.
pub fn search_rules(topics: Vec<Topic>, typed: &str) -> Vec<Topic> {
    let has_every_word = matcher(typed);
    let narrowed = |topic: Topic| {
        let lines =
            topic.text.lines().filter(|line| has_every_word(&format!("{} {line}", topic.title)));
        let text = lines.collect::<Vec<_>>().join("\n");
        (!text.is_empty()).then_some(Topic { text, ..topic })
    };
    topics.into_iter().filter_map(narrowed).collect()
}

fn matcher(typed: &str) -> impl Fn(&str) -> bool + use<> {
    let typed = fold(typed);
    move |text| {
        let text = fold(text);
        typed.split_whitespace().all(|word| text.contains(word))
    }
}

/// Whose power or talent it is.
pub fn owner_of(card: Card) -> Option<HeroId> {
    let Card::Power(power) = card else { return None };
    HeroId::all().find(|&hero| {
        shown_edition().powers_of(hero).contains(&power)
            || shown_edition().talents_of(hero).contains(&power)
    })
}

fn text_of(card: Card) -> String {
    let group = match card {
        Card::Power(power) if power.is_talent() => "talents",
        Card::Treasure(card) if card.is_relic() => "relics",
        _ => "",
    };
    let owner = owner_of(card).map_or("", HeroId::name);
    let rules = card.rules(shown_edition()).join(" ");
    let mastery = card.mastery(shown_edition()).map(|it| format!("mastery {}", it.name));
    format!(
        "{} {} {group} {owner} {rules} {}",
        card.name(),
        card.kind(),
        mastery.unwrap_or_default()
    )
}

/// Drops the differences of case, punctuation and spelling.
fn fold(text: &str) -> String {
    let mut folded = String::new();
    for letter in text.chars() {
        match letter {
            '\'' | '‘' | '’' | 'ʼ' | '`' | '´' => {}
            '−' | '“' | '”' => folded.push(' '),
            _ if letter.is_ascii_punctuation() && letter != '+' => folded.push(' '),
            _ => folded.push(letter.to_ascii_lowercase()),
        }
    }
    SPELLINGS.iter().fold(folded, |text, (british, american)| text.replace(british, american))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(typed: &str) -> Vec<&'static str> {
        search(typed).into_iter().map(Card::name).collect()
    }

    #[test]
    fn any_apostrophe_or_none_will_do() {
        for typed in ["martyr’s", "Martyr's", "martyrs", "“MARTYR‘S gift”"] {
            assert_eq!(names(typed), ["Martyr's Gift"], "{typed}");
        }
    }

    #[test]
    fn words_may_come_in_any_order() {
        assert_eq!(names("  light   mending "), names("mending light"));
        assert_eq!(names("light mending")[0], "Mending Light");
    }

    #[test]
    fn either_spelling_finds_the_same_cards() {
        assert!(names("armour").contains(&"Iron Plate"));
        assert_eq!(names("armour"), names("armor"));
        assert_eq!(names("vigor"), ["Dark Vigour"]);
    }

    #[test]
    fn a_card_comes_before_those_that_mention_it() {
        let found = names("rooted");
        assert_eq!(found[0], "Rooted");
        assert!(found.contains(&"Weighted Net"));
    }

    #[test]
    fn talents_and_relics_are_found_by_their_kind_and_their_hero() {
        for hero in HeroId::all() {
            let found = search(&format!("{} talent", hero.name()));
            assert!(
                shown_edition()
                    .talents_of(hero)
                    .into_iter()
                    .all(|it| found.contains(&Card::Power(it)))
            );
            assert!(
                shown_edition()
                    .powers_of(hero)
                    .into_iter()
                    .all(|it| !found.contains(&Card::Power(it)))
            );
        }
        let is_relic = |card: &Card| matches!(card, Card::Treasure(it) if it.is_relic());
        let relics: Vec<Card> = Card::all().filter(is_relic).collect();
        let found = search("relics");
        assert!(!relics.is_empty() && relics.iter().all(|relic| found.contains(relic)));
    }

    #[test]
    fn a_rule_is_found_by_its_words_or_its_topic() {
        let found = |typed| search_rules(shown_edition().handbook(false), typed);
        let [topic] = &found("opposite FLANKING")[..] else { unreachable!() };
        assert_eq!((topic.title, topic.text.lines().count()), ("Position", 1));
        assert!(found("expedition pedlar")[0].text.contains("A pedlar sells"));
    }

    #[test]
    fn every_word_must_be_there() {
        assert!(names("mending шлем").is_empty());
    }
}
