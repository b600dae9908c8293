//! Reports an examination as text, as JSON and as a row of a table. It says what was checked, and
//! no more.

use numtac::{Mode, Player, Solver, Value};
use serde::Serialize;

use super::findings::{Findings, SideResult};
use super::outlook::Chances;
use crate::classroom::Entrant;
use crate::classroom::blunder::Blunder;
use crate::classroom::feedback::{JsonForfeit, blunder_lines, board_lines, paragraph};
use crate::classroom::spreadsheet::as_text;
use crate::coach::{counted, join_words};
use crate::game::Cause;
use crate::json::JsonMove;
use crate::printable::printable;
use crate::table::text_table;

/// The factor for rounding a chance to twelve decimals. Sums of fractions are exact to well beyond
/// that.
const DECIMALS: f64 = 1e12;

/// A bot with its findings, ready to be reported.
pub struct ExaminedBot<'a> {
    pub bot: &'a Entrant,
    pub mode: Mode,
    pub findings: Findings,
}

/// The JSON of one bot's examination.
#[derive(Serialize)]
struct Json {
    bot: String,
    positions: usize,
    passes: u32,
    repeatable: Option<bool>,
    blunders: usize,
    beatable: Option<bool>,
    losing_game: Option<String>,
    sides: Vec<JsonSide>,
    forfeit: Option<JsonForfeit>,
    first: Option<JsonBlunder>,
}

/// The JSON of how a bot does on one side.
#[derive(Serialize)]
struct JsonSide {
    side: u8,
    value: String,
    worst: Option<String>,
    vs_random: Option<Chances>,
}

/// The JSON of a blunder.
#[derive(Serialize)]
struct JsonBlunder {
    record: String,
    #[serde(rename = "move")]
    played: JsonMove,
    better: JsonMove,
}

/// One bot's row in the CSV.
#[derive(Serialize)]
struct ExaminationRow {
    bot: String,
    verdict: &'static str,
    beatable: Option<bool>,
    blunders: usize,
    positions: usize,
    passes: u32,
    repeatable: Option<bool>,
    first_worst: Option<String>,
    first_win: Option<f64>,
    first_draw: Option<f64>,
    first_loss: Option<f64>,
    second_worst: Option<String>,
    second_win: Option<f64>,
    second_draw: Option<f64>,
    second_loss: Option<f64>,
    forfeit: Option<Cause>,
    losing_game: Option<String>,
}

