//! Defines C functions from Rust ones, and converts their arguments.
//!
//! | Rust | C |
//! |---|---|
//! | `&Grid`, `&mut Grid` | a pointer to a `gridbits_grid` |
//! | `Target` | the same, for a grid that takes the size of a result |
//! | `&[T]`, `&mut [T]` | a pointer and a length |
//! | `&T`, `&mut T`, `Rect` | a pointer |
//! | `Cell`, `Offset` | a row and a column |
//! | `enum T`, `bool` | an `int` |
//! | `Callback<T>` | a function pointer, and its context |
//! | `Call` | nothing: it lets the body borrow more |
//!
//! Any other type is passed as it is. A body gives a [`Reply`](crate::error::Reply), and may use `?`.

macro_rules! functions {
    ($(fn $name:ident($($parameters:tt)*) $body:block)*) => {
        $(function!($name call [] [] [] $body $($parameters)*,);)*
    };
}

/// Takes one parameter at a time. The three lists are C's parameters, and the statements that go
/// before the body and after it.
macro_rules! function {
    ($name:ident $call:ident [$($c:tt)*] [$($before:tt)*] [$($after:tt)*] $body:block) => {
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($($c)*) -> c_int {
            call(#[inline(always)] |$call| {
                $($before)*
                let reply = $body;
                $($after)*
                Ok(reply)
            })
        }
    };
    (@add [$($more_c:tt)*] [$($more:tt)*] $name:ident $call:ident [$($c:tt)*] [$($before:tt)*] $($rest:tt)*) => {
        function!($name $call [$($c)* $($more_c)*] [$($before)* $($more)*] $($rest)*);
    };
    ($n:ident $call:ident $c:tt $b:tt [] $body:block $x:ident: Target, $($rest:tt)*) => {
        function!(@add [$x: Out<gridbits_grid>,] [let (header, $x) = &mut $call.target($x)?;]
            $n $call $c $b [(header.rows, header.cols) = $x.shape();] $body $($rest)*);
    };
    ($n:ident $call:ident $c:tt $b:tt $a:tt $body:block $x:ident: $($rest:tt)*) => {
        convert!([$n $call $c $b $a $body] $call $x $($rest)*);
    };
}

/// For each type: C's parameters, and how the body's `$x` is made of them.
macro_rules! convert {
    (@ [$($state:tt)*] $x:ident [$($c:tt)*] $value:expr, $($rest:tt)*) => {
        function!(@add [$($c)*] [let $x = $value;] $($state)* $($rest)*);
    };
    ($s:tt $call:ident $x:ident &Grid, $($rest:tt)*) => {
        convert!(@ $s $x [$x: In<gridbits_grid>,] &$call.grid($x)?, $($rest)*);
    };
    ($s:tt $call:ident $x:ident &mut Grid, $($rest:tt)*) => {
        convert!(@ $s $x [$x: Out<gridbits_grid>,] &mut $call.grid_mut($x)?, $($rest)*);
    };
    ($s:tt $call:ident $x:ident &[$t:ty], $($rest:tt)*) => {
        convert!(@ $s $x [$x: In<$t>, len: usize,] $call.slice($x, len)?, $($rest)*);
    };
    ($s:tt $call:ident $x:ident &mut [$t:ty], $($rest:tt)*) => {
        convert!(@ $s $x [$x: Out<$t>, len: usize,] $call.slice_mut($x, len)?, $($rest)*);
    };
    ($s:tt $call:ident $x:ident &mut $t:ty, $($rest:tt)*) => {
        convert!(@ $s $x [$x: Out<$t>,] $call.one_mut($x)?, $($rest)*);
    };
    ($s:tt $call:ident $x:ident &$t:ty, $($rest:tt)*) => {
        convert!(@ $s $x [$x: In<$t>,] $call.one($x)?, $($rest)*);
    };
    ($s:tt $call:ident $x:ident Rect, $($rest:tt)*) => {
        convert!(@ $s $x [$x: In<gridbits_rect>,] gridbits::Rect::from($call.one($x)?), $($rest)*);
    };
    ($s:tt $call:ident $x:ident Cell, $($rest:tt)*) => {
        convert!(@ $s $x [row: usize, col: usize,] (row, col), $($rest)*);
    };
    ($s:tt $call:ident $x:ident Offset, $($rest:tt)*) => {
        convert!(@ $s $x [row: isize, col: isize,] (row, col), $($rest)*);
    };
    ($s:tt $call:ident $x:ident enum $t:ident, $($rest:tt)*) => {
        convert!(@ $s $x [$x: c_int,] <gridbits::$t as FromInt>::from_int($x)?, $($rest)*);
    };
    ($s:tt $call:ident $x:ident bool, $($rest:tt)*) => {
        convert!(@ $s $x [$x: c_int,] $x != 0, $($rest)*);
    };
    ($s:tt $call:ident $x:ident Callback<$t:ty>, $($rest:tt)*) => {
        convert!(@ $s $x [$x: $t, context: *mut c_void,] ($x.ok_or(Code::Pointer)?, context), $($rest)*);
    };
    ($s:tt $call:ident $x:ident Call, $($rest:tt)*) => {
        convert!(@ $s $x [] $call, $($rest)*);
    };
    ($s:tt $call:ident $x:ident $t:ty, $($rest:tt)*) => {
        convert!(@ $s $x [$x: $t,] $x, $($rest)*);
    };
}
