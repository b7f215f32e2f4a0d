//! An SSD1306 that is sent only what changed. The driver keeps no frame of its own.

use display_interface::{DisplayError, WriteOnlyDataCommand};
use ssd1306::Ssd1306;
use ssd1306::command::AddrMode;
use ssd1306::mode::BasicMode;
use ssd1306::prelude::{DisplayRotation, DisplaySize128x64};

use crate::game::Screen;

/// The rows of pixels in a page.
const PAGE: u8 = 8;

#[derive(Debug)]
#[expect(dead_code, reason = "the causes are read by `Debug`")]
pub enum Fault {
    Bus(DisplayError),
    Grid(gridbits::Error),
}

pub struct Panel<Bus> {
    driver: Ssd1306<Bus, DisplaySize128x64, BasicMode>,
    /// What the glass shows. It is `None` while that is unknown: at the start, and after a fault.
    shown: Option<Screen>,
}

impl<Bus: WriteOnlyDataCommand> Panel<Bus> {
    pub fn new(bus: Bus) -> Result<Self, Fault> {
        let mut driver = Ssd1306::new(bus, DisplaySize128x64, DisplayRotation::Rotate0);
        driver.init_with_addr_mode(AddrMode::Horizontal).map_err(Fault::Bus)?;
        Ok(Self { driver, shown: None })
    }

    /// Sends each page's columns, from the first that changed to the last.
    pub fn flush(&mut self, frame: &Screen) -> Result<(), Fault> {
        let shown = self.shown.take();
        let buffer = &mut [0; 128];
        for page in 0..frame.rows() / usize::from(PAGE) {
            let changed = match &shown {
                Some(shown) => shown.diff_span(frame, page).map_err(Fault::Grid)?,
                None => Some(0..frame.cols()),
            };
            let Some(cols) = changed else { continue };
            let top = page as u8 * PAGE;
            let (start, end) = ((cols.start as u8, top), (cols.end as u8, top + PAGE));
            let bytes = frame.export_page(page, cols, buffer).map_err(Fault::Grid)?;
            self.driver.set_draw_area(start, end).map_err(Fault::Bus)?;
            self.driver.draw(bytes).map_err(Fault::Bus)?;
        }
        self.shown = Some(*frame);
        Ok(())
    }
}
