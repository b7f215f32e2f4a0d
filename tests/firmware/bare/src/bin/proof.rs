//! Calls every public function with arguments that could be anything. If it links, none can panic.

#![no_std]
#![no_main]

use core::fmt::{Display, Write};
use core::hash::{Hash, Hasher};

use bare::{any, keep};
use gridbits::cut::{Cut, Route, Search};
use gridbits::puzzles::{Output, Stream, bomberman, rook, wolves};
use gridbits::text::{Found, Reader, TextError, Writer};
use gridbits::*;

bare::forbid_panics!();

type Owned = OwnedGrid<100>;

macro_rules! prove {
    ($($call:expr),+ $(,)?) => { $(keep($call);)+ };
}

#[unsafe(no_mangle)]
fn _start() {
    bitboards();
    grids();
    cuts();
    puzzles();
    messages();
    #[cfg(feature = "integrations")]
    prove!(integrations(), logging::log_each_type());
    #[cfg(feature = "control")]
    keep(any::<&[u32]>()[any::<usize>()]);
}

fn iterator<I: Iterator + 'static>() {
    prove!(any::<&mut I>().next(), any::<&I>().size_hint());
}

fn bitboards() {
    let (board, square) = (any::<Bitboard>, any::<Square>);
    prove! {
        Square::new(any(), any()), square().row(), square().col(),
        Bitboard::from_square(any()), Bitboard::from(square()), Bitboard::rook_rays(any(), any()),
        board().contains(any()), board().first(), board().is_empty(), board().count(),
        board().intersects(any()), board().union(any()), board().intersection(any()),
        board().difference(any()), board().xor(any()), board().complement(), board().squares(),
        board() | board(), board() & board(), board() - board(), board() ^ board(), !board(),
        *any::<&mut Bitboard>() |= board(), *any::<&mut Bitboard>() &= board(),
        *any::<&mut Bitboard>() -= board(), *any::<&mut Bitboard>() ^= board(),
        board().into_iter().collect::<Bitboard>(), any::<Squares>().len(), iterator::<Squares>(),
    }
}

fn grids() {
    bare::call_each_method::<gridbits::Inline<100>, 1>();
    bare::call_each_method::<&mut [u32], 1>();
    let grid = any::<&Owned>;
    prove! {
        words_for(any(), any()), scratch::flood(any(), any()), scratch::regions(any(), any()),
        scratch::distances(any(), any()), scratch::path(any(), any()), scratch::cut(any(), any()),
        Owned::new(), Owned::default(), Owned::from_picture(any()), Grid::new_in(any()),
        Grid::from_words(any(), any(), any()), any::<GridRef<'_>>().get(any()),
        grid().rows(), grid().cols(), grid().clone(), *grid() == any::<GridRef<'_>>(),
        grid().hash(&mut any::<&mut dyn Hasher>()),
        iterator::<Cells<'_>>(), iterator::<Regions<'_>>(), iterator::<Path<'_>>(), any::<&Path<'_>>().len(),
    }
}

fn cuts() {
    let (grid, cut) = (any::<&Owned>, any::<&Cut<'_>>);
    prove! {
        Search::new(grid(), grid(), grid(), any()), any::<&mut Search<'_, '_>>().advance(any()),
        any::<&Search<'_, '_>>().estimate(), any::<Search<'_, '_>>().finish(),
        cut().count(), cut().cells().for_each(keep), cut().paths().for_each(keep),
        cut().copy_into(any::<&mut Owned>()), iterator::<Route<'_>>(),
    }
}

fn puzzles() {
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
    }
}

fn show<T: Display + 'static>() {
    keep(write!(any::<&mut dyn Write>(), "{}", any::<&T>()));
}

fn messages() {
    prove!(show::<Square>(), show::<Error>(), show::<Found>(), show::<TextError>());
}

#[cfg(feature = "integrations")]
fn integrations() {
    use embedded_graphics_core::image::ImageDrawable;
    use embedded_graphics_core::prelude::*;
    use embedded_graphics_core::{Pixel, pixelcolor::BinaryColor};
    use embedded_io::ErrorKind;

    let grid = any::<&mut Owned>;
    let input = any::<&mut dyn embedded_io::Read<Error = ErrorKind>>();
    let output = any::<&mut dyn embedded_io::Write<Error = ErrorKind>>();
    prove! {
        any::<&mut Stream<'_>>().solve(input, output), show::<puzzles::SolveError<Error, Error>>(),
        grid().size(), grid().clear(any()), grid().fill_solid(any(), any()),
        grid().draw_iter(any::<&mut dyn Iterator<Item = Pixel<BinaryColor>>>()),
        grid().fill_contiguous(any(), any::<&mut dyn Iterator<Item = BinaryColor>>()),
        grid().draw(grid()), grid().draw_sub_image(grid(), any()),
    }
}

#[cfg(feature = "integrations")]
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
            Around, Output<'_>, SolveError<Error, Error>, Event, TextError,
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
