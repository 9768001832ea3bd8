//! The pages and the storing of programs, on PostgreSQL. Each build has a server of its own.

use kletka_testing::{Database, Kletka, Postgres};

use crate::{Builds, pages, sending};

pub fn compare(builds: Builds) {
    let [_, earlier] = builds();
    let school = pages::store_school(earlier);
    let backup = school.kletka.folder().join("school.kletka");
    let backup = backup.to_str().unwrap();
    school.kletka.run(&["backup", backup]).succeeds();

    let (servers, both) = on_postgres(builds);
    for (kletka, server) in both.iter().zip(&servers) {
        kletka.run(&["restore", backup]).succeeds();
        // PostgreSQL would do this by itself, at some moment of the measurement.
        Database::at(&server.url()).run("VACUUM ANALYZE");
    }
    pages::open_pages(both.each_ref());
    drop(servers);

    let (_servers, both) = on_postgres(builds);
    sending::compare(&both);
}

fn on_postgres(builds: Builds) -> ([Postgres; 2], [Kletka; 2]) {
    let servers = [(); 2].map(|()| Postgres::start(true));
    let mut urls = servers.iter().map(Postgres::url);
    let both = builds().map(|kletka| kletka.with_env("KLETKA_DATABASE", &urls.next().unwrap()));
    (servers, both)
}
