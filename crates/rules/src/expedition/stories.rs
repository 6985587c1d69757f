//! What is met on the road. Each story has a way that anyone can take, and no way that is simply the best.

use super::fortunes::Fortune::{self, *};
use crate::{Attribute as A, ConditionId as C, Icon, TreasureId as L};

pub(super) struct Story {
    pub name: &'static str,
    pub icon: Icon,
    pub text: &'static str,
    pub ways: &'static [WayDef],
}

pub(super) struct WayDef {
    pub label: &'static str,
    /// With its difficulty in the first act.
    pub check: Option<(A, u8)>,
    pub pass: Ending,
    pub fail: Ending,
}

pub(super) struct Ending {
    pub text: &'static str,
    pub fortunes: &'static [Fortune],
}

const fn then(text: &'static str, fortunes: &'static [Fortune]) -> Ending {
    Ending { text, fortunes }
}

const fn sure(label: &'static str, text: &'static str, fortunes: &'static [Fortune]) -> WayDef {
    WayDef { label, check: None, pass: then(text, fortunes), fail: then("", &[]) }
}

const fn risk(
    label: &'static str,
    attribute: A,
    difficulty: u8,
    pass: Ending,
    fail: Ending,
) -> WayDef {
    WayDef { label, check: Some((attribute, difficulty)), pass, fail }
}

#[rustfmt::skip]
pub(super) static CAMP: Story = Story {
    name: "Camp", icon: Icon("campfire"),
    text: "A dry corner, a small fire, and time for one thing before something smells the smoke.",
    ways: &[
        sure("Rest", "Everybody sleeps, including the watch.", &[Rest]),
        sure("Drill", "Nobody enjoys it, which is how you know that it worked.", &[TalentAll]),
        sure("Brew", "It tastes of boots. It would wake the dead, and may have to.", &[Surges(1), HealAll(2)]),
    ],
};