impl ExaminedBot<'_> {
    pub fn json(&self) -> impl Serialize {
        let findings = &self.findings;
        Json {
            bot: self.bot.to_string(),
            positions: findings.positions,
            passes: findings.passes,
            repeatable: findings.is_repeatable(),
            blunders: findings.blunders(),
            beatable: findings.is_beatable(),
            losing_game: self.losing_record(),
            sides: findings.sides.iter().map(JsonSide::from).collect(),
            forfeit: findings.forfeit.as_ref().map(JsonForfeit::from),
            first: findings.first.as_ref().map(JsonBlunder::from),
        }
    }

    pub fn csv_row(&self) -> impl Serialize {
        let findings = &self.findings;
        let [first, second] = [Player::One, Player::Two].map(|player| self.side(player));
        let worst = |side: Option<&SideResult>| Some(side?.outlook?.worst.to_string());
        let [as_first, as_second] = [first, second].map(|side| chances(side?));
        ExaminationRow {
            bot: as_text(self.bot),
            verdict: self.verdict(),
            beatable: findings.is_beatable(),
            blunders: findings.blunders(),
            positions: findings.positions,
            passes: findings.passes,
            repeatable: findings.is_repeatable(),
            first_worst: worst(first),
            first_win: as_first.map(|chances| chances.win),
            first_draw: as_first.map(|chances| chances.draw),
            first_loss: as_first.map(|chances| chances.loss),
            second_worst: worst(second),
            second_win: as_second.map(|chances| chances.win),
            second_draw: as_second.map(|chances| chances.draw),
            second_loss: as_second.map(|chances| chances.loss),
            forfeit: findings.forfeit.as_ref().map(|forfeit| forfeit.fault.cause()),
            losing_game: self.losing_record(),
        }
    }

    /// Returns the findings as text, whose first line answers "can my bot be beaten?".
    pub fn feedback(&self) -> String {
        let findings = &self.findings;
        let mut lines = match (&findings.losing_game, &findings.first) {
            (Some(lost), _) => lost_game_lines(lost),
            (None, Some(first)) if findings.forfeit.is_none() => {
                [vec!["Its earliest blunder:".into(), String::new()], blunder_lines(first)].concat()
            }
            (None, _) => Vec::new(),
        };
        if !lines.is_empty() {
            lines.push(String::new());
        }
        match &findings.forfeit {
            Some(forfeit) => lines.extend(forfeit.lines()),
            None => {
                lines.extend(self.what_was_checked());
                lines.extend(findings.sides.iter().filter_map(|side| self.side_line(side)));
            }
        }
        paragraph(&self.headline(), &lines)
    }

    fn verdict(&self) -> &'static str {
        let findings = &self.findings;
        if findings.forfeit.is_some() {
            "forfeits"
        } else if findings.losing_game.is_some() {
            "can be beaten"
        } else if findings.missed_wins > 0 {
            "misses wins"
        } else if findings.missed_draws > 0 {
            "misses draws"
        } else if findings.varied > 0 {
            "no mistake so far"
        } else {
            "no mistake found"
        }
    }

    /// Returns a few words on what has led to the verdict.
    fn reason(&self) -> String {
        let findings = &self.findings;
        match (&findings.forfeit, &findings.losing_game, &findings.first) {
            (Some(forfeit), ..) => format!("it {}", forfeit.fault),
            (_, Some(lost), _) => {
                let side = self.mode.player_name(lost.played().mark().player());
                format!("as {side}, in {} moves", lost.game.moves().len())
            }
            (.., Some(first)) => format!("first on move {}", first.index + 1),
            _ if findings.varied > 0 => "but its answers vary".into(),
            _ => "in any position that it can be led to".into(),
        }
    }

    fn headline(&self) -> String {
        let (bot, findings) = (self.bot, &self.findings);
        if let Some(lost) = &findings.losing_game {
            let side = self.mode.player_name(lost.played().mark().player());
            let length = lost.game.moves().len();
            let forfeit = if findings.forfeit.is_some() { " It also forfeits." } else { "" };
            return format!("{bot} can be beaten: as {side}, in {length} moves.{forfeit}");
        }
        if findings.forfeit.is_some() {
            return match findings.positions as u64 {
                0 => format!("{bot} forfeits before its first move."),
                count => format!("{bot} forfeits after {}.", counted(count, "position")),
            };
        }
        let missed = match (findings.missed_wins, findings.missed_draws) {
            (0, 0) if findings.varied == 0 => return format!("{bot}: no mistake found."),
            (0, 0) => return format!("{bot}: no mistake found so far, but its answers vary."),
            (_, 0) => "wins",
            (0, _) => "draws",
            (_, _) => "wins and draws",
        };
        let tenable = findings.sides.iter().filter(|side| side.value != Value::Loss);
        let tenable: Vec<&str> = tenable.map(|side| self.mode.player_name(side.player)).collect();
        if tenable.is_empty() {
            return format!("{bot} misses {missed}, on a side where any player can be beaten.");
        }
        let sides = join_words(&tenable, "or");
        format!("{bot} cannot be beaten as {sides} with the answers it gave, but misses {missed}.")
    }

    fn what_was_checked(&self) -> [String; 2] {
        let findings = &self.findings;
        let positions = counted(findings.positions as u64, "position");
        let times = counted(findings.passes.into(), "time");
        let asked = format!("Asked at least {times} about each of {positions} in {}", self.mode);
        let blunders = match findings.blunders() {
            0 => "no answer gave up a win or a draw".into(),
            count => format!("in {count} it gave up a win or a draw"),
        };
        let variety = match findings.varied {
            0 if findings.repeated == 0 => "One pass cannot show whether its answers vary.".into(),
            0 if findings.passes == 1 => format!(
                "The {} quickest were asked again, and got the same move every time.",
                findings.repeated
            ),
            0 => "It gave each board the same move every time.".into(),
            count => format!(
                "Its answers vary in {count} of them. Each was followed, \
                 but a rare one may not have come up; --passes asks more often."
            ),
        };
        [
            format!("{asked}, {} in all; {blunders}.", counted(findings.questions, "question")),
            variety,
        ]
    }

    fn side_line(&self, side: &SideResult) -> Option<String> {
        let name = self.mode.player_name(side.player);
        let worst = side.outlook?.worst;
        let Chances { win, draw, loss } = chances(side)?;
        let [win, draw, loss] = [win, draw, loss].map(percent);
        let excuse = if side.value == Value::Loss { ", as for any player" } else { "" };
        let about = if self.findings.varied > 0 { "about " } else { "" };
        Some(format!(
            "As {name}: at worst a {worst}{excuse}. \
             Against random it wins {about}{win}, draws {draw} and loses {loss}."
        ))
    }

    fn side(&self, player: Player) -> Option<&SideResult> {
        self.findings.sides.iter().find(|side| side.player == player)
    }

    fn losing_record(&self) -> Option<String> {
        self.findings.losing_game.as_ref().map(|lost| lost.game.to_string())
    }
}

