//! Freezes the living edition in `editions/`, with a record of how it plays. `make release-edition` runs it.

use anyhow::{Context, Result, ensure};
use emberdeep_bot::{RandomPlayer, hint, outfit, route};
use emberdeep_released::{
    DailyRecord, ExpeditionRecord, Leg, LinkRecord, ReplayRecord, SaveRecord, SeedLink, Step,
    Story, gains, seen, write,
};
use emberdeep_rules::{
    AdventureId, Attribute, Command, Difficulty, Edition, Game, HeroId, Playthrough, Prompt,
    Purchase, Quest, Replay, SeededRun, StudyCommand,
};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const CAMPAIGNS: usize = 5;
const EXPEDITIONS: usize = 11;
/// Played after the adventures.
const DESCENTS: usize = 2;
const SEEDS: [&str; 24] = [
    "ember",
    "EMBER",
    "  padded  ",
    "two words",
    "7",
    "day-20800",
    "quinn's luck",
    "quinn’s luck",
    "“quoted”",
    "\"quoted\"",
    "caf\u{e9}",
    "cafe\u{301}",
    "CAFÉ",
    "Straße",
    "İstanbul",
    "ΟΔΟΣ",
    "Дракон",
    "竜の巣",
    "تنين",
    "🐉🔥",
    "a&b=c#d%20+e",
    "<b>bold</b>",
    "en–dash…",
    "forty characters is the longest seed: 40",
];

/// Follows the hint, but now and then does anything, or takes a command back.
struct Player {
    random: RandomPlayer,
    commands: usize,
    /// One command in so many is random.
    whim: usize,
}

impl Player {
    fn new(seed: usize, whim: usize) -> Self {
        Self { random: RandomPlayer::new(seed as u64), commands: seed, whim }
    }

    fn choose(&mut self, game: &Game) -> Option<Command> {
        self.commands += 1;
        if game.can_undo() && self.commands.is_multiple_of(23) {
            Some(Command::Undo)
        } else if self.commands.is_multiple_of(self.whim) {
            self.random.choose(game.options())
        } else {
            hint(game.view(), &game.prompt(), game.options()).map(|hint| hint.command)
        }
    }
}

#[derive(Default)]
struct Recorder {
    saves: Vec<SaveRecord>,
    replays: Vec<ReplayRecord>,
    /// What has been seen in a record so far.
    covered: BTreeSet<String>,
}

impl Recorder {
    fn is_new(&mut self, traits: &[String]) -> bool {
        let known = self.covered.len();
        self.covered.extend(traits.iter().cloned());
        self.covered.len() > known
    }

    fn save_if_new(&mut self, playthrough: &Playthrough, traits: &[String]) -> Result<()> {
        if self.is_new(traits) {
            let number = self.saves.len();
            self.saves.push(SaveRecord {
                name: format!("{number}: {}", traits.join("; ")),
                file: serde_json::to_value(playthrough.save())?,
                story: story(playthrough.clone(), number)?,
            });
        }
        Ok(())
    }

    /// Plays the adventure under way to its end, and returns to the Study.
    fn play(
        &mut self,
        mode: &str,
        playthrough: &mut Playthrough,
        player: &mut Player,
    ) -> Result<()> {
        loop {
            self.save_if_new(playthrough, &traits(mode, playthrough, player.commands)?)?;
            let Some(command) = playthrough.game().and_then(|game| player.choose(game)) else {
                break;
            };
            playthrough.apply(command)?;
        }
        let game = playthrough.game().context("no game")?;
        let name = format!("{mode} {} of {}", seen::quest(game.quest()), playthrough.party().len());
        if mode != "repeat" && self.is_new(&[format!("replay {name}")]) {
            self.replays.push(replay_record(name, &game.replay().context("no replay")?)?);
        }
        playthrough.apply(StudyCommand::Conclude)?;
        self.save_if_new(playthrough, &[format!("{mode} study after {}", playthrough.victories())])
    }

