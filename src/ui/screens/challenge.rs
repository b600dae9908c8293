//! The screen for retries and puzzles, and the lesson that opens a level.

use numtac::{Player, Position};

use super::game;
use crate::app::{App, ChallengeScreen, Lesson};
use crate::coach::{Challenge, Cue, Hint, Stage, Voice, pressure};
use crate::progress::Attempt;
use crate::puzzle::Idea;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Layout;
use crate::ui::row::Row;
use crate::ui::theme::{BAD, FAINT, GOOD, IMAGINED, PLAIN, STRONG};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::panel::{Panel, Sidebar};
use crate::ui::widgets::picker::Hand;
use crate::ui::widgets::{arithmetic, status};

pub fn label(screen: &ChallengeScreen) -> String {
    match screen.attempt {
        Some(Attempt { daily: Some(_), .. }) => "Daily puzzle".into(),
        Some(Attempt { recipe, .. }) => format!("Level {}", recipe.level),
        None => "Retry".into(),
    }
}

pub fn render(app: &App, screen: &ChallengeScreen, layout: &Layout, canvas: &mut Canvas) {
    let Some(challenge) = &screen.challenge else {
        BoardView::new(layout.grid, Position::new(screen.mode), None).render(canvas);
        return status::render(app, "Making a puzzle...", FAINT, layout.status, canvas);
    };
    let knowledge = &app.shared.knowledge;
    let sidebar = layout.sidebar;
    let voice = Voice::new(screen.mode).brief_if(!sidebar.boxed);
    let position = challenge.position();
    let stage = screen.stage(&app.shared);
    let goal = challenge.goal(knowledge, &voice);
    let verdict = challenge.verdict(knowledge, &voice);

    let mut board =
        BoardView::new(layout.grid, position, challenge.record().moves().last().copied());
    if stage == Stage::Asking {
        game::aim(&mut board, &screen.picker);
    } else if let Some((last, facts)) = challenge.last_facts() {
        board.show(&Cue::after_the_move(&facts, last.mark().player(), &voice));
    }
    // At the first level, seeing what a line needs is the whole puzzle.
    let gives_it_away =
        screen.attempt.is_some_and(|it| Idea::of(screen.mode, it.recipe.level) == Idea::Complete);
    let shows_needs = app.shared.choices().shows_needs
        && !(gives_it_away && stage == Stage::Asking && challenge.hint.is_none());
    if shows_needs && stage == Stage::Asking {
        board.note_wins();
    }
    let is_aiming = app.shared.choices().shows_needs && stage == Stage::Asking;
    arithmetic::render(
        &board,
        screen.picker.aimed(&position).filter(|_| is_aiming),
        layout,
        canvas,
    );

    let mut rows = verdict.as_ref().map(|text| sidebar.paragraph(text, PLAIN)).unwrap_or_default();
    let mut status = format!("{goal}.");
    let banner = |title: &str, style, rows| Panel {
        title: title.into(),
        banner: Some(style),
        rows,
        ..Panel::default()
    };
    let mut panels = match stage {
        Stage::Asking | Stage::Waiting => {
            let mover = position.turn().unwrap_or(challenge.side());
            let picker = (stage == Stage::Asking).then_some(&screen.picker);
            let hand = Hand {
                position,
                names: [voice.name(mover), voice.name(mover.other())],
                picker,
                values: None,
            };
            status = asking(screen, challenge, app, &voice);
            rows = if verdict.is_some() {
                rows
            } else {
                sidebar.paragraph(explanation(screen), FAINT)
            };
            vec![hand.panel(sidebar), Panel { title: goal, rows, ..Panel::default() }]
        }
        Stage::Slower => vec![banner("Too slow", IMAGINED, rows)],
        Stage::Wrong => vec![banner("Not that one", BAD, rows)],
        Stage::Solved => {
            status = screen.attempt.map_or("That is the move.".into(), |attempt| {
                attempt.reward(app.shared.progress(), app.shared.today())
            });
            vec![banner("Solved", GOOD, rows)]
        }
    };
    if let Some(panel) = panels.last_mut().filter(|_| sidebar.boxed) {
        panel.rows.push(Row::default());
        panel.rows.extend(sidebar.buttons(&screen.ways_on(&app.shared)));
    }
    if stage != Stage::Asking
        && stage != Stage::Waiting
        && screen.attempt.is_some()
        && sidebar.boxed
    {
        panels.push(totals(app, sidebar));
    }
    sidebar.render(&panels, canvas);
    status::render(app, &status, STRONG, layout.status, canvas);
}

