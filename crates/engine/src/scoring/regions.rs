//! Regions of equal cells, found in two passes over the map with a union-find.

use crate::grid::Grid;

pub(crate) struct Regions {
    /// For each cell, the offset of its region's first cell.
    pub labels: Vec<u32>,
    /// At each region's first cell, its size.
    sizes: Vec<u32>,
}

impl Regions {
    pub fn of(map: &Grid) -> Self {
        let count = map.cells.len();
        let mut regions = Self { labels: vec![0; count], sizes: vec![0; count] };
        for row in 0..map.rows {
            regions.join_batch(map, row * map.columns);
        }
        for row in 0..map.rows {
            regions.count_batch(row * map.columns, map.columns);
        }
        regions
    }

    /// Joins the cells of the row that begins at `first` to their equals on the left and above.
    #[inline(never)]
    fn join_batch(&mut self, map: &Grid, first: usize) {
        let (cells, labels, width) = (&map.cells[..], &mut self.labels[..], map.columns);
        for here in first..first + width {
            let joins_left = here > first && cells[here - 1] == cells[here];
            labels[here] = if joins_left { labels[here - 1] } else { here as u32 };
            if first > 0 && cells[here - width] == cells[here] {
                let (above, own) = (root(labels, here - width), root(labels, here));
                labels[above.max(own)] = above.min(own) as u32;
            }
        }
    }

    /// Every link points backwards, so one pass in order leaves each cell with its root.
    #[inline(never)]
    fn count_batch(&mut self, first: usize, count: usize) {
        let (labels, sizes) = (&mut self.labels[..], &mut self.sizes[..]);
        for here in first..first + count {
            labels[here] = labels[labels[here] as usize];
            sizes[labels[here] as usize] += 1;
        }
    }

    /// The labels, and the size for each label.
    pub fn tables(&self) -> (&[u32], &[u32]) {
        (&self.labels, &self.sizes)
    }

    pub fn size(&self, offset: usize) -> u32 {
        self.sizes[self.labels[offset] as usize]
    }
}

#[inline(always)]
fn root(labels: &mut [u32], mut cell: usize) -> usize {
    while labels[cell] as usize != cell {
        labels[cell] = labels[labels[cell] as usize];
        cell = labels[cell] as usize;
    }
    cell
}
