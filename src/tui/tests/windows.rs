//! Two windows on one save file never undo each other.

use numtac::{Level, Mode, Player};

use super::dailies::answer;
use super::driver::{Driver, TODAY};
use super::progress::play_well;
use super::puzzles::{fail, solve};
use super::ratings::rated;
use crate::puzzle::Skill;
use crate::save::{SaveChange, SaveData};

/// Something that a player does from the menu, and how to tell that the file has it.
struct Deed {
    name: &'static str,
    act: fn(&mut Driver) -> &mut Driver,
    is_saved: fn(&SaveData) -> bool,
}

const NUMERICAL_WIN: &str = "5 Left 2 Up Right Right 1 Down 8";

const DEEDS: [Deed; 14] = [
    Deed {
        name: "mode",
        act: |window| window.press("m"),
        is_saved: |file| file.settings.mode == Mode::Classic,
    },
    Deed {
        name: "opponent",
        act: |window| window.press("Down Enter"),
        is_saved: |file| file.settings.against_computer,
    },
    Deed {
        name: "level",
        act: |window| window.press("Down Right"),
        is_saved: |file| file.settings.level == Level::Medium,
    },
    Deed {
        name: "side",
        act: |window| window.press("Down s"),
        is_saved: |file| file.settings.side == Player::Two,
    },
    Deed {
        name: "names",
        act: |window| window.press("e A Enter B Enter"),
        is_saved: |file| file.settings.names.is_some(),
    },
    Deed {
        name: "cues",
        act: |window| window.press("Enter w"),
        is_saved: |file| file.settings.shows_cues,
    },
    Deed {
        name: "a puzzle solved, and the rating gained",
        act: |window| solve(rated(window).press("m").press("m")),
        is_saved: |file| file.results.puzzles.rating(Mode::Numerical4) > Skill::default().rating,
    },
    Deed {
        name: "a puzzle failed, to come back",
        act: |window| fail(rated(window).press("m")),
        is_saved: |file| file.results.puzzles.skill(Mode::Classic).missed.len() == 1,
    },
    Deed {
        name: "a puzzle shown",
        act: rated,
        is_saved: |file| !file.results.puzzles.skill(Mode::Numerical).recent.is_empty(),
    },
    Deed {
        name: "the daily five",
        act: |window| answer(window.click("Daily five"), "++-++"),
        is_saved: |file| {
            let dailies = &file.results.puzzles.dailies;
            dailies.streak.on(TODAY) == 1 && dailies.result_of(TODAY).solved() == 4
        },
    },
    Deed {
        name: "a tick",
        act: |window| play_well(window.press("Down Enter")),
        is_saved: |file| file.results.ladder.len() == 1,
    },
    Deed {
        name: "a game unfinished",
        act: |window| window.press("Enter m m 3"),
        is_saved: |file| file.unfinished.in_mode(Mode::Numerical4).is_some(),
    },
    Deed {
        name: "a game finished",
        act: |window| window.press("Enter").press(NUMERICAL_WIN),
        is_saved: |file| {
            let tallies = file.results.scores.by_opponent.values();
            file.results.past.iter().any(|past| past.seats.level().is_none())
                && tallies.map(|tally| tally.losses).sum::<u32>() == 1
        },
    },
    Deed {
        name: "a game taken back",
        act: |window| window.press("Enter m 1 4 2 5 3 u"),
        is_saved: |file| {
            let is_listed = file.results.past.iter().any(|past| past.record.starts_with("classic"));
            file.unfinished.in_mode(Mode::Classic).is_some() && !is_listed
        },
    },
];

#[test]
fn every_pair_of_changes_from_two_windows_is_kept() {
    // Each window was opened before the other did anything.
    let changes_of =
        |deed: &Deed, launch| (deed.act)(&mut Driver::launched(None, launch)).changes.clone();
    let deeds: Vec<(&Deed, Vec<SaveChange>)> =
        DEEDS.iter().zip(0..).map(|(deed, launch)| (deed, changes_of(deed, launch))).collect();
    for (first, first_changes) in &deeds {
        assert!(!(first.is_saved)(&SaveData::default()), "{}", first.name);
        for (second, second_changes) in deeds.iter().filter(|(deed, _)| deed.name != first.name) {
            let mut file = SaveData::default();
            for change in first_changes.iter().chain(second_changes) {
                file.apply(change);
            }
            let are_kept = (first.is_saved)(&file) && (second.is_saved)(&file);
            assert!(are_kept, "{}, then {}: {file:#?}", first.name, second.name);
        }
    }
}
