//! In Chromium: a teacher writes a lesson, and a pupil changes and runs its program.

use crate::browser::Browser;
use crate::school::{create_class, enrol};
use crate::site::{Site, wait_for_languages};

const LESSON: &str = "Double it.

```python
print(int(input()) * 2)
```

```pascal
var n: longint;
begin read(n); writeln(n * 2) end.
```

```input
21
```

```output
42
```
";

#[tokio::test]
async fn a_teacher_writes_a_lesson_and_a_pupil_runs_it() {
    let site = Site::open();
    let pupil = site.pupil("petya");
    let class = create_class(&site.admin, "8А");
    enrol(&site.admin, &class, &pupil);
    let browser = Browser::open(&site.server.url, "ru").await;
    browser.enter_as(&site.admin).await;
    browser.go("/own-courses").await;
    browser.types("#title", "Кружок\u{e007}").await;
    browser.sees("#add-unit", "").await;
    browser.types("#title", "Удвоение\u{e007}").await;
    browser.types("#lesson_ru", LESSON).await;
    browser.choose("#added", "cities — Города").await;
    browser.click("#add-problem").await;
    browser.sees("#problems", "cities").await;
    browser.click("#save-unit").await;
    browser.sees("[role=status]", "").await;
    browser.go("/courses/1").await;
    browser.click("#course-classes button").await;
    browser.sees("[data-solved=petya]", "0").await;

    wait_for_languages(&pupil, &["python", "pascal"]);
    browser.enter_as(&pupil).await;
    browser.go("/").await;
    browser.click("#next-problem").await;
    browser.sees("#source-1", "print(").await;
    browser.click("#code-languages a:last-child").await;
    browser.sees("#source-1", "writeln").await;
    browser.types("#input-1", "0").await;
    browser.click("#piece-1 [data-run]").await;
    browser.sees("#piece-1 [data-result]", "420").await;
    let has_editor = browser.find("#lesson").await.attr("data-editor").await.unwrap().is_some();
    let editor = if has_editor { ".cm-content" } else { "#source-1" };
    browser.types(editor, "\u{e009}a").await;
    browser.types(editor, "\u{e003}").await;
    browser.types(editor, "begin writeln(7 * 111) end.").await;
    browser.types(editor, "\u{e009}\u{e007}").await;
    browser.sees("#piece-1 [data-result]", "777").await;
    browser.click("#piece-1 [type=reset]").await;
    browser.sees(editor, "writeln(n * 2)").await;
    browser.go("/course/walk").await;
    browser.sees("#source-1", "longint").await;

    let mut flaws = browser.flaws("/courses/1/units/udvoenie").await;
    browser.enter_as(&site.admin).await;
    let progress = format!("{class}/courses/1");
    for path in
        ["/own-courses", "/own-courses/1", "/own-courses/1/units/udvoenie", "/courses/1", &progress]
    {
        flaws.extend(browser.flaws(path).await);
    }
    flaws.extend(browser.complaints().await);
    assert_eq!(flaws, [""; 0]);
}
