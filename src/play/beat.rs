//! Cuts events into beats, and says how long each lasts, how it sounds and what blow it shows.

use std::sync::Arc;

use emberdeep_rules::{Blow, Card, Event, Figure, Frame, Square, TreasureKind, View};

use crate::platform::sound::Cue;

/// A monster's walk, or any forced move, is shown in no more steps than this.
const STRIDES: usize = 3;
/// The longest that a monster may take to walk and strike, in milliseconds. A fall or a rage is extra.
const MONSTERS_TURN: u32 = 960;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The die is in the air.
    Tumble,
    /// One square of a walk.
    Step(Square),
    /// The event has happened.
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landing {
    Miss,
    Hit,
    Critical,
}

/// A blow on its way from one square to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub blow: Blow,
    pub from: Square,
    pub to: Square,
    pub landing: Landing,
}

pub struct Beat {
    pub event: Event,
    pub view: Arc<View>,
    pub phase: Phase,
    /// It stays through the wound that it deals.
    pub strike: Option<Strike>,
    /// Milliseconds at normal speed.
    length: u32,
    /// Which of the monsters' turns it is part of. They are played briskly.
    turn: Option<u32>,
    /// The strike begins here.
    swings: bool,
    /// An attack roll comes next.
    winds_up: bool,
}

/// What the events so far say about the next.
#[derive(Default)]
struct Context {
    /// Who is using what, and by which of its names.
    deed: Option<(Figure, Card, &'static str)>,
    /// The last strike, and on whom.
    struck: Option<(Figure, Strike)>,
    /// The monster whose turn it is. One whose mark has landed has another.
    actor: Option<Figure>,
    turns: u32,
    is_brisk: bool,
}

impl Context {
    /// Takes in the next event, and gives the strike that it begins.
    fn follow(&mut self, event: &Event, view: &View) -> Option<Strike> {
        match *event {
            // A talent or a relic speaks up in the middle of something else.
            Event::Used { card: Card::Power(power), .. } if power.is_passive() => {}
            Event::Used { card: Card::Knack(_), .. } => {}
            Event::Used { card: Card::Treasure(card), .. }
                if card.kind() != TreasureKind::Consumable => {}
            Event::Used { figure, card, label } => self.begin(figure, Some((card, label))),
            Event::PartingBlow { figure }
            | Event::Marked { figure, .. }
            | Event::Moved { figure: figure @ Figure::Monster(_), forced: false, .. } => {
                self.begin(figure, None);
            }
            Event::TurnStarted { .. }
            | Event::EncounterDrawn { .. }
            | Event::Darkness { .. }
            | Event::WaveCame => {
                *self = Self { turns: self.turns, ..Self::default() };
            }
            Event::MarkLanded { figure, label, ref squares } => {
                self.begin(figure, None);
                self.actor = None;
                let from = view.square_of(figure)?;
                let to = *squares.iter().max_by_key(|square| from.distance(**square))?;
                let blow = card_of(figure, view)?.blow(label, view.edition());
                return Some(Strike { blow, from, to, landing: Landing::Hit });
            }
            Event::Attacked { attacker, target, roll, hit, .. } => {
                let landing = match roll {
                    20 => Landing::Critical,
                    _ if hit => Landing::Hit,
                    _ => Landing::Miss,
                };
                return self.strike(attacker, target, landing, view);
            }
            // Some cards need no roll.
            Event::Damaged { figure, cause, .. } | Event::ConditionGained { figure, cause, .. } => {
                let (user, card, _) = self.deed?;
                let is_hostile = is_monster(figure) != is_monster(user);
                if card == cause && is_hostile && self.struck.is_none_or(|it| it.0 != figure) {
                    return self.strike(user, figure, Landing::Hit, view);
                }
            }
            _ => {}
        }
        None
    }

    fn begin(&mut self, figure: Figure, using: Option<(Card, &'static str)>) {
        let deed = using.map(|(card, label)| (figure, card, label));
        let (actor, turns) = (Some(figure), self.turns + u32::from(self.actor != Some(figure)));
        *self = Self { deed, struck: None, actor, turns, is_brisk: is_monster(figure) };
    }

    fn strike(&mut self, by: Figure, on: Figure, landing: Landing, view: &View) -> Option<Strike> {
        let (card, label) = match self.deed {
            Some((user, card, label)) if user == by => (card, label),
            _ => (card_of(by, view)?, ""),
        };
        let blow = card.blow(label, view.edition());
        let strike = Strike { blow, from: view.square_of(by)?, to: view.square_of(on)?, landing };
        self.struck = Some((on, strike));
        Some(strike)
    }

    /// The strike that dealt this event's wound.
    fn lingering(&self, event: &Event) -> Option<Strike> {
        let (target, strike) = self.struck?;
        matches!(*event, Event::Damaged { figure, .. } if figure == target).then_some(strike)
    }
}

impl Beat {
    pub fn cut(frames: Vec<Frame>) -> Vec<Self> {
        let (mut beats, mut context) = (Vec::new(), Context::default());
        let mut frames = frames.into_iter().peekable();
        let mut shown = None;
        while let Some(Frame { event, view }) = frames.next() {
            let begun = context.follow(&event, &view);
            let strike = begun.or(context.lingering(&event).filter(|it| shown == Some(*it)));
            shown = strike;
            let winds_up =
                matches!(frames.peek().map(|it| &it.event), Some(Event::Attacked { .. }));
            let view = Arc::new(view);
            for phase in lead_in(&event).into_iter().chain([Phase::Done]) {
                let is_done = phase == Phase::Done;
                beats.push(Self {
                    event: event.clone(),
                    view: Arc::clone(&view),
                    phase,
                    strike: strike.filter(|_| is_done),
                    length: 0,
                    turn: context.is_brisk.then_some(context.turns),
                    swings: is_done && begun.is_some(),
                    winds_up,
                });
            }
        }
        for run in beats.chunk_by_mut(|one, next| one.turn == next.turn) {
            let total = run.iter().filter_map(Self::brisk_length).sum::<u32>().max(MONSTERS_TURN);
            for beat in run {
                let squeezed = beat.brisk_length().map(|length| length * MONSTERS_TURN / total);
                beat.length = squeezed.unwrap_or_else(|| beat.full_length());
            }
        }
        beats
    }

