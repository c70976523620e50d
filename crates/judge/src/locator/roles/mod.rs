//! The parts that variables play in more than one problem: each one's decoder and checks.
//!
//! Where a role is not filled, the true run stands in for it, and checks that lean on it are marked
//! as assumed.

pub(crate) mod die;
pub(crate) mod labelling;
pub(crate) mod map;
pub(crate) mod position;
pub(crate) mod total;
