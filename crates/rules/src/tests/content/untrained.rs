//! A staged hero's spare health and mana come from attributes that would pass any check of their own.

use crate::tests::kit::*;

impl Scene {
    /// Leaves the heroes with no bonus in the attribute, and with 13 HP or more and all their mana.
    pub(super) fn untrained(&mut self, attribute: Attribute) -> &mut Self {
        self.edit(|view| {
            for hero in &mut view.heroes {
                let values = &mut hero.record.attributes.0;
                match attribute {
                    Attribute::WISDOM => {
                        values.swap(attribute.index(), Attribute::INTELLIGENCE.index())
                    }
                    Attribute::ENDURANCE => values[attribute.index()] = 10,
                    _ => {}
                }
            }
        })
    }
}
