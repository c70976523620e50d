//! Made-up inputs for 2116.

use std::sync::Arc;

use super::input::Input;
use super::rules::Net;
use crate::definition::SharedInput;
use crate::playground::{Random, Size};

pub(super) fn random(size: Size, random: &mut Random) -> SharedInput {
    Arc::new(Input { nets: (0..size.steps).map(|_| shuffled(random)).collect() })
}

fn shuffled(random: &mut Random) -> Net {
    let mut net = [1, 2, 3, 4, 5, 6];
    for last in (1..6).rev() {
        net.swap(last, random.below(last + 1));
    }
    net
}

pub(super) fn traps(random: &mut Random) -> Vec<(&'static str, SharedInput)> {
    let mut copies = |count| Arc::new(Input { nets: vec![shuffled(random); count] });
    vec![("one-die", copies(1)), ("equal-dice", copies(8)), ("recursion-depth", copies(10_000))]
}
