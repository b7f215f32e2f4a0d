// gridbits: bit grids for machines with no heap. For C99 and C++. MIT OR Apache-2.0.
//
// This header is the whole reference. These rules hold for every function:
//
// - You own all memory, and a macro gives each size. The library allocates nothing, has no global
//   state and needs no clean-up. Calls may run at the same time, in threads or interrupts, only if
//   none of them writes memory that another reads or writes.
// - A position is a row and then a column, counted from 0 at the top left. As a `size_t` it must be
//   in the grid. As a `ptrdiff_t` it may be anywhere, and negative numbers go up and left.
// - An `int` result is negative for an error. A question gives 1 for yes and 0 for no, so test it
//   with `== 1`. After an error nothing has changed but scratch space, unless the function says so.
// - A pointer that is null or misaligned, a buffer that is too short, an unknown option, and an
//   output that overlaps another argument are all errors. What the library cannot check is that a
//   pointer really has as many elements behind it as you say.
// - Scratch space and outputs may hold anything before a call, and need not be initialised. Scratch
//   space holds nothing useful after it.
// - A callback gets the `context` that you passed with it. It must return, and it must not change
//   the arguments of the call that is running, nor read those that the call writes.

#ifndef GRIDBITS_H
#define GRIDBITS_H

#include <stddef.h>
#include <stdint.h>
#ifdef __AVR__
#include <avr/pgmspace.h>
#endif

// With CMake, this stops the build if the compiler's flags do not suit the archive that is linked.
#if defined GRIDBITS_CHECK_TARGET && defined __GNUC__
#include "gridbits-target.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Some functions are also macros of their own name, which choose a smaller or a faster form of the same
// call. Most of those forms are in the last section, which you need not read.
#ifdef __GNUC__
#define GRIDBITS_INLINE static inline __attribute__((always_inline))
#else
#define GRIDBITS_INLINE static inline
#endif

// Each size macro works in a wide type, so that it cannot wrap round on the way. With gcc or clang, a
// constant size that overflows a 16-bit or 32-bit `size_t` stops the build. One that is known only at
// run time is cut short, and the function that gets so little then refuses it.
#define GRIDBITS_WIDE(number) ((unsigned long long)(number))
// A 64-bit division would link a long routine. A number that needs one is too large anyway, and stays so.
#define GRIDBITS_DIVIDE(wide, by) ((wide) == (unsigned long)(wide) ? (unsigned long)(wide) / (by) : (wide))
#define GRIDBITS_FITS(wide) ((wide) == (size_t)(wide))
#if defined __GNUC__ && defined __cplusplus
#if __cplusplus >= 201103L
extern const size_t gridbits_size_overflows_size_t; // Defined nowhere.
#else
static const size_t gridbits_size_overflows_size_t = (size_t)-1; // No array can be so long.
#endif
#define GRIDBITS_SIZE(wide) \
  (__builtin_constant_p(wide) && !GRIDBITS_FITS(wide) ? gridbits_size_overflows_size_t : (size_t)(wide))
#elif defined __GNUC__
// Only a constant 0 makes a null pointer, which takes the type of the other branch.
#define GRIDBITS_IS_CONSTANT(number) \
  __builtin_types_compatible_p(__typeof__(1 ? (void *)(size_t)(0 * (number)) : (int *)0), int *)
#define GRIDBITS_OVERFLOWS(wide) __builtin_choose_expr(GRIDBITS_IS_CONSTANT(wide), !GRIDBITS_FITS(wide), 0)
#define GRIDBITS_SIZE(wide) ((size_t)(wide) * sizeof(char[GRIDBITS_OVERFLOWS(wide) ? -1 : 1]))
#else
#define GRIDBITS_SIZE(wide) ((size_t)(wide))
#endif

// ---- Results ------------------------------------------------------------------------------------

#define GRIDBITS_OK 0

// A pointer is null or misaligned. A buffer of length 0 may be null.
#define GRIDBITS_ERROR_POINTER -1
// An option is unknown, or a stride, a length or a factor is impossible.
#define GRIDBITS_ERROR_ARGUMENT -2
// The stream or planner is not initialised, or this call came from the stream's own sink.
#define GRIDBITS_ERROR_STATE -3
// A buffer, the scratch space or a grid's words are too short.
#define GRIDBITS_ERROR_SHORT -4
// The text is not a puzzle, or not a picture.
#define GRIDBITS_ERROR_TEXT -5
// There is no cut, because a source is on or beside a sink.
#define GRIDBITS_ERROR_TOUCH -6
// Your callback stopped the work.
#define GRIDBITS_ERROR_STOPPED -7
// Two grids must have the same rows and columns, and do not.
#define GRIDBITS_ERROR_SIZE -8
// A cell is outside the grid, or a square is off the board.
#define GRIDBITS_ERROR_BOUNDS -9
// Something that the function writes shares memory with another of its arguments.
#define GRIDBITS_ERROR_OVERLAP -10
// An import found a grid of 0 x 0. Give it a size first, as gridbits_reset does.
#define GRIDBITS_ERROR_NO_SIZE -11
// A map has more cells than the search can number, or a distance does not fit its type.
#define GRIDBITS_ERROR_TOO_LARGE -12

// The name of a result, such as "GRIDBITS_ERROR_SHORT". It is "GRIDBITS_OK" for any that is not
// negative, and "unknown" for a number that is no error code.
const char *gridbits_error_name(int code);

// On an AVR, calling that puts every name in RAM. This one takes none, and gives the name in PROGMEM:
//
//     Serial.println((const __FlashStringHelper *)gridbits_error_name_P(status));
#ifdef __AVR__
static inline const char *gridbits_error_name_P(int code) {
  static const char names[] PROGMEM =
      "GRIDBITS_OK\0GRIDBITS_ERROR_POINTER\0GRIDBITS_ERROR_ARGUMENT\0GRIDBITS_ERROR_STATE\0"
      "GRIDBITS_ERROR_SHORT\0GRIDBITS_ERROR_TEXT\0GRIDBITS_ERROR_TOUCH\0GRIDBITS_ERROR_STOPPED\0"
      "GRIDBITS_ERROR_SIZE\0GRIDBITS_ERROR_BOUNDS\0GRIDBITS_ERROR_OVERLAP\0GRIDBITS_ERROR_NO_SIZE\0"
      "GRIDBITS_ERROR_TOO_LARGE\0unknown";
  const char *name = names, *unknown = names + sizeof names - sizeof "unknown";
  for (; code < 0 && name != unknown; code++) name += strlen_P(name) + 1;
  return name;
}
#endif

// ---- Grids --------------------------------------------------------------------------------------

// Cells that are set or clear, at one bit a cell, in words that you own. Each row is whole words,
// and column `c` is bit `c % 32` of the row's word `c / 32`.
//
// You may read and write the words yourself. Every function ignores the spare bits, past the last
// column, and none sets one. The time of a function that is marked "Local" depends only on the cells
// that it touches, not on the grid's size.
//
// A function whose name ends in `_into` writes the grid `out`, which takes the size of the result.
// A grid with no cells is 0 x 0.
typedef struct gridbits_grid {
  size_t rows;
  size_t cols;
  size_t word_count; // At least GRIDBITS_GRID_WORDS(rows, cols). More lets the grid grow.
  uint32_t *words;
} gridbits_grid;

// The `uint32_t`s that a grid needs.
#define GRIDBITS_GRID_WORDS(rows, cols) GRIDBITS_SIZE(GRIDBITS_WIDE_WORDS(rows, cols))
#define GRIDBITS_WIDE_WORDS(rows, cols) ((GRIDBITS_WIDE(cols) + 31) / 32 * GRIDBITS_WIDE(rows))

// Initialises a grid whose words are `array`. A pointer in its place stops the build.
//
//     uint32_t words[GRIDBITS_GRID_WORDS(16, 40)] = {0};
//     gridbits_grid map = GRIDBITS_GRID_IN(words, 16, 40);
#define GRIDBITS_GRID_IN(array, rows, cols) \
  {(size_t)(rows), (size_t)(cols), GRIDBITS_WORDS_OF_ARRAY_NOT_POINTER(array), (array)}
#define GRIDBITS_WORDS_OF_ARRAY_NOT_POINTER(array) \
  (sizeof(array) / 4 + 0 * sizeof(&(array) - (uint32_t(*)[sizeof(array) / 4])(void *)&(array)))

