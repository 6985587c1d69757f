//! Just enough grammar to say who does what.

use crate::content::ids::FeatureId;

/// Some figure or figures, as a sentence names them.
#[derive(Clone)]
pub(super) struct Noun {
    /// At the first mention. Empty for a bare instruction, such as "restore 5 HP".
    pub words: String,
    /// At every later one.
    pub later: &'static str,
    pub is_hero: bool,
}

impl Noun {
    pub fn hero(words: &str, later: &'static str) -> Self {
        Self { words: words.into(), later, is_hero: true }
    }

    pub fn monster(words: &str, later: &'static str) -> Self {
        Self { is_hero: false, ..Self::hero(words, later) }
    }

    pub fn you() -> Self {
        Self::hero("you", "you")
    }

    pub fn again(&self) -> Self {
        Self { words: self.later.into(), ..*self }
    }

    /// A later mention, once another figure has been named in between.
    pub fn unmistakably(&self) -> Self {
        if self.later == "it" { Self::monster("this monster", "it") } else { self.again() }
    }

    pub fn possessive(&self) -> String {
        match &*self.words {
            "you" => "your".into(),
            "it" => "its".into(),
            "they" => "their".into(),
            words => format!("{words}'s"),
        }
    }

    /// A clause, from a predicate whose first word is a bare verb.
    pub fn does(&self, predicate: &str) -> String {
        format!("{} {}", self.words, self.conjugated(predicate)).trim_start().into()
    }

    pub fn conjugated(&self, predicate: &str) -> String {
        let is_plural = matches!(&*self.words, "you" | "they" | "") || self.words.contains(" and ");
        let (verb, rest) = predicate.split_at(predicate.find(' ').unwrap_or(predicate.len()));
        let (verb, ending) = match (verb, is_plural) {
            ("be", true) => ("are", ""),
            ("be", false) => ("is", ""),
            ("have", false) => ("has", ""),
            ("may", _) | (_, true) => (verb, ""),
            _ => (verb, if verb.ends_with('s') { "es" } else { "s" }),
        };
        format!("{verb}{ending}{rest}")
    }
}

pub(super) fn side(is_hero: bool) -> &'static str {
    if is_hero { "hero" } else { "monster" }
}

pub(super) fn indefinite(noun: &str) -> String {
    let is_vowel = |letter: char| "aeiou".contains(letter.to_ascii_lowercase());
    format!("{} {noun}", if noun.starts_with(is_vowel) { "an" } else { "a" })
}

fn is_countable(feature: FeatureId) -> bool {
    !feature.latest().uncountable
}

/// "A Pit", or "Deep Water".
pub(super) fn one(feature: FeatureId) -> String {
    if is_countable(feature) { indefinite(feature.name()) } else { feature.name().into() }
}

/// "Pits", or "Deep Water".
pub(super) fn several(feature: FeatureId) -> String {
    format!("{}{}", feature.name(), if is_countable(feature) { "s" } else { "" })
}

/// "Adjacent monster", or "monster within 5".
pub(super) fn within(noun: &str, range: u8) -> String {
    if range == 1 { format!("adjacent {noun}") } else { format!("{noun} within {range}") }
}

/// A name with its article, whether or not it has one of its own.
pub(super) fn the(name: &str) -> String {
    format!("the {}", name.trim_start_matches("The "))
}

/// "A, B and C".
pub(crate) fn series(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// A name as it reads in the middle of a sentence.
pub(super) fn definite(name: &str) -> String {
    name.strip_prefix("The ").map_or_else(|| name.into(), |rest| format!("the {rest}"))
}
