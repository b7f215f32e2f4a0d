use bare::any;
use gridbits::puzzles::Stream;
use gridbits::*;

use crate::{Owned, show};

pub fn prove() {
    use embedded_graphics_core::image::ImageDrawable;
    use embedded_graphics_core::prelude::*;
    use embedded_graphics_core::primitives::Rectangle;
    use embedded_graphics_core::{Pixel, pixelcolor::BinaryColor};
    use embedded_io::ErrorKind;

    let grid = any::<&mut Owned>;
    let sized = any::<&mut Grid![48, 84]>;
    let input = any::<&mut dyn embedded_io::Read<Error = ErrorKind>>();
    let output = any::<&mut dyn embedded_io::Write<Error = ErrorKind>>();
    prove! {
        any::<&mut Stream<'_>>().solve(input, output), show::<puzzles::SolveError<Error, Error>>(),
        grid().size(), grid().clear(any()), grid().fill_solid(any(), any()),
        grid().draw_iter(any::<&mut dyn Iterator<Item = Pixel<BinaryColor>>>()),
        grid().fill_contiguous(any(), any::<&mut dyn Iterator<Item = BinaryColor>>()),
        grid().draw(grid()), grid().draw_sub_image(grid(), any()),
        sized().clear(any()), sized().fill_solid(any(), any()), sized().draw(grid()),
        sized().draw_iter(any::<&mut dyn Iterator<Item = Pixel<BinaryColor>>>()),
        sized().fill_contiguous(any(), any::<&mut dyn Iterator<Item = BinaryColor>>()),
        Rect::try_from(any::<Rectangle>()), Rectangle::try_from(any::<Rect>()),
        logging::log_each_type(),
    }
}

mod logging {
    use bare::{any, keep};
    use gridbits::puzzles::{Output, SolveError, wolves::Around};
    use gridbits::text::{Event, TextError};
    use gridbits::*;

    macro_rules! log {
        ($($type:ty),+ $(,)?) => { $(defmt::println!("{}", any::<&$type>());)+ };
    }

    pub fn log_each_type() {
        log! {
            Bitboard, Square, Error, Rect, Region, BitOrder, Edge, Flip, Neighbours, Op, Outside, Turn,
            Direction, Around, Output<'_>, SolveError<embedded_io::ErrorKind, embedded_io::ErrorKind>, Event, TextError,
        }
    }

    defmt::timestamp!("");

    #[defmt::global_logger]
    struct Logger;

    // SAFETY: never executed.
    unsafe impl defmt::Logger for Logger {
        fn acquire() {}
        unsafe fn flush() {}
        unsafe fn release() {}
        unsafe fn write(bytes: &[u8]) {
            keep(bytes);
        }
    }
}