    /// Milliseconds at normal speed.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// Before the turn is squeezed to fit.
    fn brisk_length(&self) -> Option<u32> {
        self.turn?;
        Some(match (&self.event, self.phase) {
            (Event::Checked { .. }, Phase::Tumble) => 0,
            (_, Phase::Step(_)) => 60,
            (_, Phase::Tumble) => 140,
            (Event::Used { card: Card::Knack(_), .. }, _) => 0,
            (Event::Used { .. }, _) if self.winds_up => 0,
            (Event::Attacked { hit: true, .. }, _) => 170,
            (Event::Attacked { .. } | Event::Marked { .. } | Event::MarkLanded { .. }, _) => 440,
            (Event::Damaged { .. } | Event::Healed { .. } | Event::Checked { .. }, _) => 360,
            (Event::Used { .. } | Event::PartingBlow { .. } | Event::Collided { .. }, _) => 300,
            (Event::ConditionGained { .. } | Event::Spawned { .. } | Event::Left { .. }, _) => 200,
            _ => return None,
        })
    }

    fn full_length(&self) -> u32 {
        match (&self.event, self.phase) {
            (_, Phase::Step(_)) => 90,
            (_, Phase::Tumble) => 560,
            (Event::Spawned { figure } | Event::Defeated { figure }, _)
                if self.is_villain(*figure) =>
            {
                2400
            }
            (Event::Used { card: Card::Knack(_), .. }, _) => 0,
            (Event::Used { .. }, _) if self.winds_up => 180,
            (Event::Spawned { .. } | Event::Shoved { .. }, _) => 160,
            (Event::Collided { .. } | Event::Blocked { .. } | Event::WaveCame, _) => 380,
            (Event::Marched { .. } | Event::Entered { .. }, _) => 420,
            (Event::MarkBroken { .. } | Event::ThingDamaged { .. } | Event::Sprang { .. }, _) => {
                450
            }
            (Event::ThingSmashed { .. } | Event::FeaturesScattered { .. }, _) => 800,
            (Event::Attacked { roll: 20, .. }, _) => 1000,
            (Event::Attacked { hit: true, .. }, _) => 220,
            (Event::Attacked { .. }, _) => 700,
            (Event::Damaged { .. } | Event::Healed { .. }, _) => 480,
            (Event::Checked { .. }, _) => 1000,
            (Event::LeveledUp { .. }, _) => 2600,
            (Event::Mastered { .. }, _) => 1700,
            (Event::TreasureDrawn { .. }, _) => 700,
            (Event::TreasureGiven { card, .. }, _)
                if self.view.edition().is_for_the_belt(*card) =>
            {
                300
            }
            (
                Event::BeltOverflowed { .. } | Event::Withstood { .. } | Event::MarkMoved { .. },
                _,
            ) => 400,
            (Event::TreasureSold { .. } | Event::TreasureCombined { .. }, _) => 200,
            (Event::EncounterDrawn { .. }, _) => 1100,
            (Event::Enraged { .. }, _) => 1400,
            (Event::Ended { .. } | Event::Surged { .. }, _) => 900,
            (Event::TileLaid { .. } | Event::Defeated { .. }, _) => 520,
            (Event::XpGained { .. } | Event::ConditionGained { .. }, _) => 420,
            (Event::Left { .. } | Event::Darkness { .. }, _) => 450,
            (Event::Used { .. } | Event::Regenerated { .. }, _) => 300,
            _ => 0,
        }
    }

    fn is_villain(&self, figure: Figure) -> bool {
        matches!(card_of(figure, &self.view), Some(Card::Monster(kind)) if kind.is_villain())
    }

