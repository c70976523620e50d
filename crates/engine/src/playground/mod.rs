//! What the page needs beyond answers and steps: made-up inputs, edits and mistakes.
//!
//! This module exists for crates/web. It is not part of the public API and may change freely.

mod coverage;
mod diagnosis;
mod edit;
mod inspection;
mod random;
mod test_set;

pub use diagnosis::{
    Diagnosis, Difference, MOST_DIAGNOSED_STEPS, diagnose, first_divergence, mistaken, mistakes,
    output_lines, step_of_line,
};
pub use edit::{Edit, edit, plain_input, simpler};
pub use inspection::{observe, path, read_owned, region_search, value_range};
pub use random::{Recipe, Size, SizeRange, random_input, size_range};
pub use test_set::{TestCase, telling_input, test_set, tiny_cases};

pub use crate::observation::{Observation, Observed};
pub use crate::reader::cases_alone;
pub use crate::scoring::search::Visit;

pub(crate) use random::Random;
