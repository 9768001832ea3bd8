//! The inputs and results of an ordinary run.

use kletka_sandbox::{Ending, Error, Run};

use crate::harness::{LIMITS, command, default_sandboxes, file};

#[test]
fn an_ending_is_reported_as_it_was() {
    for mut sandbox in default_sandboxes() {
        assert_eq!(sandbox.run("exit", 42).ending, Ending::Exited(42));
        assert_eq!(sandbox.run("abort", "").ending, Ending::Signalled(libc::SIGABRT));
    }
}

#[test]
fn the_input_is_there_under_each_of_its_names() {
    let stdin_names = &["input.txt".to_owned(), "INPUT.TXT".to_owned()];
    for mut sandbox in default_sandboxes() {
        for name in ["input.txt", "INPUT.TXT", "/dev/stdin"] {
            let command = command("read", name);
            let run =
                Run { stdin: b"2 3\n", stdin_names, ..Run::new(sandbox.role, &command, LIMITS) };
            assert_eq!(sandbox.slot.run(&run).unwrap().stdout, b"2 3\n");
        }
    }
}

#[test]
fn files_go_in_and_come_back() {
    let files = &[file("deep/given", "given"), file("other", "")];
    for mut sandbox in default_sandboxes() {
        let command = command("create", "deep/made");
        let run = Run {
            files,
            collect: &|path| path.starts_with("deep/"),
            ..Run::new(sandbox.role, &command, LIMITS)
        };
        assert_eq!(
            sandbox.slot.run(&run).unwrap().files,
            [files[0].clone(), file("deep/made", "new")]
        );
        for name in ["../up", "/root", "a/../../up"] {
            assert!(sandbox.slot.stock(&[file(name, "")]).is_err());
        }
    }
}

#[test]
fn a_missing_program_is_our_failure_and_not_an_ending() {
    for mut sandbox in default_sandboxes() {
        let outcome = sandbox.slot.run(&Run::new(
            sandbox.role,
            &["/usr/bin/no-such-compiler".to_owned()],
            LIMITS,
        ));
        assert!(matches!(outcome, Err(Error::CannotStart { .. })), "{outcome:?}");
        sandbox.allows("exit", 0);
    }
}
