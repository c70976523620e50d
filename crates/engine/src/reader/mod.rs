//! The one reader. Each layer knows only those above it in this list:
//!
//! ```text
//! tokens   the words and numbers on a line
//! stamps   where a chat's or a log's time ends
//! names    named fields, as in `N=3`
//! words    the words that announce an output
//! dress    a line's data, apart from its stamp, marks, label and remark
//! plain    the quick way through lines of digits and spaces
//! skim     the quick way through long prose
//! budget   how much work text outside a case may take
//! lines    a cursor over the lines that say something
//! header   the numbers that begin a case
//! source   hands a case's rows to its problem
//! case     reads one case, and tells which problem it is
//! headings tells a lone number that heads a case from one that counts dice
//! output   the numbers under a case
//! blocks   cuts a text into words, cases and stray numbers
//! paste    chooses among the blocks, and reports the rest
//! ```
//!
//! One rule keeps a damaged case from being read as a smaller valid one: a case is only ever looked
//! for at the top of a block, and a block that fails is passed over whole.

mod blocks;
mod budget;
mod case;
mod dress;
mod header;
mod headings;
mod lines;
mod names;
mod output;
mod paste;
mod plain;
mod refusal;
mod report;
mod skim;
mod source;
mod stamps;
mod tokens;
mod words;

pub(crate) use paste::read;
pub(crate) use refusal::Refusal;
pub use report::{Case, Error, Fault, Field, Hint, Notice, Part, Place, Reading};
pub(crate) use source::{Limit, Source};
pub(crate) use tokens::is_space;

/// The longest text that is read, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 32 << 20;
