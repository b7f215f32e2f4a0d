//! The loops that operations share. Each is the plain loop that suits a microcontroller; [`vectors`]
//! has the forms that are faster with the feature `simd`.

pub(super) mod blit;
pub(super) mod limb;
pub(super) mod op;
pub(crate) mod row;
pub(super) mod runs;
pub(crate) mod simd;
pub(super) mod span;
pub(crate) mod stencil;
pub(super) mod strips;
pub(super) mod transpose;
pub(super) mod vectors;

pub use op::Op;
pub(crate) use simd::vectorized;

/// The value of a look-up that cannot miss. A test stops if it does. A release build goes on with an
/// empty value, so that it holds no panic.
///
/// A loop with several look-ups returns an `Option<()>` instead, and its caller passes that here. In a
/// release build, leaving early is cheaper than going on.
pub(crate) fn assured<T: Default>(value: Option<T>) -> T {
    debug_assert!(value.is_some(), "a broken invariant");
    value.unwrap_or_default()
}

/// Marks a branch as rare, so that the compiler keeps its registers for the other one.
#[cold]
pub(crate) fn seldom<T>(value: T) -> T {
    value
}
