//! Connected regions.

use gridbits::Region;

use crate::*;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct gridbits_region {
    pub first: gridbits_cell,
    pub count: usize,
    pub bounds: gridbits_rect,
}

impl From<&Region> for gridbits_region {
    fn from(region: &Region) -> Self {
        Self {
            first: region.first.into(),
            count: region.count,
            bounds: region.bounds.clone().into(),
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct gridbits_centroid {
    pub row_sum: u64,
    pub col_sum: u64,
    pub count: u32,
}

pub type gridbits_centroid_visitor = Option<
    extern "C" fn(
        context: *mut c_void,
        region: &gridbits_region,
        centroid: &gridbits_centroid,
    ) -> c_int,
>;

pub type gridbits_region_visitor =
    Option<extern "C" fn(context: *mut c_void, region: &gridbits_region) -> c_int>;

functions! {
    fn gridbits_regions(
        grid: &Grid, neighbours: enum Neighbours, scratch: &mut [u32], visit: Callback<gridbits_region_visitor>
    ) {
        let (visit, context) = visit;
        grid.regions(neighbours, scratch)?.try_for_each(|region| go_on(visit(context, &(&region).into())))?
    }
    fn gridbits_regions_with_centroids(
        grid: &Grid, neighbours: enum Neighbours, scratch: &mut [u32], visit: Callback<gridbits_centroid_visitor>
    ) {
        let (visit, context) = visit;
        for (region, (row, col)) in grid.regions(neighbours, scratch)?.with_centroids() {
            let centroid = gridbits_centroid { row_sum: row.sum, col_sum: col.sum, count: row.count };
            go_on(visit(context, &(&region).into(), &centroid))?;
        }
    }
    fn gridbits_regions_with_cells(
        grid: &Grid, neighbours: enum Neighbours, scratch: &mut [u32], cells: gridbits_cell_visitor,
        visit: Callback<gridbits_region_visitor>
    ) {
        let (visit, context) = visit;
        let cells = cells.ok_or(Code::Pointer)?;
        let mut regions = grid.regions(neighbours, scratch)?;
        let mut result = Ok(());
        while let Some(region) =
            regions.next_with_cells(|cell| result = result.and_then(|()| visit_cell((cells, context), cell)))
        {
            result?;
            go_on(visit(context, &(&region).into()))?;
        }
    }
    fn gridbits_retain_regions(
        grid: &mut Grid, neighbours: enum Neighbours, scratch: &mut [u32], keep: Callback<gridbits_region_visitor>
    ) {
        let (keep, context) = keep;
        grid.retain_regions(neighbours, scratch, |region| keep(context, &region.into()) != 0)?
    }
    fn gridbits_fill_holes(grid: &mut Grid, neighbours: enum Neighbours, scratch: &mut [u32]) {
        grid.fill_holes(neighbours, scratch)?
    }
}
