//! Python 3.13 and GCC 14, which `scripts/test` installs beside the system's own.

use crate::fixture::Sum;
use crate::windows::{VISUAL_C, VISUAL_CPP, sum_and_format};

fn with_newer_toolchains(sum: Sum) -> Sum {
    let user = rustix::process::getuid().as_raw();
    let bin = std::env::temp_dir().join(format!("kletka-test-toolchains-{user}/bin"));
    assert!(bin.is_dir(), "there is no {}: run scripts/test", bin.display());
    sum.with_env("PATH", &format!("{}:/usr/bin:/bin", bin.display()))
}

#[test]
fn python_recurses_deeply_through_its_c_code() {
    let source = "import sys, threading
from functools import lru_cache
assert sys.version_info[:2] == (3, 13)
sys.setrecursionlimit(10**6)

@lru_cache(None)
def cached(n):
    return cached(n - 1) + 1 if n else 0

def summed(n):
    return 1 + sum(summed(k) for k in [n - 1]) if n else 0

def main():
    print(sum(map(int, input().split())) + cached(50000) - summed(50000))

assert cached(50000) == summed(50000)
cached.cache_clear()
chain = None
for _ in range(10**6):
    chain = [chain]
del chain
threading.stack_size(2**27)
threading.Thread(target=main).start()";
    let sum = Sum::with_limits(10.0, 512).test("secret/2", 1, 1).test("secret/3", 2, 2);
    with_newer_toolchains(sum).judge("a.py", source).is("AC");
}

#[test]
fn gcc_takes_old_c() {
    let source = "#include <stdio.h>\nchar s[9];
                  main() { gets(s); printf(\"%d\", abs(s[0] + s[2] - 96) + __GNUC__ - 14); }";
    with_newer_toolchains(Sum::new()).judge("a.c", source).is("AC");
}

#[test]
fn gcc_takes_programs_from_visual_studio() {
    let sum = with_newer_toolchains(sum_and_format());
    let check = "\n#if __GNUC__ != 14\n#error another compiler\n#endif\n";
    sum.judge("a.c", format!("{VISUAL_C}{check}")).is("AC");
    sum.judge("a.cpp", format!("{VISUAL_CPP}{check}")).is("AC");
}
