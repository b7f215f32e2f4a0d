use bare::any;
use gridbits::Line;
use gridbits::route::Waypoints;

use crate::{Owned, iterator};

pub fn prove() {
    let grid = any::<&Owned>;
    prove! {
        grid().line(any(), any()), grid().first_on_line(any(), any(), any()), iterator::<Line>(),
        any::<&mut Owned>().draw_line(any(), any(), any()), grid().nearest(any(), any()),
        any::<&mut Owned>().clear_ray(any(), any(), any(), any()),
        grid().is_drivable(any(), any()), grid().smooth(any::<Waypoints>()).map(Iterator::last),
    }
}
