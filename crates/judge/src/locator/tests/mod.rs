//! Replays the recorded runs that show why a doubt is there.
//!
//! A record is `tests/NAME.txt` beside its doubt, in sections that begin with `=== `. It has the
//! wrong `program`, what is claimed `with` the doubt and `without` it, and then each run: its
//! `input`, what it `printed` (`printed, then crashed`) and its `trace`. The first run is the failing one.

use std::path::Path;

use super::locate_heeding;
use super::report::{Kind, Located, RuleState};
use super::trial::TracedRun;
use super::verdict::Doubt;

fn claims(located: Located) -> String {
    let judged = located.rules.iter().filter(|own| own.state != RuleState::Unseen);
    let mut claims: Vec<String> =
        judged.map(|own| format!("{:?} {:?}", own.rule, own.state)).collect();
    claims.extend(located.first_wrong.map(|wrong| match wrong.kind {
        Kind::Value(own) => {
            format!("step {}: {} is {}, not {}", wrong.step, own.variable, own.found, own.expected)
        }
        kind => format!("step {}: {kind:?}", wrong.step),
    }));
    if claims.is_empty() { "nothing".to_owned() } else { claims.join(", ") }
}

pub(crate) fn replay(doubts: &[Doubt], source_file: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(source_file)
        .with_file_name("tests");
    for Doubt { name, .. } in doubts {
        let record = std::fs::read_to_string(folder.join(format!("{name}.txt"))).expect(name);
        let sections: Vec<(&str, &str)> =
            record.split("=== ").skip(1).filter_map(|section| section.split_once('\n')).collect();
        let [("program", _), ("with", with), ("without", without), ref runs @ ..] = sections[..]
        else {
            panic!("{name} lacks a section");
        };
        let run = |run: &[(&str, &str)]| TracedRun {
            input: run[0].1.to_owned(),
            output: run[1].1.to_owned(),
            finished: run[1].0 == "printed",
            trace: Some(run[2].1.to_owned()),
        };
        let runs: Vec<TracedRun> = runs.chunks(3).map(run).collect();
        let claimed = |is_heeded: bool| {
            claims(
                locate_heeding(|own| is_heeded || own.name != *name, &runs[0], &runs[1..]).unwrap(),
            )
        };
        assert_ne!(with, without, "{name}");
        assert_eq!([claimed(true), claimed(false)], [with.trim(), without.trim()], "{name}");
    }
}
