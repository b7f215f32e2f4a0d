//! Stands in for the bus and the chip behind it: an SSD1306's memory, in horizontal addressing mode.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

use display_interface::{DataFormat, DisplayError, WriteOnlyDataCommand};

const COLS: usize = 128;
const SET_COLUMNS: u8 = 0x21;
const SET_PAGES: u8 = 0x22;

pub struct Controller {
    pub memory: [u8; 8 * COLS],
    /// The bytes of pixels that it has been sent.
    pub received: usize,
    cols: RangeInclusive<usize>,
    /// Where the next bytes go.
    window: VecDeque<usize>,
}

impl Controller {
    /// Like a real one's, its memory starts as noise.
    pub fn new() -> Self {
        Self { memory: [0x5A; 8 * COLS], received: 0, cols: 0..=COLS - 1, window: VecDeque::new() }
    }

    fn obey(&mut self, command: &[u8]) {
        match *command {
            [SET_COLUMNS, first, last] => self.cols = first.into()..=last.into(),
            [SET_PAGES, first, last] => {
                let places_in =
                    |page| self.cols.clone().map(move |col| usize::from(page) * COLS + col);
                self.window = (first..=last).flat_map(places_in).collect();
            }
            _ => {}
        }
    }

    fn store(&mut self, bytes: &[u8]) -> Result<(), DisplayError> {
        for byte in bytes {
            let place = self.window.pop_front().ok_or(DisplayError::OutOfBoundsError)?;
            self.memory[place] = *byte;
            self.received += 1;
        }
        Ok(())
    }
}

pub struct Bus<'a>(pub &'a RefCell<Controller>);

impl WriteOnlyDataCommand for Bus<'_> {
    fn send_commands(&mut self, command: DataFormat<'_>) -> Result<(), DisplayError> {
        let DataFormat::U8(command) = command else {
            return Err(DisplayError::DataFormatNotImplemented);
        };
        self.0.borrow_mut().obey(command);
        Ok(())
    }

    fn send_data(&mut self, data: DataFormat<'_>) -> Result<(), DisplayError> {
        let DataFormat::U8(bytes) = data else {
            return Err(DisplayError::DataFormatNotImplemented);
        };
        self.0.borrow_mut().store(bytes)
    }
}
