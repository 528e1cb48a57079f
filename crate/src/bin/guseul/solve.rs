//! `guseul solve` and `guseul steps`.

use crate::arguments::Input;
use crate::terminal::{Stop, local, say};
use guseul::base::words::Words;
use guseul::puzzle::Case;
use guseul::puzzle::options::Show;
use guseul::text::TEXT_LIMIT;
use guseul::{Options, Solution, words};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

pub fn answers(source: &Input) -> Result<ExitCode, Stop> {
    let solution = solve(source)?;
    writeln!(io::stdout().lock(), "{}", solution.output())?;
    Ok(ExitCode::SUCCESS)
}

pub fn steps(source: &Input) -> Result<ExitCode, Stop> {
    let solution = solve(source)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut number, mut written) = (0, Ok(()));
    solution.each_case(&mut |case| {
        number += 1;
        if written.is_ok() {
            written =
                write_steps(&mut out, case, Some(number).filter(|_| solution.case_count() > 1));
        }
    });
    written.and_then(|()| out.flush())?;
    Ok(ExitCode::SUCCESS)
}

fn write_steps(out: &mut impl Write, case: &dyn Case, number: Option<usize>) -> io::Result<()> {
    if let Some(number) = number {
        writeln!(out, "== case {number} ==\n")?;
    }
    let run = case.run(&Show::Answer);
    for index in 0..run.steps() {
        let frame = run.frame(index);
        let score = frame.score.map(|score| format!(", score {score}")).unwrap_or_default();
        writeln!(
            out,
            "step {index} ({}{score}): {}\n{}\n",
            frame.phase,
            local(&frame.caption),
            frame.board
        )?;
    }
    writeln!(out, "answer:\n{}", case.output())
}

/// Solves the source, and gives its notes on standard error.
fn solve(source: &Input) -> Result<Solution, Stop> {
    let file = source.file.as_ref().filter(|file| file.as_os_str() != "-");
    let name = file.map_or("<stdin>".into(), |file| file.display().to_string());
    let text = match file {
        Some(file) => File::open(file).and_then(read),
        None => read(io::stdin()),
    };
    let text = text.map_err(Stop::at(&name))?;
    let options = Options { variant: source.variant.clone(), ..Options::default() };
    let solution = Solution::new(text.clone(), options)
        .map_err(|refusal| Stop::refused(&refusal, &name, &text))?;
    let mut listings = solution.listings().into_iter();
    let mut said = Vec::new();
    solution.each_case(&mut |case| {
        let Some(listing) = listings.next() else { return };
        let (line, ours) = (listing.line, listing.answer);
        for note in case
            .notes()
            .into_iter()
            .chain(source.variant.is_none().then(|| ambiguity(&solution, case)).flatten())
        {
            if !said.contains(&note) {
                say(&format!("note: {name}:{line}: {}", local(&note)));
                said.push(note);
            }
        }
        if let Some(mut claim) = listing.claim.filter(|claim| !claim.agrees) {
            claim.compare(&solution.readings(case));
            let claimed = claim.answer;
            let mut note = words!(
                "The text gives the answer as {claimed}; ours is {ours}.",
                "입력에 적힌 답은 {claimed}, 계산한 답은 {ours}입니다."
            );
            if let Some(id) = claim.variant.map(|variant| variant.id) {
                note = note.then(words!(
                    "It is right with --variant {id}.",
                    "--variant {id} 규칙으로는 적힌 답이 맞습니다."
                ));
            }
            say(&format!("note: {name}:{}: {}", claim.line, local(&note)));
        }
    });
    for (line, note) in solution.picture_notes() {
        say(&format!("note: {name}:{line}: {}", local(&note)));
    }
    Ok(solution)
}

/// With the option that reads the case the other way.
fn ambiguity(solution: &Solution, case: &dyn Case) -> Option<Words> {
    let note = solution.ambiguity(case)?;
    let other = solution.readings(case).into_iter().find(|it| it.variant != case.variant())?;
    let id = other.variant.id;
    Some(note.then(words!(
        "For the other, give --variant {id}.",
        "다른 규칙으로 풀려면 --variant {id} 옵션을 주세요."
    )))
}

/// Reads no more than it takes to see that a text, even in UTF-16, is past the limit.
fn read(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(2 * TEXT_LIMIT as u64 + 8).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
