//! The rules of play, in words that follow from an edition's numbers.

use super::nouns::series;
use super::words::{counted, signed};
use crate::attributes::{ATTRIBUTE_CAP, HeroRecord, READIED_POWERS};
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::fields::Icon;
use crate::content::ids::HeroId;
use crate::view::level::LEVEL_UP_COST;

/// One section of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub icon: Icon,
    pub title: &'static str,
    /// Each line is a paragraph.
    pub text: String,
}

impl Edition {
    /// Every rule. On an Expedition, those that hold only in a campaign are left out.
    pub fn handbook(self, is_expedition: bool) -> Vec<Topic> {
        let in_a_campaign = |rules| if is_expedition { Vec::new() } else { rules };
        let mut topics = vec![
            (Icon("hourglass"), "A turn", self.turn_rules()),
            (Icon("boot-prints"), "Moving and exploring", self.exploring_rules(is_expedition)),
            (Icon("crossed-swords"), "Fighting", fighting_rules()),
            (Icon("push"), "Position", self.position_rules()),
            (Icon("targeted"), "Marks and villains", self.mark_rules()),
            (Icon("crowned-skull"), "Elites, waves and arenas", self.pressure_rules()),
            (Icon("terror"), "Dread and encounters", self.dread_rules()),
            (Icon("visored-helm"), "The heroes", self.hero_rules()),
            (Icon("heart-plus"), "Falling and recovering", falling_rules(is_expedition)),
            (Icon("dice-twenty-faces-twenty"), "XP and levelling up", self.xp_rules()),
            (Icon("open-treasure-chest"), "Treasure", self.treasure_rules()),
            (Icon("crystal-ball"), "Attributes and checks", attribute_rules(self)),
            (
                Icon("two-coins"),
                "Gold and talents in a campaign",
                in_a_campaign(self.growth_rules()),
            ),
            (Icon("treasure-map"), "The campaign", in_a_campaign(campaign_rules())),
        ];
        let place = if is_expedition { 0 } else { topics.len() };
        topics.insert(place, (Icon("direction-signs"), "The Expedition", self.expedition_rules()));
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
                      monster to attack: the hero walks to it if need be. A move can be taken in parts.";
        [moving, afterwards, "Meet the goal to win. If you are unsure, press Hint."]
            .map(Into::into)
            .into()
    }

