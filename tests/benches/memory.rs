//! The memory of a process, as Linux reports it.

use std::fs;
use std::process::{Command, Stdio};

pub fn megabytes(process: &str, field: &str) -> f64 {
    read(process, field).expect("the process is running")
}

/// Runs `command` to its end, and watches its high-water mark.
pub fn peak_megabytes(mut command: Command) -> f64 {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let id = child.id().to_string();
    let peak = std::iter::from_fn(|| read(&id, "VmHWM:")).last();
    child.wait().unwrap();
    peak.expect("it ran long enough to be seen")
}

fn read(process: &str, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.split_whitespace().skip_while(|&word| word != field).nth(1)?;
    Some(kilobytes.parse::<f64>().ok()? * 1.024e-3)
}
