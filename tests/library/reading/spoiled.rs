//! From the other side: with a second thing in it, or in a damaged encoding, a file gives its true
//! result or a refusal.

use numtac::{Board, Mode, Move, Position, Record};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::round_trip::{forms, reachable};

const EMPTY_FRAME: &str = "+-+-+-+\n| | | |\n+-+-+-+\n| | | |\n+-+-+-+\n| | | |\n+-+-+-+";
const FREE_NUMBERS: [&str; 3] =
    ["[1, 2, 3, 4, 5, 6, 7, 8, 9]", "1 2 3 4 5 6 7 8 9", "free = [1, 2, 3, 4, 5, 6, 7, 8, 9]"];
const BETWEEN: [&str; 5] = ["\n", "\n\n", "\nand also\n", "\n\nA remark.\n\n", "\n-----\n"];

/// A Cyrillic code page, an editor's question marks, an unset character, and UTF-8 encoded twice.
const DAMAGES: [&[u8]; 5] = [b"\xd5", b"?", b"??", b"\0", b"\xc3\x90\xc2\xa5"];

/// Of at least two moves.
fn game() -> impl Strategy<Value = Record> {
    (select(Mode::ALL), prop::collection::vec(any::<Index>(), 2..=9)).prop_map(|(mode, choices)| {
        let mut game = Record::new(Position::new(mode));
        for choice in choices {
            let moves: Vec<Move> = game.position().legal_moves().collect();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        game
    })
}

fn read(bytes: impl AsRef<[u8]>) -> Option<Board> {
    Board::from_reader(bytes.as_ref()).ok()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(2000, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn two_boards_are_refused(
        boards in [reachable(), reachable()],
        picks in any::<[Index; 2]>(),
        sign in select(&[".", "_", "0"][..]),
        // With nothing between them, two sheets are one sheet.
        between in select(&BETWEEN[1..]),
    ) {
        prop_assume!(boards[0] != boards[1]);
        let text = [0, 1].map(|it| picks[it].get(&forms(&boards[it], sign)).clone()).join(between);
        prop_assert_eq!(read(&text), None, "{:?}", text);
    }

    #[test]
    fn a_frame_or_the_free_numbers_never_change_the_board(
        board in reachable(),
        pick in any::<Index>(),
        other in select([&FREE_NUMBERS[..], &[EMPTY_FRAME]].concat()),
        between in select(&BETWEEN[..]),
    ) {
        let form = pick.get(&forms(&board, ".")).clone();
        for text in [[form.as_str(), other].join(between), [other, &form].join(between)] {
            prop_assert!(read(&text).is_none_or(|read| read == board), "{:?}", text);
        }
        let only_the_frame = read([EMPTY_FRAME, other].join(between));
        prop_assert!(only_the_frame.is_none_or(|read| read.marks().count() == 0));
    }

    #[test]
    fn a_record_is_never_shortened(
        game in game(),
        place in any::<Index>(),
        interruption in select([&BETWEEN[..], &["\",\"", " (nice) ", "! ", "\t", ", ", " | "]].concat()),
        shows_the_board in any::<bool>(),
    ) {
        let cut = 1 + place.index(game.moves().len() - 1);
        let [early, late] = [&game.moves()[..cut], &game.moves()[cut..]]
            .map(|moves| moves.iter().map(Move::to_string).collect::<Vec<_>>().join("; "));
        let so_far = game.positions()[cut].board().to_string();
        let start = if shows_the_board { format!("{so_far}\n") } else { format!("{}: {early}", game.start()) };
        let text = format!("{start}{interruption}{late}");
        prop_assert!(read(&text).is_none_or(|read| read == *game.position().board()), "{:?}", text);
    }

    #[test]
    fn marks_that_an_encoding_has_damaged_are_refused(
        board in reachable().prop_filter("X and O", |board| board.mode() == Mode::Classic),
        pick in any::<Index>(),
        sign in select(&[".", "_", "-"][..]),
        damage in select(&DAMAGES[..]),
        spares_o in any::<bool>(),
    ) {
        let form = pick.get(&forms(&board, sign)).clone();
        let is_lost = |byte| byte == b'X' || (byte == b'O' && !spares_o);
        let bytes: Vec<u8> =
            form.bytes().flat_map(|byte| if is_lost(byte) { damage.to_vec() } else { vec![byte] }).collect();
        prop_assert_eq!(read(&bytes), None, "{:?}", String::from_utf8_lossy(&bytes));
    }
}
