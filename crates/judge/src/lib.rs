//! Decides all that is claimed about a learner's program. Others run the program; this crate
//! chooses the runs, compares their outputs, reads their traces and makes the `Finding`.

mod bindings;
mod execution;
mod finding;
mod judging;
mod locator;
mod output;
mod problems;
mod record;
