//! Runs the course in line mode.

use std::iter;

use anyhow::Result;
use numtac::{Mode, Position, Record};

use super::console::Console;
use super::prompt::{BadAnswer, Dialogue, PromptExit, ask_without_undo, read_line, say};
use super::puzzle_dialogue::PuzzleDialogue;
use super::sentences;
use crate::coach::MoveDescriber;
use crate::controller::PuzzleDriver;
use crate::lines::TextLine;
use crate::puzzle::{COURSE, Lesson, LessonPosition, PuzzleHistory};

pub fn learn(mut console: Console) -> Result<()> {
    let outcome = take_lessons(&mut console);
    super::say_goodbye(outcome, console)
}

fn take_lessons(console: &mut Console) -> Result<(), PromptExit> {
    console.welcome()?;
    say(contents(console.controller.saved.puzzles()))?;
    let mut offer = console.controller.saved.puzzles().next_lesson().unwrap_or(0);
    loop {
        let lesson = choose(offer, console)?;
        let next_in_the_lesson =
            |place: &LessonPosition| place.next().filter(|_| !place.ends_its_lesson());
        for place in iter::successors(Some(LessonPosition::start_of(lesson)), next_in_the_lesson) {
            say(format!("\n{}.", place.heading()))?;
            let driver = PuzzleDriver::lesson(place, console.controller_now());
            PuzzleDialogue::new(driver, console).solve()?;
        }
        say(format!("\n{}", COURSE[lesson].moral))?;
        let puzzles = console.controller.saved.puzzles();
        say(sentences::lessons_finished(puzzles.lessons_finished(), COURSE.len()))?;
        let later = (lesson..COURSE.len()).find(|&index| !puzzles.has_learned(&COURSE[index]));
        let Some(next) = later.or(puzzles.next_lesson()) else {
            return Ok(say(sentences::COURSE_IS_FINISHED)?);
        };
        offer = next;
    }
}

fn contents(puzzles: &PuzzleHistory) -> String {
    let line = |(number, lesson): (usize, &Lesson)| {
        let state = if puzzles.has_learned(lesson) { ": finished" } else { "" };
        format!("Lesson {number}, {}{state}.", lesson.title)
    };
    (1..).zip(&COURSE).map(line).collect::<Vec<_>>().join("\n")
}

/// Asks for a lesson, and returns its index in the course. An empty answer takes the `offer`.
fn choose(offer: usize, console: &Console) -> Result<usize, PromptExit> {
    let question = sentences::which_lesson(offer + 1, COURSE[offer].title);
    let accept = |answer: &str| match answer.parse::<usize>() {
        _ if answer.is_empty() => Ok(offer),
        Ok(number) if (1..=COURSE.len()).contains(&number) => Ok(number - 1),
        _ => Err(BadAnswer::NoSuchLesson(COURSE.len())),
    };
    let empty = Record::new(Position::new(Mode::Numerical));
    ask_without_undo(&question, &mut BetweenLessons { console, empty }, accept)
}

/// The dialogue while no lesson is on the board.
struct BetweenLessons<'a> {
    console: &'a Console,
    /// An empty game, since no lesson is on the board.
    empty: Record,
}

impl Dialogue for BetweenLessons<'_> {
    fn read_answer(&mut self) -> Result<Option<TextLine>, PromptExit> {
        Ok(Some(read_line(self.console.style)?))
    }

    fn describer(&self) -> MoveDescriber {
        self.console.style.describer(MoveDescriber::new(self.empty.start().mode()))
    }

    fn record(&self) -> &Record {
        &self.empty
    }

    fn caption(&self) -> Option<String> {
        Some(sentences::CHOOSE_A_LESSON.into())
    }

    fn score(&self) -> String {
        contents(self.console.controller.saved.puzzles())
    }

    fn hint(&mut self) -> String {
        sentences::CHOOSE_A_LESSON.into()
    }

    fn review(&mut self) -> String {
        sentences::CHOOSE_A_LESSON.into()
    }
}