// Declares a static grid with every cell clear, and its words:
//
//     GRIDBITS_STATIC_GRID(screen, 64, 128);
#define GRIDBITS_STATIC_GRID(name, rows, cols)                   \
  static uint32_t name##_words[GRIDBITS_GRID_WORDS(rows, cols)]; \
  static gridbits_grid name = GRIDBITS_GRID_IN(name##_words, rows, cols)

// Declares a constant grid with these words. Too few or too many stop the build. It stays in flash,
// except on an AVR, which copies constants to RAM. This one has the rows "#.." and ".##":
//
//     GRIDBITS_CONST_GRID(sprite, 2, 3, 0x1, 0x6);
#define GRIDBITS_CONST_GRID(name, rows, cols, ...)                                             \
  static const uint32_t name##_words[] = {__VA_ARGS__};                                        \
  typedef char name##_needs_a_word_for_each_32_columns_of_each_row                             \
      [sizeof name##_words / 4 == GRIDBITS_GRID_WORDS(rows, cols) ? (int)sizeof name##_words / 4 : -1]; \
  static const gridbits_grid name = {                                                          \
      rows, cols, sizeof(name##_needs_a_word_for_each_32_columns_of_each_row), (uint32_t *)name##_words}

// Gives the grid a new size, with every cell clear.
int gridbits_reset(gridbits_grid *grid, size_t rows, size_t cols);

// Gives the grid a new size and the cells that `picture` draws, row after row, with '#' for a set
// cell and '.' for a clear one. Its `length`, without any NUL, must be `rows * cols`.
int gridbits_from_picture(gridbits_grid *grid, size_t rows, size_t cols, const char *picture,
                          size_t length);

// Makes `out` a copy of the grid.
int gridbits_copy_into(const gridbits_grid *grid, gridbits_grid *out);

// Do the grids have the same size and the same cells?
int gridbits_equal(const gridbits_grid *grid, const gridbits_grid *other);

// ---- Cells --------------------------------------------------------------------------------------

typedef struct gridbits_cell {
  size_t row;
  size_t col;
} gridbits_cell;

// Takes a cell. Return 0 to go on; anything else stops the call with GRIDBITS_ERROR_STOPPED.
typedef int (*gridbits_cell_visitor)(void *context, size_t row, size_t col);

// Is the cell set? Local.
int gridbits_get(const gridbits_grid *grid, size_t row, size_t col);

// Clears the cell if `value` is 0, and otherwise sets it. Local.
int gridbits_set(gridbits_grid *grid, size_t row, size_t col, int value);

// Clears every cell if `value` is 0, and otherwise sets them all. It clears the spare bits.
int gridbits_fill(gridbits_grid *grid, int value);

// Sets just the cells for which `is_set` returns anything but 0. It is asked once about each, in
// reading order, and never stops the call. The grid must have a size.
int gridbits_fill_with(gridbits_grid *grid, gridbits_cell_visitor is_set, void *context);

// Writes the number of set cells to `count`, or SIZE_MAX if there are more than that.
int gridbits_count(const gridbits_grid *grid, size_t *count);

// Is any cell set?
int gridbits_any(const gridbits_grid *grid);

// Visits the set cells in reading order.
int gridbits_cells(const gridbits_grid *grid, gridbits_cell_visitor visit, void *context);

// ---- Sets: two grids of one size ----------------------------------------------------------------

// An `op` says what the other grid's cells do to a grid's own.
#define GRIDBITS_OP_COPY 10         // They replace them.
#define GRIDBITS_OP_UNION 11        // Its set cells set them.
#define GRIDBITS_OP_INTERSECTION 12 // Its clear cells clear them.
#define GRIDBITS_OP_DIFFERENCE 13   // Its set cells clear them.
#define GRIDBITS_OP_XOR 14          // Its set cells invert them.

// Combines each cell with the same cell of `other`.
int gridbits_combine(gridbits_grid *grid, const gridbits_grid *other, int op);

// Inverts every cell.
int gridbits_invert(gridbits_grid *grid);

// Is some cell set in both grids?
int gridbits_intersects(const gridbits_grid *grid, const gridbits_grid *other);

// Is every cell that is set in `grid` set in `other`?
int gridbits_is_subset(const gridbits_grid *grid, const gridbits_grid *other);

// ---- Parts of a grid: rectangles, sprites and windows -------------------------------------------

// The numbers from `start` up to, but not including, `end`.
typedef struct gridbits_range {
  size_t start;
  size_t end;
} gridbits_range;

// A rectangle of cells. It has none if either range is empty. One that is drawn on is clipped to the
// grid. One that is read must be in it.
typedef struct gridbits_rect {
  gridbits_range rows;
  gridbits_range cols;
} gridbits_rect;

// `length` places from `start`, less those below 0. If they go on past SIZE_MAX they are cut there, but
// one is kept, so that they are out of bounds and not empty.
static inline gridbits_range gridbits_range_at(long start, long length) {
  const size_t most = (size_t)-1;
  gridbits_range range = {0, 0};
  if (length > 0 && start > -length) {
    unsigned long first = start < 0 ? 0 : (unsigned long)start;
    unsigned long end = (unsigned long)start + (unsigned long)length;
    range.start = first < most ? (size_t)first : most - 1;
    range.end = end < most ? (size_t)end : most;
  }
  return range;
}

// The rectangle with this top left cell and this size, less any part above or left of (0, 0).
static inline gridbits_rect gridbits_rect_at(long row, long col, long rows, long cols) {
  gridbits_rect rect;
  rect.rows = gridbits_range_at(row, rows);
  rect.cols = gridbits_range_at(col, cols);
  return rect;
}

// `outside` says what a function takes to lie beyond the grid's edges.
#define GRIDBITS_OUTSIDE_CLEAR 20
#define GRIDBITS_OUTSIDE_SET 21

// Is any cell set? If so, `out` gets the smallest rectangle that holds them all.
int gridbits_bounds(const gridbits_grid *grid, gridbits_rect *out);

// Do two grids of one size differ? If so, `out` gets the smallest rectangle that holds every
// difference. For two frames, that is the part of a display that needs sending.
int gridbits_diff_bounds(const gridbits_grid *grid, const gridbits_grid *other, gridbits_rect *out);

// Clears the cells of `rect` if `value` is 0, and otherwise sets them. Local.
int gridbits_fill_rect(gridbits_grid *grid, const gridbits_rect *rect, int value);

// Inverts the cells of `rect`, as for a menu's highlight. Local.
int gridbits_invert_rect(gridbits_grid *grid, const gridbits_rect *rect);

// Writes to `count` the number of set cells in `rect`, as for finding a full row. Local.
int gridbits_count_rect(const gridbits_grid *grid, const gridbits_rect *rect, size_t *count);

// Makes `out` a copy of the cells in `rect`. Local.
int gridbits_crop_into(const gridbits_grid *grid, gridbits_grid *out, const gridbits_rect *rect);

// Combines the cells that `other` covers, when its top left cell is at `row` and `col`. What falls
// outside the grid is clipped. Local.
int gridbits_combine_at(gridbits_grid *grid, const gridbits_grid *other, ptrdiff_t row,
                        ptrdiff_t col, int op);

// Like gridbits_combine_at, but copies just the cells of `sprite` that are set in `mask`, which has
// the sprite's size. The background shows through the others. Local.
int gridbits_paste_masked(gridbits_grid *grid, const gridbits_grid *sprite,
                          const gridbits_grid *mask, ptrdiff_t row, ptrdiff_t col);

// Does `other`, with its top left cell at `row` and `col`, have a set cell on one of the grid's?
// GRIDBITS_OUTSIDE_SET makes the edges solid; otherwise what lies beyond them meets nothing. Local.
int gridbits_collides_at(const gridbits_grid *grid, const gridbits_grid *other, ptrdiff_t row,
                         ptrdiff_t col, int outside);

// Writes to `out`, as a bitboard, the 8 x 8 cells whose top left one is at `row` and `col`. Those
// outside the grid are clear. Local.
int gridbits_window(const gridbits_grid *grid, ptrdiff_t row, ptrdiff_t col, uint64_t *out);

// Like gridbits_combine_at, for the 8 x 8 cells of a bitboard. To draw a font's glyph, see
// gridbits_bitboard_from_rows. Local.
int gridbits_combine_window(gridbits_grid *grid, uint64_t board, ptrdiff_t row, ptrdiff_t col,
                            int op);

// ---- Moving -------------------------------------------------------------------------------------

// `edge` says what becomes of the cells that a shift moves over an edge.
#define GRIDBITS_EDGE_CLIP 30 // They are lost, and clear cells come in at the other side.
#define GRIDBITS_EDGE_WRAP 31 // They come in at the other side.
#define GRIDBITS_EDGE_FILL 32 // They are lost, and set cells come in at the other side.

#define GRIDBITS_FLIP_LEFT_RIGHT 40 // The first column becomes the last.
#define GRIDBITS_FLIP_TOP_BOTTOM 41 // The first row becomes the last.

#define GRIDBITS_TURN_LEFT 50  // Anticlockwise.
#define GRIDBITS_TURN_RIGHT 51 // Clockwise.

// Moves every cell down and to the right, by any distance.
int gridbits_shift(gridbits_grid *grid, ptrdiff_t down, ptrdiff_t right, int edge);

// Like gridbits_shift, within `rect` alone: for a ticker or a chart. Local.
int gridbits_shift_rect(gridbits_grid *grid, const gridbits_rect *rect, ptrdiff_t down,
                        ptrdiff_t right, int edge);

// Turns the grid into its mirror image. Both flips together make a half turn.
int gridbits_flip(gridbits_grid *grid, int flip);

// Writes the grid with its rows as columns. `out` needs GRIDBITS_GRID_WORDS(cols, rows) words.
int gridbits_transpose_into(const gridbits_grid *grid, gridbits_grid *out);

// Writes the grid after a quarter turn. `out` needs GRIDBITS_GRID_WORDS(cols, rows) words.
int gridbits_turn_into(const gridbits_grid *grid, gridbits_grid *out, int turn);

// A block is a square whose side is the `factor`.
#define GRIDBITS_SCALE_UP 100       // Each cell becomes a block.
#define GRIDBITS_SCALE_DOWN_ANY 101 // Each block becomes a cell, set if any of its cells are.
#define GRIDBITS_SCALE_DOWN_ALL 102 // Each block becomes a cell, set if all of its cells are.

// Writes the grid scaled by a `factor` of 1 or more. Going down, a side that is no multiple of the
// factor is rounded up, and its last blocks are just the cells that are there.
int gridbits_scale_into(const gridbits_grid *grid, gridbits_grid *out, size_t factor, int scale);

// ---- Growing and shrinking ----------------------------------------------------------------------

// `neighbours` says which cells are one step from a cell.
#define GRIDBITS_NEIGHBOURS_FOUR 4  // Up, down, left and right: a radius makes a diamond.
#define GRIDBITS_NEIGHBOURS_EIGHT 8 // Those and the diagonals: a radius makes a square.

// Sets in `out` just the cells within `radius` steps of a set cell.
int gridbits_dilate_into(const gridbits_grid *grid, gridbits_grid *out, size_t radius,
                         int neighbours, int outside);

// Sets in `out` just the cells with no clear cell within `radius` steps.
int gridbits_erode_into(const gridbits_grid *grid, gridbits_grid *out, size_t radius,
                        int neighbours, int outside);

// An opening erodes and then dilates: it drops specks and sharp corners, and never sets a cell. Cells
// beyond the edge count as set. The scratch space is GRIDBITS_GRID_WORDS.
int gridbits_open(gridbits_grid *grid, size_t radius, int neighbours, uint32_t *scratch,
                  size_t scratch_words);

// A closing dilates and then erodes, as if the grid lay in an endless clear plane: it fills cracks,
// never clears a cell, and never joins a blob to the edge. Its scratch space holds two grids with a
// margin all round.
#define GRIDBITS_CLOSE_WORDS(rows, cols, radius) \
  GRIDBITS_WITH_MARGIN(rows, cols, GRIDBITS_LESSER(GRIDBITS_WIDE(radius), GRIDBITS_WIDE(rows) + GRIDBITS_WIDE(cols) + 1))
#define GRIDBITS_WITH_MARGIN(rows, cols, margin) \
  GRIDBITS_SIZE(2 * GRIDBITS_WIDE_WORDS(GRIDBITS_WIDE(rows) + 2 * (margin), GRIDBITS_WIDE(cols) + 2 * (margin)))
#define GRIDBITS_LESSER(a, b) ((a) < (b) ? (a) : (b))
int gridbits_close(gridbits_grid *grid, size_t radius, int neighbours, uint32_t *scratch,
                   size_t scratch_words);

// Sets in `out` just the cells within `radius` of a set cell, measured in a straight line.
int gridbits_dilate_disc_into(const gridbits_grid *grid, gridbits_grid *out, size_t radius,
                              int outside);

// Sets in `out` just the cells with no clear cell within `radius`, measured in a straight line. On
// a map of the floor, those are where the centre of a round robot may stand.
int gridbits_erode_disc_into(const gridbits_grid *grid, gridbits_grid *out, size_t radius,
                             int outside);

// ---- Bytes: displays, image files and sensors ---------------------------------------------------

// An import keeps the grid's size, and refuses a grid of 0 x 0. It overwrites every cell, and clears
// the spare bits. A `stride` is the number of elements from the start of one row to the next. An
// export leaves those between rows as they are.

// `order` says which bit of a byte is the leftmost of its eight cells.
#define GRIDBITS_BIT_ORDER_MSB_FIRST 60 // The top bit, as in PBM files and most fonts.
#define GRIDBITS_BIT_ORDER_LSB_FIRST 61 // Bit 0, as in XBM files.

// Writes each row as `(cols + 7) / 8` bytes. Bits past the last column are zero.
int gridbits_export_bytes(const gridbits_grid *grid, uint8_t *bytes, size_t length, size_t stride,
                          int order);

// Like gridbits_export_bytes, for the cells of `rect` alone. A rectangle from
// gridbits_rect_whole_bytes may end in the grid's last byte, though that is not full. Local.
int gridbits_export_rect(const gridbits_grid *grid, const gridbits_rect *rect, uint8_t *bytes,
                         size_t length, size_t stride, int order);

// Reads what gridbits_export_bytes writes. Bits past the last column are ignored.
int gridbits_import_bytes(gridbits_grid *grid, const uint8_t *bytes, size_t length, size_t stride,
                          int order);

// Like gridbits_combine_at, for a bitmap of `rows` and `cols`, straight from its bytes. Each row
// starts a new byte, as in XBM files and Adafruit's arrays. Local.
int gridbits_combine_bytes(gridbits_grid *grid, const uint8_t *bytes, size_t length, size_t rows,
                           size_t cols, int order, ptrdiff_t row, ptrdiff_t col, int op);

// The same for bytes in an AVR's PROGMEM, which no ordinary pointer can read.
#ifdef __AVR__
static inline int gridbits_combine_bytes_P(gridbits_grid *grid, const uint8_t *bytes, size_t length,
    size_t rows, size_t cols, int order, ptrdiff_t row, ptrdiff_t col, int op) {
  int status = (uint32_t)rows * ((cols + 7UL) / 8) > length ? GRIDBITS_ERROR_SHORT : GRIDBITS_OK;
  for (; rows > 0 && status == GRIDBITS_OK; rows--, row++)
    for (size_t done = 0, count; done < cols && status == GRIDBITS_OK; done += count) {
      uint8_t piece[16];
      count = cols - done < 128 ? cols - done : 128;
      for (size_t at = 0; 8 * at < count; at++) piece[at] = pgm_read_byte(bytes++);
      status = gridbits_combine_bytes(grid, piece, 16, 1, count, order, row, col + (ptrdiff_t)done, op);
    }
  return status;
}
#endif

// Writes to another rectangle, `out`, this one widened to whole bytes, as e-paper takes a window.
int gridbits_rect_whole_bytes(const gridbits_rect *rect, gridbits_rect *out);

// The bytes of a grid in page order, as the SSD1306, SH1106 and ST7565 displays take them. A page is
// eight rows, and pages run from the top. A byte is one column of a page, with its top cell in bit 0.
#define GRIDBITS_PAGES_BYTES(rows, cols) GRIDBITS_SIZE((GRIDBITS_WIDE(rows) + 7) / 8 * GRIDBITS_WIDE(cols))

// Writes the whole grid in page order. Rows past the last are zero.
int gridbits_export_pages(const gridbits_grid *grid, uint8_t *bytes, size_t length);

// Writes a byte for each of `cols` in one page. With it, sending a frame needs no second frame
// buffer. Local.
int gridbits_export_page(const gridbits_grid *grid, size_t page, const gridbits_range *cols,
                         uint8_t *bytes, size_t length);

// Reads what gridbits_export_pages writes. Bits past the last row are ignored.
int gridbits_import_pages(gridbits_grid *grid, const uint8_t *bytes, size_t length);

// Do two grids of one size differ in this page? If so, `out` gets the columns from the first
// difference to the last. Where changes are scattered, these are less to send than one window. Local.
int gridbits_diff_span(const gridbits_grid *grid, const gridbits_grid *other, size_t page,
                       gridbits_range *out);

// Writes to `out` the pages that hold the cells of `rect`.
int gridbits_rect_pages(const gridbits_rect *rect, gridbits_range *out);

// Each sets just the cells whose samples are at or above `threshold`. A NaN is not.
int gridbits_import_samples_u8(gridbits_grid *grid, const uint8_t *samples, size_t count,
                               size_t stride, uint8_t threshold);
int gridbits_import_samples_u16(gridbits_grid *grid, const uint16_t *samples, size_t count,
                                size_t stride, uint16_t threshold);
int gridbits_import_samples_i16(gridbits_grid *grid, const int16_t *samples, size_t count,
                                size_t stride, int16_t threshold);
int gridbits_import_samples_f32(gridbits_grid *grid, const float *samples, size_t count,
                                size_t stride, float threshold);

// Each writes `clear` or `set` for each cell of `rect`, as for a line of a colour display. Local.
int gridbits_export_samples_u8(const gridbits_grid *grid, const gridbits_rect *rect,
                               uint8_t *samples, size_t count, size_t stride, uint8_t clear,
                               uint8_t set);
int gridbits_export_samples_u16(const gridbits_grid *grid, const gridbits_rect *rect,
                                uint16_t *samples, size_t count, size_t stride, uint16_t clear,
                                uint16_t set);

// ---- Lines --------------------------------------------------------------------------------------

// `corners` says which cells can stop a line: those of gridbits_line alone, as on a screen, or every
// cell whose square the segment between the ends' centres touches, even at a corner, as among walls.
#define GRIDBITS_CORNERS_PASS 80
#define GRIDBITS_CORNERS_BLOCK 81

// Visits, in order, the grid's cells on Bresenham's line between two positions, both included. They
// are the same cells in either direction. This callback may change the grid's cells. Local.
int gridbits_line(const gridbits_grid *grid, ptrdiff_t from_row, ptrdiff_t from_col,
                  ptrdiff_t to_row, ptrdiff_t to_col, gridbits_cell_visitor visit, void *context);

// Sets the cells of that line, or clears them if `value` is 0.
int gridbits_draw_line(gridbits_grid *grid, ptrdiff_t from_row, ptrdiff_t from_col,
                       ptrdiff_t to_row, ptrdiff_t to_col, int value);

// Does a set cell stop the line? If so, `out` gets the first, which is what a range sensor would see.
// If not, the line of sight is clear. Local.
int gridbits_first_on_line(const gridbits_grid *grid, ptrdiff_t from_row, ptrdiff_t from_col,
                           ptrdiff_t to_row, ptrdiff_t to_col, int corners, gridbits_cell *out);

// Its narrower form, for GRIDBITS_CORNERS_PASS.
int gridbits_first_on_line_pass(const gridbits_grid *grid, ptrdiff_t from_row, ptrdiff_t from_col,
                                ptrdiff_t to_row, ptrdiff_t to_col, gridbits_cell *out);
GRIDBITS_INLINE int gridbits_choose_first_on_line(const gridbits_grid *grid, ptrdiff_t from_row,
    ptrdiff_t from_col, ptrdiff_t to_row, ptrdiff_t to_col, int corners, gridbits_cell *out) {
  return corners == GRIDBITS_CORNERS_PASS
             ? gridbits_first_on_line_pass(grid, from_row, from_col, to_row, to_col, out)
             : gridbits_first_on_line(grid, from_row, from_col, to_row, to_col, corners, out);
}
#define gridbits_first_on_line(...) gridbits_choose_first_on_line(__VA_ARGS__)

// Clears the cells that a range sensor's ray has passed through: those on the line to the ray's far
// end, as `corners` counts them, that are fewer rows plus columns from its start than `hit` is. `hit`
// is null if the ray met nothing, and then all are cleared. Do not use gridbits_draw_line to the hit
// for this: that is another line, and may cross walls that the ray passed by. Local.
int gridbits_clear_ray(gridbits_grid *grid, ptrdiff_t from_row, ptrdiff_t from_col, ptrdiff_t to_row,
                       ptrdiff_t to_col, int corners, const gridbits_cell *hit);

// Can a robot drive straight from one cell to the other? It can if both are in the grid, and every
// cell that the leg touches is set. For one step, this is the rule of a route.
int gridbits_is_drivable(const gridbits_grid *grid, size_t from_row, size_t from_col, size_t to_row,
                         size_t to_col);

// Are the legs between these `*count` points all drivable? If so, points are dropped until no
// drivable leg joins the two neighbours of any, and `*count` becomes the number left. The route keeps
// its ends, and is no longer. The time goes with the number of points times the length of a leg.
// Collect the points from gridbits_planner_waypoint, or in gridbits_path's callback, which can also
// call this to make room whenever its array is full.
int gridbits_smooth(const gridbits_grid *grid, gridbits_cell *points, size_t *count);

// Is a set cell at most `radius` from this one, as the crow flies? If so, `out` gets the nearest, and
// the first in reading order on a tie: a start or a goal, when a grown wall covers the real one. It
// looks through walls, so on a map whose walls grew as a diamond, or by less than `radius`, the cell
// may lie beyond one.
int gridbits_nearest(const gridbits_grid *grid, size_t row, size_t col, size_t radius,
                     gridbits_cell *out);

// ---- Searches: each moves through set cells only ------------------------------------------------

// The `uint32_t`s of scratch space that each search needs.
#define GRIDBITS_FLOOD_WORDS(rows, cols) GRIDBITS_SIZE(GRIDBITS_WIDE_WORDS(rows, cols) * 2 + 1)
#define GRIDBITS_DISTANCES_WORDS(rows, cols) \
  GRIDBITS_SIZE(GRIDBITS_DIVIDE(GRIDBITS_WIDE(rows) * GRIDBITS_WIDE(cols) + 11, 12) + 1)
#define GRIDBITS_PATH_WORDS(rows, cols) GRIDBITS_SIZE(GRIDBITS_WIDE_WORDS(rows, cols) * 4)

// `moves` says which steps a path may take. GRIDBITS_MOVES_FOUR equals GRIDBITS_NEIGHBOURS_FOUR, which
// means the same. GRIDBITS_NEIGHBOURS_EIGHT is refused here: say whether a step may cut a corner.
#define GRIDBITS_MOVES_FOUR 4   // Up, down, left and right.
#define GRIDBITS_MOVES_EIGHT 89 // Those, and a diagonal step where both cells beside it are set.
#define GRIDBITS_MOVES_KING 90  // A chess king's: a diagonal step may pass between two clear cells.

// The distance of a cell that cannot be reached, as a `uint32_t`, a `uint16_t` and a `uint8_t`.
#define GRIDBITS_UNREACHED 4294967295u
#define GRIDBITS_UNREACHED_U16 65535u
#define GRIDBITS_UNREACHED_U8 255u

// Sets in `out` just the cells that can be reached from `seeds`. A seed on a clear cell reaches
// none. The scratch space is GRIDBITS_FLOOD_WORDS.
int gridbits_flood_into(const gridbits_grid *grid, gridbits_grid *out, const gridbits_cell *seeds,
                        size_t seed_count, int neighbours, uint32_t *scratch, size_t scratch_words);

// Writes to `out[row * cols + col]` the fewest steps from any of `seeds`, or GRIDBITS_UNREACHED.
// `out_count` is at least `rows * cols`. The scratch space is GRIDBITS_DISTANCES_WORDS.
int gridbits_distances_into(const gridbits_grid *grid, uint32_t *out, size_t out_count,
                            const gridbits_cell *seeds, size_t seed_count, int moves,
                            uint32_t *scratch, size_t scratch_words);

// The same in less memory: a cell that cannot be reached gets GRIDBITS_UNREACHED_U16 or
// GRIDBITS_UNREACHED_U8. If a distance would be as great, every cell gets that, and the result is
// GRIDBITS_ERROR_TOO_LARGE.
int gridbits_distances_into_u16(const gridbits_grid *grid, uint16_t *out, size_t out_count,
                                const gridbits_cell *seeds, size_t seed_count, int moves,
                                uint32_t *scratch, size_t scratch_words);
int gridbits_distances_into_u8(const gridbits_grid *grid, uint8_t *out, size_t out_count,
                               const gridbits_cell *seeds, size_t seed_count, int moves,
                               uint32_t *scratch, size_t scratch_words);

// The forms of gridbits_path that the library has. The first is for GRIDBITS_MOVES_FOUR, so a program
// that needs no more links no more. The second takes pointers because no function here may have over 18
// bytes of arguments on an AVR: on the Mega, Rust would misread the rest.
int gridbits_path_four(const gridbits_grid *grid, size_t from_row, size_t from_col, size_t to_row,
                       size_t to_col, uint32_t *scratch, size_t scratch_words,
                       gridbits_cell_visitor visit, void *context);
int gridbits_path_by_pointer(const gridbits_grid *grid, const gridbits_cell *from,
                             const gridbits_cell *to, int moves, uint32_t *scratch,
                             size_t scratch_words, gridbits_cell_visitor visit, void *context);

// Is there a path between the two cells? If so, this visits the cells of a shortest one, with both
// its ends. A diagonal step counts as one. Among the shortest paths, it prefers a straight first step,
// and then keeps its heading while it can. The scratch space is GRIDBITS_PATH_WORDS.
GRIDBITS_INLINE int gridbits_path(const gridbits_grid *grid, size_t from_row, size_t from_col,
                                  size_t to_row, size_t to_col, int moves, uint32_t *scratch,
                                  size_t scratch_words, gridbits_cell_visitor visit, void *context) {
  const gridbits_cell from = {from_row, from_col}, to = {to_row, to_col};
  return moves == GRIDBITS_MOVES_FOUR
             ? gridbits_path_four(grid, from_row, from_col, to_row, to_col, scratch, scratch_words,
                                  visit, context)
             : gridbits_path_by_pointer(grid, &from, &to, moves, scratch, scratch_words, visit, context);
}

// Like gridbits_path, to whichever set cell of `goals` is nearest. `goals` has the grid's size.
int gridbits_path_to_nearest(const gridbits_grid *grid, size_t from_row, size_t from_col,
                             const gridbits_grid *goals, int moves, uint32_t *scratch,
                             size_t scratch_words, gridbits_cell_visitor visit, void *context);

// ---- Regions ------------------------------------------------------------------------------------

// The `uint32_t`s of scratch space that each function of this section needs.
#define GRIDBITS_REGIONS_WORDS(rows, cols) GRIDBITS_SIZE(GRIDBITS_WIDE_WORDS(rows, cols) * 3 + 1)

// A group of set cells that can all reach each other, and no other.
typedef struct gridbits_region {
  gridbits_cell first;  // Its first cell in reading order.
  size_t count;         // How many cells it has, or SIZE_MAX if it has more than that.
  gridbits_rect bounds; // The smallest rectangle that holds it.
} gridbits_region;

// A region's centre, exactly: its row is `row_sum / count`, and its column `col_sum / count`.
typedef struct gridbits_centroid {
  uint64_t row_sum;
  uint64_t col_sum;
  uint32_t count;
} gridbits_centroid;

// Each takes a region, which lasts only for the callback. Return 0 to go on; anything else stops
// the call with GRIDBITS_ERROR_STOPPED.
typedef int (*gridbits_region_visitor)(void *context, const gridbits_region *region);
typedef int (*gridbits_centroid_visitor)(void *context, const gridbits_region *region,
                                         const gridbits_centroid *centroid);

// Visits the regions in the order of their first cells.
int gridbits_regions(const gridbits_grid *grid, int neighbours, uint32_t *scratch,
                     size_t scratch_words, gridbits_region_visitor visit, void *context);

// Like gridbits_regions, with each region's centre.
int gridbits_regions_with_centroids(const gridbits_grid *grid, int neighbours, uint32_t *scratch,
                                    size_t scratch_words, gridbits_centroid_visitor visit,
                                    void *context);

// Like gridbits_regions, but before each region `visit_cell` gets its cells, in no promised order.
int gridbits_regions_with_cells(const gridbits_grid *grid, int neighbours, uint32_t *scratch,
                                size_t scratch_words, gridbits_cell_visitor visit_cell,
                                gridbits_region_visitor visit, void *context);

// Asks `keep` about each region in turn, and clears those for which it returns 0. It never stops.
int gridbits_retain_regions(gridbits_grid *grid, int neighbours, uint32_t *scratch,
                            size_t scratch_words, gridbits_region_visitor keep, void *context);

// Sets the cells of each hole: a region of clear cells that does not touch the grid's edge.
// `neighbours` says how the set cells join. Where they join eight ways, clear cells join four ways,
// and the reverse.
int gridbits_fill_holes(gridbits_grid *grid, int neighbours, uint32_t *scratch,
                        size_t scratch_words);

// ---- Routes: the shortest way for a robot, which cuts no corner ---------------------------------
//
// A route passes over set cells. A straight step costs 1, and a diagonal one the square root of 2.
// A diagonal step needs both cells beside it to be set. A map has at most 2^30 cells.

// The `uint32_t`s of scratch space for a search of this many jump points. Their number depends on
// the map's corners, not on its size: see gridbits_planner_jump_points.
#define GRIDBITS_ROUTE_WORDS(jump_points) \
  GRIDBITS_SIZE(GRIDBITS_WIDE(jump_points) * 4 + GRIDBITS_DIVIDE(GRIDBITS_WIDE(jump_points) * 4 + 6, 7))

// The same for any map of this size, even one that changes: no search runs out of it.
#define GRIDBITS_ROUTE_WORDS_FOR_ANY_MAP(rows, cols) \
  GRIDBITS_ROUTE_WORDS(GRIDBITS_WIDE(rows) * GRIDBITS_WIDE(cols) * 3)

// How a search stands.
#define GRIDBITS_ROUTE_IDLE 0          // None has been started.
#define GRIDBITS_ROUTE_SEARCHING 1     // There is more work to do.
#define GRIDBITS_ROUTE_FOUND 2         // gridbits_planner_waypoint gives the route.
#define GRIDBITS_ROUTE_START_BLOCKED 3 // There is no route, because the start is a clear cell.
#define GRIDBITS_ROUTE_GOAL_BLOCKED 4  // There is no route, because the goal is a clear cell.
#define GRIDBITS_ROUTE_UNREACHABLE 5   // There is no route, though both ends are set cells.

// Searches a little at a time, and keeps its route until the next search starts. Its fields are
// private. Until it is initialised it must be all zero, or not be passed to any other function.
typedef struct gridbits_planner {
  uint64_t numbers[4];
  size_t sizes[20];
} gridbits_planner;

// Makes the planner idle, and clears `scratch`. Leave that alone for as long as you use the planner.
int gridbits_planner_init(gridbits_planner *planner, uint32_t *scratch, size_t scratch_words);

// Drops the last search and starts another. gridbits_planner_advance does the work.
int gridbits_planner_start(gridbits_planner *planner, const gridbits_grid *map, size_t from_row,
                           size_t from_col, size_t to_row, size_t to_col);

// Works for at most `steps`, and returns how the search stands. The map's cells may change between
// calls: an answer is true of the map of the call that gives it, or else the search starts again,
// which gridbits_planner_restarts counts. A route may miss a short cut that has opened. On a Cortex-M0
// a step takes at most 20,000 + 800 * (rows + cols) instructions, and checking an answer at most 250
// for each cell.
//
// If the scratch space fills up, it returns GRIDBITS_ERROR_SHORT until the next search starts. It
// never settles for a longer route.
int gridbits_planner_advance(gridbits_planner *planner, const gridbits_grid *map, size_t steps);

// Starts a search, runs it to its end, and returns what gridbits_planner_advance would.
int gridbits_planner_plan(gridbits_planner *planner, const gridbits_grid *map, size_t from_row,
                          size_t from_col, size_t to_row, size_t to_col);

// Does the route have a point `index`? If so, `out` gets it. The points are the start, each cell
// where the route turns, and the goal. From one to the next is a straight or diagonal run.
int gridbits_planner_waypoint(const gridbits_planner *planner, size_t index, gridbits_cell *out);

// Writes to `count` how often gridbits_planner_advance has had to start this search again. A map that
// keeps changing can do that for ever, so after a few restarts call gridbits_planner_plan, which sees
// one map and always ends.
int gridbits_planner_restarts(const gridbits_planner *planner, size_t *count);

// Writes to `count` the most jump points that this search has held at once. Try your maps on a host
// with ample scratch space, and give GRIDBITS_ROUTE_WORDS the largest count.
int gridbits_planner_jump_points(const gridbits_planner *planner, size_t *count);

// ---- Bitboards ----------------------------------------------------------------------------------
//
// A bitboard is an 8 x 8 board in one `uint64_t`. The square `row * 8 + column` is the bit of that
// number, so C's own operators are its set operations.

#define GRIDBITS_DIRECTION_UP 70 // Towards row 0.
#define GRIDBITS_DIRECTION_LEFT 71
#define GRIDBITS_DIRECTION_RIGHT 72
#define GRIDBITS_DIRECTION_DOWN 73
#define GRIDBITS_DIRECTION_UP_LEFT 74
#define GRIDBITS_DIRECTION_UP_RIGHT 75
#define GRIDBITS_DIRECTION_DOWN_LEFT 76
#define GRIDBITS_DIRECTION_DOWN_RIGHT 77

// Returns the number of squares in the set.
int gridbits_bitboard_count(uint64_t board);

// Returns the first square in reading order, or GRIDBITS_ERROR_BOUNDS for an empty board.
int gridbits_bitboard_first(uint64_t board);

// Returns the board with its rows as columns.
uint64_t gridbits_bitboard_transpose(uint64_t board);

// Writes the board with every square moved one step. Those that leave the board are lost.
int gridbits_bitboard_step(uint64_t board, int direction, uint64_t *out);

// Writes the board's mirror image.
int gridbits_bitboard_flip(uint64_t board, int flip, uint64_t *out);

// Each writes the squares that a chess piece on the square `from` attacks. A ray runs up to and
// including the first `occupied` square.
int gridbits_bitboard_rook_rays(int from, uint64_t occupied, uint64_t *out);
int gridbits_bitboard_bishop_rays(int from, uint64_t occupied, uint64_t *out);

// Each returns the squares that such pieces attack, from all the squares of the board.
uint64_t gridbits_bitboard_king_moves(uint64_t board);
uint64_t gridbits_bitboard_knight_moves(uint64_t board);

// Writes the board whose rows, from the top, are the 8 bytes at `rows`, as a font has a glyph.
int gridbits_bitboard_from_rows(const uint8_t *rows, int order, uint64_t *out);

// The reverse: writes the board's rows, from the top, to the 8 bytes at `rows`, as a MAX7219 takes them.
int gridbits_bitboard_to_rows(uint64_t board, int order, uint8_t *rows);

// Writes the board that an 8 x 8 grid holds. For a part of a larger one, use gridbits_window.
int gridbits_bitboard_from_grid(const gridbits_grid *grid, uint64_t *out);

// Makes `out` an 8 x 8 grid of the board.
int gridbits_bitboard_to_grid(uint64_t board, gridbits_grid *out);

// The form of gridbits_rook that the library has. See gridbits_path_by_pointer.
int gridbits_rook_by_pointer(const uint64_t *king, const uint64_t *rooks, const uint64_t *others);

// Can one of `rooks` take the king? `others` only block. Unless `king` has just one square, it
// returns GRIDBITS_ERROR_ARGUMENT.
GRIDBITS_INLINE int gridbits_rook(uint64_t king, uint64_t rooks, uint64_t others) {
  return gridbits_rook_by_pointer(&king, &rooks, &others);
}

// ---- Cuts: the fewest cells that separate two sets ----------------------------------------------

// The bytes of scratch space that a cut needs.
#define GRIDBITS_CUT_BYTES(rows, cols) \
  GRIDBITS_SIZE(GRIDBITS_WIDE(rows) * GRIDBITS_WIDE(cols) * GRIDBITS_CUT_BYTES_PER_CELL)
#define GRIDBITS_CUT_BYTES_PER_CELL 9

// The words of three grids of one size.
typedef struct gridbits_map {
  size_t rows;
  size_t cols;
  size_t word_count;       // The length of each grid: at least GRIDBITS_GRID_WORDS(rows, cols).
  const uint32_t *sources; // Where paths start.
  const uint32_t *sinks;   // Where paths end.
  const uint32_t *blocked; // What no path crosses. A blocked cell is neither a source nor a sink.
} gridbits_map;

// Called after every 64 steps of work, to feed a watchdog. Anything but 0 stops the work.
typedef int (*gridbits_tick)(void *context);

// Finds the fewest other cells that separate the sources of `map` from its sinks. It writes them to the
// words `cut`, of which there are `map->word_count`, and their number to `count`. `tick` may be null.
int gridbits_cut(const gridbits_map *map, uint32_t *cut, size_t *count, uint8_t *scratch,
                 size_t scratch_bytes, gridbits_tick tick, void *context);

// ---- Puzzles: three judge problems, solved as their text arrives --------------------------------

// Each `puzzle`.
#define GRIDBITS_ROOK 0                // Can a rook take the king?
#define GRIDBITS_WOLVES 1              // Wolves, with a fence on every empty cell beside a wolf.
#define GRIDBITS_WOLVES_AROUND_SHEEP 2 // Wolves, with a fence on every empty cell beside a sheep.
#define GRIDBITS_BOMBERMAN 3

// Each `part` of an answer. Rows count only once an end has followed them: discard them after an
// error, or after GRIDBITS_END_NO. Only a successful gridbits_stream_finish vouches for the whole
// text.
#define GRIDBITS_ROWS 0    // The next few bytes of the answer's rows.
#define GRIDBITS_END 1     // The end of a bomberman puzzle, with no text.
#define GRIDBITS_END_YES 2 // The end of a puzzle, with its verdict "1\n". It comes after the rows.
#define GRIDBITS_END_NO 3  // The end of a puzzle, with its verdict "0\n".

// What refused text should have had.
#define GRIDBITS_EXPECTED_PUZZLE 1 // A puzzle, or the end of the last one.
#define GRIDBITS_EXPECTED_HEADER 2 // A header's number, or its line end.
#define GRIDBITS_EXPECTED_CELL 3   // One of the puzzle's symbols.
#define GRIDBITS_EXPECTED_COLS 4   // As many cells in this row as there are columns.
#define GRIDBITS_EXPECTED_ROWS 5   // As many rows as the puzzle calls for.
#define GRIDBITS_EXPECTED_KING 6   // Exactly one king.

// The `uint32_t`s that a stream needs for rows of up to `cols` cells. A rook board has 8 columns.
#define GRIDBITS_STREAM_WORDS(cols) GRIDBITS_SIZE(GRIDBITS_WIDE_WORDS(GRIDBITS_STREAM_WORDS_PER_32, cols))
#define GRIDBITS_STREAM_WORDS_PER_32 6

// The length of a stream's private state.
#define GRIDBITS_STREAM_STATE 20

// A stream's state. Its fields are private. Until it is initialised it must be all zero, or not be
// passed to any other function.
typedef struct gridbits_stream {
  uint64_t numbers[11];
  size_t sizes[GRIDBITS_STREAM_STATE];
} gridbits_stream;

// Takes a `part` of an answer, and its `text`, which has no NUL and lasts only for the callback.
typedef void (*gridbits_sink)(void *context, int part, const char *text, size_t length);

// Where and why a stream's text was last refused; all 0 if it has not been.
typedef struct gridbits_fault {
  uint32_t line;       // From 1.
  uint32_t column;     // In characters, from 1.
  int expected;        // After GRIDBITS_ERROR_TEXT, one of the GRIDBITS_EXPECTED constants.
  size_t words_needed; // After GRIDBITS_ERROR_SHORT, the words that the puzzle needs.
} gridbits_fault;

// Prepares `stream` to solve one kind of `puzzle`, and to hand the answers to `sink`. Leave `words`
// alone for as long as you use the stream. Do not call this from the stream's own sink.
int gridbits_stream_init(gridbits_stream *stream, int puzzle, uint32_t *words, size_t word_count,
                         gridbits_sink sink, void *context);

// Reads the next piece of text, of any length. It is ASCII, after a UTF-8 byte-order mark if it has
// one, and its blanks are space, tab, ',' and ';'. After GRIDBITS_ERROR_TEXT, or
// GRIDBITS_ERROR_SHORT for too wide a puzzle, each push returns the same until the text is finished.
int gridbits_stream_push(gridbits_stream *stream, const char *text, size_t length);

// Ends the text, which may complete a last row with no line end, and readies `stream` for another.
int gridbits_stream_finish(gridbits_stream *stream);

// Writes to `fault` where the stream's text was last refused.
int gridbits_stream_fault(const gridbits_stream *stream, gridbits_fault *fault);

// ---- Narrower forms -----------------------------------------------------------------------------

// Each of these is a function from above with one option fixed. You need not call them: a macro picks one
// where that option is a constant, so that a program links only the code for it.
#ifdef __GNUC__
#define GRIDBITS_IS(option, value) (__builtin_constant_p(option) && (option) == (value))
#else
#define GRIDBITS_IS(option, value) ((option) == (value))
#endif

#define GRIDBITS_FOR_OP(op, function, ...)                                            \
  (GRIDBITS_IS(op, GRIDBITS_OP_COPY)           ? function##_copy(__VA_ARGS__)         \
   : GRIDBITS_IS(op, GRIDBITS_OP_UNION)        ? function##_union(__VA_ARGS__)        \
   : GRIDBITS_IS(op, GRIDBITS_OP_INTERSECTION) ? function##_intersection(__VA_ARGS__) \
   : GRIDBITS_IS(op, GRIDBITS_OP_DIFFERENCE)   ? function##_difference(__VA_ARGS__)   \
   : GRIDBITS_IS(op, GRIDBITS_OP_XOR)          ? function##_xor(__VA_ARGS__)          \
                                               : function(__VA_ARGS__, op))

int gridbits_combine_copy(gridbits_grid *grid, const gridbits_grid *other);
int gridbits_combine_union(gridbits_grid *grid, const gridbits_grid *other);
int gridbits_combine_intersection(gridbits_grid *grid, const gridbits_grid *other);
int gridbits_combine_difference(gridbits_grid *grid, const gridbits_grid *other);
int gridbits_combine_xor(gridbits_grid *grid, const gridbits_grid *other);
GRIDBITS_INLINE int gridbits_choose_combine(gridbits_grid *grid, const gridbits_grid *other, int op) {
  return GRIDBITS_FOR_OP(op, gridbits_combine, grid, other);
}
#define gridbits_combine(...) gridbits_choose_combine(__VA_ARGS__)

int gridbits_combine_at_copy(gridbits_grid *grid, const gridbits_grid *other,
                             ptrdiff_t row, ptrdiff_t col);
int gridbits_combine_at_union(gridbits_grid *grid, const gridbits_grid *other,
                              ptrdiff_t row, ptrdiff_t col);
int gridbits_combine_at_intersection(gridbits_grid *grid, const gridbits_grid *other,
                                     ptrdiff_t row, ptrdiff_t col);
int gridbits_combine_at_difference(gridbits_grid *grid, const gridbits_grid *other,
                                   ptrdiff_t row, ptrdiff_t col);
int gridbits_combine_at_xor(gridbits_grid *grid, const gridbits_grid *other,
                            ptrdiff_t row, ptrdiff_t col);
GRIDBITS_INLINE int gridbits_choose_combine_at(gridbits_grid *grid, const gridbits_grid *other,
                                               ptrdiff_t row, ptrdiff_t col, int op) {
  return GRIDBITS_FOR_OP(op, gridbits_combine_at, grid, other, row, col);
}
#define gridbits_combine_at(...) gridbits_choose_combine_at(__VA_ARGS__)

int gridbits_combine_bytes_copy(gridbits_grid *grid, const uint8_t *bytes, size_t length,
                                size_t rows, size_t cols, int order, ptrdiff_t row, ptrdiff_t col);
int gridbits_combine_bytes_union(gridbits_grid *grid, const uint8_t *bytes, size_t length,
                                 size_t rows, size_t cols, int order, ptrdiff_t row, ptrdiff_t col);
int gridbits_combine_bytes_intersection(gridbits_grid *grid, const uint8_t *bytes, size_t length,
                                        size_t rows, size_t cols, int order, ptrdiff_t row, ptrdiff_t col);
int gridbits_combine_bytes_difference(gridbits_grid *grid, const uint8_t *bytes, size_t length,
                                      size_t rows, size_t cols, int order, ptrdiff_t row, ptrdiff_t col);
int gridbits_combine_bytes_xor(gridbits_grid *grid, const uint8_t *bytes, size_t length,
                               size_t rows, size_t cols, int order, ptrdiff_t row, ptrdiff_t col);
GRIDBITS_INLINE int gridbits_choose_combine_bytes(gridbits_grid *grid, const uint8_t *bytes,
                                                  size_t length, size_t rows, size_t cols, int order,
                                                  ptrdiff_t row, ptrdiff_t col, int op) {
  return GRIDBITS_FOR_OP(op, gridbits_combine_bytes, grid, bytes, length, rows, cols, order, row, col);
}
#define gridbits_combine_bytes(...) gridbits_choose_combine_bytes(__VA_ARGS__)

// A bitboard is a bitmap of eight bytes, from its lowest.
GRIDBITS_INLINE int gridbits_choose_combine_window(gridbits_grid *grid, uint64_t board, ptrdiff_t row,
                                                   ptrdiff_t col, int op) {
  uint8_t rows[8];
  for (int at = 0; at < 8; at++, board >>= 8) rows[at] = (uint8_t)board;
  return gridbits_combine_bytes(grid, rows, 8, 8, 8, GRIDBITS_BIT_ORDER_LSB_FIRST, row, col, op);
}
#define gridbits_combine_window(...) gridbits_choose_combine_window(__VA_ARGS__)

// For GRIDBITS_OUTSIDE_CLEAR.
int gridbits_collides_inside_at(const gridbits_grid *grid, const gridbits_grid *other,
                                ptrdiff_t row, ptrdiff_t col);
GRIDBITS_INLINE int gridbits_choose_collides_at(const gridbits_grid *grid,
                                                const gridbits_grid *other, ptrdiff_t row,
                                                ptrdiff_t col, int outside) {
  if (GRIDBITS_IS(outside, GRIDBITS_OUTSIDE_CLEAR)) return gridbits_collides_inside_at(grid, other, row, col);
  return gridbits_collides_at(grid, other, row, col, outside);
}
#define gridbits_collides_at(...) gridbits_choose_collides_at(__VA_ARGS__)

// Those "without wrap" or "sideways" refuse GRIDBITS_EDGE_WRAP.
int gridbits_shift_with_wrap(gridbits_grid *grid, ptrdiff_t down, ptrdiff_t right);
int gridbits_shift_without_wrap(gridbits_grid *grid, ptrdiff_t down, ptrdiff_t right, int edge);
int gridbits_shift_sideways(gridbits_grid *grid, ptrdiff_t right, int edge);
GRIDBITS_INLINE int gridbits_choose_shift(gridbits_grid *grid, ptrdiff_t down, ptrdiff_t right,
                                          int edge) {
  if (edge == GRIDBITS_EDGE_WRAP) return gridbits_shift_with_wrap(grid, down, right);
  if (GRIDBITS_IS(down, 0)) return gridbits_shift_sideways(grid, right, edge);
  return gridbits_shift_without_wrap(grid, down, right, edge);
}
#define gridbits_shift(...) gridbits_choose_shift(__VA_ARGS__)

int gridbits_shift_rect_without_wrap(gridbits_grid *grid, const gridbits_rect *rect, ptrdiff_t down,
                                     ptrdiff_t right, int edge);
GRIDBITS_INLINE int gridbits_choose_shift_rect(gridbits_grid *grid, const gridbits_rect *rect,
                                               ptrdiff_t down, ptrdiff_t right, int edge) {
  if (edge == GRIDBITS_EDGE_WRAP) return gridbits_shift_rect(grid, rect, down, right, edge);
  return gridbits_shift_rect_without_wrap(grid, rect, down, right, edge);
}
#define gridbits_shift_rect(...) gridbits_choose_shift_rect(__VA_ARGS__)

int gridbits_flip_top_bottom(gridbits_grid *grid);
GRIDBITS_INLINE int gridbits_choose_flip(gridbits_grid *grid, int flip) {
  if (GRIDBITS_IS(flip, GRIDBITS_FLIP_TOP_BOTTOM)) return gridbits_flip_top_bottom(grid);
  return gridbits_flip(grid, flip);
}
#define gridbits_flip(...) gridbits_choose_flip(__VA_ARGS__)

// The second refuses GRIDBITS_SCALE_UP.
int gridbits_scale_up_into(const gridbits_grid *grid, gridbits_grid *out, size_t factor);
int gridbits_scale_down_into(const gridbits_grid *grid, gridbits_grid *out, size_t factor, int scale);
GRIDBITS_INLINE int gridbits_choose_scale_into(const gridbits_grid *grid, gridbits_grid *out,
                                               size_t factor, int scale) {
  if (scale == GRIDBITS_SCALE_UP) return gridbits_scale_up_into(grid, out, factor);
  return gridbits_scale_down_into(grid, out, factor, scale);
}
#define gridbits_scale_into(...) gridbits_choose_scale_into(__VA_ARGS__)

// For a radius of 1, and for GRIDBITS_NEIGHBOURS_EIGHT.
int gridbits_dilate_by_one_into(const gridbits_grid *grid, gridbits_grid *out, int neighbours,
                                int outside);
int gridbits_dilate_square_into(const gridbits_grid *grid, gridbits_grid *out, size_t radius,
                                int outside);
GRIDBITS_INLINE int gridbits_choose_dilate_into(const gridbits_grid *grid, gridbits_grid *out,
                                                size_t radius, int neighbours, int outside) {
  if (GRIDBITS_IS(radius, 1)) return gridbits_dilate_by_one_into(grid, out, neighbours, outside);
  if (GRIDBITS_IS(neighbours, GRIDBITS_NEIGHBOURS_EIGHT))
    return gridbits_dilate_square_into(grid, out, radius, outside);
  return gridbits_dilate_into(grid, out, radius, neighbours, outside);
}
#define gridbits_dilate_into(...) gridbits_choose_dilate_into(__VA_ARGS__)

int gridbits_erode_by_one_into(const gridbits_grid *grid, gridbits_grid *out, int neighbours,
                               int outside);
int gridbits_erode_square_into(const gridbits_grid *grid, gridbits_grid *out, size_t radius,
                               int outside);
GRIDBITS_INLINE int gridbits_choose_erode_into(const gridbits_grid *grid, gridbits_grid *out,
                                               size_t radius, int neighbours, int outside) {
  if (GRIDBITS_IS(radius, 1)) return gridbits_erode_by_one_into(grid, out, neighbours, outside);
  if (GRIDBITS_IS(neighbours, GRIDBITS_NEIGHBOURS_EIGHT))
    return gridbits_erode_square_into(grid, out, radius, outside);
  return gridbits_erode_into(grid, out, radius, neighbours, outside);
}
#define gridbits_erode_into(...) gridbits_choose_erode_into(__VA_ARGS__)

int gridbits_open_by_one(gridbits_grid *grid, int neighbours, uint32_t *scratch, size_t scratch_words);
GRIDBITS_INLINE int gridbits_choose_open(gridbits_grid *grid, size_t radius, int neighbours,
                                         uint32_t *scratch, size_t scratch_words) {
  if (GRIDBITS_IS(radius, 1)) return gridbits_open_by_one(grid, neighbours, scratch, scratch_words);
  return gridbits_open(grid, radius, neighbours, scratch, scratch_words);
}
#define gridbits_open(...) gridbits_choose_open(__VA_ARGS__)

int gridbits_close_by_one(gridbits_grid *grid, int neighbours, uint32_t *scratch, size_t scratch_words);
GRIDBITS_INLINE int gridbits_choose_close(gridbits_grid *grid, size_t radius, int neighbours,
                                          uint32_t *scratch, size_t scratch_words) {
  if (GRIDBITS_IS(radius, 1)) return gridbits_close_by_one(grid, neighbours, scratch, scratch_words);
  return gridbits_close(grid, radius, neighbours, scratch, scratch_words);
}
#define gridbits_close(...) gridbits_choose_close(__VA_ARGS__)

// A call would cost several times the work of one cell. So gridbits_get and gridbits_set are written out
// here, with all the library's checks. In a loop, the compiler makes most of those just once.
#ifdef __GNUC__
// Is `a * b` more than `most`, which is below SIZE_MAX / 2? It multiplies halves, so nothing overflows.
GRIDBITS_INLINE int gridbits_product_exceeds(size_t a, size_t b, size_t most) {
  const int half = 4 * sizeof(size_t);
  size_t high = (a >> half) * (b >> half);
  size_t middle = (a >> half) * b + (b >> half) * a;
  return ((high | middle >> (half - 1)) != 0) | (a * b > most);
}

// Finds the word that holds a cell, and gives GRIDBITS_OK or the error. If the cell `is_written`, the
// grid's words must not overlap its struct.
GRIDBITS_INLINE int gridbits_locate(const gridbits_grid *grid, size_t row, size_t col, int is_written,
                                    uint32_t **word) {
  if (grid == NULL || (uintptr_t)grid % __alignof__(gridbits_grid) != 0) return GRIDBITS_ERROR_POINTER;
  uintptr_t start = (uintptr_t)grid->words;
  uintptr_t end = start + grid->word_count * sizeof(uint32_t);
  size_t stride = grid->cols / 32 + (grid->cols % 32 != 0);

  // These have no branch, so that the compiler can take them out of a loop.
  int is_misplaced = (start == 0) | (start % __alignof__(uint32_t) != 0);
  int is_impossible = grid->word_count > (size_t)-1 / 2 / sizeof(uint32_t);
  int is_short = gridbits_product_exceeds(grid->rows, stride, grid->word_count);
  int overlaps = is_written & (start < (uintptr_t)(grid + 1)) & ((uintptr_t)grid < end);
  size_t is_sound = !(is_misplaced | is_impossible | is_short | overlaps);

  if (row < grid->rows * is_sound && col < grid->cols) {
    *word = &grid->words[row * stride + col / 32];
    return GRIDBITS_OK;
  }
  if (is_misplaced && grid->word_count > 0) return GRIDBITS_ERROR_POINTER;
  if (is_impossible) return GRIDBITS_ERROR_ARGUMENT;
  if (is_short) return GRIDBITS_ERROR_SHORT;
  if (overlaps && grid->rows > 0 && grid->cols > 0) return GRIDBITS_ERROR_OVERLAP;
  return GRIDBITS_ERROR_BOUNDS;
}

static inline int gridbits_inline_get(const gridbits_grid *grid, size_t row, size_t col) {
  uint32_t *word;
  int status = gridbits_locate(grid, row, col, 0, &word);
  return status < 0 ? status : (int)(*word >> col % 32 & 1);
}
#define gridbits_get(...) gridbits_inline_get(__VA_ARGS__)

static inline int gridbits_inline_set(gridbits_grid *grid, size_t row, size_t col, int value) {
  uint32_t *word;
  int status = gridbits_locate(grid, row, col, 1, &word);
  if (status < 0) return status;
  uint32_t bit = (uint32_t)1 << col % 32;
  *word = value ? *word | bit : *word & ~bit;
  return GRIDBITS_OK;
}
#define gridbits_set(...) gridbits_inline_set(__VA_ARGS__)
#endif

#ifdef __cplusplus
}
#endif

#if defined __cplusplus && __cplusplus >= 201103L
// A clear grid that holds its own words, so it can be a member, a local or a global, and be copied.
// Pass its address to any function:  gridbits_owned_grid<64, 128> screen;  gridbits_invert(&screen);
extern "C++" template <size_t ROWS, size_t COLS> struct gridbits_owned_grid : gridbits_grid {
  constexpr gridbits_owned_grid() : gridbits_grid{ROWS, COLS, sizeof own_words / 4, own_words}, own_words() {}
  gridbits_owned_grid(const gridbits_owned_grid &other) : gridbits_owned_grid() { *this = other; }
  gridbits_owned_grid &operator=(const gridbits_owned_grid &other) {
    return gridbits_copy_into(&other, this), *this;
  }
  uint32_t own_words[GRIDBITS_GRID_WORDS(ROWS, COLS)];
};
#endif

#endif
