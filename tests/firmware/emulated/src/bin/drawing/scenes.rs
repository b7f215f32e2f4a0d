//! What is drawn. Positions, sizes, colours and styles are hidden from the optimiser on both sides.

use core::hint::black_box as hide;

use embedded_graphics::image::{GetPixel, Image, ImageRaw};
use embedded_graphics::mono_font::ascii::{FONT_6X10, FONT_10X20};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor::{self, Off, On};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle, Triangle};
use embedded_graphics::text::Text;
use gridbits::{Edge, Grid, GridRef, Op, Rect};

use crate::{BYTES, HEIGHT, NOISE, Peer, Scene, WIDTH};

/// A scene in which both sides draw the same thing through `DrawTarget`.
macro_rules! drawn {
    ($name:literal, $drawable:expr) => {
        Scene {
            name: $name,
            ours: |screen| _ = hide($drawable).draw(screen),
            theirs: |peer| _ = hide($drawable).draw(peer),
        }
    };
}

pub const SCENES: &[Scene] = &[
    Scene {
        name: "`fill_rect`, 40 × 100",
        ours: |screen| screen.fill_rect(hide(Rect { rows: 9..49, cols: 13..113 }), hide(true)),
        theirs: |peer| _ = peer.fill_solid(&hide(rectangle(13, 9, 100, 40)), hide(On)),
    },
    Scene {
        name: "`combine_at`, a 16 × 16 sprite at column 57",
        ours: |screen| screen.combine_at(hide(&SPRITE), hide((20, 57)), hide(Op::Copy)),
        theirs: |peer| _ = hide(Image::new(&RAW_SPRITE, Point::new(57, 20))).draw(peer),
    },
    Scene {
        name: "`shift` left by 1",
        ours: |screen| screen.shift(hide((0, -1)), hide(Edge::Clip)),
        theirs: |peer| scroll(peer, hide(Point::new(-1, 0))),
    },
    Scene {
        name: "`shift` left by 1, beside a loop over the raw bytes",
        ours: |screen| screen.shift(hide((0, -1)), hide(Edge::Clip)),
        theirs: |peer| scroll_bytes_left(peer.data_mut()),
    },
    Scene {
        name: "`shift` up by 1, beside `copy_within` on the raw bytes",
        ours: |screen| screen.shift(hide((-1, 0)), hide(Edge::Clip)),
        theirs: |peer| scroll_bytes_up(peer.data_mut()),
    },
    Scene {
        name: "Clear",
        ours: |screen| _ = screen.clear(hide(Off)),
        theirs: |peer| _ = peer.clear(hide(Off)),
    },
    Scene { name: "100 single pixels", ours: pixels, theirs: pixels },
    drawn!("Text, 6 × 10", text(&FONT_6X10, None, 3)),
    drawn!("Text, 6 × 10, with background", text(&FONT_6X10, Some(Off), 3)),
    drawn!("Text, 10 × 20, with background, clipped", text(&FONT_10X20, Some(Off), -45)),
    drawn!("Line", line(3, 5, 120, 58).into_styled(stroke(1))),
    drawn!("Line, clipped", line(-40, -9, 150, 80).into_styled(stroke(1))),
    drawn!("Rectangle, stroked", rectangle(13, 9, 100, 40).into_styled(stroke(1))),
    drawn!("Rectangle, filled, 2 × 2", rectangle(13, 9, 2, 2).into_styled(FILL)),
    drawn!("Rectangle, filled, clipped", rectangle(100, -9, 50, 30).into_styled(FILL)),
    drawn!("Circle, stroked", Circle::new(Point::new(37, 7), 50).into_styled(stroke(1))),
    drawn!("Circle, filled", Circle::new(Point::new(37, 7), 50).into_styled(FILL)),
    drawn!("Triangle, filled", TRIANGLE.into_styled(FILL)),
    drawn!("`ImageRaw`, 16 × 16, clipped", Image::new(&RAW_SPRITE, Point::new(-7, 55))),
    Scene {
        name: "A 16 × 16 grid as an `Image`, beside an `ImageRaw`",
        ours: |screen| _ = hide(Image::new(&SPRITE, Point::new(57, 20))).draw(screen),
        theirs: |peer| _ = hide(Image::new(&RAW_SPRITE, Point::new(57, 20))).draw(peer),
    },
];

const FILL: PrimitiveStyle<BinaryColor> = PrimitiveStyle::with_fill(On);
const TRIANGLE: Triangle = Triangle::new(Point::new(9, 55), Point::new(50, 4), Point::new(99, 41));

static RAW_SPRITE: ImageRaw<'_, BinaryColor> = ImageRaw::new(NOISE.split_at(32).0, 16);

/// The same pixels as `RAW_SPRITE`, whose bytes have their left pixel in the top bit.
static SPRITE: GridRef<'_> = {
    static WORDS: [u32; 16] = {
        let (mut words, mut row) = ([0; 16], 0);
        while row < 16 {
            words[row] =
                u16::from_be_bytes([NOISE[2 * row], NOISE[2 * row + 1]]).reverse_bits() as u32;
            row += 1;
        }
        words
    };
    let Ok(sprite) = Grid::from_words(&WORDS, 16, 16) else { panic!("too few words") };
    sprite
};

fn stroke(width: u32) -> PrimitiveStyle<BinaryColor> {
    PrimitiveStyle::with_stroke(On, width)
}

fn rectangle(x: i32, y: i32, width: u32, height: u32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width, height))
}

fn line(x: i32, y: i32, to_x: i32, to_y: i32) -> Line {
    Line::new(Point::new(x, y), Point::new(to_x, to_y))
}

fn text<'a>(
    font: &'a MonoFont<'a>,
    background: Option<BinaryColor>,
    x: i32,
) -> Text<'a, MonoTextStyle<'a, BinaryColor>> {
    let mut style = MonoTextStyle::new(font, On);
    style.background_color = background;
    Text::new("Speed 42 m/s", Point::new(x, 30), style)
}

fn pixels(target: &mut impl DrawTarget<Color = BinaryColor>) {
    for at in 0..100 {
        _ = hide(Pixel(Point::new(at + 9, (at * 5) & 63), On)).draw(target);
    }
}

/// A `Framebuffer` cannot scroll. Moving each pixel in place, up or left, takes a third fewer
/// instructions than drawing its old picture as an image.
fn scroll(peer: &mut Peer, by: Point) {
    for y in 0..HEIGHT as i32 {
        for x in 0..WIDTH as i32 {
            let at = Point::new(x, y);
            peer.set_pixel(at, peer.pixel(at - by).unwrap_or(Off));
        }
    }
}

/// What a user who knows the layout of the bytes can write, for this one size and distance.
fn scroll_bytes_left(bytes: &mut [u8; BYTES]) {
    for row in bytes.as_chunks_mut::<{ WIDTH / 8 }>().0 {
        let mut carry = 0;
        for byte in row.iter_mut().rev() {
            (*byte, carry) = (*byte << 1 | carry, *byte >> 7);
        }
    }
}

fn scroll_bytes_up(bytes: &mut [u8; BYTES]) {
    bytes.copy_within(WIDTH / 8.., 0);
    bytes[(HEIGHT - 1) * WIDTH / 8..].fill(0);
}
