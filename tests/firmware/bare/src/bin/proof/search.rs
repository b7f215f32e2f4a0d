use core::hash::{Hash, Hasher};

use bare::{any, keep};
use gridbits::cut::{Cut, Route, Search};
use gridbits::*;

use crate::{Owned, iterator, show};

pub fn prove() {
    let (grid, cut) = (any::<&Owned>, any::<&Cut<'_>>);
    prove! {
        scratch::flood(any(), any()), scratch::regions(any(), any()), scratch::distances(any(), any()),
        scratch::path(any(), any()), scratch::cut(any(), any()),
        iterator::<Regions<'_>>(), iterator::<Path<'_>>(), any::<&Path<'_>>().len(),
        grid().path_to_nearest(any(), grid(), any::<Moves>(), any()), any::<Regions<'_>>().count(),
        any::<&mut Regions<'_>>().next_with_cells(keep), any::<Mean>().round(), show::<Mean>(),
        grid().path(any(), any(), any::<Moves>(), any()), any::<Mean>().cmp(any()),
        any::<Mean>() == any(), any::<Mean>().partial_cmp(any()),
        any::<Mean>().hash(&mut any::<&mut dyn Hasher>()),
        grid().distances_into(any::<&mut [u8]>(), any::<Cells<'_>>(), any::<Moves>(), any()),
        grid().distances_into(any::<&mut [u16]>(), any::<Cells<'_>>(), any::<Moves>(), any()),
        any::<&mut Owned>().retain_regions(any(), any(), |region| { keep(region); any() }),
        any::<&mut Owned>().fill_holes(any(), any()), any::<Regions<'_>>().with_centroids().for_each(keep),
        Search::new(grid(), grid(), grid(), any()), any::<&mut Search<'_, '_>>().advance(any()),
        any::<&Search<'_, '_>>().estimate(), any::<Search<'_, '_>>().finish(),
        cut().count(), cut().cells().for_each(keep), cut().paths().for_each(keep),
        cut().copy_into(any::<&mut Owned>()), iterator::<Route<'_>>(),
    }
}
