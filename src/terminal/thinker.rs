//! Answers the app's current question on another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

use numtac::Solver;

use super::Message;
use crate::coach::{Answer, Question};

/// Long enough to see your own move on its own.
const LEAST_REPLY_TIME: Duration = Duration::from_millis(250);

pub struct Thinker {
    messages: Sender<Message>,
    question: Option<Question>,
    cancelled: Arc<AtomicBool>,
}

impl Thinker {
    pub fn new(messages: Sender<Message>) -> Self {
        Self { messages, question: None, cancelled: Arc::default() }
    }

    /// Drops the work in hand unless it is still what is asked. Never waits for it.
    pub fn work_on(&mut self, question: Option<Question>) -> io::Result<()> {
        if question == self.question {
            return Ok(());
        }
        self.cancelled.store(true, Ordering::Relaxed);
        (self.question, self.cancelled) = (question, Arc::default());
        if let Some(question) = question {
            let (messages, cancelled) = (self.messages.clone(), Arc::clone(&self.cancelled));
            thread::Builder::new().spawn(move || think(question, &cancelled, &messages))?;
        }
        Ok(())
    }
}

fn think(question: Question, cancelled: &Arc<AtomicBool>, messages: &Sender<Message>) {
    let (start, solver) = (Instant::now(), Solver::new().cancel_flag(Arc::clone(cancelled)));
    question.answer(&solver, |answer| {
        if matches!(answer, Answer::Reply { .. }) {
            thread::sleep(LEAST_REPLY_TIME.saturating_sub(start.elapsed()));
        }
        if !cancelled.load(Ordering::Relaxed) {
            let _ = messages.send(Message::Answer(answer.into()));
        }
    });
}
