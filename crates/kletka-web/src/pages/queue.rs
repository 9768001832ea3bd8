//! The administrator's view of the queue and the workers.

use askama::Template;
use kletka_archive::QueueState;

use crate::error::Reply;
use crate::page::{Page, html};

#[derive(Template)]
#[template(path = "queue.html")]
struct QueueView<'a> {
    page: &'a Page,
    queue: QueueState,
}

pub async fn show(page: Page) -> Reply {
    let queue = page.archive.queue_state(&page.viewer).await?;
    html(&QueueView { page: &page, queue })
}
