use bare::any;
use gridbits::puzzles::{Output, Stream, bomberman, rook, wolves};
use gridbits::text::{Found, Reader, TextError, Writer};

use crate::{Owned, show};

pub fn prove() {
    let (grid, layers) = (any::<&mut Owned>, any::<&mut [Owned]>);
    let sink = any::<fn(Output<'_>)>;
    prove! {
        rook::attacks(any(), any(), any()), wolves::fence_into(grid(), grid(), grid()),
        bomberman::play(grid(), any(), grid()),
        Stream::words_for(any()), Stream::rook(any()), Stream::wolves(any(), any()), Stream::bomberman(any()),
        any::<&mut Stream<'_>>().push(any(), sink()), any::<&mut Stream<'_>>().finish(sink()),
        any::<Output<'_>>().as_bytes(),
        Reader::new(any()), any::<&mut Reader>().push(any(), layers()), any::<&mut Reader>().finish(layers()),
        Writer::new(any(), layers()), any::<&mut Writer<'_>>().fill(any()),
        show::<Found>(), show::<TextError>(),
    }
}
