//! A family of the Robot's fields: those made from one drawing by repeating columns and rows.
//!
//! A member is given by one length for each [`Stretch`]: how many times its bands are repeated.
//! What runs along a band is repeated with it. A wall on the band's edge appears only once.

use std::collections::BTreeSet;

use super::field::{Band, Cell, Direction, Field, Point, Stretch};

/// A column or a row of a member.
#[derive(Clone, Copy)]
struct Line {
    /// The drawn line that it copies.
    source: i32,
    /// A half-open range of drawn lines. A wall at the start of any of them stands before this one.
    edges: (i32, i32),
}

impl Field {
    /// Empty for a single field.
    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// The member nearest to the drawing, in which every band appears once.
    pub fn as_drawn(&self) -> Self {
        self.member(&self.drawn_lengths())
    }

    pub fn drawn_lengths(&self) -> Vec<u32> {
        self.stretches.iter().map(|it| 1.clamp(it.fewest, it.most)).collect()
    }

    /// `lengths` has one number for each stretch, within its range.
    pub fn member(&self, lengths: &[u32]) -> Self {
        let (columns, rows) = (self.lines(false, lengths), self.lines(true, lengths));
        let mut member = Self::empty(columns.len() as i32, rows.len() as i32);
        (member.is_endless, member.finish_matters) = (self.is_endless, self.finish_matters);
        for point in member.points() {
            let (column, row) = (columns[point.x as usize], rows[point.y as usize]);
            let source = Point { x: column.source, y: row.source };
            member.put(point, Cell { walls: 0, ..self.cell(source) });
            let is_wall = |at, side: Direction| self.cell(at).walls & side.bit() != 0;
            if (column.edges.0..column.edges.1)
                .any(|x| is_wall(Point { x, ..source }, Direction::Left))
            {
                member.add_wall(point, Direction::Left);
            }
            if (row.edges.0..row.edges.1).any(|y| is_wall(Point { y, ..source }, Direction::Up)) {
                member.add_wall(point, Direction::Up);
            }
        }
        let first_copy = |lines: &[Line], drawn| {
            lines.iter().position(|it| it.source == drawn).unwrap_or(0) as i32
        };
        member.robot =
            Point { x: first_copy(&columns, self.robot.x), y: first_copy(&rows, self.robot.y) };
        member
    }

    fn lines(&self, is_rows: bool, lengths: &[u32]) -> Vec<Line> {
        let bands = self.stretches.iter().zip(lengths);
        let bands = bands
            .flat_map(|(stretch, &length)| stretch.bands.iter().map(move |band| (*band, length)));
        let bands: Vec<(Band, u32)> = bands.filter(|(band, _)| band.is_rows == is_rows).collect();
        let (mut sources, mut drawn) = (Vec::new(), 0);
        while drawn < if is_rows { self.height } else { self.width } {
            let band = bands.iter().find(|(band, _)| band.first == drawn);
            let (last, length) = band.map_or((drawn, 1), |(band, length)| (band.last, *length));
            sources.extend((0..length).flat_map(|_| drawn..=last));
            drawn = last + 1;
        }
        // Going back to a band's start crosses no edge, and skipping a band crosses all of its own.
        let mut previous = -1;
        let line = |source| Line {
            source,
            edges: (std::mem::replace(&mut previous, source) + 1, source + 1),
        };
        sources.into_iter().map(line).collect()
    }

    /// The lengths of up to `count` members, those that are stretched least first.
    pub fn smallest_lengths(&self, count: usize) -> Vec<Vec<u32>> {
        let shortest: Vec<u32> = self.stretches.iter().map(|stretch| stretch.fewest).collect();
        let mut queue = BTreeSet::from([(0, shortest)]);
        let mut found = Vec::new();
        while found.len() < count
            && let Some((_, lengths)) = queue.pop_first()
        {
            for index in
                (0..lengths.len()).filter(|&index| lengths[index] < self.stretches[index].most)
            {
                let mut longer = lengths.clone();
                longer[index] += 1;
                queue.insert((longer.iter().sum::<u32>(), longer));
            }
            found.push(lengths);
        }
        found
    }

    /// The lengths of up to `count` members to test on: all of a small family. Otherwise the
    /// smallest and the largest, those with one length at its other extreme, and a spread of others.
    /// Stored problems depend on this choice, so it must not change.
    pub fn test_lengths(&self, count: usize) -> Vec<Vec<u32>> {
        let all = self.smallest_lengths(count + 1);
        if all.len() <= count {
            return all;
        }
        let with = |length: &mut dyn FnMut(usize, &Stretch) -> u32| -> Vec<u32> {
            self.stretches
                .iter()
                .enumerate()
                .map(|(index, stretch)| length(index, stretch))
                .collect()
        };
        let mut wanted = vec![with(&mut |_, it| it.fewest), with(&mut |_, it| it.most)];
        for exception in 0..self.stretches.len() {
            wanted
                .push(with(&mut |index, it| if index == exception { it.most } else { it.fewest }));
            wanted
                .push(with(&mut |index, it| if index == exception { it.fewest } else { it.most }));
        }
        let mut random_state = 1_u64;
        for _ in 0..8 * count {
            wanted.push(with(&mut |_, it| {
                random_state = random_state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                it.fewest + (random_state >> 33) as u32 % (it.most - it.fewest + 1)
            }));
        }
        let mut seen = BTreeSet::new();
        wanted.retain(|lengths| seen.len() < count && seen.insert(lengths.clone()));
        wanted.sort_by_key(|lengths| lengths.iter().sum::<u32>());
        wanted
    }
}
