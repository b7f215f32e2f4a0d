//! The nRF51's UART, polled, on the pins that the micro:bit's USB port is wired to.

use core::fmt;

const START_RX: usize = 0x4000_2000;
const START_TX: usize = 0x4000_2008;
const RX_READY: usize = 0x4000_2108;
const TX_READY: usize = 0x4000_211C;
const ENABLE: usize = 0x4000_2500;
const TX_PIN: usize = 0x4000_250C;
const RX_PIN: usize = 0x4000_2514;
const RX_DATA: usize = 0x4000_2518;
const TX_DATA: usize = 0x4000_251C;
const BAUD_RATE: usize = 0x4000_2524;

pub struct Uart(());

impl Uart {
    pub fn start() -> Self {
        for (register, value) in [
            (TX_PIN, 24),
            (RX_PIN, 25),
            (BAUD_RATE, 0x01D7_E000),
            (ENABLE, 4),
            (START_TX, 1),
            (START_RX, 1),
        ] {
            write(register, value);
        }
        Self(())
    }

    pub fn receive(&mut self) -> u8 {
        // Reading the data may raise the event again, so it is cleared first.
        take_event(RX_READY);
        read(RX_DATA) as u8
    }

    pub fn send(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            write(TX_DATA, byte.into());
            take_event(TX_READY);
        }
    }
}

impl fmt::Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.send(text.as_bytes());
        Ok(())
    }
}

fn take_event(event: usize) {
    while read(event) == 0 {}
    write(event, 0);
}

fn read(register: usize) -> u32 {
    // SAFETY: every address above is a register of this chip.
    unsafe { (register as *const u32).read_volatile() }
}

fn write(register: usize, value: u32) {
    // SAFETY: as in `read`.
    unsafe { (register as *mut u32).write_volatile(value) }
}
