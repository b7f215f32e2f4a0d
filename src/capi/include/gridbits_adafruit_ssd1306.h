// Draws a grid on an Adafruit_SSD1306, in any rotation. For C++. MIT OR Apache-2.0.
//
// That driver keeps a whole frame of its own, so with a grid of 64 x 128 it does not fit an Uno.

#ifndef GRIDBITS_ADAFRUIT_SSD1306_H
#define GRIDBITS_ADAFRUIT_SSD1306_H

#include <Adafruit_SSD1306.h>

#include "gridbits_adafruit_gfx.h"

// Like gridbits_gfx_draw in white on black, but faster when the display is not rotated. Your
// `display()` then shows it. Unless `begin()` has succeeded, it is GRIDBITS_ERROR_STATE.
static inline int gridbits_ssd1306_draw(const gridbits_grid *frame, Adafruit_SSD1306 &oled) {
  if (!oled.getBuffer()) return GRIDBITS_ERROR_STATE;
  if (oled.getRotation() != 0) return gridbits_gfx_draw(frame, oled, SSD1306_WHITE, SSD1306_BLACK);

  if (!frame) return GRIDBITS_ERROR_POINTER;
  if (frame->rows != (size_t)oled.height() || frame->cols != (size_t)oled.width())
    return GRIDBITS_ERROR_SIZE;
  const size_t length = GRIDBITS_PAGES_BYTES(frame->rows, frame->cols);
  return gridbits_export_pages(frame, oled.getBuffer(), length);
}

#endif
