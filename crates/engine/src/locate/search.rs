//! Decides which runs of a program are needed, and draws the conclusion. The caller runs them.
//!
//! ```text
//! traced:  probes ─▶ target ─┬─▶ shorter inputs, if in doubt ─▶ the line that wrote it
//! others:  target ─▶ probes ─┘   (probes only if it prints)
//! ```

use super::answer::{Parted, lines_of};
use super::fit::{Departure, Fit, Verdict, best_fit};
use super::pasted::step_of_wrong_line;
use super::prints::{Printed, line_up};
use super::report::{FirstWrong, Located, Role};
use super::scan::Scan;
use super::table::{Seen, Sheet, Source, Table};
use super::trace::{Ending, Layout, Request, Trace, Watch};
use super::truth::{Play, Truth, probe, shortened};
use crate::{Error, Run};

/// A run that is wanted, under the tracer if there is a request.
#[derive(Clone, Debug)]
pub struct Errand {
    pub input: String,
    pub request: Option<Request>,
}

/// What came of an errand.
#[derive(Clone, Debug, Default)]
pub struct Ran {
    pub output: String,
    pub errors: String,
    /// It ended by itself, without an error.
    pub finished: bool,
    pub trace: Option<Trace>,
}

struct Trial {
    run: Run,
    truth: Truth,
    ran: Ran,
}

impl Trial {
    fn new(input: &str) -> Result<Self, Error> {
        let run = Run::read(input)?;
        Ok(Self { truth: Truth::of(&run), run, ran: Ran::default() })
    }

    fn parted(&self) -> Parted<'_> {
        Parted::of(&self.run, &self.ran.output)
    }

    fn is_right(&self) -> bool {
        self.ran.finished && self.parted().is_right(&self.truth.answer)
    }

    fn was_cut(&self) -> bool {
        self.ran.trace.as_ref().is_some_and(|trace| trace.ending == Ending::Cut)
    }

    fn seen(&self, run: usize, is_target: bool) -> Seen<'_> {
        Seen {
            truth: &self.truth,
            run,
            is_target,
            answer: self.parted().number().filter(|_| self.ran.finished),
        }
    }

    fn printed<'a>(&'a self, seen: Seen<'a>) -> Printed<'a> {
        let Parted { answer, prints } = self.parted();
        let lines = if prints.is_empty() { lines_of(&self.ran.errors) } else { prints };
        Printed { seen, lines, answers: answer.len() }
    }
}

/// What is not followed may have gone wrong sooner, unless this is the first step and most is followed.
fn is_first(wrong: &FirstWrong, fit: &Fit) -> bool {
    let is_mostly_followed =
        fit.has(Role::Position) && (fit.has(Role::Map) || fit.has(Role::Total));
    fit.is_complete || (wrong.step() <= 1 && is_mostly_followed)
}

enum Stage {
    Probing,
    Target,
    Scanning(Scan),
    Watching,
    Done,
}

pub struct Search {
    input: String,
    is_traced: bool,
    stage: Stage,
    target: Trial,
    probes: Vec<Trial>,
    /// The line of the loop that takes the steps.
    site: Option<usize>,
    /// The input of the errand that is out.
    pending: String,
    located: Located,
    watch: Option<Watch>,
}

impl Search {
    pub fn new(input: &str, is_traced: bool) -> Result<Self, Error> {
        Ok(Self {
            input: input.to_owned(),
            is_traced,
            stage: if is_traced { Stage::Probing } else { Stage::Target },
            target: Trial::new(input)?,
            probes: Vec::new(),
            site: None,
            pending: String::new(),
            located: Located::default(),
            watch: None,
        })
    }

    /// The next run to make, or `None` when all is known. In a hurry, it makes do with fewer probes.
    pub fn errand(&mut self, is_hurried: bool) -> Option<Errand> {
        let errand = loop {
            match &self.stage {
                Stage::Probing => match self.next_probe(is_hurried) {
                    Some(errand) => break errand,
                    None if self.is_traced => self.choose_site(),
                    None => self.conclude(),
                },
                Stage::Target => break self.on_target(None),
                Stage::Scanning(scan) => match scan.next() {
                    Some(steps) => {
                        break Errand { input: shortened(&self.target.run, steps)?, request: None };
                    }
                    None => self.end_scan(scan.wrong_step()),
                },
                Stage::Watching => break self.on_target(self.watch.clone()),
                Stage::Done => return None,
            }
        };
        self.pending.clone_from(&errand.input);
        Some(errand)
    }

