// Draws a grid on any Adafruit GFX display or canvas, in any rotation. For C++. MIT OR Apache-2.0.

#ifndef GRIDBITS_ADAFRUIT_GFX_H
#define GRIDBITS_ADAFRUIT_GFX_H

#include <Adafruit_GFX.h>

#include "gridbits.h"

// Covers the display with the frame, in the colours `set` and `clear`. A display that has a buffer
// shows it after your `display()`.
//
// The frame has the size that the display reports after its rotation, `height()` rows of `width()`
// columns. Any other is GRIDBITS_ERROR_SIZE.
static inline int gridbits_gfx_draw(const gridbits_grid *frame, Adafruit_GFX &gfx, uint16_t set,
                                    uint16_t clear) {
  if (!frame) return GRIDBITS_ERROR_POINTER;
  if (frame->rows != (size_t)gfx.height() || frame->cols != (size_t)gfx.width())
    return GRIDBITS_ERROR_SIZE;

  uint8_t bytes[16]; // Not const, or drawBitmap would read PROGMEM.
  const size_t most_cols = 8 * sizeof bytes;
  for (size_t row = 0; row < frame->rows; row++) {
    for (size_t col = 0; col < frame->cols; col += most_cols) {
      const size_t cols = frame->cols - col < most_cols ? frame->cols - col : most_cols;
      const gridbits_rect piece = {{row, row + 1}, {col, col + cols}};
      int status = gridbits_export_rect(frame, &piece, bytes, sizeof bytes, sizeof bytes,
                                        GRIDBITS_BIT_ORDER_MSB_FIRST);
      if (status < 0) return status;
      gfx.drawBitmap((int16_t)col, (int16_t)row, bytes, (int16_t)cols, 1, set, clear);
    }
  }
  return GRIDBITS_OK;
}

#endif
