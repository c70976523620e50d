//! The wasm module. It is apart from crates/web to keep the page's first load small.

use dice_engine::{Problem, Run};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

use crate::{Rule, TracedRun};

/// Tsify would declare an interface, which cannot extend a union.
#[wasm_bindgen(typescript_custom_section)]
const FIRST_WRONG: &str =
    "export type FirstWrong = { step: number; tower?: number; rule?: Rule } & Kind;";

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    // Serde writes a struct with flattened fields as a map.
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

fn invalid(_: dice_engine::Error) -> JsValue {
    JsError::new("Only a valid input can be searched").into()
}

/// The output without its debug prints.
#[wasm_bindgen(js_name = answerAmong)]
pub fn answer_among(input: &str, output: &str) -> Result<String, JsValue> {
    Ok(crate::answer_among(&Run::read(input).map_err(invalid)?, output))
}

#[wasm_bindgen(js_name = rulesOf, unchecked_return_type = "Rule[]")]
pub fn rules_of(
    #[wasm_bindgen(unchecked_param_type = "Problem")] problem: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&Rule::of(from_value::<Problem>(problem)?).as_slice())
}

/// The small inputs on which a program's variables are learnt.
#[wasm_bindgen(unchecked_return_type = "Probe[]")]
pub fn probes(
    #[wasm_bindgen(unchecked_param_type = "Problem")] problem: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&crate::probes(from_value(problem)?))
}

#[wasm_bindgen(js_name = traceRequest)]
pub fn trace_request(input: &str) -> Result<String, JsValue> {
    Ok(crate::trace_request(&Run::read(input).map_err(invalid)?))
}

/// What the runs of one program show. The step is that of `failing`; roles and rules rest on all.
#[wasm_bindgen(unchecked_return_type = "Located")]
pub fn locate(
    #[wasm_bindgen(unchecked_param_type = "TracedRun")] failing: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TracedRun[]")] probes: JsValue,
) -> Result<JsValue, JsValue> {
    let probes: Vec<TracedRun> = from_value(probes)?;
    to_js(&crate::locate(&from_value(failing)?, &probes).map_err(invalid)?)
}
