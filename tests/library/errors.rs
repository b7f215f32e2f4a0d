//! What a grid's errors say.

use gridbits::Error;

use crate::Picture;

#[test]
#[rustfmt::skip]
fn each_message_leads_to_the_fix() {
    for (error, message) in [
        (Error::SizeMismatch { found: (1, 2), expected: (3, 4) }, "found a 1x2 grid, expected 3x4"),
        (Error::TooShort { found: 5, needed: 6 }, "the grid's storage has 5 words, and needs 6"),
        (Error::BufferTooShort { found: 5, needed: 6 }, "the buffer has 5 elements, and needs 6"),
        (Error::ScratchTooShort { found: 5, needed: 6 }, "the scratch space has 5 elements, and needs 6"),
        (Error::NoSize, "the grid has no cells: give it a size with `reset`"),
        (Error::ZeroFactor, "a grid cannot be scaled by 0"),
        (Error::MapTooLarge { size: (3, 4) }, "a map of 3x4 is too large for this search"),
        (Error::DistanceTooLarge { most: 254 }, "a distance is more than 254: use a wider type of number"),
        (Error::StrideTooShort { found: 1, needed: 2 }, "found a stride of 1, need 2"),
        (Error::OutOfBounds { cell: (1, 9), size: (3, 4) }, "cell (1, 9) is outside the 3x4 grid"),
        (Error::OutOfBounds { cell: (1, 9), size: (0, 0) }, "cell (1, 9) is outside the 0x0 grid: give it a size with `reset`"),
        (Error::BadPicture { cell: (1, 2) }, "row 1 of the picture goes wrong at column 2: rows must be equally long, and all '#' and '.'"),
        (Error::OutOfScratch { found: 7 }, "the search needs more than 7 words of scratch space"),
    ] {
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_picture_blames_the_first_row_unlike_its_first() {
    for odd in [1, 7, 11] {
        for (text, col) in [("#....", 4), ("#..", 3), ("#.o.", 2), ("#.é", 2)] {
            let mut rows = ["#..."; 12];
            rows[odd] = text;
            assert_eq!(Picture::from_picture(&rows), Err(Error::BadPicture { cell: (odd, col) }));
        }
    }
}
