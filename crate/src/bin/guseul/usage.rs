//! Usage errors in Korean. clap has only English, but it tells what each is about.

use crate::terminal::{BAD_INPUT, IS_KOREAN, say};
use clap::error::{ContextKind, ErrorKind};
use std::error::Error;

/// Ends with a usage error, the help or the version.
pub fn exit(error: &clap::Error) -> ! {
    let Some(cause) = cause(error).filter(|_| *IS_KOREAN) else { error.exit() };
    say(&format!("error: {cause}"));
    for (kind, label) in [
        (ContextKind::ValidValue, "가능한 값"),
        (ContextKind::SuggestedValue, "비슷한 값"),
        (ContextKind::SuggestedArg, "비슷한 옵션"),
        (ContextKind::SuggestedSubcommand, "비슷한 명령"),
    ] {
        if let Some(text) = part(error, kind) {
            say(&format!("  {label}: {text}"));
        }
    }
    if let Some(usage) = part(error, ContextKind::Usage) {
        say(&format!("\n{}", usage.replacen("Usage", "사용법", 1)));
    }
    say("\n자세한 내용은 --help 옵션으로 볼 수 있습니다.");
    std::process::exit(BAD_INPUT.into())
}

fn cause(error: &clap::Error) -> Option<String> {
    let argument = part(error, ContextKind::InvalidArg).unwrap_or_default();
    Some(match (error.kind(), part(error, ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => {
            format!("'{}' 명령은 없습니다.", part(error, ContextKind::InvalidSubcommand)?)
        }
        (ErrorKind::UnknownArgument, _) => format!("'{argument}' 인자는 쓸 수 없습니다."),
        (ErrorKind::MissingRequiredArgument, _) => format!("필요한 인자가 빠졌습니다: {argument}"),
        (ErrorKind::ArgumentConflict, _) => match part(error, ContextKind::PriorArg)? {
            prior if prior == argument => format!("'{argument}' 옵션은 한 번만 쓸 수 있습니다."),
            prior => format!("'{argument}', '{prior}' 인자는 함께 쓸 수 없습니다."),
        },
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => {
            format!("'{argument}' 옵션에 값이 없습니다.")
        }
        (_, Some(value)) => {
            // Our own parsers give their reason in Korean, and those of whole numbers in English.
            let reason = error.source().map(|it| format!(" {it}.")).filter(|it| !it.is_ascii());
            format!(
                "'{argument}' 옵션에 '{value}' 값은 쓸 수 없습니다.{}",
                reason.unwrap_or_default()
            )
        }
        _ => return None,
    })
}

fn part(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}
