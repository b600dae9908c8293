//! Fuzzes the board reader: nothing may panic, and what is read prints as a text that reads the same.

#![no_main]

use numtac::Board;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Board::from_reader(bytes) {
        Ok(board) => {
            let printed = board.to_string();
            let again = Board::from_reader_as(printed.as_bytes(), board.mode());
            assert_eq!(again.ok(), Some(board), "{printed}");
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
