//! File systems that lack something, and files that change under the game's hands.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;

use rustix::process::Signal;

use super::network::hosted_in;
use super::saving::{
    CLASSIC_WIN, SAVE, VERSION_1, first_wins, quit, read, saved, start, with_save,
};
use crate::support::pty::Pty;
use crate::support::sandbox::Sandbox;

const CLASSIC: &str = "play --mode classic";

/// Runs numtac with every `call` to the system failing with `error`.
fn with_failing(call: libc::c_long, error: i32, sandbox: &Sandbox) -> Pty {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W};
    let step = |code: u32, jf, k| libc::sock_filter { code: code as u16, jt: 0, jf, k };
    let mut steps = [
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JEQ | BPF_K, 1, call as u32),
        step(BPF_RET | BPF_K, 0, libc::SECCOMP_RET_ERRNO | error as u32),
        step(BPF_RET | BPF_K, 0, libc::SECCOMP_RET_ALLOW),
    ];
    let mut command = sandbox.numtac(CLASSIC);
    // SAFETY: two system calls in the child, which only read memory that the closure owns.
    unsafe {
        command.pre_exec(move || {
            let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
            let status = libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
                | libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &raw const filter);
            if status == 0 { Ok(()) } else { Err(std::io::Error::last_os_error()) }
        })
    };
    let mut pty = Pty::spawn(command);
    pty.expect("q quit");
    pty
}

#[test]
fn it_saves_without_locks_and_without_sync_but_not_past_a_failed_write() {
    for (call, error, wins) in [
        (libc::SYS_flock, libc::ENOLCK, 1),
        (libc::SYS_fsync, libc::EOPNOTSUPP, 1),
        (libc::SYS_fsync, libc::EIO, 0),
    ] {
        let sandbox = Sandbox::new();
        let status = with_failing(call, error, &sandbox).send(CLASSIC_WIN).send("q").exit_status();
        assert_eq!((first_wins(&sandbox), status.success()), (wins, wins == 1));
    }
}

#[test]
fn quitting_says_what_it_waits_for_and_can_be_cut_short() {
    for signal in [None, Some(Signal::TERM)] {
        let sandbox = Sandbox::new();
        let lock =
            File::open(sandbox.write("numtac/save.lock", "").path("numtac/save.lock")).unwrap();
        lock.lock().unwrap();
        let mut pty = start(&sandbox, CLASSIC);
        pty.send("12q").expect("waiting for the save file");
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send("\x03"),
        };
        assert_eq!(pty.expect("could not be saved").exit_status().code(), Some(1));
    }
}

#[test]
fn a_file_damaged_under_a_window_gets_all_that_the_window_knows() {
    let sandbox = with_save(VERSION_1);
    let mut pty = start(&sandbox, CLASSIC);
    pty.send(CLASSIC_WIN).until("a save", |_| saved(&sandbox)["finished"][0].is_object());
    sandbox.write(SAVE, "{");
    quit(pty.send("r5"));
    let count = |list: &str| saved(&sandbox)[list].as_array().unwrap().len();
    assert_eq!(
        (count("scores"), count("games"), read(&sandbox, "numtac/damaged-1.json").as_str()),
        (3, 3, "{")
    );
}

#[test]
fn a_symbolic_link_is_written_through() {
    let sandbox = Sandbox::new();
    sandbox.write("synced/numtac.json", VERSION_1).write("numtac/other", "");
    symlink("../synced/numtac.json", sandbox.path(SAVE)).unwrap();
    quit(start(&sandbox, CLASSIC).send("5"));
    assert!(
        sandbox.path(SAVE).is_symlink()
            && read(&sandbox, "synced/numtac.json").contains("classic: X at 1,1")
    );
}

#[test]
fn a_game_that_is_finished_in_two_windows_counts_once() {
    let sandbox = Sandbox::new();
    quit(start(&sandbox, CLASSIC).send("1425"));
    for (mut window, ending) in
        [(start(&sandbox, ""), "\r3"), (start(&sandbox, ""), "\r3"), (start(&sandbox, ""), "\r973")]
    {
        quit(window.send(ending).expect("X wins"));
    }
    assert_eq!(
        (first_wins(&sandbox), saved(&sandbox)["finished"].as_array().unwrap().len()),
        (1, 2)
    );
}

#[test]
fn after_a_reset_undo_takes_back_no_other_windows_game() {
    let sandbox = Sandbox::new();
    let mut first = start(&sandbox, CLASSIC);
    first.send(CLASSIC_WIN).until("a save", |_| saved(&sandbox)["scores"][0]["wins"] == 1);
    sandbox.run("stats --reset", "");
    quit(start(&sandbox, CLASSIC).send(CLASSIC_WIN));
    quit(first.send("u"));
    assert_eq!(first_wins(&sandbox), 1);
}

#[test]
fn a_refusal_does_not_hide_the_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("numtac/save.lock/in the way", "");
    start(&sandbox, "play")
        .send("5")
        .expect("Cannot save")
        .send("5h2")
        .expect("2. 2 at 1,0")
        .expect("Cannot save");
}

#[test]
fn a_new_data_folder_needs_no_home_and_is_private() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.numtac(CLASSIC);
    command.env_remove("HOME").env("XDG_DATA_HOME", sandbox.path("data"));
    quit(Pty::spawn(command).expect("q quit").send("5"));
    for folder in ["data", "data/numtac"] {
        assert_eq!(fs::metadata(sandbox.path(folder)).unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn every_file_that_gets_the_key_becomes_private() {
    let sandbox = with_save(VERSION_1);
    sandbox.write("numtac/backup-1.json", VERSION_1);
    for file in [SAVE, "numtac/backup-1.json"] {
        fs::set_permissions(sandbox.path(file), fs::Permissions::from_mode(0o644)).unwrap();
    }
    let mut hosted = hosted_in(sandbox, "host --listen 127.0.0.1:0");
    hosted.host.send("\x03").exit_status();
    for file in [SAVE, "numtac/spare.json", "numtac/backup-1.json"] {
        let mode = fs::metadata(hosted.sandbox.path(file)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{file}");
    }
}
