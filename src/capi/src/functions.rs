//! Defines C functions from Rust ones, and converts their arguments.
//!
//! ```text
//! functions! {
//!     fn gridbits_set(grid: &mut Grid, cell: Cell, value: bool) { grid.set(cell, value)? }
//! }
//! ```
//!
//! becomes
//!
//! ```text
//! #[unsafe(no_mangle)]
//! pub extern "C" fn gridbits_set(grid: Out<gridbits_grid>, row: usize, col: usize, value: c_int) -> c_int {
//!     call(|call| {
//!         let grid = &mut call.grid_mut(grid)?;
//!         let cell = (row, col);
//!         let value = value != 0;
//!         let reply = { grid.set(cell, value)? };
//!         Ok(reply)
//!     })
//! }
//! ```
//!
//! The function `call` runs the closure and turns its result into an `int`. The closure's argument is a
//! [`Call`](crate::Call), which checks the pointers of this one C call and records what they borrow.
//!
//! | Rust | C |
//! |---|---|
//! | `&Grid`, `&mut Grid` | a pointer to a `gridbits_grid` |
//! | `Target` | the same, for an output grid, which is resized to fit the result |
//! | `&[T]`, `&mut [T]` | a pointer and a length |
//! | `&T`, `&mut T`, `Rect` | a pointer |
//! | `Cell`, `Offset` | a row and a column |
//! | `Shape` | a number of rows and one of columns |
//! | `enum T`, `bool` | an `int` |
//! | `Callback<T>` | a function pointer, and its context |
//! | `Call` | no parameter; the body gets the `Call`, to check further pointers itself |
//! | `In<T>`, `Out<T>` | a pointer, which is passed on unchecked |
//!
//! Any other type is passed as it is. A body gives a [`Reply`](crate::error::Reply), and may use `?`.

macro_rules! functions {
    ($(fn $name:ident($($parameters:tt)*) $body:block)*) => {
        $(function!($name call [] [] [] $body $($parameters)*,);)*
    };
}

/// Takes one parameter at a time, and builds up three lists: C's parameters, the statements that go before
/// the body, and those that go after it. `$call` is the name of the closure's argument, which macro
/// hygiene makes us pass along.
macro_rules! function {
    // No parameter is left, so this writes the function.
    ($name:ident $call:ident [$($c:tt)*] [$($before:tt)*] [$($after:tt)*] $body:block) => {
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($($c)*) -> c_int {
            call(#[inline(always)] |$call| {
                // This avoids a warning when no parameter uses `$call`.
                _ = &$call;
                $($before)*
                let reply = $body;
                $($after)*
                Ok(reply)
            })
        }
    };
    // Adds to the first two lists, and goes on with the next parameter.
    (
        @add [$($more_c:tt)*] [$($more_before:tt)*]
        $name:ident $call:ident [$($c:tt)*] [$($before:tt)*] $($rest:tt)*
    ) => {
        function!($name $call [$($c)* $($more_c)*] [$($before)* $($more_before)*] $($rest)*);
    };
    // A `Target` alone has work after the body: it writes the grid's new size to C's struct.
    ($name:ident $call:ident $c:tt $before:tt [] $body:block $x:ident: Target, $($rest:tt)*) => {
        function!(
            @add [$x: Out<gridbits_grid>,] [let (header, $x) = &mut $call.target($x)?;]
            $name $call $c $before [(header.rows, header.cols) = $x.shape();] $body $($rest)*
        );
    };
    // Any other type is looked up in `convert!`.
    ($name:ident $call:ident $c:tt $before:tt $after:tt $body:block $x:ident: $($rest:tt)*) => {
        convert!([$name $call $c $before $after $body] $call $x $($rest)*);
    };
}

/// A rule for each type of the parameter `$x`. It gives C's parameters, in brackets, and then the value
/// that the body sees. `$state` is all that `function!` has so far, and is handed back to it.
macro_rules! convert {
    (@as [$($state:tt)*] $x:ident [$($c:tt)*] $value:expr, $($rest:tt)*) => {
        function!(@add [$($c)*] [let $x = $value;] $($state)* $($rest)*);
    };
    ($state:tt $call:ident $x:ident &Grid, $($rest:tt)*) => {
        convert!(@as $state $x [$x: In<gridbits_grid>,] &$call.grid($x)?, $($rest)*);
    };
    ($state:tt $call:ident $x:ident &mut Grid, $($rest:tt)*) => {
        convert!(@as $state $x [$x: Out<gridbits_grid>,] &mut $call.grid_mut($x)?, $($rest)*);
    };
    ($state:tt $call:ident $x:ident &[$t:ty], $($rest:tt)*) => {
        convert!(@as $state $x [$x: In<$t>, len: usize,] $call.slice($x, len)?, $($rest)*);
    };
    ($state:tt $call:ident $x:ident &mut [$t:ty], $($rest:tt)*) => {
        convert!(@as $state $x [$x: Out<$t>, len: usize,] $call.slice_mut($x, len)?, $($rest)*);
    };
    ($state:tt $call:ident $x:ident &mut $t:ty, $($rest:tt)*) => {
        convert!(@as $state $x [$x: Out<$t>,] $call.one_mut($x)?, $($rest)*);
    };
    ($state:tt $call:ident $x:ident &$t:ty, $($rest:tt)*) => {
        convert!(@as $state $x [$x: In<$t>,] $call.one($x)?, $($rest)*);
    };
    ($state:tt $call:ident $x:ident Rect, $($rest:tt)*) => {
        convert!(@as $state $x [$x: In<gridbits_rect>,] gridbits::Rect::from($call.one($x)?), $($rest)*);
    };
    ($state:tt $call:ident $x:ident Cell, $($rest:tt)*) => {
        convert!(@as $state $x [row: usize, col: usize,] (row, col), $($rest)*);
    };
    ($state:tt $call:ident $x:ident Shape, $($rest:tt)*) => {
        convert!(@as $state $x [rows: usize, cols: usize,] (rows, cols), $($rest)*);
    };
    ($state:tt $call:ident $x:ident Offset, $($rest:tt)*) => {
        convert!(@as $state $x [row: isize, col: isize,] (row, col), $($rest)*);
    };
    ($state:tt $call:ident $x:ident enum $t:ident, $($rest:tt)*) => {
        convert!(@as $state $x [$x: c_int,] <gridbits::$t as FromInt>::from_int($x)?, $($rest)*);
    };
    ($state:tt $call:ident $x:ident bool, $($rest:tt)*) => {
        convert!(@as $state $x [$x: c_int,] $x != 0, $($rest)*);
    };
    ($state:tt $call:ident $x:ident Callback<$t:ty>, $($rest:tt)*) => {
        convert!(@as $state $x [$x: $t, context: *mut c_void,] ($x.ok_or(Code::Pointer)?, context), $($rest)*);
    };
    ($state:tt $call:ident $x:ident Call, $($rest:tt)*) => {
        convert!(@as $state $x [] $call, $($rest)*);
    };
    ($state:tt $call:ident $x:ident $t:ty, $($rest:tt)*) => {
        convert!(@as $state $x [$x: $t,] $x, $($rest)*);
    };
}
