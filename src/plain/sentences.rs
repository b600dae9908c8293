//! Gathers line mode's sentences, so that they can be read as one voice. The coach has its own.

use std::fmt::Display;

// Any question

pub const PUZZLE_COMMANDS_HELP: &str = "  skip    another puzzle; harder and easier give one too";

pub const RESIGN_WORD: &str = "  resign  give this game up";

pub const HELP: &str = "\
Answer each question with a number. Rows and columns count from 0, from the top left.
At any question you can also type:
  hint    a best move; in a puzzle first the idea, then the square
  undo    take back the last move, or the one that you are entering
  review  after a game: what decided it; after a try: the value of each move
  rules   the rules
  help    this text
  quit    leave
  board   the board in words
  needs   what each line needs
  score   the score
  record  the moves so far, on one line";
pub const MOVE_AGAIN: &str = "Starting this move again.";
pub const GOODBYE: &str = "Thanks for playing! Goodbye.";
pub const WHOLE_MOVES: &str = "\
A whole move can go on one line: the number, the row and the column, as in 5 1 1.
In classic it is the row and the column, as in 1 1.";
pub const NOTHING_TO_UNDO: &str = "Nothing to undo.";

// The game

pub const GO_ON: &str = "Do you want to go on with it? (Y/N) ";
pub const TYPE_HELP: &str =
    "At any question, type rules to hear the rules, or help to hear what else you can type.";
pub const FIRST_MOVE_REPLACES: &str =
    "Your first move replaces it. Until then, undo brings it back.";
pub const BACK_IN_UNFINISHED: &str = "Back in your unfinished game.";
pub const ANOTHER_GAME: &str = "Do you want to play another game? (Y/N) ";
pub const NO_HINT_AFTER_THE_END: &str = "The game is over. Type review to see what decided it.";
pub const NO_HINT_IN_TIME: &str = "No best move could be proved in time.";
pub const REVIEW_COMES_LATER: &str = "The review comes after the game. Type hint for a best move.";

pub fn took_back(undone: impl Display) -> String {
    format!("Took back {undone}.")
}

pub fn waiting_to_agree(friend: impl Display) -> String {
    format!("Waiting for {friend} to agree.")
}

// Puzzles

pub const ANOTHER_PUZZLE: &str = "Do you want another puzzle? (Y/N) ";
pub const PUZZLE_IS_OVER: &str = "This puzzle is over.";
pub const TOOK_TRY_BACK: &str = "Took your last move back.";
pub const NOT_JUDGED: &str = "That could not be judged in time.";
pub const TRY_AGAIN: &str = "Try again.";

pub fn about_the_last_puzzle(analysis: impl Display) -> String {
    format!("For this one that comes after your try. In the last one:\n{analysis}")
}

pub fn heading_of_a_daily(place: impl Display, rating: impl Display) -> String {
    format!("\n{place}, rated {rating}. You have one try; quit leaves the rest for later.")
}

pub fn heading_in_a_run(
    place: impl Display,
    rating: impl Display,
    standing: impl Display,
) -> String {
    format!("\n{place}, rated {rating}. {standing} You have one try; quit ends the run.")
}

pub fn heading_of_a_puzzle(rating: impl Display) -> String {
    format!(
        "Puzzle rated {rating}. Type hint, undo, skip, harder, easier, help or quit at any prompt."
    )
}

pub fn days_score(solved: impl Display, date: impl Display) -> String {
    format!("You have solved {solved} of the five of {date}.")
}

pub fn puzzle_score(rating: impl Display, solved: impl Display, failed: impl Display) -> String {
    format!("Your rating is {rating}. Puzzles solved: {solved}. Failed: {failed}.")
}

// The course

pub const CHOOSE_A_LESSON: &str = "Choose a lesson first.";
pub const COURSE_IS_FINISHED: &str =
    "That is the whole course. For a real game, run numtac play --vs easy --plain.";

pub fn which_lesson(number: impl Display, title: impl Display) -> String {
    format!("Type a lesson's number, or press Enter for lesson {number}, {title}: ")
}

pub fn lessons_finished(count: impl Display, all: impl Display) -> String {
    format!("You have finished {count} of the {all} lessons.")
}

// The review

pub const NO_MOVES: &str = "No move has been played.";
pub const NO_MISTAKES: &str = "No mistake was found.";
pub const ONE_MISTAKE: &str = "There was one mistake.";

pub fn move_not_judged(played: impl Display) -> String {
    format!("{played} could not be judged in time.")
}

pub fn several_mistakes(count: impl Display) -> String {
    format!("There were {count} mistakes.")
}

pub fn best_play(moves: impl Display) -> String {
    format!("Best play from here: {moves}.")
}

// Events of the game

pub const WAITING_FOR_CONFIRMATION: &str =
    "Waiting for the other side to confirm the result. Until then it does not count.";
pub const CODE_RENEWED: &str =
    "An older numtac, which needs an update, has sent the code in clear. So there is a new one.";
pub const NOT_SCORED: &str = "This game is practice, and is not scored.";

pub fn recovered(friend: impl Display) -> String {
    format!("{friend} had a finished game that your save lacked. It is among your past games now.")
}

pub fn waiting_for(friend: impl Display) -> String {
    format!("Waiting for {friend}.")
}

pub fn is_here(friend: impl Display) -> String {
    format!("{friend} is here. Type resign to give a game up.")
}

pub fn before_you_leave(friend: impl Display) -> String {
    format!(
        "If you leave before {friend} has confirmed a game's end, it is not kept here until you meet again."
    )
}

pub fn plays(
    mover: impl Display,
    mark: impl Display,
    row: impl Display,
    col: impl Display,
) -> String {
    format!("{mover} plays {mark} at row {row}, column {col}.")
}

pub fn new_tick(level: impl Display) -> String {
    format!("You have passed {level} with this side.")
}

pub fn series_score(
    second: impl Display,
    wins: impl Display,
    first: impl Display,
    losses: impl Display,
) -> String {
    format!("{second} {wins}, {first} {losses}. {second} opens next.")
}

pub fn unfinished_game(first: impl Display, second: impl Display) -> String {
    format!("There is an unfinished game: {first} against {second}.")
}

pub fn other_addresses(addresses: impl Display) -> String {
    format!("If that does not get through, this machine is also {addresses}.")
}
