//! The judge's side of its talk with whatever runs the program: it asks, and waits for the reply.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::attempt::{Attempt, Case, traced};
use crate::execution::Execution;
use crate::finding::Finding;
use crate::locator::trial::{TracedRun, trace_request};

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Request {
    /// The reply is an `Execution`.
    Run {
        input: String,
        seconds: f64,
        trace: Option<String>,
    },
    /// The reply is an `Examination`.
    Examine {
        input: String,
        execution: Execution,
    },
    /// The reply is each `BadIndex` of a run on this input.
    Strays {
        input: String,
    },
    Progress {
        progress: Progress,
    },
    /// All that is known so far. It is the last request, unless the locator has yet to run.
    Found {
        finding: Box<Finding>,
        last: bool,
    },
}

#[derive(Serialize, Tsify)]
#[serde(tag = "phase", rename_all = "camelCase")]
pub enum Progress {
    Running { ran: usize, all: usize },
    Shrinking,
    Locating,
}

/// The judging is to end with what is known by now.
pub(crate) struct Stopped;

#[derive(Default)]
pub(crate) struct Runner {
    pub request: Cell<Option<Request>>,
    pub reply: Cell<Option<Result<JsValue, Stopped>>>,
    /// In seconds, at the last reply.
    pub now: Cell<f64>,
}

impl Runner {
    pub async fn ask<T: DeserializeOwned>(&self, request: Request) -> Result<T, Stopped> {
        self.request.set(Some(request));
        let reply = poll_fn(|_| self.reply.take().map_or(Poll::Pending, Poll::Ready)).await?;
        Ok(serde_wasm_bindgen::from_value(reply)
            .expect("a reply has the type that its request names"))
    }

    pub async fn report(&self, progress: Progress) -> Result<(), Stopped> {
        self.ask(Request::Progress { progress }).await
    }

    pub async fn attempt(&self, case: &Case) -> Result<Attempt, Stopped> {
        self.attempt_within(case.seconds(), case).await
    }

    pub async fn attempt_within(&self, seconds: f64, case: &Case) -> Result<Attempt, Stopped> {
        let execution = self.ask(Request::Run { input: case.input.clone(), seconds, trace: None });
        Ok(Attempt::of(case.clone(), execution.await?))
    }

    pub async fn trace(&self, case: &Case) -> Result<TracedRun, Stopped> {
        let (input, trace) = (case.input.clone(), Some(trace_request(&case.run)));
        Ok(traced(
            &case.input,
            self.ask(Request::Run { input, seconds: case.seconds(), trace }).await?,
        ))
    }

    /// Tells how many of so many seconds are left.
    pub fn timer(&self, seconds: f64) -> impl Fn() -> f64 {
        let deadline = self.now.get() + seconds;
        move || deadline - self.now.get()
    }
}
