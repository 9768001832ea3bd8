//! Finding a problem.

use kletka_archive::{Band, ProblemEntry, ProblemQuery, Sort, Standing, Start, Viewer};
use kletka_problem::Kind;

use crate::support::{Database, OPERATOR, Puppet, Store, program, sum};

on_both! {
    search_ignores_case_and_the_dots_of_yo,
    each_sort_lists_every_problem_once,
    a_hidden_problem_is_not_there_for_pupils,
    the_catalogue_follows_what_pupils_do,
    a_teachers_problem_keeps_a_name_that_a_release_brings,
}

fn list(site: &Store, viewer: &Viewer, query: ProblemQuery) -> Vec<ProblemEntry> {
    let page = |number| ProblemQuery { limit: 100, start: Start::Page(number), ..query.clone() };
    let first = site.ok(site.problems(viewer, &page(1)));
    let rest =
        (2..=first.pages).flat_map(|number| site.ok(site.problems(viewer, &page(number))).items);
    first.items.into_iter().chain(rest).collect()
}

fn slugs(entries: &[ProblemEntry]) -> Vec<String> {
    entries.iter().map(|entry| entry.slug.clone()).collect()
}

fn search(site: &Store, viewer: &Viewer, words: &str) -> Vec<String> {
    slugs(&list(site, viewer, ProblemQuery { search: words.into(), ..Default::default() }))
}

fn search_ignores_case_and_the_dots_of_yo(database: &Database) {
    let site = Store::open(database);
    let find = |words| search(&site, &Viewer::Guest, words);
    for words in ["ГОРОДА", "«города»", "№ 111489", "Cities"] {
        assert_eq!(find(words)[0], "cities", "{words}");
    }
    for words in ["матрица", "матрицами", "двумерный массив", "структуры данных"]
    {
        assert!(find(words).contains(&"matrixsum".to_owned()), "{words}");
    }
    assert!(!find("чёрн").is_empty());
    assert_eq!(find("ЧЕРН"), find("чёрн"));
    for words in ["%%%", "г_р_д", "'; --", "zzz\0", "!\\"] {
        assert_eq!(find(words), [""; 0], "{words}");
    }
}

fn each_sort_lists_every_problem_once(database: &Database) {
    let site = Store::open(database);
    let course: Vec<_> = kletka_course::all().map(|problem| problem.slug).collect();
    let sorted = |sort| list(&site, &Viewer::Guest, ProblemQuery { sort, ..Default::default() });
    assert_eq!(slugs(&sorted(Sort::Suitable)), course);
    for sort in Sort::ALL {
        let (mut seen, mut start) = (Vec::new(), Some(Start::Page(1)));
        while let Some(from) = start {
            let query = ProblemQuery { sort, limit: 23, start: from, ..Default::default() };
            let page = site.ok(site.problems(&Viewer::Guest, &query));
            assert_eq!(page.total, course.len());
            seen.extend(slugs(&page.items));
            start = page.next_cursor.map(Start::Cursor);
        }
        assert_eq!(seen, slugs(&sorted(sort)), "{sort:?}");
    }
    for (sort, sign) in [(Sort::Easy, 1), (Sort::Hard, -1)] {
        let place = |it: &ProblemEntry| {
            (it.kind == Kind::Answer, it.rating.is_none(), it.rating.map(|it| sign * i64::from(it)))
        };
        assert!(sorted(sort).is_sorted_by_key(place), "{sort:?}");
    }
    let in_band = |band| ProblemQuery { band: Some(band), ..Default::default() };
    let bands = Band::ALL.map(|band| list(&site, &Viewer::Guest, in_band(band)));
    assert_eq!(bands.concat().len(), course.len());
    assert!(slugs(&bands[1]).contains(&"perimeter".to_owned()), "800 is in 800-1199");
    let count = |tag: &str| {
        let query = ProblemQuery { tag: Some(tag.to_owned()), limit: 1, ..Default::default() };
        site.ok(site.problems(&Viewer::Guest, &query)).total
    };
    for topic in site.ok(site.topics()) {
        assert_eq!(count(topic.name), topic.count);
        topic.tags.iter().for_each(|it| assert_eq!(count(&it.tag), it.count));
    }
}