/// Returns a table with each bot's verdict and the reason for it.
pub fn overview(class: &[ExaminedBot]) -> String {
    let row = |examined: &ExaminedBot| {
        [printable(examined.bot), examined.verdict().into(), examined.reason()]
    };
    text_table(["Bot", "Verdict", "Why"], class.iter().map(row))
}

fn lost_game_lines(lost: &Blunder) -> Vec<String> {
    let mut lines = vec![format!("The shortest such game: {}", lost.game), String::new()];
    lines.extend(board_lines(&lost.game.position()));
    lines.extend([format!("It was lost by move {}, here:", lost.index + 1), String::new()]);
    lines.extend(blunder_lines(lost));
    lines
}

fn chances(side: &SideResult) -> Option<Chances> {
    let Chances { win, draw, loss } = side.outlook?.vs_random;
    let [win, draw, loss] = [win, draw, loss].map(|it| (it * DECIMALS).round() / DECIMALS);
    Some(Chances { win, draw, loss })
}

/// Returns `chance` as a percentage, which is never rounded to 0 or 100.
fn percent(chance: f64) -> String {
    match format!("{:.2}%", 100.0 * chance).as_str() {
        "0.00%" if chance > 0.0 => "<0.01%".into(),
        "100.00%" if chance < 1.0 => ">99.99%".into(),
        rounded => rounded.replace(".00%", "%"),
    }
}

impl From<&SideResult> for JsonSide {
    fn from(side: &SideResult) -> Self {
        Self {
            side: side.player.number(),
            value: side.value.to_string(),
            worst: side.outlook.map(|outlook| outlook.worst.to_string()),
            vs_random: chances(side),
        }
    }
}

impl From<&Blunder> for JsonBlunder {
    fn from(blunder: &Blunder) -> Self {
        let before = blunder.before();
        let solution = Solver::new().solve(&before.position());
        let better = solution.expect("the game goes on, and the solver has no limit").best();
        Self { record: before.to_string(), played: blunder.played().into(), better: better.into() }
    }
}

#[test]
fn a_rare_loss_is_not_rounded_away() {
    let shown = [0.0, 0.000_01, 0.5, 0.994_79, 0.999_99, 1.0].map(percent);
    assert_eq!(shown, ["0%", "<0.01%", "50%", "99.48%", ">99.99%", "100%"]);
}
