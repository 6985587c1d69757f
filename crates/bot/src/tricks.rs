//! Cards whose worth is where they leave the figures and the marks, which no forecast prices.

use crate::plan::Plan;
use crate::position::Position;
use crate::scene::Scene;
use emberdeep_rules::{Action, Command, Figure, Forecast, Prospect, View};

/// About what is gained by an attack, a flank or a harder shove that the turn would not otherwise have.
const OPENING: f32 = 1.5;

/// A guess at what such a card would add to the plan, to say whether it is worth playing out.
pub fn hope(scene: &Scene, plan: &Plan, command: Command, forecasts: &[Forecast]) -> Option<f32> {
    let (view, me) = (scene.view, Figure::Hero(scene.me.id));
    if !matches!(command, Command::Act(Action::Item(_), _)) {
        return None;
    }
    let foretells = |is_it: &dyn Fn(Prospect) -> bool| forecasts.iter().any(|it| is_it(it.result));
    if foretells(&|it| matches!(it, Prospect::Gain(boon) if boon.aids_shove(view.edition()))) {
        return matches!(plan.first(), Command::Shove(_)).then_some(OPENING);
    }
    if !foretells(&|it| matches!(it, Prospect::MoveTo(_) | Prospect::Marked(_))) {
        return None;
    }
    let after = view.preview().outcomes(command).into_iter().max_by_key(|it| it.chance)?.view;
    let standing = |then: &Scene| Position::new(scene, then).worth(then.view, &[]);
    let foes = |view: &View| -> Vec<Figure> {
        let attack =
            view.offers().actions().into_iter().find(|sheet| sheet.action == Action::Attack);
        attack.map(|sheet| sheet.targets).unwrap_or_default()
    };
    let flanks = |view: &View| foes(view).into_iter().any(|foe| view.flanks(me, foe));
    let opens = plan.deed.is_none() && !foes(&after).is_empty() || flanks(&after) && !flanks(view);
    Some(standing(&Scene::read(&after)?) - standing(scene) + if opens { OPENING } else { 0.0 })
}
