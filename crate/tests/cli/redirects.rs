//! The rule of docs/checking.md for a program's files, which each language's host must keep.

use crate::desk::*;

/// How a language says each thing. The capitals stand for other expressions.
struct Phrases {
    file: &'static str,
    program: fn(&str) -> String,
    /// Solves the board on standard input, and keeps the result as a text named `answer`.
    solve: &'static str,
    print: &'static str,
    /// Adds TEXT to the end of the file NAME.
    append: &'static str,
    read: &'static str,
}

fn keeps_the_rule(say: Phrases) {
    let append = |name: &str, text: &str| say.append.replace("NAME", name).replace("TEXT", text);
    let check = |statements: &[String]| {
        let main = format!("{} {}", say.solve, statements.join(" "));
        Desk::new().check(say.file, (say.program)(&main), "--variant 13460")
    };

    // A file gives back what this run wrote to it, and a log is no answer.
    let mut statements = vec![append("a/note", "answer"), append("b/note", "\"7\"")];
    if cfg!(unix) {
        statements.push(append("/dev/stderr", "\"8\""));
    }
    statements.push(say.print.replace("TEXT", &say.read.replace("NAME", "a/note")));
    assert_passed(&check(&statements), &[]);

    // With nothing printed, the last file that has anything in it is the answer.
    let mut statements =
        vec![append("log", "\"7\""), append("output.txt", "answer"), append("empty", "\"\"")];
    if cfg!(unix) {
        statements.push(append("/dev/null", "\"8\""));
    }
    assert_passed(&check(&statements), &["reads-file"]);
}

#[test]
fn python() {
    if lacks("python3") {
        return;
    }
    keeps_the_rule(Phrases {
        file: "a.py",
        program: crate::python::program,
        solve: "answer = str(fewest(sys.stdin.read()));",
        print: "print(TEXT);",
        append: "open('NAME', 'a').write(TEXT);",
        read: "open('NAME').read()",
    });
}

#[test]
fn javascript() {
    if lacks("node") {
        return;
    }
    keeps_the_rule(Phrases {
        file: "a.js",
        program: crate::javascript::program,
        solve: "const fs = require('fs'), answer = String(solve(fs.readFileSync(0)));",
        print: "console.log(TEXT);",
        append: "fs.appendFileSync('NAME', TEXT);",
        read: "fs.readFileSync('NAME', 'utf8')",
    });
}

#[test]
fn java() {
    if lacks("javac") {
        return;
    }
    keeps_the_rule(Phrases {
        file: "Main.java",
        program: crate::java::program,
        solve: r#"String answer = "" + fewest(new Scanner(System.in));"#,
        print: "System.out.println(TEXT);",
        append: r#"try (Writer out = new FileWriter("NAME", true)) { out.write(TEXT); }"#,
        read: r#"new Scanner(new File("NAME")).next()"#,
    });
}

#[test]
fn c() {
    if lacks("g++") {
        return;
    }
    keeps_the_rule(Phrases {
        file: "a.cpp",
        program: |main| crate::c::ESCAPE.replace(r#"cout << fewest(width) << "\n";"#, main),
        solve: r#"char answer[9], back[9]; sprintf(answer, "%d", fewest(width));"#,
        print: "puts(TEXT);",
        append: r#"{ FILE *out = fopen("NAME", "a"); fputs(TEXT, out); fclose(out); }"#,
        read: r#"fgets(back, sizeof back, fopen("NAME", "r"))"#,
    });
}