    /// Takes what came of the last errand.
    pub fn report(&mut self, ran: Ran) {
        match &mut self.stage {
            Stage::Probing => {
                self.probes.extend(Trial::new(&self.pending).map(|trial| Trial { ran, ..trial }))
            }
            Stage::Target => {
                self.target.ran = ran;
                let has_prints = !self.target.printed(self.target.seen(0, true)).lines.is_empty();
                if has_prints && !self.is_traced {
                    self.stage = Stage::Probing
                } else {
                    self.conclude()
                }
            }
            Stage::Scanning(scan) => {
                let Ok(run) = Run::read(&self.pending) else { return };
                scan.note(
                    run.steps() as usize,
                    ran.finished && Parted::of(&run, &ran.output).is_right(run.answer()),
                );
            }
            Stage::Watching => {
                let write = ran.trace.and_then(|trace| trace.write);
                if let (Some(FirstWrong::Value(wrong)), Some(write)) =
                    (&mut self.located.first_wrong, write)
                {
                    wrong.line = Some(write.line);
                    wrong.stale = write.stale;
                }
                self.stage = Stage::Done;
            }
            Stage::Done => {}
        }
    }

    /// What is known by now.
    pub fn located(&self) -> Located {
        let is_unconfirmed = matches!(self.stage, Stage::Scanning(_));
        let first_wrong = self.located.first_wrong.clone().filter(|_| !is_unconfirmed);
        Located { first_wrong, ..self.located.clone() }
    }

    fn next_probe(&self, is_hurried: bool) -> Option<Errand> {
        let is_rich = !self.is_traced || self.target.truth.play == Play::Stacked;
        let wanted = if is_hurried {
            1
        } else if is_rich {
            4
        } else {
            8
        };
        let input = probe(self.target.run.problem(), self.probes.len() as u32)
            .filter(|_| self.probes.len() < wanted)?;
        let request =
            self.is_traced.then_some(Request::new(&Trial::new(&input).ok()?.truth, None, None));
        Some(Errand { input, request })
    }

    fn on_target(&self, watch: Option<Watch>) -> Errand {
        let request = self.site.map(|site| Request::new(&self.target.truth, Some(site), watch));
        Errand { input: self.input.clone(), request }
    }

    fn trials(&self) -> impl Iterator<Item = (&Trial, Seen<'_>)> {
        let all = self.probes.iter().chain([&self.target]).enumerate();
        all.map(|(run, trial)| (trial, trial.seen(run, run == self.probes.len())))
    }

    fn traced_tables(&self) -> (Vec<Layout>, Vec<Table<'_>>) {
        let play = self.target.truth.play;
        let runs: Vec<(Seen, &Trace)> = self
            .trials()
            .filter_map(|(trial, seen)| Some((seen, trial.ran.trace.as_ref()?)))
            .collect();
        let mut layouts = Layout::all(play, runs.iter().map(|(_, trace)| *trace));
        layouts.retain(|layout| self.site.is_none_or(|site| site == layout.site));
        let tables = layouts.iter().map(|layout| layout.table(play, &runs)).collect();
        (layouts, tables)
    }

    fn choose_site(&mut self) {
        let (layouts, tables) = self.traced_tables();
        self.site = best_fit(&tables).map(|(index, ..)| layouts[index].site);
        self.stage = Stage::Target;
    }

    fn by_trace(&self) -> Option<(Located, Option<Watch>)> {
        self.site?;
        let (_, tables) = self.traced_tables();
        let (index, fit, verdict) = best_fit(&tables)?;
        tables[index].targets().next()?;
        let unfinished = self.unfinished(&tables[index], &fit);
        let (wrong, watch) = match verdict {
            Verdict::Departs(own)
                if unfinished.as_ref().is_none_or(|other| own.wrong.step <= other.step()) =>
            {
                let Departure { wrong, pass, origin } = *own;
                // Of a vector's two variables, the first is watched.
                let variable = wrong.variable.split_once(", ").filter(|_| wrong.headings.is_some());
                let variable =
                    variable.map_or(wrong.variable.as_str(), |(first, _)| first).to_owned();
                (Some(FirstWrong::Value(wrong)), Some(Watch { variable, pass, row: origin }))
            }
            Verdict::Unsure => (None, None),
            _ => (unfinished.or_else(|| self.untried(&fit)), None),
        };
        let wrong = wrong.filter(|wrong| is_first(wrong, &fit));
        Some((fit.located(wrong), watch))
    }

