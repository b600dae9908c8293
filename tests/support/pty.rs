//! Runs a program on a pseudo-terminal and keeps its screen.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, ioctl_tiocsctty, kill_process, setsid};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use vt100::{MouseProtocolMode, Parser, Screen};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const COLUMNS: u16 = 80;
pub const ROWS: u16 = 24;
const PATIENCE: Duration = Duration::from_secs(20);
const RECHECK: Timespec = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };

pub struct Pty {
    master: Option<File>,
    /// Held open so that the terminal's modes can be read after the program has ended.
    slave: File,
    child: Child,
    parser: Parser,
    /// Everything that the program has written.
    pub output: Vec<u8>,
}

impl Pty {
    pub fn spawn(command: Command) -> Self {
        Self::spawn_sized(command, COLUMNS, ROWS)
    }

    /// The terminal says that it has this size, whatever it really has.
    pub fn spawn_sized(mut command: Command, columns: u16, rows: u16) -> Self {
        // Or another test's child could inherit the master before it is marked close-on-exec.
        static SPAWNING: Mutex<()> = Mutex::new(());
        let _alone = SPAWNING.lock();
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&master, FdFlags::CLOEXEC)
            .and(grantpt(&master))
            .and(unlockpt(&master))
            .unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = File::from(
            rustix::fs::open(ptsname(&master, []).unwrap(), flags, Mode::empty()).unwrap(),
        );
        tcsetwinsize(&slave, window(columns, rows)).unwrap();
        let share = || slave.try_clone().unwrap();
        command.stdin(share()).stdout(share()).stderr(share());
        // SAFETY: it makes only system calls that are safe after a fork.
        unsafe { command.pre_exec(start_a_session) };
        let child = command.spawn().unwrap();
        let parser = Parser::new(nonzero(ROWS), nonzero(COLUMNS), 0);
        Self { master: Some(master.into()), slave, child, parser, output: Vec::new() }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// As another program would, on the same terminal.
    pub fn print(&mut self, text: &str) -> &mut Self {
        self.slave.write_all(text.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(nonzero(rows), nonzero(columns));
        tcsetwinsize(&self.slave, window(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    /// Takes in what the program has written, waiting briefly if there is nothing.
    pub fn read(&mut self) -> bool {
        let mut waiting: Vec<PollFd> =
            self.master.iter().map(|master| PollFd::new(master, PollFlags::IN)).collect();
        let mut bytes = [0; 1 << 14];
        let count = match poll(&mut waiting, Some(&RECHECK)) {
            Ok(1) => self.master.as_ref().unwrap().read(&mut bytes).unwrap_or(0),
            _ => 0,
        };
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(
                Instant::now() < deadline,
                "never saw {what:?} on\n{}",
                self.screen().contents()
            );
            self.read();
        }
        self
    }

    /// Any run of spaces matches any other.
    pub fn has(&self, text: &str) -> bool {
        self.screen().contents().split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.has(text))
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        self.until("the end", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read() {}
        self.child.wait().unwrap()
    }

    /// They are read from the master, since macOS revokes the other end when the program ends.
    fn modes(&self) -> LocalModes {
        tcgetattr(self.master.as_ref().unwrap()).unwrap().local_modes
    }

    pub fn echoes(&self) -> bool {
        self.modes().contains(LocalModes::ECHO)
    }

    /// What has been typed or reported, and waits for the shell.
    pub fn unread_input(&self) -> u64 {
        let mut settings = tcgetattr(&self.slave).unwrap();
        settings.local_modes.remove(LocalModes::ICANON);
        rustix::termios::tcsetattr(&self.slave, rustix::termios::OptionalActions::Now, &settings)
            .unwrap();
        rustix::io::ioctl_fionread(&self.slave).unwrap()
    }

    pub fn shell_is_intact(&self) -> bool {
        let screen = self.screen();
        let cooked = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
        self.modes().contains(cooked)
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn window(columns: u16, rows: u16) -> Winsize {
    Winsize { ws_col: columns, ws_row: rows, ws_xpixel: 0, ws_ypixel: 0 }
}

fn nonzero(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

/// As a terminal starts it, even if the tests run in the background and so ignore Ctrl-C.
fn start_a_session() -> std::io::Result<()> {
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM] {
        // SAFETY: the default action runs none of our code.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    setsid()?;
    Ok(ioctl_tiocsctty(rustix::stdio::stdin())?)
}
