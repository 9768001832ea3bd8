//! Picks one page of a sorted list from items that come in any order, in linear time. Only the
//! items up to the page's end are kept, which for the first pages are few.

use super::order::Key;
use crate::page;

/// To make trimming rare, `kept` may grow to twice the needed length plus this many items.
const SPARE_ITEMS: usize = 256;

pub(super) struct Selection<T> {
    /// From 1. It is 1 when the page follows a cursor.
    page_number: usize,
    page_size: usize,
    /// Items up to this key were on earlier pages, and are only counted.
    cursor: Option<Key>,
    before_cursor: usize,
    /// Items from this key on are known to come after the page.
    cutoff: Option<Key>,
    kept: Vec<(Key, T)>,
    total: usize,
}

pub(super) struct Selected<T> {
    /// In the order of their keys.
    pub shown: Vec<(Key, T)>,
    /// How many items come before them.
    pub offset: usize,
    pub total: usize,
}

impl<T> Selection<T> {
    pub fn of_page(page_number: usize, page_size: usize) -> Self {
        Self {
            page_number: page_number.max(1),
            page_size,
            cursor: None,
            before_cursor: 0,
            cutoff: None,
            kept: Vec::new(),
            total: 0,
        }
    }

    pub fn after(cursor: Key, page_size: usize) -> Self {
        Self { cursor: Some(cursor), ..Self::of_page(1, page_size) }
    }

    /// No two items may have the same key.
    #[inline]
    pub fn offer(&mut self, key: Key, item: T) {
        self.total += 1;
        if self.cursor.is_some_and(|cursor| key <= cursor) {
            self.before_cursor += 1;
        } else if self.cutoff.is_none_or(|cutoff| key < cutoff) {
            self.kept.push((key, item));
            let needed = self.page_number.saturating_mul(self.page_size);
            if self.kept.len() / 2 > needed.saturating_add(SPARE_ITEMS / 2) {
                self.keep_first(needed);
            }
        }
    }

    /// `count` must be less than the number kept. Leaves them in no particular order.
    fn keep_first(&mut self, count: usize) {
        let (_, first_dropped, _) = self.kept.select_nth_unstable_by(count, by_key);
        self.cutoff = Some(first_dropped.0);
        self.kept.truncate(count);
    }

    pub fn finish(mut self) -> Selected<T> {
        let start = page::offset(self.page_number, self.page_size, self.total - self.before_cursor);
        if start + self.page_size < self.kept.len() {
            self.keep_first(start + self.page_size);
        }
        if start > 0 {
            self.kept.select_nth_unstable_by(start, by_key);
        }
        let mut shown = self.kept.split_off(start);
        shown.sort_unstable_by(by_key);
        Selected { shown, offset: self.before_cursor + start, total: self.total }
    }
}

fn by_key<T>(first: &(Key, T), second: &(Key, T)) -> std::cmp::Ordering {
    first.0.cmp(&second.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: usize = 20;

    /// Offers the numbers below `total`, `step` apart, and gives the offset and the page.
    fn select(mut selection: Selection<usize>, total: usize, step: usize) -> (usize, Vec<usize>) {
        for number in (0..total).map(|index| index * step % total) {
            selection.offer((0, number as i64, 0), number);
        }
        let selected = selection.finish();
        assert_eq!(selected.total, total);
        (selected.offset, selected.shown.into_iter().map(|(_, number)| number).collect())
    }

    #[test]
    fn gives_what_a_full_sort_would_in_whatever_order_the_items_come() {
        // The totals are prime, so that any step reaches every number.
        for (total, step) in [(0, 1), (7, 3), (41, 40), (2003, 1), (2003, 2002), (2003, 611)] {
            let page_at = |offset: usize| (offset, (offset..total).take(SIZE).collect::<Vec<_>>());
            let last_page = total.saturating_sub(1) / SIZE;
            for number in [0, 1, 2, 3, 30, 101, 102, usize::MAX] {
                let expected = page_at(number.saturating_sub(1).min(last_page) * SIZE);
                assert_eq!(select(Selection::of_page(number, SIZE), total, step), expected);
            }
            for seen in [0, 5, 1000, 1995, 5000] {
                let after = Selection::after((0, seen as i64 - 1, 0), SIZE);
                assert_eq!(select(after, total, step), page_at(seen.min(total)));
            }
        }
    }
}
