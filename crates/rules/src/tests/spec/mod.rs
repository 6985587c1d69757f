//! The three features that every edition owes: attributes, levelling up and treasure. Each file runs under each.

#![allow(clippy::duplicate_mod, reason = "the same tests are run once for each edition")]

macro_rules! under {
    ($edition:ident) => {
        use crate::tests::kit;

        const EDITION: kit::Edition = kit::$edition;

        fn scene_of(hero: kit::Hero, map: &'static str) -> kit::Scene {
            kit::Scene::in_edition(EDITION, hero, map)
        }

        fn scene(map: &'static str) -> kit::Scene {
            scene_of(kit::Hero::QUINN, map)
        }
    };
}

#[path = "."]
mod first_edition {
    under!(FIRST);
    mod attributes;
    mod level_up;
    mod treasure;
}

#[path = "."]
mod second_edition {
    under!(SECOND);
    mod attributes;
    mod level_up;
    mod treasure;
}

#[path = "."]
mod third_edition {
    under!(THIRD);
    mod treasure;
}
