//! A slot's place at a table. It is the last field of the slot's own save, so that the two are written, backed up and
//! deleted as one. A reader of saves passes over it.

/// No string in a save can hold this, since its quotes would be escaped.
const FIELD: &str = r#","table_ticket":"#;

/// Both are JSON objects.
pub fn attach(mut save: String, ticket: Option<&str>) -> String {
    if let Some(ticket) = ticket.filter(|_| save.ends_with('}')) {
        save.pop();
        save.extend([FIELD, ticket, "}"]);
    }
    save
}

pub fn of(save: &str) -> Option<&str> {
    save.rsplit_once(FIELD)?.1.strip_suffix('}')
}

/// The save alone, which gives no seat away.
pub fn without(save: &str) -> String {
    save.rsplit_once(FIELD).map_or_else(|| save.into(), |(game, _)| format!("{game}}}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use emberdeep_rules::{Difficulty, HeroId, Playthrough, StudyCommand};

    #[test]
    fn a_ticket_comes_off_as_it_went_on_whatever_the_game_is_called() {
        let party: Vec<HeroId> = HeroId::all().take(1).collect();
        let mut playthrough = Playthrough::new(1, &party, Difficulty::Normal).unwrap();
        playthrough.apply(StudyCommand::Rename(format!("{FIELD}{{}}"))).unwrap();
        let save = serde_json::to_string(&playthrough.save()).unwrap();
        assert_eq!((of(&save), without(&save)), (None, save.clone()));

        let ticket = serde_json::json!({ "seat": "secret", "base": save }).to_string();
        let both = attach(save.clone(), Some(&ticket));
        assert_eq!((of(&both), without(&both)), (Some(ticket.as_str()), save));
        let file: serde_json::Value = serde_json::from_str(&both).unwrap();
        assert_eq!(Playthrough::load(|| &file), Ok(playthrough));
    }
}
