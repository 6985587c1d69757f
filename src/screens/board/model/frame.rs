//! How the board is arranged in the room that it has. `style/board/layout.css` draws each shape.

/// The board's size in em, so that larger text gets the arrangement that it fits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Upright,
    /// Upright, with large text.
    Narrow,
    /// The rows stand beside the dungeon.
    Side,
    /// Full hero cards and the log stand beside the dungeon.
    Desk,
}

impl Shape {
    pub fn key(self) -> &'static str {
        match self {
            Self::Upright => "upright",
            Self::Narrow => "narrow",
            Self::Side => "side",
            Self::Desk => "desk",
        }
    }

    /// Whether a preview has only a line.
    pub fn is_brief(self) -> bool {
        matches!(self, Self::Upright | Self::Narrow)
    }
}

impl Frame {
    pub fn shape(self) -> Shape {
        let Self { width, height } = self;
        if width >= 62.0 && height >= 35.0 && width >= height {
            Shape::Desk
        } else if width >= 33.0 && width * 3.0 >= height * 4.0 {
            Shape::Side
        } else if width < 19.0 {
            Shape::Narrow
        } else {
            Shape::Upright
        }
    }

    pub fn order_width(self) -> f64 {
        match self.shape() {
            Shape::Upright | Shape::Narrow => self.width,
            Shape::Side => (self.width * 0.46).clamp(20.0, 26.0),
            Shape::Desk => self.width - 35.0,
        }
    }

    /// The size of each card in a desk's column of so many heroes.
    pub fn card_size(self, heroes: usize) -> &'static str {
        match (self.height - 4.75) / heroes.max(1) as f64 {
            height if height >= 14.5 => "tall",
            height if height >= 7.6 => "usual",
            _ => "low",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn larger_text_gets_the_shape_of_a_smaller_screen() {
        for (width, height, usual, doubled) in [
            (320.0, 568.0, Shape::Upright, Shape::Narrow),
            (390.0, 664.0, Shape::Upright, Shape::Narrow),
            (768.0, 1024.0, Shape::Upright, Shape::Upright),
            (844.0, 390.0, Shape::Side, Shape::Upright),
            (1280.0, 800.0, Shape::Desk, Shape::Side),
        ] {
            let at = |em: f64| Frame { width: width / em, height: height / em }.shape();
            assert_eq!((at(16.0), at(32.0)), (usual, doubled), "{width}×{height}");
        }
    }
}
