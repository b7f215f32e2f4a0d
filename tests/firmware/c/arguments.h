// Seeded random arguments for every_function.c, and a digest of what each call does with them.
//
// C may work out a call's arguments in any order. So the numbers are drawn before the call, and each
// function that makes a larger argument starts again from the case's seed.
#include "board.h"
#include "gridbits.h"

static uint32_t seed, state, digest;

static void restart(uint8_t salt) { state = seed + salt * 0x9E3779B9; }
static uint16_t draw(void) { return (uint16_t)((state = state * 1664525 + 1013904223) >> 16); }
static size_t below(size_t limit) { return (size_t)((uint32_t)draw() * limit >> 16); }
static int one_in(size_t count) { return below(count) == 0; }

static uint32_t draw_word(void) {
    uint32_t high = draw();
    return high << 16 | draw();
}

static void note(uint32_t value) { digest = ((digest << 8 | digest >> 24) ^ value) * 0x2C1B3C6D + 1; }

static void note_bytes(const void *bytes, size_t count) {
    for (size_t at = 0; at < count; at++) note(((const uint8_t *)bytes)[at]);
}

static void note_sizes(const void *sizes, size_t bytes) {
    for (size_t at = 0; at < bytes / sizeof(size_t); at++) note(((const size_t *)sizes)[at]);
}

// ---- Memory that nobody has written. A chip reuses it, and on the host Valgrind watches it ------

static uint64_t arena[106];
static size_t taken;
static int arena_is_short;

#ifdef __linux__
#include <stdlib.h>
#endif

static void *take(size_t bytes) {
    size_t start = taken;
    taken += (bytes + 7) / 8;
    arena_is_short |= taken > sizeof arena / sizeof *arena;
#ifdef __linux__
    return (void)start, malloc(bytes);
#else
    return arena + start;
#endif
}

// ---- Numbers ------------------------------------------------------------------------------------

// The grid has at most this many words and cells, so that a case fits the Uno's RAM.
static size_t most_words, most_cells;

static size_t rows, cols, row, col, to_row, to_col, radius, gap, lack, visits_left;
static ptrdiff_t down, right, to_down, to_right;
static uint16_t number;
static uint64_t board, occupied;
static gridbits_rect rect;

// One of `count` options. A call that needs two takes the second from the lines below.
#define OPTION(first, count) ((first) + (int)(number % (count)))
#define OUTSIDE (number & 0x100 ? GRIDBITS_OUTSIDE_SET : GRIDBITS_OUTSIDE_CLEAR)
#define NEIGHBOURS (number & 0x200 ? GRIDBITS_NEIGHBOURS_FOUR : GRIDBITS_NEIGHBOURS_EIGHT)
#define MOVES (number % 3 == 0 ? GRIDBITS_MOVES_KING : number & 0x200 ? GRIDBITS_MOVES_FOUR : GRIDBITS_MOVES_EIGHT)

static size_t draw_index(size_t side) { return one_in(40) ? side : below(side); }

static ptrdiff_t draw_offset(size_t side) {
    size_t reach = one_in(16) ? 16000 : one_in(2) ? side + 3 : 9;
    size_t before = one_in(2) ? reach : reach / 8;
    return (ptrdiff_t)below(2 * reach) - (ptrdiff_t)before;
}

static gridbits_range draw_range(size_t side) {
    size_t start = one_in(4) ? 0 : below(side);
    return (gridbits_range){start, one_in(4) ? side + one_in(6) : start + below(side - start + 1)};
}

static void draw_numbers(void) {
    static const uint16_t edges[] = {1, 7, 8, 9, 16, 31, 32, 33, 63, 64, 65, 97, 128, 257};
    cols = one_in(2) ? edges[below(sizeof edges / sizeof *edges)] : 1 + below(one_in(2) ? 20 : 70);
    if (cols > most_cells) cols = 8;
    size_t most_rows = most_words / GRIDBITS_GRID_WORDS(1, cols);
    if (most_rows > most_cells / cols) most_rows = most_cells / cols;
    rows = one_in(4) ? most_rows : 1 + below(most_rows);
    if (one_in(64)) rows = cols = 0;
    row = draw_index(rows), col = draw_index(cols), to_row = draw_index(rows), to_col = draw_index(cols);
    down = draw_offset(rows), right = draw_offset(cols);
    to_down = draw_offset(rows), to_right = draw_offset(cols);
    rect.rows = draw_range(rows), rect.cols = draw_range(cols);
    radius = below(one_in(8) ? 70 : 5), gap = below(3), lack = one_in(24), number = draw();
    visits_left = one_in(8) ? 1 + below(5) : 0;
    board = draw_word(), board = board << 32 | draw_word();
    occupied = board & (board << 8 | board >> 56) & (board << 24 | board >> 40);
}

// ---- Grids, and other inputs and outputs --------------------------------------------------------

// What the case has made so far. Each is noted after the call.
static struct made {
    gridbits_grid grids[3], out;
    uint8_t *bytes;
    size_t byte_rows, row_bytes, stride_bytes, size_bytes;
    void *sizes;
    int least_status;
    void (*note_more)(void);
} made;

