//! Made-up inputs for 2116.

use std::sync::Arc;

use super::input::Input;
use super::rules::Net;
use crate::definition::SharedInput;
use crate::playground::{Random, Size};

pub(super) fn random(size: Size, random: &mut Random) -> SharedInput {
    let nets: Vec<Net> = (0..size.steps).map(|_| shuffled(random)).collect();
    Arc::new(Input { faces: nets.into_flattened() })
}

fn shuffled(random: &mut Random) -> Net {
    let mut net = [1, 2, 3, 4, 5, 6];
    for last in (1..6).rev() {
        net.swap(last, random.below(last + 1));
    }
    net
}

pub(super) fn traps(random: &mut Random) -> Vec<(&'static str, SharedInput)> {
    let mut copies =
        |count| Arc::new(Input { faces: vec![shuffled(random); count].into_flattened() });
    vec![("one-die", copies(1)), ("equal-dice", copies(8)), ("recursion-depth", copies(10_000))]
}
