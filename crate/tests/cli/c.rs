use crate::desk::*;

pub const ESCAPE: &str = include_str!("../solutions/escape.cpp");

/// As old tutorials write it: no prototypes, and an `int` left out.
const SNAIL: &str = r#"#include <stdio.h>
int table[999][999], n, wanted, row, column;
main() {
    FILE *in = fopen("C:\\Users\\kim\\input.txt", "r");
    fscanf(in, "%d %d", &n, &wanted);
    for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
        int y = r - n / 2, x = c - n / 2, k = abs(y) > abs(x) ? abs(y) : abs(x);
        int back = x == -k ? y + k : y == k ? 3 * k + x : x == k ? 5 * k - y : 7 * k - x;
        int value = (2 * k + 1) * (2 * k + 1) - back;
        if (value == wanted) row = r + 1, column = c + 1;
        printf("%d%c", value, c + 1 < n ? ' ' : '\n');
    }
    printf("%d %d\n", row, column);
}"#;

#[test]
fn builds_old_c_and_serves_its_file() {
    if lacks("gcc") {
        return;
    }
    let json = Desk::new().check("a.c", SNAIL, "");
    assert_passed(&json, &["reads-file"]);
    assert_eq!(json["variant"], "1913");
}

#[test]
fn serves_any_file_and_spares_the_users() {
    if lacks("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("output.txt", "mine");
    let mut start = format!("freopen({:?}, \"w\", stdout);", desk.0.path().join("output.txt"));
    // Apple's file streams are compiled into its library, out of our reach.
    if !cfg!(target_os = "macos") {
        start += "ifstream cin(\"../13460.txt\");";
    }
    let code = ESCAPE.replace("int main() {", &format!("int main() {{ {start}"));
    assert_passed(&desk.check("a.cpp", code, ""), &["reads-file"]);
    assert_eq!(desk.read("output.txt"), "mine");
}

#[test]
fn errors_name_the_users_file_and_line() {
    if lacks("gcc") {
        return;
    }
    let desk = Desk::new();
    desk.write("풀이.c", "int main() {\n  return x;\n}");
    let outcome = desk.run("check 풀이.c", &[]);
    assert_eq!(outcome.status, Some(2));
    assert_has(&outcome.stderr, "풀이.c:2:");
}
