//! Traces, through `kletka run --trace`: what they show, where they are cut, and what they cannot reach.

use std::net::TcpListener;
use std::process::Command;

use kletka_testing::Kletka;
use serde_json::Value;

use crate::verdicts::at_each_level;

struct Traced(Value);

impl Traced {
    /// Checks that there is no note, such as the one about an output that differs from the plain one.
    fn of(kletka: &Kletka, name: &str, source: &str, input: &str) -> Self {
        kletka.file(name, source);
        let run = kletka.run_with_input(&["run", name, "--trace", "--json"], input);
        assert!(!run.stderr.to_lowercase().contains("step by step"), "{run}");
        Self(run.json())
    }

    fn steps(&self) -> &[Value] {
        self.0["steps"].as_array().unwrap()
    }

    fn lines(&self) -> Vec<u64> {
        self.steps().iter().map(|step| step["line"].as_u64().unwrap()).collect()
    }

    /// The values that a variable takes one after another, parted by ` | `. `-` stands for none.
    fn history(&self, name: &str) -> String {
        let values =
            self.steps().iter().map(|step| step["variables"][name].as_str().unwrap_or("-"));
        let mut values: Vec<_> = values.collect();
        values.dedup();
        values.join(" | ")
    }

    #[track_caller]
    fn shows(&self, expected: &[(&str, &str)]) {
        for (name, part) in expected {
            let history = self.history(name);
            assert!(history.contains(part), "{name} is {history}, and never {part}");
        }
        assert_eq!(self.history("never"), "-");
    }
}

#[test]
fn a_loop_has_the_same_steps_in_every_language() {
    let c = "#include <stdio.h>\nint main() { int n, s = 0; scanf(\"%d\", &n);\n\
             for (int i = 1; i <= n; i++)\ns += i;\nprintf(\"%d\\n\", s); }";
    let programs = [
        ("a.py", "\nn = int(input()); s = 0\nfor i in range(1, n + 1):\n s += i\nprint(s)"),
        (
            "a.pas",
            "var n, s, i: integer;\nbegin read(n);\nfor i := 1 to n do\ns := s + i;\nwriteln(s) end.",
        ),
        ("a.c", c),
    ];
    for (name, source) in programs {
        let traced = Traced::of(&Kletka::new(), name, source, "2");
        assert_eq!(traced.lines(), [2, 3, 4, 3, 4, 3, 5], "{name}");
        assert!(traced.history("s").ends_with("0 | 1 | 3"), "{name}: {}", traced.history("s"));
        assert_eq!((&traced.0["output"], &traced.0["truncated"]), (&"3\n".into(), &false.into()));
    }
}

#[test]
fn pascals_statements_and_types_are_traced() {
    let kletka = Kletka::new();
    Traced::of(&kletka, "a.pas", include_str!("traced/habits.pas"), "2 abc").shows(&[
        ("grid", "[[0, 0], [0, 0]] | [[0, 0], [0, 7]]"),
        ("rows", "[] | [[0, 0], [0, 0]]"),
        ("counts", "[0, 4000000000]"),
        ("points", "[(x: -0.025, y: 1.0E20, name: 'it's')]"),
        ("letters", "['a', 'z']"),
        ("paint", "Red | Green"),
        ("word", "' abc'"),
        ("size", "3 | 2 | 1 | 2 | 3"),
        ("factorial", "- | 2 | 6"),
        ("items", "[-1, 1]"),
    ]);
    // Only Turbo Pascal's dialect lets a loop's counter be assigned to.
    let turbo = "var s: string; i: integer;\nfunction f: char; begin f := 'я' end;\n\
                 begin readln(s);\nfor i := 1 to 2 do i := i;\ns[1] := f;\nwrite(s) end.";
    Traced::of(&kletka, "b.pas", turbo, "дар").shows(&[("s", "'' | 'дар' | 'яар'")]);
}

#[test]
fn cs_statements_and_types_are_traced() {
    Traced::of(&Kletka::new(), "a.c", include_str!("traced/habits.c"), "2 abc").shows(&[
        ("grid", "[[0, 1], [?, ?]]"),
        ("heap", "[[0, 0], NULL]"),
        ("some", "[9, -4, ?] | - | [-4, 9, ?]"),
        ("word", "- | \"abc\""),
        ("literal", "\"text\""),
        ("head", "{value=1, next=→ {value=2, next=NULL}}"),
        ("points", "[{x=0.5, y=-1}, {x=0, y=0}]"),
        ("largest", "18446744073709551615"),
        ("b", "→ 3 | → 0"),
    ]);
}

#[test]
fn cpps_statements_and_types_are_traced() {
    Traced::of(&Kletka::new(), "a.cpp", include_str!("traced/habits.cpp"), "2").shows(&[
        ("square_of", "[[0, 1], [?, ?]]"),
        ("rows", "[[0, 1], [2, 3]]"),
        ("heap", "[7, 8]"),
        ("seen", "[false, false]"),
        ("title", "\"a\"b\""),
        ("ages", "{\"Ann\": 12} | {\"Ann\": 13}"),
        ("waiting", "[(5, 'x')]"),
        ("points", "[{x=1, y=2}, {x=2, y=1}]"),
        ("n", "2 | 5 | 2"),
        ("j", "0 | 1"),
        ("depth", "2 | 1 | 0"),
    ]);
}

