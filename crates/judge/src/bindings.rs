//! The wasm module. It is apart from crates/web to keep the page's first load small.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use dice_engine::Problem;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::execution::Execution;
use crate::finding::Verdict;
use crate::judging::attempt::{Attempt, Case};
use crate::judging::runner::{Request, Runner, Stopped};
use crate::judging::{Task, elsewhere, judge};
use crate::locator::trial::{self, TracedRun};
use crate::output::Comparison;

pub(crate) type JsResult<T = JsValue> = Result<T, JsError>;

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

fn invalid() -> JsError {
    JsError::new("Only a valid input can be judged")
}

fn case_of(input: String) -> JsResult<Case> {
    Case::of(input).ok_or_else(invalid)
}

fn runs_of(runs: Vec<Ts<TracedRun>>) -> JsResult<Vec<TracedRun>> {
    runs.iter().map(|run| Ok(run.to_rust()?)).collect()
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
    pub fn new(task: Ts<Task>) -> JsResult<Self> {
        let (runner, task) = (Rc::new(Runner::default()), task.to_rust()?);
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
    #[serde(flatten)]
    comparison: Comparison,
}

/// One run, judged by itself.
#[wasm_bindgen(unchecked_return_type = "Assessment")]
pub fn assess(input: String, execution: Ts<Execution>) -> JsResult {
    let Attempt { case, verdict, examined, .. } =
        Attempt::of(case_of(input)?, execution.to_rust()?);
    let expected = case.run.answer().to_owned();
    to_js(&Assessment { verdict, expected, comparison: examined.comparison })
}

#[wasm_bindgen(js_name = findingOfRuns, unchecked_return_type = "Finding")]
pub fn finding_of_runs(runs: Ts<elsewhere::FinishedRuns>) -> JsResult {
    to_js(&elsewhere::finding_of_runs(runs.to_rust()?))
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
pub fn probes(problem: Ts<Problem>) -> JsResult {
    to_js(&trial::probes(problem.to_rust()?))
}

#[wasm_bindgen(js_name = traceRequest)]
pub fn trace_request(input: String) -> JsResult<String> {
    Ok(trial::trace_request(&case_of(input)?.run))
}

/// What the runs of one program show. The step is that of `failing`; roles and rules rest on all.
#[wasm_bindgen(unchecked_return_type = "Located")]
pub fn locate(failing: Ts<TracedRun>, probes: Vec<Ts<TracedRun>>) -> JsResult {
    to_js(&crate::locator::locate(&failing.to_rust()?, &runs_of(probes)?).map_err(|_| invalid())?)
}

/// The same with the roles of the program's proved fix. Both begin with the run on the failing case.
#[wasm_bindgen(js_name = locateByFix, unchecked_return_type = "Located")]
pub fn locate_by_fix(runs: Vec<Ts<TracedRun>>, fixed: Vec<Ts<TracedRun>>) -> JsResult {
    let (runs, fixed) = (runs_of(runs)?, runs_of(fixed)?);
    to_js(&crate::locator::locate_by_fix(&runs, &fixed).map_err(|_| invalid())?)
}
