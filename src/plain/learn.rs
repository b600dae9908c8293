//! The course in line mode.

use anyhow::Result;

use super::console::Console;
use super::exercise::ExerciseDialogue;
use super::prompt::{BadAnswer, Stop, ask_without_undo, say};
use super::sentences;
use crate::controller::Exercise;
use crate::puzzle::{COURSE, Lesson, Place, Puzzles};

pub fn learn(mut console: Console) -> Result<()> {
    let outcome = take_lessons(&mut console);
    super::say_goodbye(outcome, console)
}

fn take_lessons(console: &mut Console) -> Result<(), Stop> {
    console.welcome()?;
    say(contents(console.controller.saved.puzzles()))?;
    let mut offer = console.controller.saved.puzzles().next_lesson().unwrap_or(0);
    let mut dialogue = ExerciseDialogue::new(Exercise::lesson(Place::start_of(offer)), console);
    loop {
        let lesson = choose(offer, &mut dialogue)?;
        for place in std::iter::successors(Some(Place::start_of(lesson)), |place| place.next()) {
            say(format!("\n{}.", place.heading()))?;
            dialogue.begin(Exercise::lesson(place));
            dialogue.solve()?;
        }
        say(format!("\n{}", COURSE[lesson].moral))?;
        let puzzles = dialogue.puzzles();
        say(sentences::lessons_finished(puzzles.lessons_finished(), COURSE.len()))?;
        let later = (lesson..COURSE.len()).find(|&index| !puzzles.has_learned(&COURSE[index]));
        let Some(next) = later.or(puzzles.next_lesson()) else {
            return Ok(say(sentences::COURSE_IS_FINISHED)?);
        };
        offer = next;
    }
}

fn contents(puzzles: &Puzzles) -> String {
    let line = |(number, lesson): (usize, &Lesson)| {
        let state = if puzzles.has_learned(lesson) { ": finished" } else { "" };
        format!("Lesson {number}, {}{state}.", lesson.title)
    };
    (1..).zip(&COURSE).map(line).collect::<Vec<_>>().join("\n")
}

/// Returns an index into the course. An empty answer takes the `offer`.
fn choose(offer: usize, dialogue: &mut ExerciseDialogue) -> Result<usize, Stop> {
    let question = sentences::which_lesson(offer + 1, COURSE[offer].title);
    let accept = |answer: &str| match answer.parse::<usize>() {
        _ if answer.is_empty() => Ok(offer),
        Ok(number) if (1..=COURSE.len()).contains(&number) => Ok(number - 1),
        _ => Err(BadAnswer::NoSuchLesson(COURSE.len())),
    };
    ask_without_undo(&question, dialogue, accept)
}
