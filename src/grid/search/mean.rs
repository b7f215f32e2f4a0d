//! An exact mean of rows or of columns.

use core::cmp::Ordering;
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};

/// The mean row or column of a [`Region`](crate::Region)'s cells, as the fraction `sum / count`.
/// Means compare and hash by value, so 1/2 equals 2/4.
///
/// It prints as a decimal, with no floating point. It has two places unless the format asks for
/// another number, up to nine. A tie goes to the even digit, as it does for a float.
///
/// # Examples
///
/// ```
/// # use gridbits::{Neighbours, picture, scratch};
/// let grid = picture![
///     ".##",
///     "..#",
/// ];
/// let scratch = &mut [0; scratch::regions(2, 3)];
/// let (_, (row, col)) = grid.regions(Neighbours::Four, scratch)?.with_centroids().next().unwrap();
/// assert_eq!(format!("{row} {col:.1}"), "0.33 1.7");
/// assert!(row < col);
/// # Ok::<(), gridbits::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Mean {
    /// The sum of the cells' rows, or of their columns.
    pub sum: u64,
    /// How many cells there are.
    pub count: u32,
}

impl Mean {
    /// The nearest row or column; halfway between two, the greater.
    ///
    /// # Examples
    ///
    /// ```
    /// # use gridbits::{Neighbours, picture, scratch};
    /// let grid = picture![
    ///     ".##",
    ///     "..#",
    /// ];
    /// let scratch = &mut [0; scratch::regions(2, 3)];
    /// let (_, (row, col)) = grid.regions(Neighbours::Four, scratch)?.with_centroids().next().unwrap();
    /// assert_eq!((row.round(), col.round()), (0, 2));
    /// # Ok::<(), gridbits::Error>(())
    /// ```
    pub fn round(self) -> usize {
        let count = self.divisor();
        let nearest = self.sum / count + u64::from(2 * (self.sum % count) >= count);
        usize::try_from(nearest).unwrap_or(usize::MAX)
    }

    /// No region is empty, but a caller can write 0 to `count`.
    fn divisor(self) -> u64 {
        self.count.max(1).into()
    }

    /// The whole part, and the first 64 binary places. Two fractions whose counts are below 2³² differ
    /// by more than 2⁻⁶⁴ or not at all, so these are equal just if the values are.
    fn fixed_point(self) -> [u64; 3] {
        let count = self.divisor();
        let mut rest = self.sum;
        [(); 3].map(|()| {
            let digit = rest / count;
            rest = (rest % count) << 32;
            digit
        })
    }
}

impl Ord for Mean {
    fn cmp(&self, other: &Self) -> Ordering {
        self.fixed_point().cmp(&other.fixed_point())
    }
}

impl PartialOrd for Mean {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Mean {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Mean {}

impl Hash for Mean {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fixed_point().hash(state);
    }
}

/// With more decimal places, a remainder times their power of ten could overflow.
const MOST_PLACES: usize = 9;

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = f.precision().unwrap_or(2).min(MOST_PLACES);
        let count = self.divisor();
        let scale = 10u64.pow(places as u32);
        let mut whole = self.sum / count;
        let scaled_rest = self.sum % count * scale;
        let mut decimals = scaled_rest / count;
        decimals += match (2 * (scaled_rest % count)).cmp(&count) {
            Ordering::Less => 0,
            Ordering::Equal if places == 0 => whole % 2,
            Ordering::Equal => decimals % 2,
            Ordering::Greater => 1,
        };
        if decimals == scale {
            whole += 1;
            decimals = 0;
        }

        // Every real mean fits a `u32`, whose formatting, unlike a `u64`'s, has no way to panic.
        let whole = u32::try_from(whole).unwrap_or(u32::MAX);
        let decimals = decimals as u32;
        // Its 10 digits, a point and the decimals are gathered, so that they can be padded.
        let mut text = heapless::String::<{ 11 + MOST_PLACES }>::new();
        write!(text, "{whole}{}", if places == 0 { "" } else { "." })?;
        for place in (0..places as u32).rev() {
            write!(text, "{}", decimals.checked_div(10u32.pow(place)).unwrap_or(0) % 10)?;
        }
        f.pad_integral(true, "", &text)
    }
}
