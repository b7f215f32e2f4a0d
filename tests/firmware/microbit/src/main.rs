//! Solves puzzles that come in over the micro:bit's UART, at 115,200 baud.
//!
//! Send `r`, `w` or `b` to pick a puzzle, then any number of them, then Ctrl-D. Rows go out while
//! others come in, and there is no receive buffer: on real hardware, pause after each line.

#![no_std]
#![no_main]

mod uart;

use core::fmt::Write;

use gridbits::puzzles::Stream;
use gridbits::puzzles::wolves::Around;
use uart::Uart;

const CTRL_D: u8 = 4;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut uart = Uart::start();
    let mut words = [0; Stream::words_for(500)];
    loop {
        let mut stream = match uart.receive() {
            b'r' => Stream::rook(&mut words),
            b'w' => Stream::wolves(&mut words, Around::Wolves),
            b'b' => Stream::bomberman(&mut words),
            _ => continue,
        };
        while let byte = uart.receive()
            && byte != CTRL_D
        {
            // An error stays in the stream, so `finish` reports it.
            let _ = stream.push(&[byte], |output| uart.send(output.as_bytes()));
        }
        let _ = match stream.finish(|output| uart.send(output.as_bytes())) {
            Ok(()) => writeln!(uart, "ok"),
            Err(error) => writeln!(uart, "refused: {error}"),
        };
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
