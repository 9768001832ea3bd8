//! A server with few file descriptors and many visitors.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Command;

use kletka_archive::Role;
use kletka_testing::{Server, binary};
use rustix::process::{Pid, Resource, Rlimit, prlimit};

use crate::support::{Client, Database, PATIENCE, Store, sum, wait_until};

on_both! {
    idle_connections_leave_room_for_judging_and_for_new_visitors,
    live_streams_are_limited_by_account_and_in_all,
    a_program_waits_while_the_server_is_out_of_descriptors,
}

fn serve_under(ulimit: &str, workers: usize, database: &Database) -> Server {
    let script =
        format!("ulimit {ulimit} && exec \"$0\" serve --listen 127.0.0.1:0 --workers {workers}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, binary()]);
    for (name, value) in database.kletka.command(&[]).get_envs() {
        shell.env(name, value.unwrap_or_default());
    }
    Server::start(shell)
}

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.url.strip_prefix("http://").unwrap()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// Gives the status, and the connection with the rest of the reply.
fn get(server: &Server, path: &str, session: &str) -> (u16, BufReader<TcpStream>) {
    let mut stream = connect(server);
    let request = format!(
        "GET {path} HTTP/1.1\r\nHost: localhost\r\nCookie: kletka_session={session}\r\n\r\n"
    );
    stream.write_all(request.as_bytes()).unwrap();
    let (mut reply, mut line) = (BufReader::new(stream), String::new());
    reply.read_line(&mut line).unwrap();
    (line.split(' ').nth(1).unwrap().parse().unwrap(), reply)
}

fn open_descriptors(server: &Server) -> usize {
    fs::read_dir(format!("/proc/{}/fd", server.pid())).unwrap().count()
}

fn idle_connections_leave_room_for_judging_and_for_new_visitors(database: &Database) {
    sum::import(&database.kletka);
    let anna = Client::new(&database.kletka, "anna", "pupil");
    let server = serve_under("-n 256", 1, database);
    let mut idle: Vec<_> = (0..300).map(|_| connect(&server)).collect();
    for half_sent in idle.iter_mut().step_by(2) {
        // The server may have closed it already.
        let _ = half_sent.write_all(b"GET / HTTP/1.1\r\nHo");
    }
    let id = anna.submit(&server.url, sum::SLUG, sum::RIGHT);
    assert_eq!(anna.verdict(&server.url, &id), "AC");
    assert!(open_descriptors(&server) < 256 - 64);
    assert!(!server.log().contains("has to wait"));
}

fn live_streams_are_limited_by_account_and_in_all(database: &Database) {
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let path = format!("/submissions/{}/events", site.send(&anna, "cities", "AC"));
    let [olga, pavel] = ["olga", "pavel"].map(|login| site.logged_in(login, Role::Admin).token);
    // This leaves 64 connections, and so 48 streams.
    let server = serve_under("-n 192", 0, database);
    let follow = |session: &str, count| -> Vec<_> {
        let replies = (0..count).map(|_| get(&server, &path, session));
        replies.inspect(|(status, _)| assert_eq!(*status, 200)).map(|(_, rest)| rest).collect()
    };
    let mut of_olga = follow(&olga, 32);
    assert_eq!(get(&server, &path, &olga).0, 429);
    let of_pavel = follow(&pavel, 16);
    assert_eq!(get(&server, &path, &pavel).0, 503);
    drop(of_pavel);
    of_olga.pop();
    wait_until("a free stream", || get(&server, &path, &olga).0 == 200);

    // Idle connections take each other's places, and not those of the streams.
    let _idle: Vec<_> = (0..80).map(|_| connect(&server)).collect();
    assert_eq!(get(&server, "/healthz", "").0, 200);
    site.hire(Default::default());
    for stream in of_olga {
        assert!(stream.lines().any(|line| line.unwrap() == "event: end"));
    }
}

fn a_program_waits_while_the_server_is_out_of_descriptors(database: &Database) {
    sum::import(&database.kletka);
    let site = Store::open(database);
    let [anna] = site.pupils(["anna"]);
    let server = serve_under("-S -n 100", 1, database);
    let sandbox_limit =
        "import resource\nassert resource.getrlimit(resource.RLIMIT_NOFILE) == (64, 64)\n";
    let source = format!("{sandbox_limit}{}", sum::RIGHT);
    assert_eq!(site.verdict(site.send(&anna, sum::SLUG, &source)), "AC");
    wait_until("the self-tests", || server.log().contains("working languages"));

    let pid = Pid::from_raw(server.pid() as i32);
    let maximum = rustix::process::getrlimit(Resource::Nofile).maximum;
    let raised = prlimit(pid, Resource::Nofile, Rlimit { current: Some(3), maximum }).unwrap();
    assert_eq!(raised.current, Some(maximum.unwrap_or(u64::MAX).min(65_536)));
    // The tests of a built-in problem need no file, so it is the sandbox that fails.
    let right = kletka_testing::course_file("perimeter/solution.py");
    let id = site.send(&anna, "perimeter", &fs::read_to_string(right).unwrap());
    wait_until("a try", || server.log().contains("has to wait"));
    assert_eq!(database.count("jobs WHERE failures = 0"), 1);
    prlimit(pid, Resource::Nofile, raised).unwrap();
    assert_eq!(site.verdict(id), "AC");
}
