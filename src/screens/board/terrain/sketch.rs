//! A pen for stonework: shapes of one ink share a path, so a tile is a dozen DOM nodes.

use std::fmt::Write;

pub type Point = (i32, i32);

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

pub const fn rect(x: i32, y: i32, w: i32, h: i32) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    pub const fn inset(self, by: i32) -> Self {
        rect(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)
    }

    /// The two parts on either side of a cut across the longer side.
    pub const fn split(self, percent: i32) -> [Self; 2] {
        let Self { x, y, w, h } = self;
        if w > h {
            let cut = w * percent / 100;
            [rect(x, y, cut, h), rect(x + cut, y, w - cut, h)]
        } else {
            let cut = h * percent / 100;
            [rect(x, y, w, cut), rect(x, y + cut, w, h - cut)]
        }
    }
}

/// Inks are the `terrain__…` classes, and are painted in the order given to [`Sketch::new`].
pub struct Sketch {
    paths: Vec<(&'static str, String)>,
    props: String,
    noise: u32,
}

impl Sketch {
    pub fn new(inks: &[&'static str], seed: u32) -> Self {
        let paths = inks.iter().map(|&ink| (ink, String::new())).collect();
        Self { paths, props: String::new(), noise: seed }
    }

    /// A number in `low..=high`. The same seed draws the same stones after a reload.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.noise = self.noise.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let mixed = (self.noise ^ (self.noise >> 15)).wrapping_mul(277_803_737) >> 16;
        low + mixed as i32 % (high - low + 1).max(1)
    }

    pub fn one_in(&mut self, odds: i32) -> bool {
        self.between(1, odds) == 1
    }

    pub fn pick(&mut self, names: &[&'static str]) -> &'static str {
        let index = self.between(0, names.len() as i32 - 1);
        names.get(index as usize).copied().unwrap_or_default()
    }

    pub fn line(&mut self, ink: &str, points: &[Point]) {
        if let Some((_, path)) = self.paths.iter_mut().find(|(name, _)| *name == ink) {
            path.push('M');
            for (x, y) in points {
                let _ = write!(path, "{x} {y} ");
            }
        }
    }

    pub fn fill(&mut self, ink: &str, Rect { x, y, w, h }: Rect) {
        self.line(ink, &[(x, y), (x + w, y), (x + w, y + h), (x, y + h)]);
    }

    /// A block with corners chipped by up to `wear`, lit from the top left.
    pub fn stone(&mut self, shades: &[&'static str], area: Rect, wear: i32) {
        let Rect { x, y, w, h } = area;
        let (right, bottom) = (x + w, y + h);
        let most = wear.min(w.min(h) * 2 / 5);
        let chips: [i32; 8] = std::array::from_fn(|_| self.between(1 + most / 4, most));
        let sag: [i32; 8] = std::array::from_fn(|_| self.between(0, most / 5));
        let outline = [
            (x + sag[0], bottom - chips[0]),
            (x + sag[1], y + chips[1]),
            (x + chips[2], y + sag[2]),
            (right - chips[3], y + sag[3]),
            (right - sag[4], y + chips[4]),
            (right - sag[5], bottom - chips[5]),
            (right - chips[6], bottom - sag[6]),
            (x + chips[7], bottom - sag[7]),
        ];
        let shade = self.pick(shades);
        self.line(shade, &outline);
        self.line("lit", &outline[..4]);
        self.line("unlit", &outline[4..]);
    }

    /// Places a drawing from `props.svg`. They are hidden there, since the browser styles all that is in `<defs>`.
    pub fn prop(&mut self, name: &str, (x, y): Point, degrees: i32) {
        let _ = write!(
            self.props,
            r##"<use href="#prop-{name}" transform="translate({x} {y})rotate({degrees})"/>"##
        );
    }

    pub fn finish(self) -> String {
        let mut svg = String::from(r#"<svg viewBox="0 0 224 224">"#);
        for (ink, path) in self.paths.iter().filter(|(_, path)| !path.is_empty()) {
            let _ = write!(svg, r#"<path class="terrain__{ink}" d="{path}"/>"#);
        }
        svg + &self.props + "</svg>"
    }
}
