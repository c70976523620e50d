//! A record as the page and the command hold it.

use dice_engine::Run;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Record;
use super::conditions::Condition;
use super::steps::{Clues, Opening};
use super::variables::{Map, Variable};
use crate::bindings::{JsResult, to_js};
use crate::locator::trial::{map_size, trace_request};

/// Pyodide records so many in about a second.
const MOST_STOPS: usize = 5000;

/// All that is shown at one stop.
#[derive(Serialize, Tsify)]
pub struct StopView {
    pub line: u32,
    pub step: Option<usize>,
    pub tower: Option<u8>,
    pub conditions: Vec<Condition>,
    pub variables: Vec<Variable>,
}

/// It has the trace's limit on marks, so that both count them alike.
#[wasm_bindgen(js_name = recordRequest)]
pub fn record_request(input: &str) -> JsResult<String> {
    let trace = trace_request(&Run::read(input)?);
    let limits: Vec<&str> = trace.split(' ').collect();
    Ok(format!("record 1 {} {} {MOST_STOPS}", limits[2], limits[3]))
}

#[wasm_bindgen]
pub struct Recording {
    record: Record,
    clues: Clues,
    map: Map,
    opening: Option<Opening>,
}

#[wasm_bindgen]
impl Recording {
    /// Throws where the record breaks the protocol, or has no stop.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, input: &str, clues: Ts<Clues>) -> JsResult<Self> {
        let record = Record::read(text).map_err(|fault| JsError::new(&fault))?;
        if record.stops.is_empty() {
            return Err(JsError::new("The record is empty"));
        }
        let clues = clues.to_rust()?;
        let size = map_size(&Run::read(input)?).into();
        let map = Map { size, origin: record.origin(&clues).unwrap_or(0) };
        Ok(Self { opening: record.opening(&clues), record, clues, map })
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.record.stops.len()
    }

    /// The program went on after the last stop.
    #[wasm_bindgen(getter, js_name = isCut)]
    pub fn is_cut(&self) -> bool {
        self.record.is_cut
    }

    /// The stop that shows the failure, if one does.
    #[wasm_bindgen(getter)]
    pub fn opening(&self) -> Option<usize> {
        self.opening.as_ref().map(|opening| opening.0)
    }

    /// The conditions that led to it, nearest first.
    #[wasm_bindgen(unchecked_return_type = "Condition[]")]
    pub fn causes(&self) -> JsResult {
        to_js(&self.opening.as_ref().map_or(&[][..], |opening| &opening.1))
    }

    #[wasm_bindgen(js_name = lastStopOf)]
    pub fn last_stop_of(&self, step: usize, tower: Option<u8>) -> Option<usize> {
        Some(self.record.stops_of(step, tower, &self.clues)?.end - 1)
    }

    #[wasm_bindgen(unchecked_return_type = "StopView")]
    pub fn stop(&self, index: usize) -> JsResult {
        let (record, index) = (&self.record, index.min(self.length() - 1));
        let (step, tower) = record.step_of(index, &self.clues).unzip();
        to_js(&StopView {
            line: record.stops[index].line,
            step,
            tower: tower.flatten(),
            conditions: record.conditions_at(index),
            variables: record.variables_at(index, self.map),
        })
    }
}
