//! Regions of equal cells, found in two passes over the map with a union-find.

use crate::grid::Grid;

pub(super) struct Regions {
    /// For each cell, the offset of its region's first cell.
    pub labels: Vec<u32>,
    /// At each region's first cell, its size.
    sizes: Vec<u32>,
}

impl Regions {
    pub fn of(map: &Grid) -> Self {
        let (cells, width) = (&map.cells[..], map.columns);
        let mut labels = vec![0; cells.len()];
        for row in (0..cells.len()).step_by(width) {
            for here in row..row + width {
                let joins_left = here > row && cells[here - 1] == cells[here];
                labels[here] = if joins_left { labels[here - 1] } else { here as u32 };
                if row > 0 && cells[here - width] == cells[here] {
                    let (above, own) = (root(&mut labels, here - width), root(&mut labels, here));
                    labels[above.max(own)] = above.min(own) as u32;
                }
            }
        }
        // Every link points backwards, so one pass in order leaves each cell with its root.
        let mut sizes = vec![0; cells.len()];
        for here in 0..cells.len() {
            labels[here] = labels[labels[here] as usize];
            sizes[labels[here] as usize] += 1;
        }
        Self { labels, sizes }
    }

    #[inline(always)]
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
