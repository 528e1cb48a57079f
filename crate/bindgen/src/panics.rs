//! A panic in the module is a trap, and its message goes nowhere. So trap at once, and leave out the
//! code that would compose the message. Only nightly Rust has a flag for this.

use std::collections::HashSet;
use walrus::ir::{Instr, InstrSeq, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionId, Module};

/// Parts of the names of the standard library's functions that do nothing but panic.
const PANICKING: [&str; 9] = [
    "::panicking::",
    "::cell::panic_already",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::raw_vec::handle_error",
    "::handle_alloc_error",
];

pub fn replace_with_traps(module: &mut Module) {
    let is_panic = |name: &str| PANICKING.iter().any(|part| name.contains(part));
    let panics =
        module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    let mut replacer = Replacer(panics.map(|function| function.id()).collect());
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut replacer, function, function.entry_block());
    }
    walrus::passes::gc::run(module);
}

struct Replacer(HashSet<FunctionId>);

impl VisitorMut for Replacer {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let calls_panic =
            |code: &Instr| matches!(code, Instr::Call(call) if self.0.contains(&call.func));
        let Some(call) = block.iter().position(|(code, _)| calls_panic(code)) else { return };
        let arguments =
            block[..call].iter().rev().take_while(|(code, _)| only_prepares(code)).count();
        block.truncate(call - arguments);
        block.push((walrus::ir::Unreachable {}.into(), Default::default()));
    }
}

/// Whether an instruction just before a trap can go: it neither branches nor calls.
fn only_prepares(code: &Instr) -> bool {
    use Instr::{Binop, Const, Load, LocalGet, LocalSet, LocalTee, Store, Unop};
    matches!(
        code,
        Const(_)
            | LocalGet(_)
            | LocalSet(_)
            | LocalTee(_)
            | Load(_)
            | Store(_)
            | Unop(_)
            | Binop(_)
    )
}
