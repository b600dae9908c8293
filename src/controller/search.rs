//! Defines the searches that the controller and the screens ask for, and runs them.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};

use numtac::{Level, Move, Position, Record, Solver};

use super::SeatFailure;
use crate::bot::Bot;
use crate::coach::{Analysis, AnalysisCache, analyse, most_instructive_defence};

/// A search to be done away from the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchRequest {
    /// Choose the computer's move.
    Reply {
        position: Position,
        level: Level,
        seed: u64,
    },
    BotMove(Bot, Record),
    /// Rate every move.
    Analyse(Position),
    /// Find the quickest win or the longest defence.
    BestMove(Position),
}

/// A message from a running search.
#[derive(Debug)]
pub enum WorkerMessage {
    /// Ratings that have been proved. They hold whatever is being asked by then.
    Analysis(Position, Analysis),
    /// The result of a search. It counts only if the request still stands.
    Finished(SearchRequest, SearchResult),
}

/// What a finished search has found.
#[derive(Debug)]
pub enum SearchResult {
    /// There are more ratings in the [`AnalysisCache`].
    AnalysisUpdated,
    /// A seat's move, or why it has none.
    Reply(Result<Move, SeatFailure>),
    /// The move that [`SearchRequest::BestMove`] asked for.
    BestMove(Move),
}

impl SearchRequest {
    /// Runs the search on this thread until it is `cancelled`, and reports each finding as soon as
    /// it has it.
    pub fn run(&self, cancelled: &Arc<AtomicBool>, report: impl Fn(WorkerMessage) + Sync) {
        let solver = &Solver::new().cancel_flag(Arc::clone(cancelled));
        let respond = |response| report(WorkerMessage::Finished(self.clone(), response));
        // With no time limit, a best move fails only once nobody wants it.
        match *self {
            Self::Reply { position, level, seed } => {
                let reply = solver.choose(&position, level, seed);
                respond(SearchResult::Reply(reply.map_err(SeatFailure::Computer)));
            }
            Self::BotMove(ref bot, ref game) => {
                if let Some(reply) = bot.ask(game, cancelled) {
                    respond(SearchResult::Reply(reply.map_err(SeatFailure::Bot)));
                }
            }
            Self::Analyse(position) => {
                analyse(&position, solver, |finding| {
                    report(WorkerMessage::Analysis(position, finding))
                });
            }
            Self::BestMove(position) => {
                if let Ok(solution) = solver.solve(&position) {
                    let best =
                        most_instructive_defence(&position, solution.best(), solution.rating());
                    respond(SearchResult::BestMove(best));
                }
            }
        }
    }

    /// Runs the search to its end, and returns the result. What is proved on the way goes into
    /// `cache`.
    pub fn run_blocking(self, cache: &mut AnalysisCache) -> SearchResult {
        let (sender, answers) = mpsc::channel();
        self.run(&Arc::default(), move |answer| _ = sender.send(answer));
        let mut last = SearchResult::AnalysisUpdated;
        for answer in answers {
            match answer {
                WorkerMessage::Analysis(position, finding) => cache.merge(position, finding),
                WorkerMessage::Finished(_, response) => last = response,
            }
        }
        last
    }
}

/// Rates every move of `position` here and now, unless that has been done.
pub fn analyse_blocking(position: &Position, cache: &mut AnalysisCache) {
    if !cache.has_searched(position) {
        SearchRequest::Analyse(*position).run_blocking(cache);
    }
}

/// Returns the ratings of every move in these positions.
pub fn analyse_all<'a>(positions: impl IntoIterator<Item = &'a Position>) -> AnalysisCache {
    let mut cache = AnalysisCache::default();
    for position in positions {
        analyse_blocking(position, &mut cache);
    }
    cache
}