    fn exploring_rules(self, is_expedition: bool) -> Vec<String> {
        let mut rules = vec![
            "Figures move up to their speed, diagonals included, but not through walls, round a wall's corner or \
             through enemies. Allies can be passed."
                .into(),
        ];
        if is_expedition {
            rules.push(
                "Each fight is one room with no exits. The way on is chosen on the map.".into(),
            );
        } else if self.delving.marching {
            rules.push(format!(
                "Each exit has a sign that says what lies beyond it, and taking one closes the others. About every \
                 third place is a room of monsters, and the last is the goal. No exit opens while a monster is within \
                 {} squares.",
                self.delving.pinned_within
            ));
            rules.push(
                "With no monster about, the whole party can march to any square, or through an exit by its sign. \
                 It goes round traps, ends the turn and burns a turn of torch for each tile. Fallen heroes surge first."
                    .into(),
            );
        } else {
            rules.push(
                "The goal lies at a set depth in the stack of tiles, so keep exploring.".into(),
            );
        }
        rules.push(format!("The torch burns down by one each turn. {}", self.darkness_rule()));
        rules.push("Undo takes back one step at a time, as far as the last roll or reveal.".into());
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
                 ground deal a monster {} more. Villains cannot be pushed. Drag a monster away to shove it.",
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

    fn pressure_rules(self) -> Vec<String> {
        if !self.has_waves() {
            return Vec::new();
        }
        let traits: Vec<String> = self.elite_traits().map(|it| it.name().into()).collect();
        vec![
            format!("Some monsters lay a mark as the party comes in. {}", self.hard_fight_rule()),
            format!(
                "A second wave's squares are shown from the start. It comes after {}, or at once if no monster is \
                 left. A figure that stands on one of its squares takes {} damage, and that monster never comes.",
                counted(self.pressure.wave_rounds, "round"),
                self.pressure.blocking_damage
            ),
            format!(
                "An elite has one of these traits: {}. In a turn in which an elite falls, the treasure is a choice \
                 of three.",
                series(&traits)
            ),
            "Every arena holds things that take a share of the villain's health. A villain answers a flanking hit, \
             and once enraged it walks as far as it must. One that guards a goal must lose half its health before \
             the last of it can be worked."
                .into(),
        ]
    }

    fn growth_rules(self) -> Vec<String> {
        if !self.loot.selling {
            return Vec::new();
        }
        vec![
            "A victory pays the gold for the cards that were sold, and more for spare XP, spare torch and feats. A \
             defeat pays nothing, and a repeat victory less. The shop has a new stock after each victory."
                .into(),
            format!(
                "Each first victory earns every hero a talent: one of three. A hero holds {}, and another replaces \
                 one.",
                self.talents_held
            ),
            "Relics come only from villains, vaults and the shop.".into(),
        ]
    }

    fn hero_rules(self) -> Vec<String> {
        let hero = |hero: HeroId| {
            let card = Card::Hero(hero);
            let mut lines =
                vec![format!("{}, {}.", hero.name(), card.kind()), self.figures_of(hero)];
            lines.extend(card.rules(self));
            lines.extend(card.conditions(self).into_iter().map(|it| self.condition_note(it)));
            lines.join(" ")
        };
        let aura = "A bonus to nearby allies is an aura. It counts during attacks, never for its bearer, and two \
                    don't add up.";
        self.heroes().map(hero).chain([aura.into()]).collect()
    }

    /// What a hero starts with, before any points are spent.
    pub fn figures_of(self, hero: HeroId) -> String {
        let stats = HeroRecord::under(self, hero).stats();
        format!(
            "Starts with {} HP, {} mana, AC {}, attack {}, damage {}, speed {} and a surge of {} HP.",
            stats.max_health,
            stats.max_mana,
            stats.ac,
            signed(stats.attack_bonus),
            stats.damage,
            stats.speed,
            stats.surge_value,
        )
    }

    fn xp_rules(self) -> Vec<String> {
        let mut rules = vec![
            "Defeated monsters give XP to the party.".into(),
            format!(
                "When a level-1 hero rolls a natural 20 on an attack and the party has {LEVEL_UP_COST} XP, the XP is \
                 spent and the hero reaches level 2, which is the highest. Their later natural 20s deal 1 more damage."
            ),
            format!("The party may instead pay {} XP to cancel an encounter.", self.cancel_cost),
        ];
        rules.extend(self.second_die_cost().map(|cost| {
            format!(
                "The second die: for {cost} XP, every attack roll that a hero makes in one action is the better of two \
                 dice. It is the switch beside the attack's odds, which says Gamble if it would leave too little XP \
                 for a level. The XP counter is gold while a natural 20 would level somebody."
            )
        }));
        rules.extend(self.gift_rules());
        rules.extend((self.xp.lasts_an_act).then(|| {
            format!(
                "An Expedition keeps its XP from fight to fight. After a villain it keeps {}, and the rest \
                 becomes gold.",
                self.rewards.carried_xp
            )
        }));
        rules
    }

    fn treasure_rules(self) -> Vec<String> {
        let drawing = format!(
            "Defeating a monster draws a treasure, at most one a turn. Give it to any hero; a pack holds {}.",
            self.pack_size
        );
        let belt = self.belt().map(|belt| {
            format!(
                "Consumables go on the belt instead, which has {} places. Up to {} copies share a place, and gold \
                 is paid for a card that does not fit.",
                belt.places, belt.stack
            )
        });
        let rules = [
            (true, drawing.as_str()),
            (belt.is_some(), belt.as_deref().unwrap_or_default()),
            (
                self.loot.gear_one_in.is_some(),
                "Each adventure's deck holds gear that somebody in the party would gain by, and consumables \
                 for that dungeon. A third copy of a weapon or an armour joins the pair, for the best of its line.",
            ),
            (
                true,
                "For each figure, only a hero's best bonus from items counts. Consumables cost no action.",
            ),
            (
                self.loot.selling,
                "A card that is not kept is sold. Relics bend a rule, some at a price.",
            ),
            (
                self.loot.combining,
                "A second copy of an early weapon or armour joins the first into a better card, even in a full pack.",
            ),
            (self.loot.hoards, "A chest offers three cards, and you take one."),
        ];
        rules.into_iter().filter(|&(holds, _)| holds).map(|(_, rule)| rule.into()).collect()
    }

    fn expedition_rules(self) -> Vec<String> {
        let Some(run) = &self.expedition else { return Vec::new() };
        let [fight, hard_fight, villain] = run.bounties;
        let health = match run.health_limit {
            Some(limit) => format!("No monster has more than {limit}% of the health on its card."),
            None => format!(
                "Monsters other than minions have {} times their usual health.",
                run.health_factor
            ),
        };
        let encounters =
            if run.one_encounter_a_fight { " A fight has one encounter at most." } else { "" };
        let boons = [
            "It opens with a choice of three boons, some at a price. The one that you take lasts for the whole run.",
            "Feats in the campaign and on Expeditions unlock more boons, starting kits and relics, which the Codex \
             lists. A link carries its maker's unlocks, so everyone who opens it gets the same run.",
        ];
        let mut rules = vec![
            format!(
                "An Expedition is {} of {} each, for fresh heroes with one life. A defeat or a retreat ends it for \
                 good, with all that the party had gained. A reload changes no roll.",
                counted(run.acts.len() as i32, "act"),
                counted(run.rows.len() as i32, "stop"),
            ),
            format!(
                "The party sets out with {} and {} gold. Wounds, spent mana and surges carry from stop to stop. \
                 {health}{encounters}",
                counted(run.surges, "healing surge"),
                run.gold,
            ),
            format!(
                "A fight earns a talent for the hero who has the fewest, and {fight} gold times the act's number. A \
                 hard fight has more and stronger monsters, pays {hard_fight} instead, and adds a choice of relics. A \
                 hero holds {} talents.",
                self.talents_held
            ),
            "A camp gives one comfort of your choice. A pedlar sells and buys. A story offers a choice, with its odds \
             shown."
                .into(),
            format!(
                "Each act ends with a villain. Each but the last gives every hero a talent and {}, and the party a \
                 relic, a surge, full health and mana, and {villain} gold times the act's number.",
                counted(run.points_for_a_villain, "attribute point")
            ),
            "A win opens the next rank. Each rank adds a handicap to those below it, and may change the figures \
             above."
                .into(),
        ];
        rules.extend(boons.into_iter().filter(|_| !self.boons.is_empty()).map(String::from));
        rules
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
        "Most powers cost mana. Each monster shows what it would do if the turn ended now: a red picture on its \
         plate acts after this hero, and a grey one after another.",
        "Menace makes monsters stronger than their cards, and checks harder. It follows the adventure, the party's \
         size and the difficulty.",
    ];
    rules.map(Into::into).into()
}

fn falling_rules(is_expedition: bool) -> Vec<String> {
    let lost = if is_expedition { "the whole Expedition" } else { "the adventure" };
    vec![
        format!(
            "A hero at 0 HP falls, and monsters ignore them. Healing raises them. Otherwise their next turn spends one \
             of the party's healing surges; with none left, {lost} is lost."
        ),
        "When a fight's last monster is gone, each standing hero regenerates health and mana. Halves carry over."
            .into(),
    ]
}

fn attribute_rules(edition: Edition) -> Vec<String> {
    let mut rules = vec![
        format!(
            "Victories and levels earn points. Between fights, one point raises an attribute by 1, up to \
             {ATTRIBUTE_CAP}. There are no refunds."
        ),
        "Five attributes raise health, mana and regeneration. The other seven improve checks: d20 rolls against \
         traps, curses and other perils. Base HP, which some of those take a share of, is the health on a hero's card \
         before attributes and items."
            .into(),
    ];
    rules.extend(edition.knack_rules());
    rules
}

fn campaign_rules() -> Vec<String> {
    vec![
        format!(
            "Between adventures, use the Study to ready {READIED_POWERS} powers a hero, pass treasure on and change \
             the party or the difficulty."
        ),
        "Levels, attributes and packs last. In a campaign, a defeat or a retreat costs only the treasure and gold \
         found in that attempt."
            .into(),
        "Only the first victory in each adventure earns attribute points.".into(),
        "After the last adventure, ever deeper descents open. The game saves itself after every step.".into(),
    ]
}