    /// The step that the program crashed in, was stuck in, or left out.
    fn unfinished(&self, table: &Table, fit: &Fit) -> Option<FirstWrong> {
        let missing = |sheet: &Sheet| sheet.steps.get(sheet.height()).copied();
        // A program may rightly leave its loop early, as on finding a cycle.
        let is_shortcut = |sheet: &Sheet| {
            missing(sheet).is_some() && self.probes.get(sheet.run).is_some_and(Trial::is_right)
        };
        let may_take_shortcuts =
            table.play != Play::Commanded && table.sheets.iter().any(is_shortcut);
        let is_always_short = table.targets().all(|sheet| missing(sheet).is_some());
        let is_excused = self.target.ran.finished && may_take_shortcuts && !is_always_short;
        if self.target.was_cut() || self.target.is_right() || is_excused {
            return None;
        }
        let short =
            table.targets().enumerate().filter_map(|(index, sheet)| Some((missing(sheet)?, index)));
        let (step, index) = short.min()?;
        // A loop that is always one step short may leave that step to the lines after it.
        let is_last_left = step == self.target.truth.last
            && table.sheets.iter().all(|sheet| missing(sheet).is_some());
        let is_answer_from_loop = || {
            (0..table.columns.len())
                .filter(|&column| table.varies(column))
                .any(|column| table.gives_answer(Source { column, shift: 0 }).percent() == 100)
        };
        if is_last_left && table.play != Play::Commanded && !is_answer_from_loop() {
            return None;
        }
        // A loop that fails at once was most likely set up wrongly, as by a fault in reading.
        let never_began = step <= 1;
        let tower = fit.towers.get(index).copied();
        (!never_began && tower != Some(None))
            .then_some(FirstWrong::Stopped { step, tower: tower.flatten() })
    }

    fn untried(&self, fit: &Fit) -> Option<FirstWrong> {
        let truth = &self.target.truth;
        let ends = truth
            .levels
            .last()
            .filter(|_| truth.is_whole && fit.is_complete && self.target.ran.finished)?;
        let best: Vec<u8> = (1..)
            .zip(ends)
            .filter(|(_, end)| end.total.to_string() == truth.answer)
            .map(|own| own.0)
            .collect();
        let is_untried = best.iter().all(|&tower| !fit.towers.contains(&Some(tower)));
        is_untried.then(|| FirstWrong::Untried { step: 1, tower: best.first().copied() })
    }

    fn by_prints(&self) -> Option<Located> {
        let runs: Vec<Printed> = self.trials().map(|(trial, seen)| trial.printed(seen)).collect();
        let (fit, verdict) = line_up(self.target.truth.play, &runs, self.target.is_right())?;
        let Verdict::Departs(departure) = verdict else { return Some(fit.located(None)) };
        Some(fit.located(Some(FirstWrong::Value(departure.wrong))))
    }

    fn conclude(&mut self) {
        (self.located, self.watch) =
            self.by_trace().or_else(|| Some((self.by_prints()?, None))).unwrap_or_default();
        let target = &self.target;
        if target.is_right() {
            self.located.first_wrong = None;
            self.stage = Stage::Done;
            return;
        }
        let halves = target.truth.play == Play::Commanded;
        let steps = usize::try_from(target.run.steps()).unwrap_or(usize::MAX);
        let Some(step) = self.located.first_wrong.as_ref().map(FirstWrong::step) else {
            self.stage = Stage::Scanning(Scan::new(steps, !target.was_cut(), halves));
            return;
        };
        // The output itself may go wrong before anything that is followed.
        let has_total = self.located.matches.iter().any(|own| own.role == Role::Total);
        let may_be_earlier = match target.truth.play {
            Play::Commanded => {
                step_of_wrong_line(&target.run, &target.parted()).is_some_and(|own| own < step)
            }
            Play::SelfSteered => !has_total,
            Play::Stacked => false,
        };
        self.stage =
            Stage::Scanning(Scan::new(if may_be_earlier { step } else { 0 }, false, halves));
    }

    fn end_scan(&mut self, wrong_step: Option<usize>) {
        if let Some(step) = wrong_step {
            self.located.first_wrong = Some(FirstWrong::Output { step, tower: None });
        }
        let has_writer =
            self.watch.is_some() && matches!(self.located.first_wrong, Some(FirstWrong::Value(_)));
        self.stage = if has_writer { Stage::Watching } else { Stage::Done };
    }
}