    fn play_campaign(&mut self, number: usize) -> Result<()> {
        let party: Vec<HeroId> =
            HeroId::all().cycle().skip(2 * number).take(1 + number % 5).collect();
        let mut playthrough = Playthrough::new(1000 + number as u64, &party, Difficulty::Normal)?;
        if number % 2 == 1 {
            playthrough.apply(StudyCommand::Rename(SEEDS[2 * number + 11].into()))?;
        }
        self.save_if_new(&playthrough, &[format!("new campaign of {}", party.len())])?;
        let mut player = Player::new(number, 17);
        for quest_number in 0..AdventureId::all().count() + DESCENTS {
            let quest = playthrough.next_quest();
            let mut difficulty = Difficulty::ALL[(number + quest_number) % 3];
            while playthrough.next_quest() == quest {
                prepare(&mut playthrough, player.commands)?;
                playthrough.apply(StudyCommand::SetDifficulty(difficulty))?;
                playthrough.apply(StudyCommand::Begin(quest))?;
                self.play("campaign", &mut playthrough, &mut player)?;
                difficulty = Difficulty::Easy;
            }
        }
        self.save_if_new(&playthrough, &[format!("study of {} after descents", party.len())])?;
        let again = AdventureId::all().nth(number % 8).context("no adventure")?;
        playthrough.apply(StudyCommand::Begin(Quest::Adventure(again)))?;
        self.play("repeat", &mut playthrough, &mut player)
    }
}

/// Takes what is waiting, shops, spends each hero's points, and readies other powers.
fn prepare(playthrough: &mut Playthrough, variety: usize) -> Result<()> {
    outfit(playthrough)?;
    for id in playthrough.party().to_vec() {
        for attribute in Attribute::all().cycle().skip(variety % 12).step_by(5).take(6) {
            let purchase = Purchase::default().with(attribute);
            if playthrough.hero(id).preview(&purchase).is_ok() {
                playthrough.apply(StudyCommand::Upgrade(id, purchase))?;
            }
        }
        let known = playthrough.hero(id).known_powers();
        let powers = known.into_iter().rev().cycle().skip(variety % 3).take(4).collect();
        playthrough.apply(StudyCommand::Ready(id, powers))?;
    }
    Ok(())
}

/// What sets this moment of an adventure apart.
fn traits(mode: &str, playthrough: &Playthrough, commands: usize) -> Result<Vec<String>> {
    let game = playthrough.game().context("no game")?;
    let (view, prompt) = (game.view(), game.prompt());
    let words = seen::prompt(&prompt);
    let kind = words.split(' ').next().unwrap_or_default();
    let quest = seen::quest(game.quest());
    let mut traits = vec![format!("{mode} {kind}"), format!("{kind} undo {}", game.can_undo())];
    if let Some(lesson) = playthrough.lesson() {
        traits.push(format!("lesson {}", lesson.step));
    }
    if mode == "campaign" && view.turn() > 3 + (commands % 40) as u16 {
        traits.push(format!("{quest} of {}", playthrough.party().len()));
        traits.push(format!("{kind} in {quest}"));
        traits.extend(view.environment().map(|card| format!("under {}", card.key())));
    }
    for monster in view.sheets().monsters().iter().filter(|monster| monster.kind.is_villain()) {
        traits.push(format!("{} enraged {}", monster.kind.key(), monster.enraged));
    }
    match prompt {
        Prompt::Turn(_) => {}
        Prompt::Over(_) => traits.push(format!("{quest} {words}")),
        _ => {
            let file = serde_json::to_value(playthrough.save())?;
            let stack =
                file["campaign"]["game"]["state"]["stack"].as_array().context("no stack")?;
            for effect in stack.iter().filter_map(|step| step.get("effect")) {
                traits.push(format!("{kind} pending, undo {}", game.can_undo()));
                traits.push(format!("pending {} {}", effect["cast"]["card"], effect["name"]));
            }
            for step in stack {
                let name = step.as_object().and_then(|step| step.keys().next().cloned());
                traits.extend(name.map(|name| format!("{kind} over {name}")));
            }
        }
    }
    Ok(traits)
}

fn story(mut playthrough: Playthrough, number: usize) -> Result<Story> {
    let (holds, gains) = (seen::holdings(&playthrough), gains::holdings(&playthrough));
    let mut player = Player::new(number, [11, 5, 29, 2][number % 4]);
    let mut steps = Vec::new();
    while playthrough.game().is_some_and(Game::can_undo) && !number.is_multiple_of(3) {
        steps.push(Step::play(&mut playthrough, Command::Undo)?);
    }
    while let Some(command) = playthrough.game().and_then(|game| player.choose(game)) {
        let retreats = number % 25 == 24 && steps.len() == 30 && playthrough.lesson().is_none();
        steps
            .push(Step::play(&mut playthrough, if retreats { Command::Retreat } else { command })?);
    }
    if playthrough.game().is_some() {
        playthrough.apply(StudyCommand::Conclude)?;
    }
    Ok(Story { holds, gains, steps, holds_afterwards: seen::holdings(&playthrough) })
}

