//! Gathers the full screen's sentences, so that they can be read as one voice. The coach has its
//! own.

use std::fmt::Display;

use ratatui::layout::Size;

// Puzzles and retries

pub const RETRY: &str = "Find a best move. Each try gets its verdict at once.";
pub const ONE_TRY: &str = "You have one try.";
pub const HOW_A_WIN_IS_COUNTED: &str =
    "Find the quickest win. Its length counts the moves of both players.";
pub const WHAT_A_DRAW_TAKES: &str =
    "There is no win. Find a move that does not lose, now or later.";
pub const CHOOSE_FIRST: &str = "Choose your move first: go to a square, or type a digit.";
pub const WAIT_FOR_THE_ANSWER: &str = "Wait for the answer";
pub const RIGHT_MOVE_PLAY_ON: &str = "That is the move. Press o to play on.";
pub const RIGHT_MOVE: &str = "That is the move.";
pub const WAS_PRACTICE: &str = "That was practice, and is not scored.";
pub const SEARCHING: &str = "Searching...";
pub const HINT_TELLS_MORE: &str = " Press t for more.";
pub const GAME_OVER_IN_ANALYSIS: &str = "The game ends here. u takes a move back.";

pub fn confirm_hint(cost: impl Display) -> String {
    format!("{cost}. Press t again to see it.")
}

pub fn against_best_defence(goal: impl Display) -> String {
    format!("{goal}, against the best defence.")
}

// Copying

pub const IF_IT_DOES_NOT_PASTE: &str = "If it does not paste, select it here with the mouse.";
pub const FRIEND_CAN_PASTE: &str = "A friend can paste it on the menu.";

// The daily five and runs

pub const ENTER_RETRIES: &str = "Enter plays a puzzle again.";
pub const OTHER_FIVE: &str = "That day's five were others, in an earlier release.";
pub const LEAVING_ENDS_THE_RUN: &str = "Leaving ends this run.";

pub fn more_tomorrow(streak: impl Display) -> String {
    format!("{streak}. There are five more tomorrow.")
}

pub fn only_todays_count(streak: impl Display) -> String {
    format!("{streak}: only the five of the day add to it.")
}

// The game

pub const NEW_GAME: &str = "New game. Until you move, u brings back the unfinished one.";
pub const NO_HINT_IN_TIME: &str = "No best move could be proved in time. t tries again.";
pub const CONFIRM_RESIGNING: &str = "Resign this game? Press x again.";
pub const CONFIRM_LEAVING: &str = "Leave, and end the connection? Press Esc again.";
pub const BACK_IN_UNFINISHED: &str = "Back in your unfinished game.";
pub const CUES_ON: &str = "Cues are on: they mark each square that completes a line.";
pub const CUES_ON_AS_HELP: &str =
    "Cues are on: they mark each square that completes a line. That counts as help.";
pub const WHAT_A_CUE_IS: &str = "Each ! is a square on which one of you completes a line.";
pub const CUES_OFF: &str = "Cues are off. w turns them on again.";
pub const OTHER_SIDE_HAS_LAST_WORD: &str = "The other side has the last word.";
pub const SECOND_DIGIT_OR_ONE: &str = "Type a second digit, or Enter for 1. Backspace cancels.";
pub const SECOND_DIGIT: &str = "Type the second digit. Backspace cancels.";
pub const LOOKING_FOR_A_HINT: &str = "Looking for a best move...";

pub fn choose_a_number(picked: impl Display) -> String {
    format!("Choose a number, or click again for {picked}.")
}

pub fn would_complete_a_line(moves: impl Display) -> String {
    format!("{moves} would win.")
}

pub fn wait_for_move(other: impl Display) -> String {
    format!("Wait for {other}'s move")
}

pub fn waiting_for_move(other: impl Display) -> String {
    format!("Waiting for {other} to move.")
}

pub fn is_thinking(who: impl Display) -> String {
    format!("{who} is thinking...")
}

pub fn your_turn_after(who: impl Display, reply: impl Display, task: impl Display) -> String {
    format!("{who} played {reply}. Your turn: {task}.")
}

// The course

pub const HOW_TO_MOVE: &str =
    "Arrows choose a square. A digit places that number. The mouse works too.";
pub const COURSE_IS_FINISHED: &str = "You have finished the course. Enter plays a lesson again.";
pub const ABOUT_A_LESSON: &str = "Enter starts this lesson, and leads on from there to the next.";
pub const TRY_AGAIN: &str = "Press Enter to try again.";
pub const TAKE_IT_BACK: &str = "Here you may take that back: press Enter.";
pub const BEST_PLAY_GOES_ON: &str = "Watch how it is won: Enter shows the next move.";
pub const ON_TO_A_REAL_GAME: &str = "That was the last lesson. Enter starts a real game.";

