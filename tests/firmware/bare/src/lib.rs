//! What the images share.

#![no_std]

use core::hint::black_box;
use core::ptr;

use gridbits::{Grid, StorageMut};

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

struct AnyArguments;

impl AnyArguments {
    #[inline(always)]
    fn next<T>(&self) -> T {
        any()
    }
}

/// Defines `call_each_method`, and `METHODS`.
macro_rules! methods {
    ($grid:ident, $other:ident, $args:ident: $($call:expr),+ $(,)?) => {
        pub const METHODS: usize = [$(stringify!($call)),+].len();

        /// Calls each method of a writable grid. `COPY` keeps the compiler from
        /// merging two copies of these calls.
        #[inline(never)]
        pub fn call_each_method<S: StorageMut + 'static, const COPY: u8>() {
            keep(COPY);
            let $args = AnyArguments;
            $({
                let ($grid, $other) = (any::<&mut Grid<S>>(), any::<&mut Grid<S>>());
                keep($call);
                let _ = $other;
            })+
        }
    };
}

include!("../../../api/methods.rs");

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
