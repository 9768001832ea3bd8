//! Pagination: one page of a long list.

#[derive(Clone, Debug)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// In the whole list.
    pub total: usize,
    /// From 1.
    pub page: usize,
    /// At least 1.
    pub pages: usize,
    pub next_cursor: Option<String>,
}

/// How many items come before `page`. A page past the end is the last one, so that an old link
/// still shows something.
pub(crate) fn offset(page: usize, size: usize, total: usize) -> usize {
    (page.clamp(1, page_count(size, total)) - 1) * size
}

fn page_count(size: usize, total: usize) -> usize {
    total.div_ceil(size).max(1)
}

impl<T> Page<T> {
    pub(crate) fn new(items: Vec<T>, offset: usize, size: usize, total: usize) -> Self {
        Self {
            items,
            total,
            page: offset / size + 1,
            pages: page_count(size, total),
            next_cursor: None,
        }
    }
}
