//! The wasm module. It is apart from crates/web to keep the page's first load small.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use dice_engine::playground::Difference;
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::finding::Verdict;
use crate::judging::attempt::{Attempt, Case};
use crate::judging::runner::{Request, Runner, Stopped};
use crate::judging::{elsewhere, judge};
use crate::locator::trial::{self, TracedRun};

type JsResult<T = JsValue> = Result<T, JsValue>;

/// Tsify would declare an interface, which cannot extend a union.
#[wasm_bindgen(typescript_custom_section)]
const FIRST_WRONG: &str =
    "export type FirstWrong = { step: number; tower?: number; rule?: Rule } & Kind;";

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

pub(crate) fn to_js(value: &impl Serialize) -> JsResult {
    // Serde writes a struct with flattened fields as a map.
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

fn invalid() -> JsValue {
    JsError::new("Only a valid input can be judged").into()
}

fn case_of(input: String) -> JsResult<Case> {
    Case::of(input).ok_or_else(invalid)
}

/// One check of one program. Take its request and reply to it, until the last finding comes.
#[wasm_bindgen]
pub struct Judging {
    runner: Rc<Runner>,
    work: Pin<Box<dyn Future<Output = ()>>>,
}

#[wasm_bindgen]
impl Judging {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue) -> JsResult<Self> {
        let (runner, task) = (Rc::new(Runner::default()), from_value(task)?);
        let own = runner.clone();
        let work = Box::pin(async move {
            let finding = Box::new(judge(&own, task).await);
            own.request.set(Some(Request::Found { finding, last: true }));
        });
        Ok(Self { runner, work })
    }

    #[wasm_bindgen(js_name = nextRequest, unchecked_return_type = "Request")]
    pub fn next_request(&mut self) -> JsResult {
        let _ = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        to_js(&self.runner.request.take())
    }

    /// `now` is in seconds, on any clock.
    pub fn reply(&self, reply: JsValue, now: f64) {
        self.runner.now.set(now);
        self.runner.reply.set(Some(Ok(reply)));
    }

    /// In place of a reply.
    pub fn stop(&self) {
        self.runner.reply.set(Some(Err(Stopped)));
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Assessment {
    /// `None` where the browser could not run it.
    verdict: Option<Verdict>,
    expected: String,
    is_answer_right: bool,
    has_prints: bool,
    difference: Option<Difference>,
}

/// One run, judged by itself.
#[wasm_bindgen(unchecked_return_type = "Assessment")]
pub fn assess(
    input: String,
    #[wasm_bindgen(unchecked_param_type = "Execution")] execution: JsValue,
) -> JsResult {
    let Attempt { case, verdict, examined, .. } =
        Attempt::of(case_of(input)?, from_value(execution)?);
    let crate::output::Comparison { is_answer_right, has_prints, difference, .. } =
        examined.comparison;
    let expected = case.run.answer().to_owned();
    to_js(&Assessment { verdict, expected, is_answer_right, has_prints, difference })
}

#[wasm_bindgen(js_name = findingOfRuns, unchecked_return_type = "Finding")]
pub fn finding_of_runs(
    #[wasm_bindgen(unchecked_param_type = "FinishedRuns")] runs: JsValue,
) -> JsResult {
    to_js(&elsewhere::finding_of_runs(from_value(runs)?))
}

#[wasm_bindgen(js_name = findingOfOutput, unchecked_return_type = "PastedFinding")]
pub fn finding_of_output(input: String, output: String) -> JsResult {
    to_js(&elsewhere::finding_of_output(case_of(input)?, output))
}

/// How long a run may take.
#[wasm_bindgen(js_name = secondsOn)]
pub fn seconds_on(input: String) -> JsResult<f64> {
    Ok(case_of(input)?.seconds())
}

/// The small inputs on which a program's variables are learnt.
#[wasm_bindgen(unchecked_return_type = "Probe[]")]
pub fn probes(#[wasm_bindgen(unchecked_param_type = "Problem")] problem: JsValue) -> JsResult {
    to_js(&trial::probes(from_value(problem)?))
}

#[wasm_bindgen(js_name = traceRequest)]
pub fn trace_request(input: String) -> JsResult<String> {
    Ok(trial::trace_request(&case_of(input)?.run))
}

/// What the runs of one program show. The step is that of `failing`; roles and rules rest on all.
#[wasm_bindgen(unchecked_return_type = "Located")]
pub fn locate(
    #[wasm_bindgen(unchecked_param_type = "TracedRun")] failing: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TracedRun[]")] probes: JsValue,
) -> JsResult {
    let probes: Vec<TracedRun> = from_value(probes)?;
    to_js(&crate::locator::locate(&from_value(failing)?, &probes).map_err(|_| invalid())?)
}

/// The same with the roles of the program's proved fix. Both begin with the run on the failing case.
#[wasm_bindgen(js_name = locateByFix, unchecked_return_type = "Located")]
pub fn locate_by_fix(
    #[wasm_bindgen(unchecked_param_type = "TracedRun[]")] runs: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TracedRun[]")] fixed: JsValue,
) -> JsResult {
    let (runs, fixed): (Vec<TracedRun>, Vec<TracedRun>) = (from_value(runs)?, from_value(fixed)?);
    to_js(&crate::locator::locate_by_fix(&runs, &fixed).map_err(|_| invalid())?)
}
