//! What each villain is called, and says.

use crate::content::ids::MonsterId;

pub struct Lines {
    villain: &'static str,
    pub epithet: &'static str,
    pub entrance: &'static str,
    pub rage: &'static str,
    pub last_words: &'static str,
}

pub fn lines(kind: MonsterId) -> Option<&'static Lines> {
    VILLAINS.iter().find(|lines| lines.villain == kind.key())
}

impl MonsterId {
    /// What a villain is known as. Empty for any other monster.
    pub fn epithet(self) -> &'static str {
        lines(self).map_or("", |lines| lines.epithet)
    }
}

static VILLAINS: [Lines; 8] = [
    Lines {
        villain: "gnawmother",
        epithet: "Nine hundred mouths to feed",
        entrance: "Children, sit up straight. Supper has let itself in.",
        rage: "Then I shall have the floor out from under you.",
        last_words: "We only came up… for the warm.",
    },
    Lines {
        villain: "turnkey",
        epithet: "He has never lost a prisoner alive",
        entrance: "Visitors! I have just the size of cage.",
        rage: "If I can’t keep them, nobody has them.",
        last_words: "Mind the keys. They are in order.",
    },
    Lines {
        villain: "undertow",
        epithet: "The reason for the gratings",
        entrance: "Everything comes down to me in the end. You are early.",
        rage: "Leaving? But the water is only just coming in.",
        last_words: "Low tide. So that is what it is like.",
    },
    Lines {
        villain: "abbot-ossuar",
        epithet: "Three hundred years on watch",
        entrance: "You are not the relief. Brothers, show them to their graves.",
        rage: "All rise. I do mean all.",
        last_words: "Is that the time? Then I stand relieved.",
    },
    Lines {
        villain: "mother-morel",
        epithet: "The garden, and its opinion",
        entrance: "Do lie down. You will come up lovely in the spring.",
        rage: "I have not left this bed in a century. See what you have made me do.",
        last_words: "No matter. You have been breathing me for an hour.",
    },
    Lines {
        villain: "winter-widow",
        epithet: "She has outlived every fire",
        entrance: "Put that light out. This is a house of mourning.",
        rage: "I asked politely. Now it will snow.",
        last_words: "Oh. I had forgotten. Warm.",
    },
    Lines {
        villain: "anvil-king",
        epithet: "Maker of the engine",
        entrance: "Soft, badly jointed, and no two alike. Who made you?",
        rage: "A dent. In me. Stoke everything!",
        last_words: "Good blow. Who… did your tempering?",
    },
    Lines {
        villain: "vharax",
        epithet: "Fat on a thousand hearths",
        entrance: "I know you. I have been keeping warm at your firesides all year.",
        rage: "You came for your fire? Have all of it.",
        last_words: "It was only… that I was so cold.",
    },
];