/// Each is of another rank.
fn expedition_record(number: usize) -> Result<ExpeditionRecord> {
    let party = HeroId::all().cycle().skip(number).take([3, 2, 4, 1, 5][number % 5]).collect();
    let mut record = ExpeditionRecord {
        seed: SEEDS[2 * number].into(),
        party,
        rank: number as u8,
        legs: Vec::new(),
    };
    let (mut playthrough, mut player) =
        (record.open(Edition::current())?, Player::new(number, 101));
    while let Some(command) = route(&playthrough) {
        let holds = Leg::travel(&mut playthrough, command)?;
        let file = serde_json::to_value(playthrough.save())?;
        let mut steps = Vec::new();
        while let Some(command) = playthrough.game().and_then(|game| player.choose(game)) {
            steps.push(Step::play(&mut playthrough, command)?);
        }
        record.legs.push(Leg { route: command.to_string(), file, holds, steps });
    }
    Ok(record)
}

fn replay_record(name: String, replay: &Replay) -> Result<ReplayRecord> {
    let mut game = replay.game_at(0);
    let start = seen::table(&game);
    let mut steps = Vec::new();
    for command in (0..replay.len()).filter_map(|index| replay.command(index)) {
        steps.push(Step::play_alone(&mut game, command)?);
    }
    Ok(ReplayRecord { name, file: serde_json::to_value(replay.save())?, start, steps })
}

fn main() -> Result<()> {
    let number = Edition::current().number();
    let frozen = Path::new("editions").join(number.to_string());
    ensure!(
        !frozen.exists(),
        "content/ has the rules of edition {number}, which is released already"
    );
    // It is moved into place whole, so that a run that fails releases nothing.
    let folder = Path::new("target/new-edition");
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder.join("content"))?;
    for file in fs::read_dir("content")? {
        let path = file?.path();
        fs::copy(&path, folder.join(&path))?;
    }

    let mut recorder = Recorder::default();
    recorder.play("tutorial", &mut Playthrough::tutorial(), &mut Player::new(0, usize::MAX))?;
    for day in 20_810..20_814 {
        let mut playthrough = Playthrough::seeded(&SeededRun::daily(day));
        recorder.play("daily", &mut playthrough, &mut Player::new(day as usize, 13))?;
    }
    let mut links = Vec::new();
    let edition = Some(Edition::current().number());
    for (number, (seed, adventure)) in SEEDS.into_iter().zip(AdventureId::all().cycle()).enumerate()
    {
        let link = SeedLink {
            edition,
            adventure,
            seed: seed.into(),
            difficulty: Difficulty::ALL[number % 3],
        };
        if [7, 12, 17, 22].contains(&number) {
            recorder.save_if_new(&link.open()?, &[format!("seed {seed}")])?;
            recorder.play("seeded", &mut link.open()?, &mut Player::new(number, 13))?;
        }
        links.push(LinkRecord { story: story(link.open()?, number)?, link });
    }
    for number in 0..CAMPAIGNS {
        recorder.play_campaign(number)?;
    }
    let days = (0..30_000).step_by(997).chain(20_780..20_850);
    let daily =
        |day| DailyRecord { day, adventure: SeededRun::daily(day).adventure().key().into() };

    write(&folder.join("saves.json.gz"), &recorder.saves)?;
    write(&folder.join("replays.json.gz"), &recorder.replays)?;
    write(&folder.join("links.json.gz"), &links)?;
    let expeditions: Vec<_> = (0..EXPEDITIONS).map(expedition_record).collect::<Result<_>>()?;
    write(&folder.join("expeditions.json.gz"), &expeditions)?;
    write(&folder.join("dailies.json.gz"), &days.map(daily).collect::<Vec<_>>())?;
    fs::rename(folder, &frozen)?;
    println!(
        "Edition {number} is frozen, with {} saves, {} replays, {} links",
        recorder.saves.len(),
        recorder.replays.len(),
        links.len()
    );
    Ok(())
}
