//! Maps, places on them and the windows through which a step shows them.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

/// North is towards row 0, east towards the last column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    #[inline(always)]
    pub(crate) fn turned_clockwise(self, quarters: usize) -> Self {
        match (self as usize + quarters) % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    #[inline(always)]
    pub(crate) fn reversed(self) -> Self {
        self.turned_clockwise(2)
    }
}

/// A cell, counted from 0 in every problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Point {
    pub row: i32,
    pub column: i32,
}

impl Point {
    #[inline(always)]
    pub(crate) fn towards(self, direction: Direction) -> Self {
        static OFFSETS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let (down, right) = OFFSETS[direction as usize];
        Self { row: self.row + down, column: self.column + right }
    }
}

/// The part of a map that a step should report. In 2116 rows are levels and columns are towers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Window {
    pub row: usize,
    pub column: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Window {
    pub const NONE: Self = Self { row: 0, column: 0, rows: 0, columns: 0 };
    pub const ALL: Self = Self { row: 0, column: 0, rows: usize::MAX, columns: usize::MAX };

    pub(crate) fn clipped(self, rows: usize, columns: usize) -> Self {
        let (row, column) = (self.row.min(rows), self.column.min(columns));
        Self {
            row,
            column,
            rows: self.rows.min(rows - row),
            columns: self.columns.min(columns - column),
        }
    }

    pub(crate) fn row_range(self) -> Range<usize> {
        self.row..self.row + self.rows
    }

    pub(crate) fn column_range(self) -> Range<usize> {
        self.column..self.column + self.columns
    }

    /// Where a point lies among the window's cells, counted row by row.
    #[inline(always)]
    pub(crate) fn offset(self, point: Point) -> Option<usize> {
        let row = (point.row as usize).wrapping_sub(self.row);
        let column = (point.column as usize).wrapping_sub(self.column);
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    /// Copies this window out of `cells`, which holds rows of `width`.
    pub(crate) fn cut<T: Copy>(self, cells: &[T], width: usize) -> Vec<T> {
        let mut inside = Vec::with_capacity(self.rows * self.columns);
        for row in self.row_range() {
            inside.extend_from_slice(&cells[row * width..][self.column_range()]);
        }
        inside
    }
}

/// The size of a map, and its values inside a window, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Patch {
    pub rows: usize,
    pub columns: usize,
    pub window: Window,
    pub values: Vec<u8>,
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub cells: Vec<u8>,
}

impl Grid {
    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        (point.row as usize) < self.rows && (point.column as usize) < self.columns
    }

    #[inline(always)]
    pub fn offset(&self, point: Point) -> usize {
        point.row as usize * self.columns + point.column as usize
    }

    pub fn point(&self, offset: usize) -> Point {
        Point { row: (offset / self.columns) as i32, column: (offset % self.columns) as i32 }
    }

    pub fn patch(&self, window: Window) -> Patch {
        let window = window.clipped(self.rows, self.columns);
        let values = window.cut(&self.cells, self.columns);
        Patch { rows: self.rows, columns: self.columns, window, values }
    }

    pub fn remove_row(&mut self, row: usize) {
        self.cells.drain(row * self.columns..(row + 1) * self.columns);
        self.rows -= 1;
    }

    pub fn remove_column(&mut self, column: usize) {
        let mut columns = (0..self.columns).cycle();
        self.cells.retain(|_| columns.next() != Some(column));
        self.columns -= 1;
    }
}

impl Index<Point> for Grid {
    type Output = u8;

    #[inline(always)]
    fn index(&self, point: Point) -> &u8 {
        &self.cells.as_slice()[self.offset(point)]
    }
}

impl IndexMut<Point> for Grid {
    #[inline(always)]
    fn index_mut(&mut self, point: Point) -> &mut u8 {
        let offset = self.offset(point);
        &mut self.cells.as_mut_slice()[offset]
    }
}
