use crate::desk::*;

pub fn program(main: &str) -> String {
    format!("{}{main}\n", include_str!("programs/escape.py"))
}

#[test]
fn reads_and_ends_in_every_usual_way() {
    if lacks("python3") {
        return;
    }
    for main in [
        "print(fewest(open(0).read())); exit()",
        "print(fewest(open('/dev/stdin').read())); sys.stdout.close()",
        "os.write(1, b'%d' % fewest(os.read(0, os.fstat(0).st_size).decode())); os._exit(0)",
        "import threading; threading.Thread(target=lambda: print(fewest(sys.stdin.read()))).start()",
        "import atexit; atexit.register(print, fewest(sys.stdin.buffer.read().decode()))",
        "import io; out = io.TextIOWrapper(sys.stdout.buffer); print(fewest(sys.stdin.read()), file=out)",
        "class Out:
    text = ''
    def write(self, text): self.text += text
    def flush(self): os.write(1, self.text.encode()); self.text = ''
sys.stdout = Out(); print(fewest(sys.stdin.read()))",
    ] {
        assert_passed(&Desk::new().check("a.py", program(main), ""), &[]);
    }
}

#[test]
fn each_run_starts_fresh() {
    if lacks("python3") {
        return;
    }
    let main = "import builtins
assert 'left' not in dir() and not hasattr(builtins, 'left') and not hasattr(sys, 'left')
assert sys.getrecursionlimit() == 1000
print(fewest(sys.stdin.read()))
left = builtins.left = sys.left = builtins.print = sys.stdin = None
sys.setrecursionlimit(5000)";
    assert_passed(&Desk::new().check("a.py", program(main), ""), &[]);
}

#[test]
fn serves_any_file_and_spares_the_users() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("output.txt", "mine");
    for main in [
        "sys.stdin = open('../input.txt'); print(fewest(sys.stdin.read()))",
        "import pathlib; print(fewest((pathlib.Path(__file__).parent / 'C:/입력').read_text()))",
        "sys.stdout = open(os.environ['DESK'] + '/output.txt', 'w'); print(fewest(open(0).read()))",
    ] {
        assert_passed(&desk.check("a.py", program(main), ""), &["reads-file"]);
    }
    assert_eq!(desk.read("output.txt"), "mine");
}

#[test]
fn errors_name_the_users_file_and_line() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let json = desk.check("a.py", "x = []\nx[0]", "");
    assert_eq!(json["verdict"], "crashed");
    assert_has(json["stderr"].as_str().unwrap(), "File \"a.py\", line 2");

    let in_thread = "import threading\nthreading.Thread(target=lambda: [][0]).start()";
    let json = desk.check("a.py", in_thread, "");
    assert_eq!(json["warnings"], serde_json::json!(["no-answer"]));

    desk.write("a.py", "\nif x");
    let outcome = desk.run("check a.py", &[]);
    assert_eq!(outcome.status, Some(2));
    assert_has(&outcome.stderr, "File \"a.py\", line 2");
}
