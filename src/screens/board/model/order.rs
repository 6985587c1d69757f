//! The strip that shows who acts when, and what the round ahead will cost each hero.

use emberdeep_rules::{Figure, HeroId, MonsterId};

use super::frame::{Frame, Shape};
use super::situation::Situation;

/// How tightly the strip is packed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Roomy,
    /// Monsters that act one after the other share a column.
    Stacked,
    /// The heroes who are waiting give up some width too.
    Tight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Column {
    Lead,
    Ally,
    Villain,
    Foe,
}

impl Column {
    /// Its width in the style sheet.
    fn track(self) -> &'static str {
        match self {
            Self::Lead => "var(--lead)",
            Self::Ally => "var(--ally)",
            Self::Villain => "var(--villain)",
            Self::Foe => "var(--foe)",
        }
    }

    /// The least that the style sheet gives it, in em, with its gap.
    fn least(self, fit: Fit, shape: Shape) -> f64 {
        match (self, fit) {
            (Self::Lead, _) if shape == Shape::Desk => 3.5,
            (Self::Lead, Fit::Roomy) => 7.45,
            (Self::Lead, _) => 6.625,
            (Self::Ally, Fit::Roomy) => 2.95,
            (Self::Ally, _) => 2.875,
            (Self::Villain, _) => 2.45,
            (Self::Foe, Fit::Roomy) => 2.2,
            (Self::Foe, _) => 1.5,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub fit: Fit,
    pub figures: Vec<Figure>,
    /// Those that share a column.
    pub halves: Vec<Figure>,
    columns: Vec<Column>,
}

impl Strip {
    pub fn of(situation: &Situation, frame: Frame) -> Self {
        let (figures, shape) = (situation.view.sheets().turn_order(), frame.shape());
        let roomy = Self::packed(situation, figures, Fit::Roomy);
        let fits = |strip: &Self| {
            let least: f64 = strip.columns.iter().map(|it| it.least(strip.fit, shape)).sum();
            least + 0.4 <= frame.order_width()
        };
        if fits(&roomy) {
            return roomy;
        }
        // Large figures can't share a column, so there the strip scrolls.
        if shape == Shape::Narrow {
            return Self { fit: Fit::Stacked, ..roomy };
        }
        let stacked = Self::packed(situation, roomy.figures, Fit::Stacked);
        if fits(&stacked) { stacked } else { Self { fit: Fit::Tight, ..stacked } }
    }

    fn packed(situation: &Situation, figures: Vec<Figure>, fit: Fit) -> Self {
        let column = |figure: Figure| match figure {
            Figure::Hero(hero) if hero == situation.view.active() => Column::Lead,
            Figure::Hero(_) => Column::Ally,
            Figure::Monster(serial) => match situation.monster(serial) {
                Some(monster) if monster.kind.is_villain() => Column::Villain,
                _ => Column::Foe,
            },
        };
        let (mut columns, mut halves) = (Vec::new(), Vec::new());
        let mut rest = figures.iter().copied().peekable();
        while let Some(figure) = rest.next() {
            columns.push(column(figure));
            let can_share = fit != Fit::Roomy && column(figure) == Column::Foe;
            if let Some(below) = rest.next_if(|&next| can_share && column(next) == Column::Foe) {
                halves.extend([figure, below]);
            }
        }
        Self { fit, figures, halves, columns }
    }

    /// For `grid-template-columns`.
    pub fn tracks(&self) -> String {
        self.columns.iter().map(|it| it.track()).collect::<Vec<_>>().join(" ")
    }
}

/// A monster's place in the strip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foe {
    pub kind: MonsterId,
    pub health: i32,
    pub max_health: i32,
    pub is_enraged: bool,
    pub acts_now: bool,
}

pub fn foe(situation: &Situation, serial: u16) -> Option<Foe> {
    let monster = situation.monster(serial)?;
    Some(Foe {
        kind: monster.kind,
        health: monster.health.max(0),
        max_health: monster.max_health,
        is_enraged: monster.enraged,
        acts_now: situation.intent(serial).is_some_and(|intent| intent.acts_now),
    })
}

/// What a hero can expect to lose to the monsters' next moves and the marks, if nobody moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    pub health: i32,
    /// Of the hero's whole bar.
    pub percent: i32,
}

pub fn loss(situation: &Situation, id: HeroId) -> Loss {
    let Some(hero) = situation.hero(id).filter(|it| it.health > 0 && situation.is_turn()) else {
        return Loss::default();
    };
    let figure = Figure::Hero(id);
    // A mark that has only been planned lands in a later round.
    let blows = situation.intents.iter().filter(|(_, intent)| !intent.marks);
    let harms = blows.flat_map(|(_, intent)| &intent.victims).filter(|it| it.figure == figure);
    // A villain's intent is what it does while its mark waits.
    let waiting = situation.marks.iter().filter(|mark| {
        let is_villains = situation.monster(mark.maker).is_some_and(|it| it.owner.is_none());
        is_villains && !mark.lands_now && mark.squares.contains(&hero.square)
    });
    let hundredths = harms.map(|it| it.mean).sum::<i32>()
        + waiting.map(|mark| 100 * situation.view.blow_to(mark, figure)).sum::<i32>();
    // Any danger at all shows.
    let health = ((hundredths + 50) / 100).max(hundredths.signum()).min(hero.health);
    Loss { health, percent: health * 100 / hero.stats.max_health.max(1) }
}
