// Shows a grid on any display that U8g2 drives: any controller, any rotation, and a buffer of any
// size. For C99 and C++. MIT OR Apache-2.0.
//
// The frame has the size that U8g2 reports after its rotation, `getDisplayHeight()` rows of
// `getDisplayWidth()` columns. Any other is GRIDBITS_ERROR_SIZE. A set cell is U8g2's colour 1.
//
// U8G2_MIRROR_VERTICAL needs a full buffer, since U8g2 2.36 would write outside a smaller one. That
// is GRIDBITS_ERROR_ARGUMENT.

#ifndef GRIDBITS_U8G2_H
#define GRIDBITS_U8G2_H

#include "gridbits.h"

#if defined ARDUINO && defined __cplusplus
#include <U8g2lib.h>
#elif defined ARDUINO
#include <clib/u8g2.h>
#else
#include <u8g2.h>
#endif

// Draws the frame over all that is in U8g2's buffer, within its clip window. Call it in your own
// page loop, or before `sendBuffer()`, and then draw text on top.
static inline int gridbits_u8g2_draw(const gridbits_grid *frame, u8g2_t *u8g2);

// Draws the frame and sends it, a buffer at a time.
static inline int gridbits_u8g2_send(const gridbits_grid *frame, u8g2_t *u8g2);

#if defined ARDUINO && defined __cplusplus
static inline int gridbits_u8g2_draw(const gridbits_grid *frame, U8G2 &u8g2) {
  return gridbits_u8g2_draw(frame, u8g2.getU8g2());
}
static inline int gridbits_u8g2_send(const gridbits_grid *frame, U8G2 &u8g2) {
  return gridbits_u8g2_send(frame, u8g2.getU8g2());
}
#endif

// ---- The rest is private ------------------------------------------------------------------------
//
// U8g2's `user_` fields are the window of the picture that can be drawn on now: what its buffer
// holds, less what is clipped. A last page may make that window reach past the picture.

// Is the buffer the frame's own pages, unturned and unclipped?
static inline int gridbits_u8g2_holds_pages(const u8g2_t *u8g2) {
  return u8g2->cb == U8G2_R0 && u8g2->ll_hvline == u8g2_ll_hvline_vertical_top_lsb &&
         u8g2->user_x0 == 0 && u8g2->user_x1 == u8g2->width &&
         u8g2->user_y0 == u8g2->buf_y0 && u8g2->user_y1 == u8g2->buf_y1;
}

static inline int gridbits_u8g2_copy_pages(const gridbits_grid *frame, u8g2_t *u8g2) {
  const gridbits_range cols = {0, frame->cols};
  const size_t stride = (size_t)8 * u8g2_GetBufferTileWidth(u8g2);
  uint8_t *bytes = u8g2_GetBufferPtr(u8g2);
  for (size_t row = u8g2->user_y0; row < u8g2->user_y1 && row < frame->rows; row += 8) {
    int status = gridbits_export_page(frame, row / 8, &cols, bytes, stride);
    if (status < 0) return status;
    bytes += stride;
  }
  return GRIDBITS_OK;
}

// Draws each run of like cells as a line, so that U8g2 itself turns it and lays out the bytes.
static inline void gridbits_u8g2_draw_row(const gridbits_grid *frame, u8g2_t *u8g2, size_t row) {
  const uint32_t *words = frame->words + row * ((frame->cols + 31) / 32);
  const size_t end = u8g2->user_x1 < frame->cols ? u8g2->user_x1 : frame->cols;
  size_t col = u8g2->user_x0;
  uint32_t bit = (uint32_t)1 << col % 32;
  while (col < end) {
    const size_t start = col;
    const uint8_t colour = (words[col / 32] & bit) != 0;
    do {
      col++;
      bit = col % 32 == 0 ? 1 : bit << 1;
    } while (col < end && ((words[col / 32] & bit) != 0) == colour);
    u8g2_SetDrawColor(u8g2, colour);
    u8g2_DrawHLine(u8g2, (u8g2_uint_t)start, (u8g2_uint_t)row, (u8g2_uint_t)(col - start));
  }
}

static inline int gridbits_u8g2_draw(const gridbits_grid *frame, u8g2_t *u8g2) {
  if (!frame || !u8g2 || !u8g2_GetBufferPtr(u8g2)) return GRIDBITS_ERROR_POINTER;
  if (frame->rows != u8g2->height || frame->cols != u8g2->width) return GRIDBITS_ERROR_SIZE;
  // This finds a frame whose words are missing or too few.
  int status = gridbits_get(frame, frame->rows - 1, frame->cols - 1);
  if (status < 0) return status;
  const int has_full_buffer = u8g2->buf_y0 == 0 && u8g2->buf_y1 >= u8g2->height;
  if (u8g2->cb == U8G2_MIRROR_VERTICAL && !has_full_buffer) return GRIDBITS_ERROR_ARGUMENT;

  // Some controllers have whole pages past the picture. When turned, U8g2 gets their window wrong.
  if (u8g2->buf_y0 >= u8g2_GetU8x8(u8g2)->display_info->pixel_height) return GRIDBITS_OK;
#ifdef U8G2_WITH_CLIP_WINDOW_SUPPORT
  if (!u8g2->is_page_clip_window_intersection) return GRIDBITS_OK;
#endif
  if (gridbits_u8g2_holds_pages(u8g2)) return gridbits_u8g2_copy_pages(frame, u8g2);

  const uint8_t users_colour = u8g2_GetDrawColor(u8g2);
  for (size_t row = u8g2->user_y0; row < u8g2->user_y1 && row < frame->rows; row++)
    gridbits_u8g2_draw_row(frame, u8g2, row);
  u8g2_SetDrawColor(u8g2, users_colour);
  return GRIDBITS_OK;
}

static inline int gridbits_u8g2_send(const gridbits_grid *frame, u8g2_t *u8g2) {
  if (!u8g2 || !u8g2_GetBufferPtr(u8g2)) return GRIDBITS_ERROR_POINTER;
  u8g2_FirstPage(u8g2);
  do {
    int status = gridbits_u8g2_draw(frame, u8g2);
    if (status < 0) return status;
  } while (u8g2_NextPage(u8g2));
  return GRIDBITS_OK;
}

#endif
