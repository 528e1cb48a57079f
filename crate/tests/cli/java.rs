//! Java's static fields hold the search, so every pass here also shows that they start fresh.

use crate::desk::*;

const PRINT: &str = "System.out.println(fewest(new Scanner(System.in)));";

pub fn program(main: &str) -> String {
    include_str!("programs/Escape.java").replace("MAIN", main)
}

#[test]
fn takes_samsungs_template_as_korean_windows_saves_it() {
    if lacks("javac") {
        return;
    }
    let main = r##"System.setIn(new FileInputStream("res/input.txt")); // 제출 전에 지우기
        Scanner 입력 = new Scanner(System.in);
        for (int 번호 = 1, T = 입력.nextInt(); 번호 <= T; 번호++) {
            cells = ""; seen = new boolean[100][100]; queue.clear();
            System.out.println("#" + 번호 + " " + fewest(입력));
        }"##;
    let code = format!("package 백준.삼성;\n{}", program(main).replace("Main", "구슬_탈출"));
    let code = code.replace('\n', "\r\n");
    let json = Desk::new().check("내 풀이 (2).java", encoding_rs::EUC_KR.encode(&code).0, "");
    assert_passed(&json, &["reads-file"]);
    assert_eq!((&json["variant"], &json["examStyle"]), (&"13460".into(), &true.into()));
}

#[test]
fn ends_as_a_jvm_would() {
    if lacks("javac") {
        return;
    }
    for main in [
        format!("try {{ {PRINT} System.exit(0); }} finally {{ System.out.println(99); }}"),
        format!(
            "new Thread(null, () -> {{ {PRINT} System.out.close(); }}, \"\", 1 << 26).start();"
        ),
        "PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
         out.print(fewest(new Scanner(new FileInputStream(FileDescriptor.in)))); out.close();"
            .into(),
    ] {
        assert_passed(&Desk::new().check("Main.java", program(&main), ""), &[]);
    }
}

#[test]
fn serves_any_file_and_spares_the_users() {
    if lacks("javac") {
        return;
    }
    let desk = Desk::new();
    desk.write("output.txt", "mine");
    let output = desk.0.path().join("output.txt");
    let main = format!(
        r#"try (PrintWriter out = new PrintWriter({output:?})) {{
            out.println(fewest(new Scanner(new File("C:\\boj\\13460.txt"))));
        }}"#
    );
    assert_passed(&desk.check("Main.java", program(&main), ""), &["reads-file"]);
    assert_eq!(desk.read("output.txt"), "mine");

    let beside = PRINT.replace("System.in", r#"Main.class.getResourceAsStream("in.txt")"#);
    assert_passed(&desk.check("Main.java", program(&beside), ""), &["reads-file"]);
}

#[test]
fn errors_name_the_users_file_and_line() {
    if lacks("javac") {
        return;
    }
    let desk = Desk::new();
    let json = desk.check("A.java", program("seen[100][0] = true;"), "--variant 13460");
    assert_eq!(json["verdict"], "crashed");
    assert_has(json["stderr"].as_str().unwrap(), "at Main.main(A.java:35)\nexit status: 1");

    desk.write("A.java", program("System.exit(none);"));
    let outcome = desk.run("check A.java", &[]);
    assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
    assert_has(&outcome.stderr, "A.java:35: error");
    assert_has(&outcome.stderr, "System.exit(none);");
}

#[test]
fn an_endless_loop_is_stopped_with_its_prints() {
    if lacks("javac") {
        return;
    }
    let code = program("System.out.println(\"so far\"); while (true) {}");
    let json = Desk::new().check("A.java", code, "--variant 13460 --timeout 0.5");
    assert_eq!([&json["verdict"], &json["stdout"]], ["timeout", "so far"]);
}
