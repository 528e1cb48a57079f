//! A text with its answers. The steps cost nothing until someone asks for them.

pub mod cases;
mod claims;
mod edit;
pub mod overview;
mod pictures;
mod statements;

use crate::base::words::{Count, fixed};
use crate::puzzle::options::{Options, Show};
use crate::puzzle::run::Run;
use crate::puzzle::{Case, Choice, Variant};
use crate::puzzles::variant_named;
use crate::text::{Code, Refusal, TEXT_LIMIT};
use crate::words;
use std::cell::OnceCell;
use std::ops::Range;

/// A few bytes of snails ask for megabytes, so output has a limit of its own.
const OUTPUT_LIMIT: usize = 16 << 20;

pub struct Solution {
    pub(crate) text: String,
    pub(crate) options: Options,
    pub(crate) entries: Vec<Entry>,
    show: Show,
    choice: Choice,
    /// The variant that one case settled for them all.
    settled: Option<Variant>,
    output: String,
    case: Box<dyn Case>,
    run: OnceCell<Box<dyn Run>>,
}

/// Where one case is, in the plain text and in the output.
pub(crate) struct Entry {
    pub variant: Variant,
    pub span: Range<usize>,
    pub output: Range<usize>,
}

impl Solution {
    pub fn new(text: String, options: Options) -> Result<Self, Refusal> {
        if text.len() > TEXT_LIMIT {
            return Err(Refusal::too_much_text());
        }
        let named = |id: &Option<String>| id.as_deref().map(variant_named).transpose();
        let choice = match (named(&options.variant)?, named(&options.prefer)?) {
            (Some(variant), _) => Choice::Given(variant),
            (None, Some(variant)) => Choice::Preferred(variant),
            (None, None) => Choice::Detected,
        };
        let wanted = options.case.unwrap_or(0);
        let (mut entries, mut output, mut chosen) =
            (Vec::with_capacity(1), String::with_capacity(8), None);
        let settled = cases::read(&text, choice, &mut |case, span| {
            if !entries.is_empty() {
                output.push('\n');
            }
            let start = output.len();
            case.answer(&mut output);
            if output.len() > OUTPUT_LIMIT {
                let words = fixed(
                    "The output would pass our limit of 16 MB.",
                    "출력이 한도인 16MB를 넘습니다.",
                );
                return Err(Refusal::new(Code::TooLarge, span.start, words));
            }
            entries.push(Entry { variant: case.variant(), span, output: start..output.len() });
            if entries.len() - 1 == wanted {
                chosen = Some(case);
            }
            Ok(())
        })?;
        let case = chosen.ok_or_else(|| no_such_case(wanted, entries.len()))?;
        let show = Show::new(&options, case.variant().puzzle(), case.variant())?;
        Ok(Self {
            text,
            options,
            show,
            entries,
            choice,
            settled,
            output,
            case,
            run: OnceCell::new(),
        })
    }

    /// What the judge expects: every case's output, with a line break between.
    pub fn output(&self) -> &str {
        &self.output
    }

    pub fn case_count(&self) -> usize {
        self.entries.len()
    }

    /// Only the chosen case is kept, so this reads the text again.
    pub fn each_case(&self, visit: &mut dyn FnMut(&dyn Case)) {
        let reading = cases::read(&self.text, self.choice, &mut |case, _| {
            visit(&*case);
            Ok(())
        });
        debug_assert!(reading.is_ok(), "this text has been read before");
    }

    /// Only the cases, as a judge would give them, with a blank line between.
    pub fn cases_text(&self) -> String {
        let mut texts = Vec::new();
        self.each_case(&mut |case| texts.push(case.text()));
        texts.join("\n")
    }

    /// The chosen case.
    pub fn case(&self) -> &dyn Case {
        &*self.case
    }

    pub fn run(&self) -> &dyn Run {
        &**self.run.get_or_init(|| self.show.run(self.case()))
    }
}

fn no_such_case(wanted: usize, found: usize) -> Refusal {
    let cases = Count(found, "case");
    Refusal::bad_option(words!(
        "There is no case {wanted}: the text has {cases}, counted from 0.",
        "{wanted}번 케이스는 없습니다. 케이스는 {found}개이고 번호는 0부터 셉니다.",
    ))
}
