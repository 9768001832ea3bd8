//! Storing programs that arrive together, on a site where nothing judges them.

use std::thread;

use kletka_testing::Kletka;
use serde_json::json;
use ureq::Agent;

use crate::classroom::enrol;
use crate::table;

const SENDERS: usize = 8;
const PUPILS: usize = 40;
const PROGRAMS_EACH: usize = 3;
/// With the first turn, each pupil stays within the limit of 50 unfinished submissions.
const ROUNDS: usize = 15;

pub fn compare(both: &[Kletka; 2]) {
    let sites = both.each_ref().map(|kletka| {
        let bearers: Vec<_> = (0..PUPILS).map(|_| enrol(kletka)).collect();
        (kletka.serve(&["--workers", "0"]), bearers)
    });
    let config = Agent::config_builder().proxy(None).max_idle_connections_per_host(SENDERS);
    let agent: Agent = config.max_idle_connections(2 * SENDERS).build().into();
    let name = format!("store {} programs from {SENDERS} senders", PUPILS * PROGRAMS_EACH);
    table::time_row(&name, ROUNDS, |build| {
        let (server, bearers) = &sites[build];
        let send = |bearer: &String| {
            let source = format!("print(1) # {}", kletka_archive::random_token());
            let body = json!({"problem": "perimeter", "language": "python", "source": source});
            let request = agent.post(format!("{}/api/v1/submissions", server.url));
            let reply = request.header("authorization", bearer).send_json(body).unwrap();
            reply.into_body().read_to_vec().unwrap();
        };
        thread::scope(|scope| {
            for pupils in bearers.chunks(PUPILS / SENDERS) {
                scope.spawn(move || (0..PROGRAMS_EACH).flat_map(|_| pupils).for_each(send));
            }
        });
    });
}