/// The goal, or in its place a hint.
fn asking(screen: &ChallengeScreen, challenge: &Challenge, app: &App, voice: &Voice) -> String {
    let knowledge = &app.shared.knowledge;
    let more = match challenge.hint {
        Some(Hint::Idea) => " t shows the square.",
        Some(Hint::Square) if screen.attempt.is_none() => " t shows the move.",
        Some(Hint::Square) => " t shows the move, but fails the puzzle.",
        Some(Hint::Move) | None => "",
    };
    let hint = challenge.hint_text(knowledge, voice).map(|hint| hint + more);
    let praise =
        if challenge.verdict(knowledge, voice).is_some() && !challenge.has_failed(knowledge) {
            "Right. "
        } else {
            ""
        };
    let digit = game::digit_prompt(&screen.picker, &challenge.position()).map(String::from);
    digit.or(hint).unwrap_or_else(|| match knowledge.has_searched(&challenge.record().start()) {
        true => format!("{praise}{}.", challenge.goal(knowledge, voice)),
        false => "Searching...".into(),
    })
}

fn explanation(screen: &ChallengeScreen) -> &'static str {
    match screen.attempt {
        Some(attempt) => Idea::of(screen.mode, attempt.recipe.level).text(screen.mode),
        None => {
            "Find a better move for the side that is to move. Each try gets its verdict at once."
        }
    }
}

fn totals(app: &App, sidebar: Sidebar) -> Panel {
    let totals = app.shared.progress().results.puzzles;
    let width = usize::from(sidebar.inner_width()) - "  Daily streak".len();
    let figures = [
        ("Solved", totals.solved),
        ("Failed", totals.failed),
        ("Daily streak", totals.streak_on(app.shared.today())),
    ];
    let rows = figures.map(|(label, count)| {
        Row::new(format!(" {label:12}"), FAINT).then(format!("{count:>width$}"), PLAIN)
    });
    Panel { title: "Puzzles".into(), rows: rows.into(), ..Panel::default() }
}

pub fn render_lesson(app: &App, lesson: &Lesson, layout: &Layout, canvas: &mut Canvas) {
    let mode = lesson.recipe.mode;
    let sidebar = layout.sidebar;
    let position = lesson.example.unwrap_or(Position::new(mode));
    let mut board = BoardView::new(layout.grid, position, None);
    let mut cues = Cue::after_the_move(
        &pressure(&position),
        position.turn().map_or(Player::One, Player::other),
        &Voice::new(mode),
    );
    // Every winning square is noted anyway.
    cues.retain(|cue| lesson.idea != Idea::Parity && !matches!(cue, Cue::Threat(_)));
    board.note_wins();
    board.show(&cues);
    arithmetic::render(&board, None, layout, canvas);

    let text = lesson.idea.text(mode);
    let caption = lesson.example.map(|it| lesson.idea.caption(&it, &Voice::new(mode)));
    let mut panel =
        Panel { title: lesson.idea.title().into(), banner: Some(GOOD), ..Panel::default() };
    let caption = caption.unwrap_or_default();
    // A small window has room for one sentence beside the board, and one under it.
    let (beside, below) = match text.find(". ").filter(|_| !sidebar.boxed) {
        Some(stop) => text.split_at(stop + 1),
        None => (text, caption.as_str()),
    };
    panel.rows = sidebar.paragraph(beside, PLAIN);
    if sidebar.boxed {
        panel.rows = [
            vec![Row::default()],
            panel.rows,
            vec![Row::default()],
            sidebar.buttons(&[Lesson::GO_ON]),
        ]
        .concat();
    }
    sidebar.render(&[panel], canvas);
    status::render(app, below, STRONG, layout.status, canvas);
}
