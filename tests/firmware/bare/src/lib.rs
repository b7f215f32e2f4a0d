//! What the images share.

#![no_std]

use core::hint::black_box;
use core::ptr;

use gridbits::{BitOrder, Edge, Flip, Grid, Neighbours, Op, Outside, StorageMut, Turn};

/// A panic handler that calls a function which exists nowhere: an image that can panic cannot link.
#[macro_export]
macro_rules! forbid_panics {
    () => {
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
            unsafe extern "C" {
                safe fn a_panic_is_reachable() -> !;
            }
            a_panic_is_reachable()
        }
    };
}

/// A value of which the optimiser knows nothing. The images never run, so it need not exist.
#[inline(always)]
pub fn any<T>() -> T {
    // SAFETY: never executed.
    unsafe { ptr::read(black_box(ptr::dangling::<T>())) }
}

/// Keeps the work that made `value` from being optimised away.
#[inline(always)]
pub fn keep<T>(value: T) {
    black_box(&value);
}

/// Defines `call_each_method`, and `METHODS`.
macro_rules! methods {
    ($grid:ident, $other:ident: $($call:expr),+ $(,)?) => {
        pub const METHODS: usize = [$(stringify!($call)),+].len();

        /// Calls each method that both kinds of writable storage have. `COPY` keeps the compiler from
        /// merging two copies of these calls.
        #[inline(never)]
        pub fn call_each_method<S: StorageMut + 'static, const COPY: u8>() {
            keep(COPY);
            $({
                let ($grid, $other) = (any::<&mut Grid<S>>(), any::<&mut Grid<S>>());
                keep($call);
                let _ = $other;
            })+
        }
    };
}

methods! { grid, other:
    grid.reset(any(), any()),
    grid.get(any()),
    grid.set(any(), any()),
    grid.words(),
    grid.view(),
    grid.copy_into(other),
    grid.count(),
    grid.count_rect(any()),
    grid.cells(),
    grid.bounds(),
    grid.intersects(other),
    grid.is_subset(other),
    grid.fill(any()),
    grid.fill_rect(any(), any()),
    grid.invert(),
    grid.combine(other, any::<Op>()),
    grid.combine_at(other, any(), any()),
    grid.window(any()),
    grid.combine_window(any(), any(), any()),
    grid.shift(any(), any::<Edge>()),
    grid.flip(any::<Flip>()),
    grid.transpose_into(other),
    grid.turn_into(other, any::<Turn>()),
    grid.dilate_into(other, any(), any::<Neighbours>(), any::<Outside>()),
    grid.erode_into(other, any(), any(), any()),
    grid.export_bytes(any(), any(), any::<BitOrder>()),
    grid.import_bytes(any(), any(), any()),
    grid.row_words(any()),
    grid.any(),
    grid.diff_bounds(other),
    grid.diff_span(other, any()),
    grid.invert_rect(any()),
    grid.shift_rect(any(), any(), any()),
    grid.scale_into(other, any(), any()),
    grid.open(any(), any(), other),
    grid.close(any(), any(), any()),
    grid.combine_bytes(any(), any(), any(), any(), any()),
    grid.fill_with(any::<fn(gridbits::Cell) -> bool>()),
    grid.crop_into(other, any()),
    grid.collides_at(other, any(), any()),
    grid.paste_masked(other, any::<&Grid<S>>(), any()),
    grid.dilate_disc_into(other, any(), any()),
    grid.erode_disc_into(other, any(), any()),
    grid.export_rect(any(), any(), any(), any()),
    grid.export_pages(any()),
    grid.export_page(any(), any(), any()),
    grid.import_pages(any()),
    grid.export_samples(any(), any::<&mut [u16]>(), any(), any()),
    grid.import_samples(any::<&[u8]>(), any(), any::<fn(u8) -> bool>()),
    grid.flood_into(other, any::<gridbits::Cells<'_>>(), any(), any()),
    grid.regions(any(), any()),
    grid.distances_into(any::<&mut [u32]>(), any::<gridbits::Cells<'_>>(), any(), any()),
    grid.path(any(), any(), any(), any()),
}

/// The field of the plain solver, with a border all round.
pub const PLAIN_BYTES: usize = 502 * 502;

/// Wolves as it is usually solved, for scale: a byte a cell, and clean text only.
pub fn plain_wolves(
    text: &[u8],
    field: &mut [u8; PLAIN_BYTES],
    sink: &mut dyn FnMut(&[u8]),
) -> Option<()> {
    let mut bytes = text.iter().copied();
    let mut number = || {
        bytes
            .by_ref()
            .take_while(u8::is_ascii_digit)
            .fold(0, |n, digit| 10 * n + usize::from(digit - b'0'))
    };
    let (rows, cols) = (number(), number());
    for row in 1..=rows {
        for cell in field.get_mut(row * 502 + 1..)?.get_mut(..=cols)? {
            *cell = bytes.next()?;
        }
    }
    for at in (1..=rows).flat_map(|row| row * 502 + 1..row * 502 + 1 + cols) {
        if *field.get(at)? == b'W' {
            for beside in [at - 502, at - 1, at + 1, at + 502] {
                match field.get_mut(beside)? {
                    b'S' => {
                        sink(b"0\n");
                        return None;
                    }
                    cell @ b'.' => *cell = b'D',
                    _ => {}
                }
            }
        }
    }
    sink(b"1\n");
    (1..=rows).try_for_each(|row| field.get(row * 502 + 1..)?.get(..=cols).map(&mut *sink))
}
