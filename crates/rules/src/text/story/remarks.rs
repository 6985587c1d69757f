//! What each hero says now and then.

use crate::content::ids::HeroId;

pub struct Voice {
    hero: &'static str,
    /// On a quiet tile.
    pub lulls: [&'static str; 4],
    pub kills: [&'static str; 4],
    pub levelled: &'static str,
    /// When the adventure has gone on a long while.
    pub weary: &'static str,
}

pub fn voice(hero: HeroId) -> Option<&'static Voice> {
    VOICES.iter().find(|voice| voice.hero == hero.key())
}

static VOICES: [Voice; 5] = [
    // Mild, and disappointed in everything.
    Voice {
        hero: "quinn",
        lulls: [
            "I am told that the light reaches everywhere. I should like to bring the author here.",
            "If anybody is bleeding, now is a convenient time to mention it.",
            "I have blessed this corridor. It does not seem to have taken.",
            "A moment’s peace. I shall try not to get used to it.",
        ],
        kills: [
            "I forgive you. It is easier now.",
            "I would say a few words, but we had only just met.",
            "Go towards the light. No, the other way.",
            "There is a gentler method. It takes years.",
        ],
        levelled: "A prayer answered. I had forgotten which one I sent.",
        weary: "It must be dawn by now. I shall take it on faith.",
    },
    // Blunt.
    Voice {
        hero: "vistra",
        lulls: [
            "Bad stonework. Whoever built this deserved what moved in.",
            "Too quiet. Somebody drop something.",
            "I will go first. I was going to anyway.",
            "Nothing to hit. I shall wait.",
        ],
        kills: [
            "Next.",
            "That one blunted my axe. I am taking it personally.",
            "It had a plan. I had an axe.",
            "Stay down. Good. Quick learner.",
        ],
        levelled: "So that is how it is done. Harder.",
        weary: "I am not tired. The axe is tired.",
    },
    // Correct in all things.
    Voice {
        hero: "keyleth",
        lulls: [
            "My oath covers darkness, peril and despair. It is silent on the smell.",
            "Close order, please. I cannot shield people who wander.",
            "I shall be mentioning this place in my report.",
            "We ought to have knocked. It is too late now, but we ought.",
        ],
        kills: [
            "You were offered terms. I said them quite clearly.",
            "Honour is satisfied. It is not hard to please.",
            "Let the record show that it started it.",
            "A worthy foe. Well, a foe.",
        ],
        levelled: "I shall try to be worthy of that. I expect to succeed.",
        weary: "A paladin does not ask how much farther. Has anyone else asked?",
    },
    // In it for the money.
    Voice {
        hero: "tarak",
        lulls: [
            "Two ways out of here, and I dislike them both.",
            "Somebody has robbed this place already. Badly.",
            "Walk where I walk. No, where I meant to walk.",
            "Remind me whether we are paid by the day or by the wound.",
        ],
        kills: [
            "No pockets. What a waste.",
            "I was never here, and now neither is that.",
            "It should have looked behind it. They never do.",
            "That goes on the bill.",
        ],
        levelled: "My rates have just gone up.",
        weary: "I have served shorter sentences than this.",
    },
    // Writing it all up.
    Voice {
        hero: "haskan",
        lulls: [
            "Fascinating. Somebody else touch it.",
            "The standard work says that this passage does not exist. I shall enjoy writing in.",
            "I was offered a library, you know. With a window.",
            "I know exactly where we are. It is the rest of the world that I have mislaid.",
        ],
        kills: [
            "As predicted.",
            "A rare specimen. Rarer now.",
            "I trust that somebody was taking notes.",
            "The result appears to be repeatable.",
        ],
        levelled: "Ah. I had been holding the book upside down.",
        weary: "At my age this counts as fieldwork and a funeral.",
    },
];
