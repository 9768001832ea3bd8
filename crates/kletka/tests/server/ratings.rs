//! What moves a rating, and what must not. The model itself is tested beside its code.

use kletka_archive::{ProblemQuery, Standing, Viewer};
use kletka_problem::Kind;

use crate::support::{Database, OPERATOR, Puppet, Store};

on_both! {
    three_rejudges_count_as_one,
    only_honest_attempts_of_pupils_count,
    one_failure_leaves_a_first_problem_below_the_olympiad,
    a_problem_gains_a_rating_and_then_settles,
    suitable_problems_are_nearest_a_65_per_cent_chance,
}

fn rating(site: &Store, slug: &str) -> Option<u32> {
    site.wait_for_empty_queue();
    site.ok(site.refit_ratings());
    site.entry(&Viewer::Guest, slug).rating
}

fn three_rejudges_count_as_one(database: &Database) {
    let site = Store::open(database);
    let [anna, boris] = site.pupils(["anna", "boris"]);
    let judge = site.hire(Puppet::default());
    let ids = [site.send(&anna, "mirror", "AC"), site.send(&boris, "mirror", "WA")];
    let state = || (rating(&site, "mirror"), site.entry(&anna, "mirror").accepted);
    let once = state();
    assert!(once.0 != Some(800) && once.1 == 1, "{once:?}");
    for _ in 0..3 {
        ids.into_iter().for_each(|id| site.ok(site.rejudge(OPERATOR, id)));
        assert_eq!(state(), once);
    }
    assert_eq!(judge.begun(12).len(), 12);
    database.assert_counters_are_right();

    database.run("DELETE FROM standings; UPDATE problems SET accepted = 7, rating = 1");
    database.kletka.run(&["database", "recount"]).succeeds();
    assert_eq!(state(), once);
    database.assert_counters_are_right();
}

fn only_honest_attempts_of_pupils_count(database: &Database) {
    let site = Store::open(database);
    let [anna, boris, clara] = site.pupils(["anna", "boris", "clara"]);
    site.hire(Puppet::default());
    site.send(&site.people(&["olga"], "teacher")[0], "mirror", "WA");
    site.send(&anna, "mirror", "CE");
    site.send(&anna, "mirror", "JE");
    site.ok(site.open_editorial(&boris, "mirror"));
    site.send(&boris, "mirror", "AC");
    assert_eq!(rating(&site, "mirror"), Some(800));

    site.send(&clara, "mirror", "WA");
    let harder = rating(&site, "mirror");
    assert!(harder > Some(800));
    site.send(&clara, "mirror", "TLE");
    assert_eq!(rating(&site, "mirror"), harder);
    site.send(&clara, "mirror", "AC");
    assert!(rating(&site, "mirror") < Some(800));
}

fn one_failure_leaves_a_first_problem_below_the_olympiad(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    site.hire(Puppet::default());
    let first = kletka_course::all().next().unwrap().slug;
    for slug in [first, "matrixsum"] {
        site.send(&anna, slug, "WA");
    }
    let lifted = rating(&site, first).max(rating(&site, "matrixsum"));
    for slug in ["cities", "island", "annihilation", "flags"] {
        assert!(lifted < rating(&site, slug), "{slug}");
    }
}

fn a_problem_gains_a_rating_and_then_settles(database: &Database) {
    let site = Store::open(database);
    database.run("UPDATE problems SET given_rating = NULL WHERE slug = 'cities'");
    let crowd = site.crowd(20);
    site.hire(Puppet::default());
    let after = |pupils: &[Viewer]| {
        for pupil in pupils {
            site.send(pupil, "cities", "AC");
        }
        (rating(&site, "cities").is_some(), site.entry(&Viewer::Guest, "cities").provisional)
    };
    assert_eq!(after(&crowd[..4]), (false, false));
    assert_eq!(after(&crowd[4..5]), (true, true));
    assert_eq!(after(&crowd[5..]), (true, false));
}

fn suitable_problems_are_nearest_a_65_per_cent_chance(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    site.hire(Puppet::default());
    for (slug, source) in [("mirror", "AC"), ("rotate", "AC"), ("life", "WA")] {
        site.send(&anna, slug, source);
    }
    rating(&site, "life");
    let profile = site.ok(site.profile(&anna));
    assert_eq!((profile.solved, profile.tried, profile.answer_level), (2, 1, None));

    let level = f64::from(profile.code_level.unwrap());
    let best = level - 400.0 * (0.65_f64 / 0.35).log10();
    let all =
        site.ok(site.problems(&anna, &ProblemQuery { limit: 100, ..Default::default() })).items;
    assert!(all.is_sorted_by_key(|it| it.standing == Standing::Solved));
    let open = all.iter().filter(|it| it.kind == Kind::Code && it.standing != Standing::Solved);
    let misses: Vec<_> =
        open.filter_map(|it| Some((f64::from(it.rating?) - best.round()).abs())).collect();
    assert!(misses.len() > 10 && misses.is_sorted(), "{misses:?}");
    assert_eq!(site.ok(site.next_problem(&anna, "rotate")).unwrap().slug, all[0].slug);
}
