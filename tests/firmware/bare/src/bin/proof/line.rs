use bare::any;
use gridbits::Line;

use crate::{Owned, iterator};

pub fn prove() {
    let grid = any::<&Owned>;
    prove! {
        grid().line(any(), any()), grid().first_on_line(any(), any(), any()), iterator::<Line>(),
    }
}
