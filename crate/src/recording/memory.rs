//! The variables of a run, played forward a tick at a time.

use super::{Change, Edit, Recording, TickKind, Value, Variable};
use std::ops::Range;
use std::rc::Rc;

struct Scope {
    call: usize,
    variables: Vec<(Variable, Value)>,
}

/// The globals, and the variables of each call that has not returned.
pub struct Memory {
    scopes: Vec<Scope>,
}

impl Recording {
    /// Shows `watch` the memory after each tick of `span`.
    pub fn replay(&self, span: Range<usize>, mut watch: impl FnMut(usize, &Memory)) {
        let mut memory = Memory { scopes: vec![Scope { call: 0, variables: Vec::new() }] };
        for (index, tick) in self.ticks.iter().enumerate().take(span.end) {
            match tick.kind {
                TickKind::Entry if tick.call > 0 => {
                    memory.scopes.push(Scope { call: tick.call, variables: Vec::new() });
                }
                TickKind::Return => drop(memory.scopes.pop()),
                _ => {}
            }
            for change in &tick.changes {
                memory.apply(change);
            }
            if index >= span.start {
                watch(index, &memory);
            }
        }
    }
}

impl Memory {
    /// A change that does not fit the variable is passed over.
    fn apply(&mut self, change: &Change) -> Option<()> {
        let scope = self.scopes.iter_mut().rfind(|scope| scope.call == change.call)?;
        let variables = &mut scope.variables;
        let index = variables.iter().position(|(known, _)| known.name == change.variable.name);
        let index = index.unwrap_or_else(|| {
            variables.push((change.variable.clone(), Value::Unknown));
            variables.len() - 1
        });
        match (&change.edit, variables[index].1.at_mut(&change.path)?) {
            (Edit::Set(value), place) => *place = value.clone(),
            (Edit::Splice { start, removed, items }, Value::List(list)) => {
                let end = start.checked_add(*removed).filter(|&end| end <= list.len())?;
                Rc::make_mut(list).splice(*start..end, items.iter().cloned());
            }
            _ => {}
        }
        Some(())
    }

    /// Its value in the innermost call that has it.
    pub fn get(&self, variable: &Variable) -> Option<&Value> {
        let mut all = self.scopes.iter().rev().flat_map(|scope| &scope.variables);
        all.find(|(known, _)| known == variable).map(|(_, value)| value)
    }

    /// The variables of the innermost call, then the globals.
    pub fn visible(&self) -> impl Iterator<Item = &(Variable, Value)> {
        self.visible_from(0)
    }

    /// The same for a call so many further out.
    pub fn visible_from(&self, outwards: usize) -> impl Iterator<Item = &(Variable, Value)> {
        let innermost = self.scopes[1..].iter().nth_back(outwards).into_iter();
        innermost.chain(&self.scopes[..1]).flat_map(|scope| &scope.variables)
    }

    /// The variables of every call, the innermost first.
    pub fn all(&self) -> impl Iterator<Item = &(Variable, Value)> {
        self.scopes.iter().rev().flat_map(|scope| &scope.variables)
    }
}
