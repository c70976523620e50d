//! The parts that a program's variables play. Each file has a role's decoder, candidates and checks.
//!
//! Where a role is not filled, the true run stands in for it, and checks that lean on it are marked
//! as assumed.

mod copying;
pub(crate) mod die;
pub(crate) mod heading;
pub(crate) mod labelling;
pub(crate) mod map;
pub(crate) mod position;
pub(crate) mod total;
pub(crate) mod tower;
mod tower_faces;