// Its cells may be few, even or many, and sometimes its spare bits are set.
static gridbits_grid *random_grid(uint8_t which, size_t height, size_t width) {
    gridbits_grid *grid = &made.grids[which];
    if (grid->words) return grid;
    size_t count = GRIDBITS_GRID_WORDS(height, width), stride = GRIDBITS_GRID_WORDS(1, width);
    *grid = (gridbits_grid){height, width, count, take(4 * count)};
    restart(1 + which);
    size_t thinning = below(4), is_dense = !one_in(3), is_patchy = one_in(4);
    uint32_t last = one_in(4) || width % 32 == 0 ? UINT32_MAX : ((uint32_t)1 << width % 32) - 1;
    for (size_t at = 0, left = stride; at < count; at++) {
        uint32_t word = is_patchy && !one_in(8) ? 0 : draw_word();
        for (size_t pass = 0; pass < thinning; pass++) word &= draw_word();
        grid->words[at] = is_dense ? ~word : word;
        if (--left == 0) grid->words[at] &= last, left = stride;
    }
    return grid;
}

#define GRID random_grid(0, rows, cols)
#define OTHER random_grid(1, rows + (lack && rows), cols)
#define SPRITE random_grid(1, 1 + number / 8 % 9, 1 + number / 128 % 64)
#define MASK random_grid(2, 1 + number / 8 % 9, 1 + number / 128 % 64)

// Each buffer has just the length that it needs, or now and then one less.
#define LENGTH(needed) ((needed) - (lack && (needed) > 0))
#define SCRATCH(words) take(4 * LENGTH(words)), LENGTH(words)

static gridbits_grid *out(size_t height, size_t width) {
    size_t words = GRIDBITS_GRID_WORDS(height, width), count = words > 130 ? 130 : LENGTH(words);
    made.out = (gridbits_grid){0, 0, count, take(4 * count)};
    return &made.out;
}

// The elements of `height` rows of `width`, with `gap` more between rows.
static size_t span(size_t height, size_t width) { return height ? height * (width + gap) - gap : 0; }

static void *random_bytes(size_t count) {
    uint8_t *bytes = take(count);
    restart(4);
    for (size_t at = 0; at < count; at++) bytes[at] = (uint8_t)(draw() >> 8);
    return bytes;
}

static void *out_rows(size_t size, size_t height, size_t width) {
    made.byte_rows = height, made.row_bytes = size * width, made.stride_bytes = size * (width + gap);
    return made.bytes = take(size * span(height, width));
}

static void *out_sizes(size_t bytes, int least_status) {
    made.size_bytes = bytes, made.least_status = least_status;
    return made.sizes = take(bytes);
}

// Each gives a buffer, its length and its stride.
#define IN_ROWS(type, height, width) \
    random_bytes(sizeof(type) * span(height, width)), LENGTH(span(height, width)), (width) + gap
#define OUT_ROWS(type, height, width) \
    out_rows(sizeof(type), height, width), LENGTH(span(height, width)), (width) + gap
#define OUT(type, count) out_rows(sizeof(type), 1, count), LENGTH(count)
#define OUT_BOARD out_rows(8, 1, 1)
// For a type that is made of `size_t`s. A question writes it only if the answer is yes.
#define OUT_SIZES(type) out_sizes(sizeof(type), 0)
#define OUT_IF_YES(type) out_sizes(sizeof(type), 1)

// ---- Running the cases --------------------------------------------------------------------------

static void note_grid(const gridbits_grid *grid) {
    note(grid->rows), note(grid->cols);
    size_t count = GRIDBITS_GRID_WORDS(grid->rows, grid->cols);
    for (size_t at = 0; at < count; at++) note(grid->words[at]);
}

static uint16_t cases, successes;

static void end_case(int status) {
    note((uint32_t)(int32_t)status);
    successes += status >= 0;
    note_grid(&made.grids[0]), note_grid(&made.out);
    for (size_t at = 0; status >= 0 && at < made.byte_rows; at++)
        note_bytes(made.bytes + at * made.stride_bytes, made.row_bytes);
    if (status >= made.least_status) note_sizes(made.sizes, made.size_bytes);
    if (made.note_more) made.note_more();
}

// After the last case it prints the call's number, its digest and how many cases gave no error.
static int start_case(uint16_t call) {
    if (cases == CASES) {
        send_number(call, ' '), send_number(digest, ' '), send_number(successes, '\n');
        return digest = successes = cases = 0;
    }
    seed = ((uint32_t)call << 16 | cases++) * 0x2C1B3C6D, seed = (seed ^ seed >> 16) * 0x297A2D39;
    made = (struct made){0}, taken = 0;
    restart(0), draw_numbers();
    return 1;
}

// Calls are numbered from 0. A build holds those from FIRST up to END, so that it can fit the Uno.
#define TRY(call) TRY_AS(__COUNTER__, call)
#define TRY_AS(index, call) \
    while (index >= FIRST && index < END && start_case(index)) end_case(call)
