//! `cargo run --example solve < input.txt` prints the answer. Notices and errors go to stderr.

mod sentences;

use std::io::{Read, Write, stdin, stdout};
use std::process::ExitCode;

use dice_engine::{Fault, MAX_TEXT_BYTES, Run};

fn solve() -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    stdin().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(sentences::fault(&Fault::TooLarge { limit: MAX_TEXT_BYTES }, "").into());
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let run = Run::read(&text).map_err(|error| sentences::error(&error))?;
    for notice in &run.reading().notices {
        eprintln!("notice: {}", sentences::notice(notice));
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
