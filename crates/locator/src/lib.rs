//! Bindings for the engine's `locate`. They are apart from crates/web to keep the first load small.

use dice_engine::{Run, locate};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

type Outcome<T = JsValue> = Result<T, JsValue>;

fn to_js(value: &impl Serialize) -> Outcome {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

fn invalid(_: dice_engine::Error) -> JsValue {
    JsError::new("Only a valid input can be searched").into()
}

#[wasm_bindgen(js_name = answerAmong)]
pub fn answer_among(input: &str, output: &str) -> Outcome<String> {
    Ok(locate::answer_among(&Run::read(input).map_err(invalid)?, output))
}

#[wasm_bindgen(js_name = locateInOutput, unchecked_return_type = "LocatedInOutput")]
pub fn locate_in_output(input: &str, output: &str) -> Outcome {
    to_js(&locate::locate_in_output(&Run::read(input).map_err(invalid)?, output))
}

#[wasm_bindgen(js_name = variablesToPrint, unchecked_return_type = "PrintedVariable[]")]
pub fn variables_to_print(
    #[wasm_bindgen(unchecked_param_type = "Problem")] problem: JsValue,
) -> Outcome {
    to_js(&locate::variables_to_print(serde_wasm_bindgen::from_value(problem)?))
}

#[derive(Serialize, Tsify)]
struct Errand {
    input: String,
    /// For tracer.py, where the run is to be traced.
    request: Option<String>,
}

#[wasm_bindgen]
pub struct Search(locate::Search);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &str, is_traced: bool) -> Outcome<Search> {
        locate::Search::new(input, is_traced).map(Self).map_err(invalid)
    }

    #[wasm_bindgen(unchecked_return_type = "Errand | undefined")]
    pub fn errand(&mut self, is_hurried: bool) -> Outcome {
        to_js(&self.0.errand(is_hurried).map(|locate::Errand { input, request }| Errand {
            input,
            request: request.and_then(|request| serde_json::to_string(&request).ok()),
        }))
    }

    /// A trace that cannot be read counts as none.
    pub fn report(
        &mut self,
        output: String,
        errors: String,
        finished: bool,
        trace: Option<String>,
    ) {
        let trace = trace.and_then(|trace| serde_json::from_str(&trace).ok());
        self.0.report(locate::Ran { output, errors, finished, trace });
    }

    #[wasm_bindgen(unchecked_return_type = "Located")]
    pub fn located(&self) -> Outcome {
        to_js(&self.0.located())
    }
}
