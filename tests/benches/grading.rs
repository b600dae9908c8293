//! What it costs to grade a file, and a class.

use std::env;
use std::process::Command;

use super::timing::compare;
use crate::support::sandbox::Sandbox;

const SOLUTIONS: &str = "import solutions, sys; print(sys.executable); \
                         open(sys.argv[1], 'w').write(solutions.NUMERICAL); \
                         open(sys.argv[2], 'w').write(solutions.CLASSIC)";

pub fn run() {
    let sandbox = Sandbox::new();
    let files = ["numerical.py", "classic.py"];
    let mut write = Command::new("python3");
    write.args(["-B", "-c", SOLUTIONS]).args(files.map(|file| sandbox.path(file)));
    let python = write.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/python")).output();
    let python = String::from_utf8(python.unwrap().stdout).unwrap();
    let grade = |flags: &str, file: &str, count: usize| {
        let mut command = sandbox.numtac(&format!("grade {flags}"));
        command.env("PATH", env::var_os("PATH").unwrap()).args(vec![file; count]);
        assert!(command.output().unwrap().status.success());
    };
    let start_python = |count| {
        for _ in 0..count {
            Command::new(python.trim()).args(["-c", ""]).output().unwrap();
        }
    };
    for file in files {
        let what = format!("40 times {file}, one job / 40 bare Pythons");
        compare(&what, 5, || grade("--jobs 1", file, 40), || start_python(40));
    }
    compare("200 files / 20", 3, || grade("", files[0], 200), || grade("", files[0], 20));
}