// Meeting a friend

pub const NOT_A_JOIN_COMMAND: &str = "That is not a command to join";
pub const CODE_RENEWED: &str = "The code is new: an older numtac sent the last one in clear.";
pub const ABOUT_THE_CODE: &str =
    "It can also be pasted on numtac's menu. The connection is encrypted, and needs that code.";

pub fn how_to_meet(mode: impl Display) -> String {
    format!(
        "One of you hosts: leave the command empty, and Enter opens a game of {mode}. The other types or pastes the command that the host then sees."
    )
}

pub fn connecting(address: impl Display) -> String {
    format!("Connecting to {address}...")
}

// The menu

pub const ABOUT_A_SERIES: &str = "A series: the score follows you, and every replay swaps sides.";
pub const ABOUT_A_FIRST_GAME: &str =
    "Enter starts a game for two. Learn teaches it, and ? has the rules.";
pub const ABOUT_TWO_PLAYERS: &str =
    "Take turns at this keyboard. With names, you play a fair series.";
pub const ABOUT_PUZZLES: &str = "Find the best move. The puzzles follow your rating.";
pub const ABOUT_A_RUN: &str = "Ever harder puzzles, one try each, until your third miss.";
pub const ABOUT_THE_FIVE: &str =
    "Five puzzles, one try each, the same for everybody. Keep your streak.";
pub const ABOUT_PROGRESS: &str = "Your rating, your dailies, and the levels that you have beaten.";
pub const ABOUT_PAST_GAMES: &str =
    "Review a finished game. Or paste a friend's record or board here.";
pub const ABOUT_ANOTHER_MACHINE: &str = "Host a game for a friend on your network, or join theirs.";
pub const ABOUT_LEARN: &str = "A short course that you play, from the rules to a whole game.";
pub const ABOUT_CUES: &str = "Cues mark the squares that complete a line. They count as help.";
pub const ABOUT_EASY: &str = "Easy plays almost at random.";
pub const ABOUT_MEDIUM: &str = "Medium takes a win, but overlooks things.";
pub const ABOUT_HARD: &str = "Hard mostly sees traps, but can be outplayed.";
pub const PERFECT_DRAWS: &str = "Against perfect, you can draw at best.";
pub const PERFECT_CAN_LOSE: &str = "Against perfect, your side can force a win.";
pub const PERFECT_WINS: &str = "Against perfect, your side cannot avoid losing.";

pub fn cannot_open(reason: impl Display) -> String {
    format!("Cannot open that: {reason}")
}

pub fn about_resume(pairing: impl Display) -> String {
    format!("Go on with your game: {pairing}.")
}

// Names

pub const NEW_SERIES: &str = "A new series begins. The old one is kept under the old names.";
pub const WHO_PLAYED: &str = "Who played this game?";
pub const WHO_IS_PLAYING: &str = "Who is playing?";

pub fn about_names(longest_name: impl Display) -> String {
    format!(
        "With names the score follows you, and every replay swaps sides. Up to {longest_name} characters each; leave both empty for no names."
    )
}

// Past games

pub const NO_PAST_GAMES: &str = "No game has been finished yet.";

pub fn unreadable_game(reason: impl Display) -> String {
    format!("This game cannot be read: {reason}")
}

// Progress

pub const CALENDAR_ENDS: &str = "The calendar goes from a year ago to today.";
pub const ABOUT_THE_RATING: &str = "Enter plays rated puzzles. Down chooses an idea to practise.";
pub const ABOUT_A_RECENT_PUZZLE: &str =
    "Enter plays this puzzle again. That does not move your rating.";
pub const NO_RECENT_PUZZLES: &str = "No puzzle played yet";
pub const A_DRAW_PASSES: &str = "A draw without help passes it: ✓";
pub const A_WIN_PASSES: &str = "A win without help passes it: ✓";
pub const NOTHING_PASSES: &str = "That side cannot avoid losing.";

pub fn about_practice(idea: impl Display) -> String {
    format!("Enter practises this, unrated. {idea}")
}

pub fn day_finished(day: impl Display, solved: impl Display, five: impl Display) -> String {
    format!("{day}: {solved} of {five} solved. Enter shows the result.")
}

pub fn day_not_played(day: impl Display, streak: impl Display) -> String {
    format!("{day}: not played. Enter plays it{streak}.")
}

