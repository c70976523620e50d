//! The engine's errors and notices in English. The engine itself has no wording.

use dice_engine::{Error, Fault, Field, Hint, Notice, Part, Problem};

pub fn error(error: &Error) -> String {
    let mut sentences = Vec::new();
    let mut found = "";
    if let Some(place) = &error.place {
        sentences.push(format!("Line {}, column {}:", place.line, place.column));
        found = &place.found;
    }
    sentences.push(fault(&error.fault, found));
    sentences.extend(error.hint.map(|cause| hint(cause).to_owned()));
    sentences.join(" ")
}

pub fn notice(notice: &Notice) -> String {
    match *notice {
        Notice::BeyondOriginal { field, min, max } => {
            format!("Past the original limit: there, {} is {}.", name(field), range(min, max))
        }
        Notice::SeveralCases { count } => {
            format!("This text holds {count} cases. The answer is for the first.")
        }
        Notice::Output { line, matches } => {
            let verb = if matches { "matches" } else { "differs from" };
            format!("The output from line {line} on {verb} the answer.")
        }
        Notice::Unread { line } => format!(
            "The numbers on line {line} are neither a whole case nor a whole output, and were not used."
        ),
        Notice::CountedDice { count } => {
            format!("The first line, N, is missing. The lines were read as dice, with N = {count}.")
        }
        Notice::WordedFirstLine { line, problem } => format!(
            "The numbers among the words on line {line} were read, in order, as the first line of {}.",
            title(problem)
        ),
        Notice::LineNumbers => {
            "The first number of each line was taken as a line number, and left out.".to_owned()
        }
        _ => "The text holds more than the case that was read.".to_owned(),
    }
}

pub fn fault(fault: &Fault, found: &str) -> String {
    match fault {
        Fault::Empty => "There are no numbers to read.".to_owned(),
        Fault::TooLarge { limit } => {
            format!("The input is larger than the limit of {} MiB.", limit >> 20)
        }
        Fault::UnknownProblem { found } => format!(
            "The first line should have 5 numbers (14499), 3 (23288), 2 (Codetree) or 1 (2116), but has {found}."
        ),
        Fault::Ambiguous { problems } => {
            let titles: Vec<_> = problems.iter().map(|&problem| title(problem)).collect();
            let titles = titles.join(", ");
            format!("These numbers fit more than one problem ({titles}). Put the first line on a line of its own.")
        }
        Fault::NotANumber => format!("Expected a whole number, but found \"{found}\"."),
        Fault::Count { part, expected, found } => {
            let what = match part {
                Part::Row => "numbers in this row",
                Part::Die => "numbers for this die",
                _ => "commands",
            };
            format!("Expected {expected} {what}, but found {found}.")
        }
        Fault::Missing { part, expected, found } => {
            format!("Expected {expected} {}, but the data ends here, after {found}.", plural(*part))
        }
        Fault::Extra { part, expected } => format!(
            "The first line announces {expected} {}, but there are more. If this is an output, write \"output:\" above it.",
            plural(*part)
        ),
        Fault::OutOfRange { field, min, max } => {
            format!("Expected {} to be {}, but found {found}.", name(*field), range(*min, *max))
        }
        Fault::RepeatedFace => format!("A die has each of 1 to 6 once, but this one has {found} twice."),
        Fault::NoCase { lines } => format!("No case was found in lines 1 to {lines}."),
        Fault::UnclearFirstLine => {
            "It is not clear whether this line begins the input. Write the first line as plain numbers, or remove this one.".to_owned()
        }
        _ => "The input could not be read.".to_owned(),
    }
}

fn hint(hint: Hint) -> &'static str {
    match hint {
        Hint::SwappedStart => "Are x and y swapped? x is the row and y the column.",
        Hint::SwappedSize => "Are N and M swapped? N counts rows and M columns.",
        Hint::CountsFromOne => "x and y count from 0, not from 1.",
        Hint::LetterForDigit => "A letter stands where a digit should, such as O for 0 or l for 1.",
        Hint::Negative => "No number here can be negative.",
        Hint::Decimal => "Decimals are not allowed.",
        Hint::Thousands => {
            "Write a large number without commas, and put a space between two numbers."
        }
        Hint::Unspaced => "Put spaces between the numbers.",
        _ => "",
    }
}

fn name(field: Field) -> &'static str {
    match field {
        Field::Rows => "the number of rows N",
        Field::Columns => "the number of columns M",
        Field::Side => "the map's side n",
        Field::StartRow => "the start row x",
        Field::StartColumn => "the start column y",
        Field::StartCell => "the start cell",
        Field::Cell => "a cell",
        Field::Commands => "the number of commands K",
        Field::Command => "a command",
        Field::Moves => "the number of moves K",
        Field::Dice => "the number of dice N",
        Field::Face => "a face",
        _ => "this number",
    }
}

fn plural(part: Part) -> &'static str {
    match part {
        Part::Row => "rows",
        Part::Die => "dice",
        _ => "commands",
    }
}

fn title(problem: Problem) -> &'static str {
    match problem {
        Problem::Copying => "14499",
        Problem::Scoring => "23288",
        Problem::Codetree => "Codetree",
        Problem::Stacking => "2116",
        _ => "another problem",
    }
}

fn range(min: u64, max: u64) -> String {
    if min == max { min.to_string() } else { format!("from {min} to {max}") }
}
