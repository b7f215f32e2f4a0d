/* gridbits for C and C++. MIT OR Apache-2.0. Made by `make header`: edit the Rust, not this. */

#ifndef GRIDBITS_H
#define GRIDBITS_H

#include <stddef.h>
#include <stdint.h>

// The `uint32_t`s that a stream needs for rows of up to `cols` cells; a rook board has 8.
#define GRIDBITS_STREAM_WORDS(cols) (((size_t)(cols) + 31) / 32 * GRIDBITS_STREAM_WORDS_PER_32)

// The `uint32_t`s of a grid.
#define GRIDBITS_GRID_WORDS(rows, cols) (((size_t)(cols) + 31) / 32 * (rows))

// The bytes of scratch space that a cut needs.
#define GRIDBITS_CUT_BYTES(rows, cols) ((size_t)(rows) * (cols) * GRIDBITS_CUT_BYTES_PER_CELL)

// Success. Every error is negative.
#define GRIDBITS_OK 0

// A pointer is null or misaligned. One to no elements may be null.
#define GRIDBITS_ERROR_POINTER -1

// Some other argument makes no sense.
#define GRIDBITS_ERROR_ARGUMENT -2

// The stream is not initialised, or this call came from its own sink.
#define GRIDBITS_ERROR_STATE -3

// A buffer is too short.
#define GRIDBITS_ERROR_SHORT -4

// The text is no puzzle.
#define GRIDBITS_ERROR_TEXT -5

// There is no cut: a source is on or beside a sink.
#define GRIDBITS_ERROR_TOUCH -6

// The caller's tick stopped the work.
#define GRIDBITS_ERROR_STOPPED -7

// The scratch space that a cut needs for each cell; see GRIDBITS_CUT_BYTES.
#define GRIDBITS_CUT_BYTES_PER_CELL 9

// A puzzle: can a rook take the king?
#define GRIDBITS_ROOK 0

// A puzzle: wolves, with a fence on every empty cell beside a wolf.
#define GRIDBITS_WOLVES 1

// A puzzle: wolves, with a fence on every empty cell beside a sheep.
#define GRIDBITS_WOLVES_AROUND_SHEEP 2

// A puzzle: bomberman.
#define GRIDBITS_BOMBERMAN 3

// A part of an answer: the next few bytes of its rows. They count only once an end has followed
// them; discard them after an error, or after GRIDBITS_END_NO. Only a successful
// gridbits_stream_finish vouches for the whole text.
#define GRIDBITS_ROWS 0

// A part of an answer: the end of a bomberman puzzle, with no text.
#define GRIDBITS_END 1

// A part of an answer: the end of a puzzle whose verdict is "1\n". It comes after the rows.
#define GRIDBITS_END_YES 2

// A part of an answer: the end of a puzzle whose verdict is "0\n".
#define GRIDBITS_END_NO 3

// What refused text should have had: a puzzle, or the end of the last one.
#define GRIDBITS_EXPECTED_PUZZLE 1

// What refused text should have had: a header's number, or its line end.
#define GRIDBITS_EXPECTED_HEADER 2

// What refused text should have had: one of the puzzle's symbols.
#define GRIDBITS_EXPECTED_CELL 3

// What refused text should have had: as many cells in this row as there are columns.
#define GRIDBITS_EXPECTED_COLS 4

// What refused text should have had: as many rows as the puzzle calls for.
#define GRIDBITS_EXPECTED_ROWS 5

// What refused text should have had: exactly one king.
#define GRIDBITS_EXPECTED_KING 6

// What a stream needs for every 32 cells of a row; see GRIDBITS_STREAM_WORDS.
#define GRIDBITS_STREAM_WORDS_PER_32 6

// Three grids of one size. In each, a row is whole words, column `c` is bit `c % 32` of its word
// `c / 32`, and the bits past the last column are zero.
typedef struct gridbits_map {
  // The number of rows.
  size_t rows;
  // The number of columns.
  size_t cols;
  // The length of each grid: at least GRIDBITS_GRID_WORDS(rows, cols).
  size_t word_count;
  // Where paths start.
  const uint32_t *sources;
  // Where paths end.
  const uint32_t *sinks;
  // What no path crosses. A blocked cell is neither a source nor a sink.
  const uint32_t *blocked;
} gridbits_map;

// Called after every 64 steps of work, to feed a watchdog. Anything but 0 stops the work.
typedef int (*gridbits_tick)(void *context);

// A stream's state. Its fields are private, and it needs no clean-up.
typedef struct gridbits_stream {
  uint64_t alignment;
  size_t state[44];
} gridbits_stream;

// Takes a `part` of an answer, and its `text`, which has no NUL and lasts only for the call.
typedef void (*gridbits_sink)(void *context, int part, const char *text, size_t length);

// Where and why a stream's text was last refused; all 0 if it has not been.
typedef struct gridbits_fault {
  // The line, from 1.
  uint32_t line;
  // The column in characters, from 1.
  uint32_t column;
  // After GRIDBITS_ERROR_TEXT, one of the GRIDBITS_EXPECTED constants.
  int expected;
  // After GRIDBITS_ERROR_SHORT, the words that the puzzle needs.
  size_t words_needed;
} gridbits_fault;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Gives 1 if one of `rooks` can take the king, and 0 if none can; `others` only block. A square is
// bit `row * 8 + column`. Unless `king` has just one bit, it gives GRIDBITS_ERROR_ARGUMENT.
int gridbits_rook(uint64_t king, uint64_t rooks, uint64_t others);

// Finds the fewest other cells that part the sources of `map` from its sinks. It writes them to the
// grid `cut`, and their number to `count`; after an error it has written neither. `scratch_bytes`
// is at least GRIDBITS_CUT_BYTES(rows, cols). `tick` may be null.
//
// # Safety
//
// Each grid, `cut` too, has `word_count` words. `cut`, `count` and `scratch` overlap nothing, and
// `tick` leaves the grids and `scratch` alone.
int gridbits_cut(const struct gridbits_map *map,
                 uint32_t *cut,
                 size_t *count,
                 uint8_t *scratch,
                 size_t scratch_bytes,
                 gridbits_tick tick,
                 void *context);

// Prepares `stream` to solve `puzzle`s of up to `cols` columns, where `word_count` is
// GRIDBITS_STREAM_WORDS(cols). Their answers go to `sink`, with `context`.
//
// # Safety
//
// `words` is the stream's alone for as long as that is used. Do not call this from its sink.
int gridbits_stream_init(struct gridbits_stream *stream,
                         int puzzle,
                         uint32_t *words,
                         size_t word_count,
                         gridbits_sink sink,
                         void *context);

// Reads the next piece of text, of any length. After GRIDBITS_ERROR_TEXT, or GRIDBITS_ERROR_SHORT
// for a puzzle that is too wide, each push gives the same until gridbits_stream_finish.
//
// # Safety
//
// `stream` is initialised or all zero, and `text` has `length` bytes, which the sink leaves alone.
int gridbits_stream_push(struct gridbits_stream *stream, const char *text, size_t length);

// Ends the text, which may complete a last row with no line end, and readies `stream` for another.
//
// # Safety
//
// `stream` is initialised or all zero.
int gridbits_stream_finish(struct gridbits_stream *stream);

// Writes to `fault` where the text of `stream` was last refused.
//
// # Safety
//
// `stream` is initialised or all zero, and `fault` can be written.
int gridbits_stream_fault(const struct gridbits_stream *stream, struct gridbits_fault *fault);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GRIDBITS_H */
