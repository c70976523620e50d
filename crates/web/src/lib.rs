//! The engine's bindings: one handle, [`Run`], and a few functions. Values cross as plain copies.

mod text;

use dice_engine::playground::{self, Edit, Recipe, SizeRange};
use dice_engine::{Motion, Problem, Reading, Window};
use js_sys::{JSON, JsString, TypeError};
use serde::Serialize;
use serde::de::DeserializeOwned;

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type JsResult<T = JsValue> = Result<T, JsValue>;

fn to_js(value: &impl Serialize) -> JsResult {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// By way of JSON, since the messages of serde-wasm-bindgen's reader would add 10 kB to the page.
fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> JsResult<T> {
    let json = JSON::stringify(&value.into())?.as_string();
    let read = serde_json_core::from_str(json.as_deref().unwrap_or("null"));
    read.map(|(value, _)| value).map_err(|_| TypeError::new("invalid argument").into())
}

/// A panic reaches JavaScript as a bare `WebAssembly.RuntimeError`, so its message goes to the console.
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

#[derive(Serialize, Tsify)]
struct Summary {
    problem: Problem,
    steps: u64,
    /// Lines in the answer.
    lines: usize,
    reading: Reading,
}

#[derive(Serialize, Tsify)]
struct ProblemFacts {
    mistakes: Vec<&'static str>,
    sizes: SizeRange,
    /// The lowest and highest value of a cell or face.
    values: [u8; 2],
}

#[wasm_bindgen]
pub struct Run(dice_engine::Run);

#[wasm_bindgen]
impl Run {
    /// Reads and plays one case of `text`. Throws the engine's `Error`, as plain data.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &JsString, case: Option<usize>) -> JsResult<Run> {
        match playground::read_owned(text::copy_in(text), case.unwrap_or(0)) {
            Ok(run) => Ok(Self(run)),
            Err(error) => Err(to_js(&error)?),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsResult {
        let (run, lines) = (&self.0, self.0.answer().lines().count());
        to_js(&Summary {
            problem: run.problem(),
            steps: run.steps(),
            lines,
            reading: run.reading().clone(),
        })
    }

    /// The answer, or only its first `lines`.
    pub fn answer(&self, lines: Option<usize>) -> JsString {
        let answer = self.0.answer();
        let end = lines.and_then(|lines| answer.match_indices('\n').nth(lines.saturating_sub(1)));
        end.and_then(|(end, _)| answer.get(..end)).unwrap_or(answer).into()
    }

    #[wasm_bindgen(unchecked_return_type = "Step")]
    pub fn step(&self, index: f64, window: Option<Ts<Window>>) -> JsResult {
        to_js(&self.0.step(index as u64, window.map_or(Ok(Window::NONE), from_js)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Observation[]")]
    pub fn observe(&self, step: f64) -> JsResult {
        to_js(&playground::observe(&self.0, step as u64))
    }

    /// The die's row and column in turn, at every `stride`th step from 0 to `last`.
    pub fn path(&self, last: f64, stride: usize) -> Vec<i32> {
        playground::path(&self.0, last as u64, stride)
    }

    #[wasm_bindgen(js_name = regionSearch, unchecked_return_type = "Visit[]")]
    pub fn region_search(&self, step: f64) -> JsResult {
        to_js(&playground::region_search(&self.0, step as u64))
    }

    #[wasm_bindgen(js_name = stepOfLine)]
    pub fn step_of_line(&self, line: usize) -> f64 {
        playground::step_of_line(&self.0, line) as f64
    }

    #[wasm_bindgen(unchecked_return_type = "Diagnosis")]
    pub fn diagnose(&self, output: &str) -> JsResult {
        to_js(&playground::diagnose(&self.0, output))
    }

    pub fn mistaken(&self, id: &str) -> Option<Run> {
        playground::mistaken(&self.0, id).map(Self)
    }

    #[wasm_bindgen(js_name = firstDivergence)]
    pub fn first_divergence(&self, id: &str) -> Option<f64> {
        playground::first_divergence(&self.0, id).map(|step| step as f64)
    }

    #[wasm_bindgen(js_name = plainInput)]
    pub fn plain_input(&self) -> String {
        playground::plain_input(&self.0)
    }

    pub fn simpler(&self, index: usize) -> Option<String> {
        playground::simpler(&self.0, index)
    }
}

#[wasm_bindgen(js_name = faceSources, unchecked_return_type = "Face[]")]
pub fn face_sources(motion: Ts<Motion>) -> JsResult {
    to_js(&from_js(motion)?.sources().as_slice())
}

#[wasm_bindgen(js_name = problemFacts, unchecked_return_type = "ProblemFacts")]
pub fn problem_facts(problem: Ts<Problem>) -> JsResult {
    let problem = from_js(problem)?;
    to_js(&ProblemFacts {
        mistakes: playground::mistakes(problem),
        sizes: playground::size_range(problem),
        values: playground::value_range(problem),
    })
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    dice_engine::MAX_TEXT_BYTES
}

#[wasm_bindgen(js_name = randomInput)]
pub fn random_input(recipe: Ts<Recipe>) -> Option<String> {
    playground::random_input(from_js(recipe).ok()?)
}

#[wasm_bindgen(js_name = editInput)]
pub fn edit_input(text: &str, case: usize, edit: Ts<Edit>) -> Option<String> {
    playground::edit(text, case, from_js(edit).ok()?)
}

/// All that may leave the browser of a text: its cases and their outputs.
#[wasm_bindgen(js_name = casesAlone)]
pub fn cases_alone(text: &JsString) -> String {
    playground::cases_alone(&text::copy_in(text))
}

#[wasm_bindgen(js_name = testSet, unchecked_return_type = "TestCase[]")]
pub fn test_set(problem: Ts<Problem>) -> JsResult {
    to_js(&playground::test_set(from_js(problem)?))
}

#[wasm_bindgen(js_name = tinyCases)]
pub fn tiny_cases(problem: Ts<Problem>, seed: u32) -> JsResult<Vec<String>> {
    Ok(playground::tiny_cases(from_js(problem)?, seed))
}

#[wasm_bindgen(js_name = tellingInput)]
pub fn telling_input(problem: Ts<Problem>, mistakes: Vec<String>) -> JsResult<String> {
    let ids: Vec<&str> = mistakes.iter().map(String::as_str).collect();
    Ok(playground::telling_input(from_js(problem)?, &ids))
}
