//! `cargo run --example solve < input.txt` prints the answer. Notices and errors go to stderr.

use std::io::{Read, Write, stdin, stdout};
use std::process::ExitCode;

use dice_engine::{MAX_TEXT_BYTES, Run};

fn solve() -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    stdin().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(format!("the input is larger than {} MiB", MAX_TEXT_BYTES >> 20).into());
    }
    let run = Run::read(&encoding_rs::UTF_8.decode(&bytes).0)?;
    for notice in &run.reading().notices {
        eprintln!("notice: {notice:?}");
    }
    if !run.answer().is_empty() {
        writeln!(stdout(), "{}", run.answer())?;
    }
    Ok(())
}

fn main() -> ExitCode {
    match solve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
