//! The limits of a runner that a judge may not share. Meeting one is no verdict on the program.

use super::fault::{Fault, FaultKind};
use super::finding::Finding;
use super::trial::Execution;
use serde::{Deserialize, Serialize};

/// In characters of an input and its answer. No right program goes thousands of calls deep, or
/// queues millions of items, on a problem this small. On a larger one the limit may be ours alone.
const SMALL_PROBLEM: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    /// C++ `try`, `catch` and `throw`.
    Exceptions,
    /// Our stack is full. A judge's is deeper, so the recursion may well be finite.
    Recursion,
    Memory,
    /// C or C++ that GCC takes and clang does not. The detail is clang's message.
    Dialect,
    /// Clang and GCC may evaluate an expression in different orders. The detail is its variable.
    Order,
    /// A module, header or system function that we lack. The detail names it.
    Module,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Unsupported {
    pub limit: Limit,
    pub detail: String,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub line: Option<u32>,
}

impl Execution {
    /// Whether it ended at a limit that no fault of its own explains.
    pub(super) fn met_runners_limit(&self) -> bool {
        let is_runaway = |it: &Fault| matches!(it.kind, FaultKind::Recursion | FaultKind::Memory);
        self.unsupported.is_some() && !self.faults.iter().any(is_runaway)
    }

    pub(super) fn filled_memory(&self) -> bool {
        self.faults.iter().any(|fault| matches!(fault.kind, FaultKind::Memory))
    }

    /// Whether it took seconds to end.
    pub(super) fn was_costly(&self) -> bool {
        self.end.was_stopped() || self.filled_memory()
    }
}

/// Why a judge might not fail a run that failed here.
pub fn limit_met(Finding { trial, execution, .. }: &Finding) -> Option<Unsupported> {
    let is_small = trial.input().len() + trial.expected().len() <= SMALL_PROBLEM;
    let open_order = |Fault { line, kind }: &Fault| match kind {
        FaultKind::Order { name } => {
            Some(Unsupported { limit: Limit::Order, detail: name.clone(), line: *line })
        }
        _ => None,
    };
    let met = execution.unsupported.clone().filter(|_| execution.met_runners_limit() || !is_small);
    met.or_else(|| execution.faults.iter().find_map(open_order))
}
