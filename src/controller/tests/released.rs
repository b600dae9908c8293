//! Exchanges that were recorded with release 0.1.0, which closes on any line that it does not know.
//! Given that release's lines, this one must say what it said then, and no more.

use std::collections::{HashMap, VecDeque};

use numtac::Mode;

use super::machines::{deliver, guest, host};
use super::{finished, score};
use crate::controller::{Controller, Rematch};
use crate::net::{Event, Message, View};
use crate::save::Progress;

/// Does what it takes to make `view` this side's.
fn act(side: &mut Controller, view: &View) {
    if view.wants_again {
        side.rematch(Rematch::Usual);
    } else if view.resigned.is_some() {
        side.resign().unwrap();
    } else {
        side.play(*view.record.moves().last().unwrap()).unwrap();
    }
}

fn replay(recording: &str, own_role: &str, mut side: Controller) -> Controller {
    let mut said = VecDeque::new();
    // A host gives its games other ids each time.
    let mut ids = HashMap::new();
    for line in recording.lines() {
        let (role, text) = line.split_once(' ').unwrap();
        match (text.parse().unwrap(), role == own_role) {
            (Message::Join(_, name) | Message::Welcome(name), false) => {
                side.receive_event(Event::Connected(name))
            }
            (Message::View(view), false) => {
                let id = ids.get(&view.id).copied().unwrap_or(view.id);
                deliver(vec![Message::View(View { id, ..view })], &mut side);
            }
            (Message::View(recorded), true) => {
                if said.is_empty() {
                    act(&mut side, &recorded);
                    said.extend(side.take_messages());
                }
                let Some(Message::View(view)) = said.pop_front() else { panic!("not {line}") };
                assert_eq!(*ids.entry(recorded.id).or_insert(view.id), view.id);
                assert_eq!(View { id: recorded.id, ..view }, recorded);
            }
            _ => {}
        }
        said.extend(side.take_messages());
    }
    assert_eq!((said, side.failure()), (VecDeque::new(), None));
    side
}

#[test]
fn it_plays_with_a_released_host_and_a_released_guest() {
    let with_old_host = include_str!("../../../tests/fixtures/released-host.txt");
    let with_old_guest = include_str!("../../../tests/fixtures/released-guest.txt");
    let bob = replay(with_old_host, "guest", guest("Bob", Progress::default()));
    let ann = replay(with_old_guest, "host", host(Mode::Classic, Progress::default()));
    assert_eq!(finished(&ann), finished(&bob));
    assert_eq!([score(&ann), score(&bob)], [[2, 0, 0], [0, 0, 2]]);
}
