//! `N`, then N lines of six faces, lowest die first.

use std::sync::Arc;

use super::rules::Net;
use crate::definition::{SharedInput, ValidInput, push_rows};
use crate::playground::Edit;
use crate::reader::{Limit, Refusal, Source};
use crate::{Fault, Field, Part};

pub(super) const DICE: Limit =
    Limit { field: Field::Dice, original: 1..=10_000, accepted: 1..=1_000_000 };
pub(super) const FACE: Limit = Limit::exactly(Field::Face, 1, 6);

pub(super) struct Input {
    /// Six for each die.
    pub faces: Vec<u8>,
}

impl Input {
    pub fn nets(&self) -> &[Net] {
        self.faces.as_chunks().0
    }
}

pub(super) fn read(source: &mut Source) -> Result<SharedInput, Refusal> {
    let count = source.field(0, &DICE)? as usize;
    source.announce(count * 6)?;
    let faces = source.rows(Part::Die, count, 6, &FACE, repeated_face_batch)?;
    Ok(Arc::new(Input { faces }))
}

#[inline(never)]
fn repeated_face_batch(faces: &[u8]) -> Option<(Fault, usize)> {
    let (mut index, mut seen) = (0, 0u8);
    // Whole dice are passed over at once, and the first faulty one is searched face by face.
    let mut rest = faces;
    while let [a, b, c, d, e, f, later @ ..] = rest
        && 1u32 << a | 1 << b | 1 << c | 1 << d | 1 << e | 1 << f == 0b111_1110
    {
        (index, rest) = (index + 6, later);
    }
    while index < faces.len() {
        if seen & 1 << faces[index] != 0 {
            return Some((Fault::RepeatedFace, index));
        }
        seen |= 1 << faces[index];
        index += 1;
    }
    None
}

impl ValidInput for Input {
    fn write(&self) -> String {
        let mut text = format!("{}\n", self.nets().len());
        push_rows(&mut text, &self.faces, 6);
        text
    }

    fn edited(&self, edit: Edit) -> Option<SharedInput> {
        let mut nets = self.nets().to_vec();
        match edit {
            // A die holds each value once, so the face that had the new value takes the old one.
            Edit::Face { die, face, value } if face < 6 => {
                let net = nets.get_mut(die)?;
                let other = net.iter().position(|&known| known == value)?;
                net.swap(face, other);
            }
            Edit::RemoveSteps { .. } => drop(nets.drain(edit.steps_among(nets.len())?)),
            _ => return None,
        }
        (!nets.is_empty()).then(|| Arc::new(Self { faces: nets.into_flattened() }) as _)
    }

    fn simplifications(&self) -> Vec<Edit> {
        Edit::step_removals(self.nets().len())
    }
}
