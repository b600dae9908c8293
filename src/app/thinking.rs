//! What the app wants worked out, and what it does with the answers.

use std::time::Instant;

use super::{App, Notice, Play, Screen};
use crate::coach::{self, Answer, Depth, Question};

impl App {
    /// Follows from the state alone, so work that is no longer wanted is simply no longer asked.
    pub fn question(&self) -> Option<Question> {
        match &self.screen {
            Screen::Game(play) => self.question_in_game(play),
            Screen::Review(review) => review.question(&self.knowledge),
            Screen::Menu(_) | Screen::Result(_) => None,
        }
    }

    fn question_in_game(&self, play: &Play) -> Option<Question> {
        let position = play.game.position();
        if let Some(level) = self.setup.computer_to_move(&position) {
            return Some(Question::Reply { position, level, seed: self.seed });
        }
        let wanted = [(play.wants_hint, Depth::Best), (self.shows_analysis, Depth::EveryMove)];
        let open = wanted.into_iter().find(|&(is_wanted, depth)| {
            is_wanted && !self.knowledge.has_searched(&position, depth)
        });
        open.map(|(_, depth)| Question::Analyse { position, depth })
    }

    pub fn receive(&mut self, answer: Answer, now: Instant) {
        self.now = now;
        let mut reply = None;
        match answer {
            Answer::Finding { position, news } => self.knowledge.learn(position, news),
            Answer::Reply { to, reply: chosen } => {
                reply = (self.question() == Some(to)).then_some(chosen)
            }
        }
        if let Screen::Game(mut play) = self.screen.clone() {
            if reply.is_some_and(|reply| play.game.play(reply).is_ok()) {
                self.notice.take_if(|notice| matches!(notice, Notice::Refusal(_)));
            }
            self.show(play);
        }
    }

    pub(super) fn give_hint_if_ready(&mut self, play: &mut Play) {
        let position = play.game.position();
        let ready = play.wants_hint && self.knowledge.has_searched(&position, Depth::Best);
        let Some(analysis) = self.knowledge.get(&position).filter(|_| ready) else { return };
        play.wants_hint = false;
        if let Some(solution) = analysis.solution {
            play.aim_at(solution.best());
        }
        let hint = coach::hint(&position, analysis)
            .unwrap_or_else(|| "No best move could be proved in time.".into());
        self.notice = Some(Notice::Remark(hint));
    }
}
