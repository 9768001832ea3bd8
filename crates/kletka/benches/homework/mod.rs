//! Programs for the report on copying. They are made of statements from a small stock, so that most
//! of their parts are shared with many others. One in ten is a renamed copy of an earlier one.

use kletka_kit::Choices;

pub fn programs(count: usize) -> Vec<String> {
    let (mut choices, mut sources) = (Choices::seeded(1), Vec::<String>::new());
    for index in 0..count {
        let source = match index % 10 {
            9 => choices.pick(&sources).replace("total", "answer"),
            _ => program(&mut choices),
        };
        sources.push(source);
    }
    sources
}

fn program(choices: &mut Choices) -> String {
    let values = ["n", "m", "i", "total", "1", "a[i]", "a[i - 1]", "len(a)", "max(a)"];
    let mut source = String::from("n, m = map(int, input().split())\nfor i in range(n):\n");
    for _ in 0..15 {
        let (test, change) = (choices.pick(&["<", "==", "!="]), choices.pick(&["+=", "-=", "="]));
        let [left, right, value] = [(); 3].map(|()| choices.pick(&values));
        source += &format!("    if {left} {test} {right}:\n        total {change} {value}\n");
    }
    source + "print(total)\n"
}
