//! Builds the six towers of 2116, and finds any level from checkpoints.

use std::sync::Arc;

use serde::Serialize;

use super::input::Input;
use super::mistakes;
use super::placement::Placement;
use super::rules::{Pile, Right, Rules, empty_piles};
use crate::definition::{Playable, Simulation};
use crate::observation::{Observation, Observed};
use crate::{Die, Step, Window};

const CHECKPOINT_SPACING: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StackingStep {
    pub index: u64,
    /// Faces A to F of this step's die; at the start, of the first die.
    pub net: [u8; 6],
    /// That die as it arrives, with A on top and B to the front.
    pub folded: Die,
    /// The towers whose first bottom is 1 to 6.
    pub towers: Vec<Tower>,
    /// The first bottom of a tower that gives the answer.
    pub best: u8,
    /// The levels and towers whose dice are reported.
    pub window: Window,
    /// Faces A to F of the dice inside the window, lowest first.
    pub nets: Vec<[u8; 6]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Tower {
    pub first_bottom: u8,
    /// Only a mistaken program leaves a tower untried.
    pub tried: bool,
    pub sum: u32,
    /// `None` at the start.
    pub placement: Option<Placement>,
    /// The placed dice inside the window, lowest first.
    pub dice: Vec<Die>,
}

pub(super) struct Towers {
    input: Arc<Input>,
    rules: &'static dyn Rules,
    checkpoints: Vec<[Pile; 6]>,
    best: u8,
    answer: String,
}

impl Towers {
    pub fn play(input: Arc<Input>, rules: &'static dyn Rules) -> Self {
        let mut piles = empty_piles();
        let mut checkpoints = vec![piles];
        for nets in input.nets().chunks(CHECKPOINT_SPACING) {
            rules.stack(&mut piles, nets);
            checkpoints.push(piles);
        }
        let tried =
            piles.iter().rev().filter(|pile| rules.tries(input.nets()[0], pile.first_bottom));
        let (best, sum) =
            tried.max_by_key(|pile| pile.sum).map_or((1, 0), |pile| (pile.first_bottom, pile.sum));
        Self { input, rules, checkpoints, best, answer: sum.to_string() }
    }

    fn piles_at(&self, height: usize) -> [Pile; 6] {
        let checkpoint = height / CHECKPOINT_SPACING;
        let mut piles = self.checkpoints[checkpoint];
        self.rules.stack(&mut piles, &self.input.nets()[checkpoint * CHECKPOINT_SPACING..height]);
        piles
    }

    /// Places the die at `level` on each of `piles`.
    fn place(&self, piles: &mut [Pile; 6], level: usize) -> Vec<Placement> {
        let (below, net) = (*piles, self.input.nets()[level]);
        self.rules.stack(piles, &[net]);
        let placement = |(below, pile): (&Pile, &Pile)| {
            let counted = (pile.sum - below.sum) as u8;
            Placement::new(self.rules.fold(net), self.rules.next_bottom(below), counted)
        };
        below.iter().zip(piles.iter()).map(placement).collect()
    }

    fn tries(&self, pile: &Pile) -> bool {
        self.rules.tries(self.input.nets()[0], pile.first_bottom)
    }
}

impl Playable for Input {
    fn simulate(self: Arc<Self>) -> Box<dyn Simulation> {
        Box::new(Towers::play(self, &Right))
    }

    fn simulate_mistake(self: Arc<Self>, id: &str) -> Option<Box<dyn Simulation>> {
        let (_, rules) = mistakes::ALL.iter().find(|mistake| mistake.0 == id)?;
        Some(Box::new(Towers::play(self, *rules)))
    }
}

impl Simulation for Towers {
    fn answer(&self) -> &str {
        &self.answer
    }

    fn steps(&self) -> u64 {
        self.input.nets().len() as u64
    }

    fn step(&self, index: u64, window: Window) -> Step {
        let height = index as usize;
        let level = height.saturating_sub(1);
        let mut piles = self.piles_at(level);
        let mut placements =
            if height > 0 { self.place(&mut piles, level) } else { Vec::new() }.into_iter();
        let tower = |pile: &Pile| Tower {
            first_bottom: pile.first_bottom,
            tried: self.tries(pile),
            sum: pile.sum,
            placement: placements.next(),
            dice: Vec::new(),
        };
        let mut towers: Vec<Tower> = piles.iter().map(tower).collect();

        let window = window.clipped(height, towers.len());
        let mut piles = self.piles_at(window.row);
        for level in window.row_range() {
            let placements = self.place(&mut piles, level);
            for tower in window.column_range() {
                towers[tower].dice.push(placements[tower].placed);
            }
        }
        let net = self.input.nets()[level];
        Step::Stacking(StackingStep {
            index,
            net,
            folded: self.rules.fold(net),
            towers,
            best: self.best,
            window,
            nets: self.input.nets()[window.row_range()].to_vec(),
        })
    }

    fn observe(&self, index: u64) -> Vec<Observation> {
        let level = (index as usize).checked_sub(1);
        let mut piles = self.piles_at(level.unwrap_or(0));
        let placements = level.map_or(Vec::new(), |level| self.place(&mut piles, level));
        let mut observations = Vec::new();
        for (slot, pile) in piles.iter().enumerate() {
            let placement = placements.get(slot).filter(|_| self.tries(pile));
            let has_sum = level.is_none() || placement.is_some();
            let values = [
                (Observed::Bottom, placement.map(|own| own.placed.bottom.into())),
                (Observed::Top, placement.map(|own| own.placed.top.into())),
                (Observed::Score, placement.map(|own| own.counted.into())),
                (Observed::Total, has_sum.then_some(pile.sum.into())),
            ];
            let tower = Some(pile.first_bottom);
            observations.extend(values.map(|(name, value)| Observation { name, tower, value }));
        }
        observations
    }
}
