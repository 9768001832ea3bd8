//! Tokens, failures in general, monitoring, and the description.

use serde_json::json;

use super::Client;
use crate::site::Site;

#[test]
fn the_service_describes_itself_and_its_failures() {
    let site = Site::without_judging();
    let guest = Client::guest(&site.server);
    assert_eq!(guest.json("/api/v1/openapi.json")["openapi"], "3.1.0");
    assert_eq!(guest.json("/healthz"), json!({"status": "ok"}));

    guest.get("/api/v2/problems").fails(404, "openapi.json");
    guest.get("/api/v1/problems/%FF").fails(400, "UTF-8");
    assert_eq!(guest.get("/api/v1/submissions").fails(405, "Allow").header("allow"), "POST");
    let russian = [("accept-language", "ru-RU,en;q=0.5")];
    let refused = guest.call("GET", "/api/v1/submissions/1", &russian, b"").fails(401, "токен");
    assert_eq!(refused.header("www-authenticate"), "Bearer");
    for wrong in ["Bearer kletka_stale", "Basic YTpi", "Bearer"] {
        guest.call("GET", "/api/v1/problems", &[("authorization", wrong)], b"").fails(401, "token");
    }
    // The administrator's cookie is no token.
    site.admin.get("/metrics").fails(401, "Bearer");

    let root = Client::new(&site.kletka, &site.server, "root", "admin");
    root.get("/api/v1/submissions/x").fails(404, "");
    root.submit(&json!({"problem": "cities", "language": "python", "source": "print(1)"}));
    let metrics = root.get("/metrics").is(200).says("\nkletka_queue_waiting 1\n");
    metrics.says("\nkletka_workers 0\n").says("\nkletka_queue_longest_wait_seconds ").says("# EOF");
}
