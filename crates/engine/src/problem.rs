//! The engine's list of problems. A new one's module is declared in lib.rs and registered here.
//! docs/architecture.md names what the judge and the page need of it.

use serde::{Deserialize, Serialize};

use crate::definition::Definition;
use crate::{copying, scoring, stacking};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Problem {
    #[serde(rename = "14499")]
    Copying,
    #[serde(rename = "23288")]
    Scoring,
    /// The Codetree edition of 23288: a square map and the mirror image of its die.
    #[serde(rename = "codetree")]
    Codetree,
    #[serde(rename = "2116")]
    Stacking,
}

impl Problem {
    pub(crate) const ALL: [Self; 4] =
        [Self::Copying, Self::Scoring, Self::Codetree, Self::Stacking];

    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Self::Copying => &copying::DEFINITION,
            Self::Scoring => &scoring::DEFINITION,
            Self::Codetree => &scoring::CODETREE,
            Self::Stacking => &stacking::DEFINITION,
        }
    }
}

/// The state after some step, and what happened on the way there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Step {
    Copying(copying::CopyingStep),
    Scoring(scoring::ScoringStep),
    Stacking(stacking::StackingStep),
}
