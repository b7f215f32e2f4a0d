//! Draws each scene on a grid and then on embedded-graphics' `Framebuffer`, each between two marks.
//! Both start from the same noise, and must end with the same pixels.

#![no_std]
#![no_main]

mod scenes;

use core::hint::black_box;

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::pixelcolor::raw::{BigEndian, RawU1};
use emulated::mark;
use gridbits::{BitOrder, Grid};

const WIDTH: usize = 128;
const HEIGHT: usize = 64;
const BYTES: usize = buffer_size::<BinaryColor>(WIDTH, HEIGHT);

type Screen = Grid![HEIGHT, WIDTH];
type Peer = Framebuffer<BinaryColor, RawU1, BigEndian, WIDTH, HEIGHT, BYTES>;

struct Scene {
    name: &'static str,
    ours: fn(&mut Screen),
    theirs: fn(&mut Peer),
}

/// On noise, a wrong pixel of either colour is likely to show.
static NOISE: [u8; BYTES] = {
    let (mut bytes, mut state, mut at) = ([0; BYTES], 1_u32, 0);
    while at < BYTES {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        bytes[at] = (state >> 24) as u8;
        at += 1;
    }
    bytes
};

#[emulated::entry]
fn main() -> ! {
    let (mut screen, mut peer, mut drawn) = (Screen::new(), Peer::new(), [0; BYTES]);
    for Scene { name, ours, theirs } in black_box(scenes::SCENES) {
        screen.import_bytes(&NOISE, WIDTH / 8, BitOrder::MsbFirst).unwrap();
        *peer.data_mut() = NOISE;

        mark();
        ours(&mut screen);
        mark();
        semihosting::println!("{name}");
        mark();
        theirs(&mut peer);
        mark();
        semihosting::println!("`Framebuffer`: {name}");

        screen.export_bytes(&mut drawn, WIDTH / 8, BitOrder::MsbFirst).unwrap();
        assert!(drawn != NOISE, "{name}: nothing was drawn");
        assert!(drawn == *peer.data(), "{name}: the pixels differ");
    }
    semihosting::process::exit(0)
}