#[rustfmt::skip]
pub(super) static STORIES: [Story; 18] = [
    Story {
        name: "The Toll", icon: Icon("goblin-head"),
        text: "A goblin has put a rope across the passage and a hat on his head. The hat, he says, is official.",
        ways: &[
            sure("Pay the toll", "He gives you a receipt, and a full account of who is waiting ahead.",
                &[Gold(-30), Omen(C::HIDDEN)]),
            risk("Ask to see the by-laws", A::INTELLIGENCE, 10,
                then("Under clause nine, he owes you. He is too proud of the document to argue.", &[Gold(80)]),
                then("There is a fee for seeing the by-laws.", &[Gold(-40)])),
            sure("Step over the rope", "He had not thought of that. He does think of a rock.", &[Wound(1)]),
        ],
    },
    Story {
        name: "The Cold Ford", icon: Icon("waterfall"),
        text: "Something gleams on the bed of a black stream. It is a long way down, and the water has ice in it.",
        ways: &[
            risk("Dive for it", A::ENDURANCE, 12,
                then("It takes four tries, and some time before anybody can close a hand on it.", &[Relic]),
                then("It was a fish.", &[Wound(4)])),
            sure("Bathe your wounds", "Nothing hurts, because nothing can be felt.", &[HealAll(3)]),
        ],
    },
    Story {
        name: "The Hermit", icon: Icon("cowled"),
        text: "He has sat here forty years and has three pieces of advice. Two of them, he admits, are wrong.",
        ways: &[
            risk("Hear all three", A::WISDOM, 10,
                then("It was the one about knees.", &[TalentAll]),
                then("You take the other two to heart.", &[Omen(C::HEXED)])),
            sure("Buy the right one", "He has not sat here forty years for nothing.", &[Gold(-40), Talent]),
            sure("Share his soup", "It is mostly moss, and surprisingly good.", &[HealAll(2)]),
        ],
    },
    Story {
        name: "The Last Expedition", icon: Icon("skeleton-inside"),
        text: "They got exactly this far. Their packs are still buckled, and their journal stops in mid-boast.",
        ways: &[
            sure("Take their gear", "They don't object at the time.", &[Equipment, Omen(C::HAUNTED)]),
            risk("Read the journal", A::INTELLIGENCE, 9,
                then("It is a complete list of what not to do.", &[PointsAll(1)]),
                then("It is in verse. Everybody has a headache.", &[Drain(1)])),
            sure("Bury them", "It takes an hour. Somebody, somewhere, makes a note.", &[Omen(C::BLESSED)]),
        ],
    },
    Story {
        name: "An Honest Chest", icon: Icon("mimic-chest"),
        text: "A chest stands alone in the middle of a room. A sign on it says that it is not a monster.",
        ways: &[
            risk("Watch it for a while", A::WISDOM, 11,
                then("The chest is honest. It is the sign that has teeth, and you go round it.",
                    &[Equipment, Gold(40)]),
                then("The chest is honest. You lean on the sign.", &[Wound(3)])),
            sure("Hit it first", "It was a chest, and most of what was in it was glass.", &[Gold(35)]),
        ],
    },
    Story {
        name: "The Long Stair", icon: Icon("stairs"),
        text: "Nine hundred steps lead up to a shrine. A notice at the bottom says that most people find it worth it.",
        ways: &[
            risk("Climb", A::ENDURANCE, 10,
                then("The shrine is shut. The climb, however, has done everybody good.", &[PointsAll(1), Surges(1)]),
                then("Coming down is quicker.", &[WoundAll(2)])),
            sure("Pray from here", "It carries, faintly.", &[Refresh]),
        ],
    },
    Story {
        name: "The Wishing Well", icon: Icon("well"),
        text: "The well has a price list.",
        ways: &[
            sure("A small wish", "It comes up in the bucket, slightly damp.", &[Gold(-20), Card(L::POTION_HEALING)]),
            sure("A large wish", "There is some rummaging.", &[Gold(-130), Relic]),
            risk("Climb down for the takings", A::AGILITY, 13,
                then("Several people's wishes are now cancelled.", &[Gold(100)]),
                then("You wish you hadn't. That one is free.", &[Wound(3)])),
        ],
    },
    Story {
        name: "The Sword in the Wall", icon: Icon("relic-blade"),
        text: "Whoever draws it is rightful king of somewhere that has since closed. It may be holding up the roof.",
        ways: &[
            risk("Pull", A::STRENGTH, 14,
                then("The sword snaps, but there is a cupboard behind it.", &[Relic]),
                then("It was holding up the roof.", &[WoundAll(2)])),
            sure("Prise out the jewels", "The succession remains open.", &[Gold(50)]),
        ],
    },
    Story {
        name: "The Mushroom Ring", icon: Icon("mushrooms-cluster"),
        text: "There are blue ones and there are brown ones. Something has eaten a blue one, and is on the ceiling.",
        ways: &[
            risk("Eat the blue", A::RESISTANCE, 12,
                then("For a minute you understand everything. Some of it stays.", &[Points(2), Talent]),
                then("You cook for the others before it takes effect.", &[Omen(C::POISONED)])),
            sure("Eat the brown", "They are mushrooms.", &[HealAll(3)]),
        ],
    },
    Story {
        name: "The Leech", icon: Icon("heart-bottle"),
        text: "A physician with very clean hands would like a little of your vigour, for a patient. She pays well.",
        ways: &[
            sure("Sell her a surge", "The patient, in the next room, stops scratching at the lid.",
                &[Surges(-1), Relic]),
            sure("Sell her a pint each", "There is a biscuit afterwards.", &[WoundAll(2), Gold(90)]),
            sure("Ask for treatment", "She seems surprised, but remembers how.", &[Gold(-50), Rest]),
        ],
    },
    Story {
        name: "The Talking Door", icon: Icon("locked-door"),
        text: "It will open for whoever answers its riddle. It has been alone a long time, and the riddle has grown.",
        ways: &[
            risk("Answer it", A::INTELLIGENCE, 12,
                then("The answer is a door. It is always a door.", &[Relic]),
                then("It explains the answer, at length.", &[Drain(2)])),
            risk("Pick the lock", A::CONTROL, 12,
                then("It sulks, and you get only what is within reach.", &[Equipment]),
                then("It bites.", &[Wound(2)])),
            sure("Just listen", "Nobody ever has. It tells you where the key to the petty cash is.", &[Gold(25)]),
        ],
    },
    Story {
        name: "Dice with the Dead", icon: Icon("rolling-dices"),
        text: "Three skeletons need a fourth. They have nothing up their sleeves, as you can see.",
        ways: &[
            risk("Play, and watch their hands", A::PERCEPTION, 10,
                then("One of them has six knuckles on the table. They settle quietly.", &[Gold(110)]),
                then("They have wonderful faces for it.", &[Gold(-50)])),
            sure("Ask how they died", "Each blames the others, in useful detail.", &[Omen(C::WARDED)]),
        ],
    },
    Story {
        name: "The Idle Smith", icon: Icon("sword-smithing"),
        text: "Her bellows-boy has left to become a monster. She will work for money, or for an hour's pumping.",
        ways: &[
            sure("Pay her", "She makes it while you wait, and tells you what is wrong with your stance.",
                &[Gold(-60), Equipment, Omen(C::EMPOWERED)]),
            risk("Work the bellows", A::ENDURANCE, 9,
                then("She offers you the position. You take the wages.", &[Equipment]),
                then("You see why he left.", &[Wound(3)])),
            sure("Borrow the grindstone", "She watches in silence, which is worse.", &[Omen(C::EMPOWERED)]),
        ],
    },
    Story {
        name: "The Flattering Mirror", icon: Icon("mirror-mirror"),
        text: "It shows each of you as you might have been, with more sleep and better decisions.",
        ways: &[
            risk("Look for the difference", A::WISDOM, 11,
                then("It is mostly posture.", &[Points(3)]),
                then("It is everything. Nobody feels up to much.", &[Omen(C::WEAKENED)])),
            sure("Break it for the frame", "Seven years is longer than you were planning on.",
                &[Gold(80), Omen(C::HEXED)]),
            sure("Tidy yourselves up", "It helps more than it should.", &[HealAll(1), Refresh]),
        ],
    },
    Story {
        name: "The Lost Mule", icon: Icon("donkey"),
        text: "A pedlar's mule stands on a ledge with its panniers full. The ledge is leaving.",
        ways: &[
            risk("Grab the halter", A::REACTION, 10,
                then("The mule is not grateful, but its owner will be.", &[Gold(60), Card(L::POTION_HEALING)]),
                then("The mule was fine. You were not.", &[Wound(3)])),
            sure("Grab a pannier", "The mule, lighter, steps off the ledge and gives you a look.",
                &[Card(L::THUNDERSTONE)]),
        ],
    },
    Story {
        name: "The Unattended Altar", icon: Icon("star-altar"),
        text: "Its god is out. There is a bell to ring for service, and a bowl with a dark stain in it.",
        ways: &[
            risk("Ring and wait", A::FOCUS, 13,
                then("Somebody comes, wiping their hands, and sees to you.", &[Rest, Omen(C::BLESSED)]),
                then("You are told to hush.", &[Omen(C::SILENCED)])),
            sure("Fill the bowl", "It is a larger bowl than it looked.", &[WoundAll(3), TalentAll]),
            sure("Take the candles", "They are good candles.", &[Gold(25)]),
        ],
    },
    Story {
        name: "The Retired Hero", icon: Icon("target-dummy"),
        text: "She came down thirty years ago and found that it suited her. She still spars, if you sign something.",
        ways: &[
            sure("Spar", "You learn a great deal, most of it from the floor.", &[WoundAll(2), PointsAll(1)]),
            risk("Last three rounds", A::ENDURANCE, 13,
                then("She shows you the thing that she did in the second.", &[Talent, Points(2), Gold(40)]),
                then("You are told that it was one round.", &[Wound(4)])),
            sure("Stay for tea", "She puts something in it.", &[HealAll(2)]),
        ],
    },
    Story {
        name: "The Hot Spring", icon: Icon("hot-surface"),
        text: "Warm water, soft moss, nobody about. A row of boots stands at the edge, in several sizes.",
        ways: &[
            sure("Get in", "It is wonderful. Afterwards it is hard to care about anything.", &[Rest, Omen(C::SLOWED)]),
            risk("Work out what took the bathers", A::WISDOM, 9,
                then("It only feeds on the hour. You are out by ten to, with a bottle for later.",
                    &[HealAll(3), Surges(1)]),
                then("It was the moss.", &[WoundAll(1)])),
            sure("Try on the boots", "One pair is very fast, though evidently not fast enough.",
                &[Card(L::FLEET_BOOTS)]),
        ],
    },
];