    pub fn cue(&self) -> Option<Cue> {
        if let Some(Strike { blow, landing, .. }) = self.strike.filter(|_| self.swings) {
            return Some(match landing {
                Landing::Miss => Cue::Miss,
                Landing::Hit => Cue::Blow(blow),
                Landing::Critical => Cue::Critical(blow),
            });
        }
        Some(match (&self.event, self.phase) {
            (_, Phase::Step(_)) | (Event::Marched { .. } | Event::Shoved { .. }, _) => Cue::Step,
            (_, Phase::Tumble) => Cue::Dice,
            (Event::Checked { passed: false, .. }, _) => Cue::Miss,
            (Event::Damaged { figure: Figure::Hero(_), .. }, _) => Cue::Hurt,
            (Event::Damaged { .. } | Event::ThingDamaged { .. }, _) => Cue::Hit,
            (Event::Collided { .. } | Event::ThingSmashed { .. } | Event::Blocked { .. }, _) => {
                Cue::Crash
            }
            (Event::Defeated { figure }, _) if self.is_villain(*figure) => Cue::Downfall,
            (Event::Defeated { .. }, _) => Cue::Slain,
            (Event::Healed { .. } | Event::Surged { .. }, _) => Cue::Heal,
            (Event::Used { card: Card::Power(_), .. }, _) if !self.winds_up => Cue::Spell,
            (Event::TileLaid { .. } | Event::WallFell | Event::FeaturesScattered { .. }, _) => {
                Cue::Tile
            }
            (Event::Spawned { figure } | Event::Enraged { figure }, _)
                if self.is_villain(*figure) =>
            {
                Cue::Villain
            }
            (Event::Spawned { .. } | Event::Marked { .. }, _) => Cue::Monster,
            (Event::EncounterDrawn { .. }, _) => Cue::Card,
            (Event::TreasureDrawn { .. } | Event::HoardOpened, _) => Cue::Treasure,
            (Event::TreasureSold { .. }, _) => Cue::Coins,
            (Event::TreasureCombined { .. }, _) => Cue::Upgrade,
            (Event::Mastered { .. }, _) => Cue::Upgrade,
            (Event::LeveledUp { .. }, _) => Cue::LevelUp,
            _ => return None,
        })
    }
}

fn lead_in(event: &Event) -> Vec<Phase> {
    match event {
        Event::Moved { figure, path, forced } => {
            let is_hurried = is_monster(*figure) || *forced;
            let stride = if is_hurried { path.len().div_ceil(STRIDES).max(1) } else { 1 };
            path.chunks(stride).filter_map(<[Square]>::last).copied().map(Phase::Step).collect()
        }
        Event::Attacked { .. } | Event::Checked { .. } => vec![Phase::Tumble],
        _ => Vec::new(),
    }
}

fn is_monster(figure: Figure) -> bool {
    matches!(figure, Figure::Monster(_))
}

fn card_of(figure: Figure, view: &View) -> Option<Card> {
    match figure {
        Figure::Hero(hero) => Some(Card::Hero(hero)),
        Figure::Monster(serial) => {
            let monster =
                view.sheets().monsters().into_iter().find(|monster| monster.serial == serial)?;
            Some(Card::Monster(monster.kind))
        }
    }
}

#[cfg(test)]
mod tests {
    use emberdeep_rules::{Action, BlowForm, Command, Element, MonsterId, PowerId};

    use super::super::testing::{BRUTE, place_brute, staged};
    use super::*;

    const FAR: Square = Square::new(3, 0);

    #[test]
    fn an_ordinary_monsters_turn_plays_in_under_a_second() {
        let mut attacks = 0;
        for kind in MonsterId::all().filter(|kind| !kind.is_villain()) {
            let mut playthrough = staged(&["vistra"], |setup| {
                setup.script.rolls = vec![19, 2];
                setup.script.placed.push((kind, FAR));
            });
            // It may wait out the turn that it appears in.
            let turns = (0..2).map(|_| Beat::cut(playthrough.apply(Command::EndTurn).unwrap()));
            let beats = turns.into_iter().find(|beats| beats.iter().any(|it| it.turn.is_some()));
            let turn = beats.iter().flatten().filter(|beat| beat.turn == Some(1));
            attacks += turn.clone().filter(|beat| beat.swings).count();
            let length: u32 = turn.map(Beat::length).sum();
            assert!(length < 1000, "{kind:?} takes {length} ms");
        }
        assert!(attacks > 15, "{attacks}");
    }

    #[test]
    fn a_blow_is_the_cards_whether_or_not_it_is_rolled_and_is_struck_once() {
        for (key, element) in [("force-dart", Element::Force), ("rime-ray", Element::Frost)] {
            let mut playthrough = staged(&["haskan"], |setup| {
                setup.script.rolls = vec![19];
                place_brute(&mut setup.script, FAR);
            });
            let power = Action::Power(PowerId::from_key(key).unwrap());
            let beats = Beat::cut(playthrough.apply(Command::Act(power, BRUTE)).unwrap());
            let strikes = beats.iter().filter(|beat| beat.swings).filter_map(|beat| beat.strike);
            let strikes: Vec<_> =
                strikes.map(|it| (it.blow.form, it.blow.element, it.to)).collect();
            assert_eq!(strikes, [(BlowForm::Bolt, element, FAR)]);
        }
    }
}