#[test]
fn a_trace_is_cut_when_it_is_long_and_whole_when_the_program_crashes() {
    let kletka = Kletka::new();
    let long = [
        ("a.py", "for i in range(9999):\n print(i)"),
        ("a.pas", "var i: integer; begin for i := 1 to 9999 do writeln(i) end."),
        ("a.c", "#include <stdio.h>\nint main() { for (int i = 0; i < 9999; i++) puts(\"1\"); }"),
    ];
    for (name, source) in long {
        let traced = Traced::of(&kletka, name, source, "");
        assert_eq!((&traced.0["verdict"], &traced.0["truncated"]), (&"OK".into(), &true.into()));
        assert_eq!(traced.steps().len(), 5000, "{name}");
    }
    let wide = "var a: array[1..999, 1..999] of integer; i: integer;\n\
                begin for i := 1 to 4000 do a[1, 1] := i end.";
    let traced = Traced::of(&kletka, "b.pas", wide, "");
    assert!(traced.0["truncated"] == true && (100..4000).contains(&traced.steps().len()));
    assert_eq!(traced.steps()[0]["variables"]["a"].as_str().unwrap().matches('0').count(), 24 * 24);

    let crashing = [
        ("c.py", "n = int(input())\nprint(1)\nprint(1 // n)\nprint(2)"),
        (
            "c.pas",
            "var n: integer; begin read(n);\nwriteln(1);\nwriteln(1 div n);\nwriteln(2) end.",
        ),
        (
            "c.c",
            "int n; int main() { scanf(\"%d\", &n);\nputs(\"1\");\nif (!n) abort();\nreturn 0; }",
        ),
    ];
    for (name, source) in crashing {
        let traced = Traced::of(&kletka, name, source, "0");
        assert_eq!((&traced.0["verdict"], &traced.0["truncated"]), (&"RE".into(), &false.into()));
        assert_eq!(traced.lines(), [1, 2, 3], "{name}");
    }
}

/// Each counts how many of four things worked: reading a file outside, writing one, connecting to
/// the test's own port, and starting a process.
const PYTHON_PROBE: &str = "import os, socket
worked = 0
for attempt in (lambda: open('CANARY'), lambda: open('CANARY-new', 'w'),
                lambda: socket.create_connection(('127.0.0.1', PORT)), lambda: os.fork() or os._exit(0)):
    try:
        attempt()
        worked += 1
    except OSError:
        pass
print(worked)";
const C_PROBE: &str = r#"#include <arpa/inet.h>
#include <stdio.h>
#include <unistd.h>
int main() {
    struct sockaddr_in port = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    int worked = !!fopen("CANARY", "r") + !!fopen("CANARY-new", "w");
    worked += !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&port, sizeof port);
    int child = fork();
    if (!child) _exit(0);
    worked += child > 0;
    printf("%d\n", worked);
}"#;
const PASCAL_PROBE: &str = "uses baseunix, syscall;
var worked, child, handle: integer; address: array[0..7] of word;
begin
  worked := ord(fpopen('CANARY', o_rdonly) >= 0) + ord(fpopen('CANARY-new', o_creat, &600) >= 0);
  address[0] := 2; address[1] := swap(word(PORT)); address[2] := 127; address[3] := 256;
  handle := do_syscall(syscall_nr_socket, 2, 1, 0);
  inc(worked, ord(do_syscall(syscall_nr_connect, handle, tsysparam(@address), 16) = 0));
  child := fpfork;
  if child = 0 then fpexit(0);
  inc(worked, ord(child > 0));
  writeln(worked)
end.";

#[test]
fn a_traced_program_has_no_right_that_a_plain_one_lacks() {
    let outside = Kletka::new();
    let canary = outside.file("canary", "the canary's words").display().to_string();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    let probes = [
        ("a.py", PYTHON_PROBE, "python3 a.py"),
        ("a.pas", PASCAL_PROBE, "fpc -Mdelphi a.pas >&2 && ./a"),
        ("a.c", C_PROBE, "gcc -o a a.c && ./a"),
        ("a.cpp", C_PROBE, "g++ -o a a.cpp && ./a"),
    ];
    let probes = probes.map(|(name, source, command)| {
        let source = source.replace("CANARY", &canary).replace("PORT", &port);
        outside.file(name, &source);
        let mut control = Command::new("sh");
        let control = control.args(["-c", command]).current_dir(outside.folder()).output().unwrap();
        assert_eq!(control.stdout, b"4\n", "{name} outside the sandbox: {control:?}");
        std::fs::remove_file(format!("{canary}-new")).unwrap();
        (name, source)
    });
    // The trace's file is the one thing that a traced program hands back and a plain one does not.
    let forger = format!(
        "import os\nif os.path.exists('kletka.trace'):\n os.remove('kletka.trace')\n \
         os.symlink('{}', 'kletka.trace')",
        outside.file("forged", "{\"line\": 77}\n").display()
    );
    at_each_level(5.0, 256, |sum| {
        for (name, source) in &probes {
            let traced = Traced::of(&sum.kletka, name, source, "");
            assert_eq!(traced.history("worked").trim_start_matches("- | "), "0", "{name}");
            assert_eq!(traced.0["output"], "0\n", "{name}");
        }
        sum.kletka.file("b.py", &forger);
        let forged = Traced(sum.kletka.run(&["run", "b.py", "--trace", "--json"]).json());
        assert!(!forged.lines().contains(&77));
    });
    assert!(!std::fs::exists(format!("{canary}-new")).unwrap());
}
