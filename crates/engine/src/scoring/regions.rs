//! Regions of equal cells. Each is searched when the die first lands on it: most walks repeat
//! before they have seen a hundredth of a large map.

use crate::grid::Grid;

/// The label of a cell whose region has not been searched.
pub(super) const UNSEEN: u32 = 0;

pub(crate) struct Regions {
    /// For each cell, the number of its region.
    pub labels: Vec<u32>,
    /// For each of those numbers, the region's size.
    pub sizes: Vec<u32>,
    waiting: Vec<usize>,
}

impl Regions {
    pub fn unseen(map: &Grid) -> Self {
        Self { labels: vec![UNSEEN; map.cells.len()], sizes: vec![0], waiting: Vec::new() }
    }

    /// The size of a cell's region, which is searched if it has not been.
    pub fn search(&mut self, map: &Grid, start: usize) -> u32 {
        if self.labels[start] == UNSEEN {
            self.labels[start] = self.sizes.len() as u32;
            self.waiting.push(start);
            let mut size = 0;
            while let Some(cell) = self.waiting.pop() {
                self.spread_batch(map, cell);
                size += 1;
            }
            self.sizes.push(size);
        }
        self.size(start)
    }

    /// Labels the neighbours that hold the same value as this cell.
    #[inline(never)]
    fn spread_batch(&mut self, map: &Grid, cell: usize) {
        let (cells, width, column) = (map.cells.as_slice(), map.columns, cell % map.columns);
        // Beyond a wall there is only the cell itself, which has its label.
        let west = if column > 0 { cell - 1 } else { cell };
        let east = if column + 1 < width { cell + 1 } else { cell };
        let north = if cell >= width { cell - width } else { cell };
        let south = if cell + width < cells.len() { cell + width } else { cell };
        let labels = self.labels.as_mut_slice();
        for &next in &[west, east, north, south] {
            if cells[next] == cells[cell] && labels[next] == UNSEEN {
                labels[next] = labels[cell];
                self.waiting.push(next);
            }
        }
    }

    /// Of a region that has been searched.
    pub fn size(&self, offset: usize) -> u32 {
        self.sizes[self.labels[offset] as usize]
    }
}
