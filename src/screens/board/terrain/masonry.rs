//! Draws one tile's floor and walls as SVG.

use super::decor::Decor;
use super::plan::{Border, Plan};
use super::sketch::{Rect, Sketch, rect};
use crate::screens::board::model::geometry::SQUARE;

const FLAGS: [&str; 4] = ["flag-a", "flag-b", "flag-c", "flag-d"];
const CAPS: [&str; 2] = ["cap-a", "cap-b"];
const HALF: i32 = SQUARE / 2;
const WALL: i32 = 13;

pub fn floor(plan: &Plan, decor: &Decor) -> String {
    let inks = [&["grout"][..], &FLAGS, &["lit", "unlit", "crack", "pit"]].concat();
    let mut sketch = Sketch::new(&inks, plan.seed());
    for (area, _) in squares(plan).filter(|(_, borders)| borders.is_some()) {
        sketch.fill("grout", area);
        pave(&mut sketch, area.inset(1), decor);
        weather(&mut sketch, area);
        if sketch.one_in(3) {
            let at = (area.x + sketch.between(20, 36), area.y + sketch.between(22, 36));
            let (name, turn) = (sketch.pick(decor.litter), sketch.between(-40, 40));
            sketch.prop(name, at, turn);
        }
    }
    sketch.finish()
}

pub fn walls(plan: &Plan, decor: &Decor) -> String {
    let below = ["shadow-far", "shadow", "rock", "boulder", "mortar", "face"];
    let inks = [&below[..], &CAPS, &["lit", "unlit"]].concat();
    let mut sketch = Sketch::new(&inks, !plan.seed());
    let mut lamps = 0;
    for (area, borders) in squares(plan) {
        let Some(borders) = borders else {
            rock(&mut sketch, area, if plan.is_room { &[] } else { decor.clutter });
            continue;
        };
        for (quarter, border) in (0..).zip(borders) {
            match border {
                Border::Wall => wall(&mut sketch, area, quarter, decor),
                Border::Dark => sketch.prop("dark", (area.x + HALF, area.y + HALF), quarter * 90),
                Border::Open => {}
            }
        }
        if borders[0] == Border::Wall && lamps < 2 && sketch.one_in(2 + 3 * lamps) {
            lamps += 1;
            sketch.prop(decor.lamp, (area.x + HALF, area.y), 0);
        }
    }
    sketch.finish()
}

fn squares(plan: &Plan) -> impl Iterator<Item = (Rect, Option<[Border; 4]>)> {
    let area = |i: i32| rect(i % 4 * SQUARE, i / 4 * SQUARE, SQUARE, SQUARE);
    (0..).map(area).zip(plan.squares)
}

/// Joints inside a square are finer than those between squares, so the grid stays readable.
fn pave(sketch: &mut Sketch, area: Rect, decor: &Decor) {
    if area.w.max(area.h) > 36 && sketch.between(1, 100) <= decor.broken {
        for part in area.split(sketch.between(38, 62)) {
            pave(sketch, part, decor);
        }
    } else {
        sketch.stone(&FLAGS, area, decor.wear);
    }
}

fn weather(sketch: &mut Sketch, area: Rect) {
    if sketch.one_in(3) {
        let mut at = (area.x + sketch.between(14, 42), area.y + 2);
        let mut crack = vec![at];
        for _ in 0..sketch.between(3, 5) {
            at = (at.0 + sketch.between(-5, 5), at.1 + sketch.between(3, 9));
            crack.push(at);
        }
        sketch.line("crack", &crack);
    }
    for _ in 0..4 {
        let (x, y) = (area.x + sketch.between(6, 48), area.y + sketch.between(6, 48));
        let length = sketch.between(0, 2);
        sketch.line("pit", &[(x, y), (x + length, y)]);
    }
}

fn rock(sketch: &mut Sketch, area: Rect, clutter: &[&'static str]) {
    sketch.fill("rock", area);
    for half in area.inset(3).split(sketch.between(35, 65)) {
        for lump in half.split(sketch.between(30, 70)) {
            sketch.stone(&["boulder"], lump.inset(1), 12);
        }
    }
    if !clutter.is_empty() && sketch.one_in(3) {
        let (name, tilt) = (sketch.pick(clutter), sketch.between(-14, 14));
        sketch.prop(name, (area.x + HALF, area.y + HALF - 3), tilt);
    }
}

/// The wall on one side of a floor square, counted in quarter turns from north. The dungeon is
/// seen from a little to the south, so only north walls show a face.
fn wall(sketch: &mut Sketch, area: Rect, quarter: i32, decor: &Decor) {
    let Rect { x, y, .. } = area;
    let (cap, shadows) = match quarter {
        0 => (rect(x - 4, y - WALL, SQUARE + 8, WALL), [24, 17].map(|h| rect(x, y, SQUARE, h))),
        1 => (
            rect(x + SQUARE - 4, y - 6, WALL, SQUARE + 9),
            [11, 7].map(|w| rect(x + SQUARE - w, y, w, SQUARE)),
        ),
        2 => (
            rect(x - 4, y + SQUARE - 4, SQUARE + 8, WALL),
            [10, 7].map(|h| rect(x, y + SQUARE - h, SQUARE, h)),
        ),
        _ => (rect(x + 4 - WALL, y - 6, WALL, SQUARE + 9), [17, 10].map(|w| rect(x, y, w, SQUARE))),
    };
    sketch.fill("shadow-far", shadows[0]);
    sketch.fill("shadow", shadows[1]);
    sketch.fill("mortar", cap.inset(if decor.is_cave() { 1 } else { -1 }));
    if quarter == 0 {
        face(sketch, area, decor);
    }
    let [first, rest] = cap.split(sketch.between(26, 40));
    let [second, third] = rest.split(sketch.between(40, 60));
    for block in [first, second, third] {
        let bulge = if decor.is_cave() { sketch.between(-3, 0) } else { 0 };
        sketch.stone(&CAPS, block.inset(bulge), decor.wear);
    }
}

fn face(sketch: &mut Sketch, Rect { x, y, .. }: Rect, decor: &Decor) {
    sketch.fill("mortar", rect(x, y, SQUARE, 13));
    let courses: &[(i32, i32, [i32; 5])] = if decor.is_cave() {
        &[(0, 12, [0, 12, 29, 41, 56])]
    } else {
        &[(1, 5, [0, 14, 28, 42, 56]), (7, 5, [0, 7, 21, 38, 56])]
    };
    for (top, height, joints) in courses {
        for (from, to) in joints.iter().zip(&joints[1..]) {
            sketch.stone(&["face"], rect(x + from, y + top, to - from - 1, *height), decor.wear);
        }
    }
}