pub fn day_half_played(day: impl Display, left: impl Display, streak: impl Display) -> String {
    format!("{day}: {left} to go. Enter goes on{streak}.")
}

pub fn enter_plays(level: impl Display, turn: impl Display, rule: impl Display) -> String {
    format!("Enter plays {level}, and you go {turn}. {rule}")
}

// The result

pub const NEXT_LEVEL_NEEDS_NO_HELP: &str =
    "The next level is for a game without cues, hint, analysis or undo.";
pub const NO_NEXT_LEVEL: &str = "There is no level above this one.";
pub const NEXT_LEVEL_NEEDS_A_PASS: &str = "The next level comes once you have passed this one.";
pub const LEVEL_PASSED: &str = "✓ Level passed!";
pub const NO_PASS_WITH_HELP: &str =
    "With cues, hint, analysis or undo, it does not pass the level.";
pub const NO_PASS_WITH_CUES: &str = "With cues it counts as helped, and does not pass the level.";
pub const HELPED: &str = "It counts as helped.";
pub const HELPED_BY_CUES: &str = "With cues it counts as helped.";

pub fn waiting_for_replay(friend: impl Display) -> String {
    format!("Waiting for {friend} to play again.")
}

pub fn wants_a_replay(friend: impl Display) -> String {
    format!("{friend} wants to play again: r agrees.")
}

pub fn opens_next(name: impl Display) -> String {
    format!("{name} opens next.")
}

pub fn ready_for(level: impl Display) -> String {
    format!("Ready for {level}? Press n.")
}

pub fn see_why(sentence: impl Display) -> String {
    format!("{sentence} Press a to see why.")
}

// The review

pub const SEE_BETTER: &str = " Enter or a click retries.";
pub const FIND_BETTER: &str = "Can you find better?";
pub const NO_SUCH_LINE: &str = "This move has no such line. Tab goes to the next mistake.";
pub const NO_MISTAKE_TO_GO_TO: &str = "There is no mistake to go to";
pub const NO_MOVES: &str = "No move has been played.";
pub const LOOKING_FOR_MISTAKES: &str = "Looking for mistakes...";
pub const ONE_MISTAKE: &str = "This game has one mistake. Tab goes to it.";
pub const NOT_ALL_JUDGED: &str = "Not every move could be judged in time.";
pub const NO_MISTAKES: &str = "Nobody made a mistake.";
pub const LINE_GOES_ON: &str = "→ plays on, Esc goes back.";
pub const LINE_ENDS: &str = "Esc goes back.";

pub fn several_mistakes(count: impl Display) -> String {
    format!("This game has {count} mistakes. Tab goes to the next.")
}

pub fn no_mistakes_but_won(winner: impl Display) -> String {
    format!("Nobody made a mistake: {winner} could force a win from the start.")
}

// Anywhere

pub const Q_AGAIN: &str = "q again quits.";
pub const ESC_AGAIN: &str = "Esc again leaves.";
pub const CAPS_LOCK: &str = " For undo, type u without Shift or Caps Lock.";
pub const LATIN_KEYS: &str = " The keys are Latin letters: switch layouts, or click.";
pub const HELP_SHOWS_KEYS: &str = " ? shows the keys.";

pub fn paste_too_long(kibibytes: impl Display) -> String {
    format!("That paste is longer than {kibibytes} KiB")
}

pub fn too_small(least: Size, actual: Size) -> String {
    format!(
        "numtac needs {}×{}, and this window is {}×{}. Enlarge it, or q to quit.",
        least.width, least.height, actual.width, actual.height
    )
}

// The other seat

/// The pointer to the details, which are printed in the shell, where they have room and can be
/// copied.
pub const QUIT_FOR_DETAILS: &str = "Quit with q to see the details.";

pub fn waiting_for_confirmation(host: impl Display) -> String {
    format!("Waiting for {host} to confirm the result.")
}

pub fn does_not_count(failure: impl Display) -> String {
    format!("{failure} This game does not count here.")
}

pub fn guest_lost(guest: impl Display) -> String {
    format!("The connection to {guest} is lost.")
}

pub fn guest_left(guest: impl Display) -> String {
    format!("{guest} has left.")
}

// The analysis

pub const OFF_THE_MOVES: &str = "Go to an empty square for its value.";
pub const EVERY_MOVE_LOSES: &str = "Every move loses.";
pub const BLANK_SQUARES_LOSE: &str = "Squares left blank lose.";

pub fn recovered(friend: impl Display) -> String {
    format!("A game with {friend} was missing from your save, and is back.")
}
