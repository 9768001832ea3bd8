//! Toolchains, added languages and the cache.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::fixture::{PASCAL_SUM, PYTHON_SUM, Sum};

const SHELL: &str = r#"
name = "Shell"
extensions = ["sh"]
programs = ["sh"]
version = ["-c", "echo 1.0"]
source = "solution.sh"
keep = ["solution.sh"]
run = ["{tool}", "{shelf}/{source}"]
self_test.source = "read a b; echo $((a + b))"
"#;

fn with_language(id: &str, definition: &str) -> Sum {
    let sum = Sum::new();
    sum.kletka.file(&format!("kletka-data/languages/{id}.toml"), definition);
    sum
}

#[test]
fn an_administrator_adds_a_language_with_one_file() {
    with_language("shell", SHELL).judge("a.sh", "echo 5").is("AC").says("shell");
}

#[test]
fn a_language_that_fails_its_self_test_is_not_offered() {
    let refusal = |definition: String| {
        let sum = with_language("shell", &definition);
        sum.kletka.file("a.sh", "echo 5");
        let run = sum.kletka.run(&["judge", "./sum", "a.sh"]);
        assert!(matches!(run.status, Some(2 | 3)), "{}", run.stdout);
        run
    };
    refusal(SHELL.replace("a + b", "a - b")).complains("could not run a test program");
    refusal(SHELL.replace(
        r#"["sh"]
version"#,
        r#"["no-such-shell"]
version"#,
    ))
    .complains("no-such-shell was not found");
}

#[test]
fn a_broken_toolchain_gives_way_to_the_next_on_the_path() {
    let sum = Sum::new();
    let shim = sum.kletka.file("shims/python3", "#!/bin/sh\nexit 1\n");
    fs::set_permissions(&shim, fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", shim.parent().unwrap().display(), std::env::var("PATH").unwrap());
    sum.with_env("PATH", &path).judge("a.py", PYTHON_SUM).is("AC");
}

#[test]
fn a_wrapper_is_called_by_the_name_of_its_link() {
    let sum = Sum::new();
    // As on ALT Linux, where one program stands for all of GCC's and goes by its own name.
    let script = "#!/bin/sh\nexec \"/usr/bin/${0##*/}\" -DWRAPPED=5 \"$@\"\n";
    let wrapper = sum.kletka.file("alt/bin/gcc_wrapper", script);
    fs::set_permissions(&wrapper, fs::Permissions::from_mode(0o755)).unwrap();
    let bin = wrapper.parent().unwrap();
    symlink("gcc_wrapper", bin.join("gcc")).unwrap();
    symlink("gcc", bin.join("g++")).unwrap();
    let sum = sum.with_env("PATH", bin.to_str().unwrap());
    sum.judge("a.cpp", "#include <cstdio>\nint main() { std::printf(\"%d\", WRAPPED); }").is("AC");
}

#[test]
fn a_damaged_or_unusable_cache_changes_no_verdict() {
    let sum = Sum::new();
    let cache = sum.kletka.folder().join("cache");
    let sum = sum.with_env("KLETKA_CACHE", cache.to_str().unwrap());
    sum.judge("a.pas", PASCAL_SUM).is("AC");
    let entries: Vec<_> = fs::read_dir(cache.join("private/toolchains")).unwrap().collect();
    assert_eq!(entries.len(), 1, "only the language in use is self-tested");
    for entry in entries {
        fs::write(entry.unwrap().path(), "damaged").unwrap();
    }
    sum.judge("a.pas", PASCAL_SUM).is("AC");
    let below_a_file = sum.kletka.file("file", "").join("cache");
    sum.with_env("KLETKA_CACHE", below_a_file.to_str().unwrap())
        .judge("a.pas", PASCAL_SUM)
        .is("AC");
}

#[test]
fn a_program_sees_nothing_private_in_the_cache() {
    let private = kletka_testing::cache().join("private");
    let source = format!(
        "#include <cstdio>\n#include <dirent.h>
         int main() {{ printf(\"%d\", opendir(\".\") && !opendir(\"{}/toolchains\") ? 5 : 0); }}",
        private.display()
    );
    Sum::new().judge("a.cpp", source).is("AC");
    assert!(private.join("toolchains").is_dir());
}

#[test]
fn a_misspelt_isolation_level_is_named() {
    let sum = Sum::new().with_env("KLETKA_ISOLATION", "none");
    sum.kletka.file("a.pas", PASCAL_SUM);
    sum.kletka.run(&["judge", "./sum", "a.pas"]).exits(2).complains("landlock");
}

#[test]
fn pascal_abc_takes_over_what_is_plainly_written_in_it() {
    // Its compiler has no package, so Free Pascal stands in for it here.
    let stand_in =
        "like = 'pascal'\nname = 'Stand-in'\nrewrite = [{pattern = 'Print', with = 'writeln'}]
                    takes_over = {from = 'pascal', when = 'Print'}";
    let sum = with_language("pascalabc", stand_in);
    sum.judge("a.pas", "begin Print(5) end.").is("AC").says("Stand-in");
    sum.judge("a.pas", PASCAL_SUM).is("AC").never_says("Stand-in");

    let sum =
        with_language("pascalabc", "like = 'pascalabc'\ncompiler = '/nowhere/pabcnetcclear.exe'");
    sum.judge("a.pas", "begin Print(5) end.").is("CE");
    let refusal = sum.kletka.run(&["judge", "./sum", "a.pas", "--language", "pascalabc"]);
    refusal.complains("/nowhere/pabcnetcclear.exe").complains("pascalabc.net");
}
