use bare::any;
use gridbits::route::{self, Planner, Waypoints};

use crate::{Owned, iterator};

pub fn prove() {
    let (grid, planner) = (any::<&Owned>, any::<&mut Planner<&mut [u32]>>);
    prove! {
        route::scratch_for(any()), route::scratch_for_any_map(any(), any()),
        Planner::new(any::<&mut [u32]>()),
        planner().start(grid(), any(), any()), planner().advance(grid(), any()),
        planner().plan(grid(), any(), any()), planner().waypoints(), planner().jump_points(),
        planner().restarts(), any::<&mut Planner<[u32; 100]>>().plan(grid(), any(), any()),
        iterator::<Waypoints<'_>>(), any::<&mut Waypoints<'_>>().nth(any()), any::<&Waypoints<'_>>().len(),
    }
}
