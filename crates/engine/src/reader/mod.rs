//! The one reader. `tokens` finds the numbers on a line, `lines` walks the lines, `source` hands
//! rows to a problem, `case` tells which problem, and `paste` accounts for everything around it.

mod case;
mod lines;
mod paste;
mod report;
mod source;
mod tokens;

pub(crate) use paste::read;
pub use report::{Case, Error, Fault, Field, Hint, Notice, Part, Place, Reading};
pub(crate) use source::{Limit, Source};
pub(crate) use tokens::is_space;

/// The longest text that is read, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 32 << 20;
