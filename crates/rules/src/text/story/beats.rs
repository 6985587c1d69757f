//! The story inside each adventure, between its briefing and its epilogue. Any hero may be the one to say it.

use crate::content::adventures::Theme;
use crate::setup::Quest;

impl Quest {
    /// `nth` is from 0 to 3, and the last is told on the threshold of the goal.
    pub fn beat(self, nth: usize) -> &'static str {
        let beats = match self {
            Quest::Adventure(adventure) => of_theme(adventure.theme()),
            Quest::Descent(depth) => DESCENTS[usize::from(depth) % DESCENTS.len()],
        };
        beats.get(nth).copied().unwrap_or_default()
    }
}

fn of_theme(theme: Theme) -> [&'static str; 4] {
    match theme {
        Theme::Warren => [
            "A lamplighter’s pole, snapped. Whoever carried it hit something first. Good.",
            "Chalk on the wall: “Three of us, alive, not enjoying it.” And an arrow.",
            "The goblins are burning their own furniture. Their fires are failing too.",
            "Keys, ahead. A great many, on somebody who likes the sound.",
        ],
        Theme::Flooded => [
            "There is a tide mark on this wall. It is some way above our heads.",
            "The keeper’s log. The last entry reads: “Something large in number four.”",
            "These pipes are warm, and they all run downhill. So that is where our fires went.",
            "That is the sluice I can hear. The other noise is breathing.",
        ],
        Theme::Crypt => [
            "The floor has been swept. Three hundred years dead, and they still sweep.",
            "A duty roster. The same forty names, every night, in a worsening hand.",
            "A letter to the surface, asking when relief might be expected. It was never posted.",
            "They have set out chairs. I think they believe that we are the relief.",
        ],
        Theme::Fungal => [
            "These were cabbages once. The labels are still in the ground.",
            "The toadstools turned to watch us pass. Remember the way back.",
            "I have found the gardener. He is doing very well, as a flower bed.",
            "Every root runs to the next room. Once we touch the crown, nobody stops to admire it.",
        ],
        Theme::Frost => [
            "A candle, frozen with the flame still on it. I would not have thought you could.",
            "The beacon’s keepers came this way. Here is one. There is another.",
            "Somebody has been knitting frost over the doorways. It is very fine work.",
            "One spark left, up there. Whatever comes for it, stand in the way.",
        ],
        Theme::Forge => [
            "Every pipe has a label. This one says “Hollowmere, bakery”.",
            "A ledger. Nine thousand hearths delivered, and not one paid for.",
            "He has made the same crown two hundred times, and thrown them all on the scrap heap.",
            "The hammering has stopped. I preferred the hammering.",
        ],
        Theme::Ember => [
            "I smell bread, and wet socks drying. These are our own fires.",
            "A shed scale, grey and cold right through. He really was dying.",
            "The floor rises and falls. I have decided that it is an earthquake.",
            "All the warmth in the valley is through there. Let us ask for it back.",
        ],
        Theme::Cellar => [
            "The wizard said “a few rats”. These tooth marks are at shoulder height.",
            "They have left the cheese and taken the candles. They are cold.",
            "All the tracks run upwards. They are not raiding us. They are leaving.",
            "Something ahead is chewing through a pillar. I believe the tower stands on it.",
        ],
    }
}

const DESCENTS: [[&str; 4]; 3] = [
    [
        "We have been here before. It was the other way round, and had fewer teeth.",
        "Somebody built this from a description.",
        "Our own footprints, going the same way. They look tired.",
        "I know who is through there. I remember how it ended. I wonder if they do.",
    ],
    [
        "The wizard’s map of this depth is a blank sheet. It has been accurate so far.",
        "This door is painted on. So is the draught.",
        "I dropped a coin down the stairwell yesterday. It has just gone by.",
        "The walls have stopped pretending to be old. We must be near the end.",
    ],
    [
        "There is a date carved here. It is next spring.",
        "The echo answered before I had finished. It disagreed.",
        "These torches were lit for us. I would like to know who was so sure.",
        "One more room, and then the stair. There is always the stair.",
    ],
];
