//! What is told before and after each adventure.

pub(crate) struct Tale {
    pub story: &'static str,
    /// Told after a victory.
    pub epilogue: &'static str,
}

#[rustfmt::skip]
pub(crate) const CELLARS: Tale = Tale {
    story: "The hearths of Hollowmere are going cold, and rats pour up from under the wizard's tower as if \
        something drove them. Start with the one they call Mother.",
    epilogue: "Behind her nest the wall is gnawed through. Warm air rises from the hole, and with it, faintly, \
        someone calling for help.",
};

#[rustfmt::skip]
pub(crate) const WARRENS: Tale = Tale {
    story: "Three lamplighters went down to learn why the fires fail. Goblins have them caged in the warrens, \
        and every tunnel has a pair of ears.",
    epilogue: "The lamplighters tell what they saw: the warmth of the whole valley is being drawn downwards. The \
        only way after it lies through the old waterworks.",
};

#[rustfmt::skip]
pub(crate) const SLUICES: Tale = Tale {
    story: "The stair collapses behind you and the cisterns begin to fill. Somewhere ahead is a sluice gate. \
        Keep moving: the water takes whoever stands still.",
    epilogue: "The flood roars past and leaves you on the steps of an abbey that nobody has prayed in for three \
        hundred years. Its bell is ringing.",
};

#[rustfmt::skip]
pub(crate) const ABBEY: Tale = Tale {
    story: "The monks swore to guard the deep road until they were relieved. Nobody came. Their abbot still \
        keeps the vow, and what his dead strike down does not rest.",
    epilogue: "The abbot thanks you as he crumbles. The last gate, he says, opens only for the Verdant Crown, and \
        the garden has long since eaten that.",
};

#[rustfmt::skip]
pub(crate) const GARDEN: Tale = Tale {
    story: "The abbey's garden grew on in the dark, and learned to think. Take the crown from its heart and \
        carry it back to the stairs. You need not win the fight, only the race.",
    epilogue: "The crown is warm as a living thing. It fits a hollow in the abbey's last gate, and beyond the \
        gate is winter.",
};

#[rustfmt::skip]
pub(crate) const BEACON: Tale = Tale {
    story: "Here all the stolen warmth has passed, and left ice. One beacon can melt the road on. Find it and \
        stand by it while it kindles, for everything cold will come to put it out.",
    epilogue: "The ice groans and runs. Under it lies a road paved with iron, and far along it hammers are \
        beating.",
};

#[rustfmt::skip]
pub(crate) const FORGE: Tale = Tale {
    story: "The Anvil King built the engine that drinks the valley's fires, and everything he makes leaves the \
        anvil with its guard up. Break him, and ask whom he feeds.",
    epilogue: "“It was dying,” says the King, “and it promised to remember me.” The engine's pipes all run one \
        way: down.",
};

#[rustfmt::skip]
pub(crate) const EMBERDEEP: Tale = Tale {
    story: "At the root of the world lies Vharax, last of the fire drakes, fat on a thousand stolen hearths \
        and nearly strong enough to rise. The air itself is magic here, and every blow burns hotter.",
    epilogue: "The ember bursts, and the warmth goes home. That night every hearth in Hollowmere lights itself. \
        The wizard pours six cups, and does not mention the stair that he noticed under the drake, going \
        down.",
};

#[rustfmt::skip]
pub(crate) const TUTORIAL: Tale = Tale {
    story: "Something is thumping about under the tower. The wizard hands Quinn a torch.",
    epilogue: "The thumping has stopped. Upstairs, the wizard has put the kettle on.",
};
