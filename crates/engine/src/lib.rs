//! The rules of three dice problems: 14499 ([`copying`]), 23288 with its Codetree edition
//! ([`scoring`]) and 2116 ([`stacking`]). The first line of an input tells which one it is.
//!
//! ```
//! use dice_engine::{Run, Step, Window};
//!
//! let run = Run::read("2 3 4\n1 1 2\n3 1 2")?;
//! assert_eq!(run.answer(), "12");
//!
//! // Any step is there on demand, with as much of the map as the window asks for.
//! let Step::Scoring(step) = run.step(1, Window::NONE) else { unreachable!() };
//! assert_eq!(step.state.die.bottom, 3);
//! assert_eq!(step.total, "3");
//! # Ok::<(), dice_engine::Error>(())
//! ```
//!
//! Bad input is data, never a panic:
//!
//! ```
//! use dice_engine::{Fault, Part, Run};
//!
//! let error = Run::read("2 3 4\n1 1 2\n3 1").unwrap_err();
//! assert_eq!(error.fault, Fault::Count { part: Part::Row, expected: 3, found: 2 });
//! assert_eq!(error.place.unwrap().line, 3);
//! ```

pub mod copying;
pub mod scoring;
pub mod stacking;

#[doc(hidden)]
pub mod playground;
#[doc(hidden)]
pub mod rules;

mod definition;
mod die;
mod grid;
mod observation;
mod problem;
mod reader;
mod run;

pub use die::{Die, Face, Motion};
pub use grid::{Direction, Patch, Point, Window};
pub use problem::{Problem, Step};
pub use reader::{Case, Error, Fault, Field, Hint, MAX_TEXT_BYTES, Notice, Part, Place, Reading};
pub use run::Run;
