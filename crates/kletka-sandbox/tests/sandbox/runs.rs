//! What an ordinary run takes and gives back.

use kletka_sandbox::{Ending, Error, Run};

use crate::harness::{LIMITS, command, file, plain_cells};

#[test]
fn an_ending_is_reported_as_it_was() {
    for mut cell in plain_cells() {
        assert_eq!(cell.run("exit", 42).ending, Ending::Exited(42));
        assert_eq!(cell.run("abort", "").ending, Ending::Signalled(libc::SIGABRT));
    }
}

#[test]
fn the_input_is_there_under_each_of_its_names() {
    let stdin_names = &["input.txt".to_owned(), "INPUT.TXT".to_owned()];
    for mut cell in plain_cells() {
        for name in ["input.txt", "INPUT.TXT", "/dev/stdin"] {
            let command = command("read", name);
            let run = Run { stdin: b"2 3\n", stdin_names, ..Run::new(cell.role, &command, LIMITS) };
            assert_eq!(cell.slot.run(&run).unwrap().stdout, b"2 3\n");
        }
    }
}

#[test]
fn files_go_in_and_come_back() {
    let files = &[file("deep/given", "given"), file("other", "")];
    for mut cell in plain_cells() {
        let command = command("create", "deep/made");
        let run = Run {
            files,
            collect: &|path| path.starts_with("deep/"),
            ..Run::new(cell.role, &command, LIMITS)
        };
        assert_eq!(
            cell.slot.run(&run).unwrap().files,
            [files[0].clone(), file("deep/made", "new")]
        );
        for name in ["../up", "/root", "a/../../up"] {
            assert!(cell.slot.stock(&[file(name, "")]).is_err());
        }
    }
}

#[test]
fn a_missing_program_is_our_failure_and_not_an_ending() {
    for mut cell in plain_cells() {
        let outcome =
            cell.slot.run(&Run::new(cell.role, &["/usr/bin/no-such-compiler".to_owned()], LIMITS));
        assert!(matches!(outcome, Err(Error::CannotStart { .. })), "{outcome:?}");
        cell.allows("exit", 0);
    }
}
