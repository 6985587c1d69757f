use emberdeep_rules::Quest;

/// Names the picture of a quest's cave, on the map or cut out of it.
pub fn cave_of(quest: Quest) -> &'static str {
    match quest {
        Quest::Adventure(adventure) => adventure.theme().key(),
        Quest::Descent(_) => "descent",
    }
}