fn a_hidden_problem_is_not_there_for_pupils(database: &Database) {
    let (site, other_server) = (Store::open(database), Store::open(database));
    let [anna] = site.pupils(["anna"]);
    assert_eq!(search(&site, &anna, "111489"), ["cities"]);
    assert_eq!(site.refuses(site.set_hidden(&anna, "cities", true)), "archive-staff-only");
    other_server.ok(other_server.set_hidden(OPERATOR, "cities", true));
    site.ok(site.sync_course());

    for name in ["cities", "111489"] {
        assert_eq!(search(&site, &anna, name), [""; 0]);
        assert_eq!(site.refuses(site.problem(&anna, name)), "archive-no-problem");
        assert_eq!(site.refuses(site.submit(&anna, program(name, "AC"))), "archive-no-problem");
    }
    assert_eq!(database.count("jobs") + database.count("submissions"), 0);
    assert_eq!(search(&site, OPERATOR, "111489"), ["cities"]);
}

fn the_catalogue_follows_what_pupils_do(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let course: Vec<_> = kletka_course::all().map(|problem| problem.slug).collect();
    site.hire(Puppet::default());
    for (pupil, source) in [(&anna, "WA"), (&anna, "AC"), (&boris, "CE"), (&boris, "JE")] {
        site.send(pupil, "mirror", source);
    }
    site.wait_for_empty_queue();

    let top = &list(&site, &anna, ProblemQuery { sort: Sort::Popular, ..Default::default() })[0];
    assert_eq!((&*top.slug, top.accepted, top.rejected), ("mirror", 1, 2));
    assert_eq!(top.standing, Standing::Solved);
    assert_eq!(site.entry(&boris, "mirror").standing, Standing::Tried { best_score: 0.0 });
    let unsolved =
        |pupil| list(&site, pupil, ProblemQuery { unsolved: true, ..Default::default() });
    assert_eq!([unsolved(&anna).len() + 1, unsolved(&boris).len()], [course.len(); 2]);
    let courses = site.ok(site.built_in_progress(&anna));
    assert_eq!(
        courses.iter().flat_map(|course| &course.units).map(|unit| unit.solved).sum::<usize>(),
        1
    );
    let after_mirror = course.iter().skip_while(|&&slug| slug != "mirror").nth(1).unwrap();
    assert_eq!(site.ok(site.next_problem(&anna, "mirror")).unwrap().slug, *after_mirror);
}

fn a_teachers_problem_keeps_a_name_that_a_release_brings(database: &Database) {
    // Pretend that the site was made by a release without `mirror`, whose names a teacher took.
    sum::import(&database.kletka);
    database.run(&format!(
        "DELETE FROM problems WHERE slug = 'mirror';
         UPDATE problems SET slug = 'mirror', card = replace(card, '\"number\":null', '\"number\":48128')
             WHERE slug = '{0}';
         UPDATE authored_problems SET slug = 'mirror' WHERE slug = '{0}'",
        sum::SLUG,
    ));
    for _ in 0..2 {
        database.run("UPDATE site SET built_in_fingerprint = 'earlier'");
        let site = Store::open(database);
        let names = ["mirror", "48128", "mirror-kletka", "948128"].map(|name| {
            let problem = site.ok(site.problem(OPERATOR, name)).problem;
            (problem.slug.clone(), problem.is_built_in())
        });
        let (own, ours) = (("mirror".to_owned(), false), ("mirror-kletka".to_owned(), true));
        assert_eq!(names, [own.clone(), own, ours.clone(), ours]);
        let walk = ProblemQuery { unit: Some("walk".into()), ..Default::default() };
        assert_eq!(list(&site, &Viewer::Guest, walk)[2].slug, "mirror-kletka");
        let taken = site.create_problem(OPERATOR, "Mine", "mirror-kletka", Kind::Code);
        assert_eq!(site.refuses(taken), "authoring-slug-built-in");
    }
    database.kletka.run(&["show", "mirror-kletka"]).succeeds().prints("948128");
}
