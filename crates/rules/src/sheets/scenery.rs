//! What is asked only to draw the dungeon and tell its story.

use super::presenter::Presenter;
use crate::content::features::FeatureLook;
use crate::content::ids::FeatureId;
use crate::content::tiles::GOAL_GLYPH;
use crate::grid::Square;

impl FeatureId {
    pub fn look(self) -> FeatureLook {
        self.latest().look
    }
}

impl Presenter<'_> {
    /// The things that were laid with a tile and have since been used up, where nothing has taken their place.
    pub fn remains(&self) -> Vec<(FeatureId, Square)> {
        let goal = self.quest.adventure().row(self.edition).goal_feature;
        let mut remains = Vec::new();
        for &laid in self.board.tiles() {
            for square in laid.squares() {
                let id = match laid.glyph(square) {
                    b'.' | b'#' => None,
                    GOAL_GLYPH => goal,
                    glyph => FeatureId::of_glyph(glyph),
                };
                remains.extend(id.filter(|_| self.feature_at(square).is_none()).zip(Some(square)));
            }
        }
        remains
    }
}
