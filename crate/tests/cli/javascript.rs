use crate::desk::*;

/// The benchmark's program, as the function `solve(text)`, with a global that must start unset.
pub fn program(main: &str) -> String {
    let body = include_str!("../solutions/escape.cjs")
        .replace("require(\"node:fs\").readFileSync(0, \"utf8\")", "String(text)")
        .replace("console.log(fewest());", "return fewest() + (Array.prototype.left ?? 0);");
    format!("function solve(text) {{\n{body}}}\n{main}\n")
}

#[test]
fn reads_and_ends_in_every_usual_way() {
    if lacks("node") {
        return;
    }
    for main in [
        "const file = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
         console.log(solve(require('fs').readFileSync(file))); Array.prototype.left = 1;",
        "const lines = [];
         require('readline').createInterface({ input: process.stdin, output: process.stdout })
           .on('line', (line) => lines.push(line))
           .on('close', () => { console.log(solve(lines.join(' '))); process.exit(); });",
        "let text = ''; setInterval(() => {}, 10); process.stdin.on('data', (more) => text += more);
         process.stdin.on('end', () => {
           try { process.stdout.end(`${solve(text)}`); process.exit(0); } finally { console.log(9); }
         });",
        "import fs, { readFileSync } from 'node:fs';
         fs.writeFileSync('/dev/stdout', `${solve(await readFileSync(process.stdin.fd))}`);",
    ] {
        assert_passed(&Desk::new().check("a.js", program(main), ""), &[]);
    }
}

#[test]
fn serves_any_file_and_spares_the_users() {
    if lacks("node") {
        return;
    }
    let desk = Desk::new();
    desk.write("output.txt", "mine");
    let main = "const fs = require('fs'), answer = solve(fs.readFileSync(__dirname + '/예제.txt'));
        fs.writeFileSync(process.env.DESK + '/output.txt', `${answer}`);";
    assert_passed(&desk.check("a.js", program(main), ""), &["reads-file"]);
    assert_eq!(desk.read("output.txt"), "mine");
}

#[test]
fn errors_name_the_users_file_and_line() {
    if lacks("node") {
        return;
    }
    let desk = Desk::new();
    let json = desk.check("a.js", "\nsetTimeout(() => null.x);", "");
    assert_eq!(json["verdict"], "crashed");
    assert_has(json["stderr"].as_str().unwrap(), "a.js:2");

    desk.write("a.js", "\nlet = = 1");
    let outcome = desk.run("check a.js", &[]);
    assert_eq!(outcome.status, Some(2));
    assert_has(&outcome.stderr, "a.js:2");
}
