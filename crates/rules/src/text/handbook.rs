//! The rules of play that differ between editions, in words that follow from an edition's numbers.

use super::signed;
use crate::{Edition, Icon};

/// One section of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub icon: Icon,
    pub title: &'static str,
    /// Each line is a paragraph.
    pub text: String,
}

impl Edition {
    /// How a turn, exploring and fighting go.
    pub fn handbook(self) -> Vec<Topic> {
        let topics = [
            (Icon("hourglass"), "A turn", self.turn_rules()),
            (Icon("boot-prints"), "Moving and exploring", self.exploring_rules()),
            (Icon("crossed-swords"), "Fighting", fighting_rules()),
            (Icon("push"), "Position", self.position_rules()),
            (Icon("targeted"), "Marks and villains", self.mark_rules()),
            (Icon("terror"), "Dread and encounters", self.dread_rules()),
            (Icon("two-coins"), "Gold, talents and relics", self.growth_rules()),
        ];
        let present = topics.into_iter().filter(|(.., paragraphs)| !paragraphs.is_empty());
        present
            .map(|(icon, title, paragraphs)| Topic { icon, title, text: paragraphs.join("\n") })
            .collect()
    }

    /// What happens once the torch is out.
    pub fn darkness_rule(self) -> String {
        format!(
            "Once the torch is out, each hero takes 1 damage at the end of their turn, and 1 more for every {} turns \
             of darkness.",
            self.torch.turns_to_deepen
        )
    }

    fn turn_rules(self) -> Vec<String> {
        let afterwards = if self.delving.dread.is_some() {
            "Then this hero's monsters act, and any villain. Nothing acts in the turn that it appears, unless an \
             ambush is announced."
        } else {
            "End the turn on an unexplored edge to lay a new tile. A monster appears on it. If no tile was laid, an \
             encounter is drawn. Then this hero's monsters act, and any villain."
        };
        let moving = "Move and take one action, in either order, or move twice. Tap a lit square to move, or a \
                      monster to attack. A move can be taken in parts.";
        [moving, afterwards, "Meet the adventure's goal to win. If you are unsure, press Hint."]
            .map(Into::into)
            .into()
    }

    fn exploring_rules(self) -> Vec<String> {
        let mut rules = vec![
            "Figures move up to their speed, diagonals included, but not through walls, round a wall's corner or \
             through enemies. Allies can be passed."
                .into(),
        ];
        if self.delving.marching {
            rules.push(format!(
                "Each exit has a sign that says what lies beyond it, and taking one closes the others. About every \
                 third place is a room of monsters, and the last is the goal. No exit opens while a monster is within \
                 {} squares.",
                self.delving.pinned_within
            ));
            rules.push(
                "With no monster about, one press marches the whole party to any square, or through an exit. It goes \
                 round traps, ends the turn and burns a turn of torch for each tile. Fallen heroes surge first."
                    .into(),
            );
        } else {
            rules.push(
                "The goal lies at a set depth in the stack of tiles, so keep exploring.".into(),
            );
        }
        rules.push(format!("The torch burns down by one each turn. {}", self.darkness_rule()));
        rules
            .push("Undo takes back any number of steps, as far as the last roll or reveal.".into());
        rules
    }

    fn position_rules(self) -> Vec<String> {
        let fights = self.fights;
        let flanking = (fights.flanking > 0).then(|| {
            let bonus = signed(fights.flanking);
            format!(
                "Flanking: an attack on an adjacent monster has {bonus} to hit and {bonus} damage when a standing \
                 ally is on the opposite square."
            )
        });
        let shove = (fights.shoves > 0).then(|| {
            format!(
                "The shove: once a turn, for no action and no roll, push an adjacent monster one square. A figure \
                 that is pushed into a wall or another figure takes {} damage, and so does that figure. Traps and bad \
                 ground deal a monster {} more. Villains cannot be pushed.",
                fights.collision, fights.hazard_bonus
            )
        });
        let parting = fights.parting_blows.then(|| {
            "Parting blows: a move that starts beside a monster draws its plain attack, once a turn from each, unless \
             it is dazed or stunned. Shove it away first, and it has none."
                .into()
        });
        [flanking, shove, parting].into_iter().flatten().collect()
    }

    fn mark_rules(self) -> Vec<String> {
        if self.fights.mark_bonus == 0 {
            return Vec::new();
        }
        let rules = [
            "A strong monster marks squares instead of attacking. When it next acts, whatever stands there takes the \
             damage shown, with no roll: heroes and monsters alike. Every hero gets a turn first.",
            "Step out, or push the monster and its mark goes with it. Dazing, stunning or killing it ends the mark.",
            "Cages, strongboxes and the beacon cannot dodge. A figure that stands on one takes the blow for it.",
            "A villain acts after every hero, and goes on fighting while its mark waits a full round. Only death ends \
             that mark. It marks in a cycle that you can learn, and changes its arena when it is enraged.",
        ];
        rules.map(Into::into).into()
    }

    fn growth_rules(self) -> Vec<String> {
        if !self.loot.selling {
            return Vec::new();
        }
        let rules = [
            "A card that is not kept is sold. A victory pays that gold, and more for spare XP, spare torch and feats. \
             A defeat pays nothing, and a repeat victory a quarter. The shop has a new stock after each victory.",
            "A second copy of an early weapon or armour joins the first into a better card, even in a full pack. A \
             chest offers three cards, and you take one.",
            "Each first victory earns every hero a talent: one of three. A hero holds five, and a sixth replaces one.",
            "Relics bend a rule, some at a price. They come only from villains, vaults and the shop.",
        ];
        rules.map(Into::into).into()
    }

    /// In paragraphs: none in an edition without Dread.
    pub fn dread_rules(self) -> Vec<String> {
        let Some(dread) = self.delving.dread else { return Vec::new() };
        vec![
            format!(
                "Dread rises by {} for a turn in a fight, and by {} for a turn with no monster in which the party \
                 neither marches nor opens an exit. It stands still while a villain is about.",
                dread.fighting, dread.idle
            ),
            format!(
                "When the end of a turn raises it to {0}, it empties and an encounter is drawn. If a card fills it, it \
                 waits at {0} until a turn would next raise it. Most encounters offer a choice, and {1} XP \
                 cancels one.",
                dread.limit, self.cancel_cost
            ),
        ]
    }
}

fn fighting_rules() -> Vec<String> {
    let rules = [
        "An attack hits when d20 + bonus is at least the target's armour class (AC). A natural 20 always hits. Ranged \
         attacks need a line of sight.",
        "The chance and the damage are shown before you commit. On a touch screen, tap once to see them and again to \
         attack.",
        "Most powers cost mana. Each monster shows what it would do if the turn ended now: a red badge acts after \
         this hero, and a grey one after another.",
        "Menace makes monsters stronger than their cards, and checks harder. It follows the adventure, the party's \
         size and the difficulty.",
    ];
    rules.map(Into::into).into()
}
