/* Runs rows of operations.h under QEMU's `-icount`, where the clock counts instructions.
 *
 * The input is a byte each for the rows, the columns and the number of an operation, again and again
 * until a 0. For each, it prints the library's ticks, plain C's, and those of a call that does nothing. */
#include "board.h"
#include "gridbits.h"
#include "plain.h"
#include "pictures.h"

enum { MOST_CELLS = 256 * 256, MOST_WORDS = MOST_CELLS / 32, JUMP_POINTS = 1000 };
enum { FOUR = GRIDBITS_NEIGHBOURS_FOUR, EIGHT = GRIDBITS_NEIGHBOURS_EIGHT };
enum { CLEAR = GRIDBITS_OUTSIDE_CLEAR, SET = GRIDBITS_OUTSIDE_SET, MSB = GRIDBITS_BIT_ORDER_MSB_FIRST };
typedef union { gridbits_rect rect; box box; } rectangle;

/* What an operation reads. None has a first value, which would count as its flash. */
static size_t rows, cols, far_corner;
static gridbits_grid rooms, sprite, mask;
static gridbits_cell cell;
static gridbits_rect top_row;
static rectangle part;
static uint8_t noise[MOST_CELLS], walled[MOST_CELLS + 512];
static uint32_t scratch[2 * MOST_CELLS];
static uint16_t queue[256];
static struct { size_t path, flood, distances, regions; } words;

/* Its results. */
static gridbits_grid grid, out;
static uint8_t bytes[MOST_CELLS];
static uint32_t distances[MOST_CELLS];
static size_t answer;
static uint64_t board;
static rectangle found;
static struct { gridbits_cell cells[11]; size_t count; } route;

#define GRID grid.words, rows, cols
#define WORDS grid.words, cols
#define OPEN (walled + 256)
#define CORNERS 0, 0, rows - 2, cols - 2
#define FROM_CELL rows * cols, &cell, 1, FOUR, scratch, words.distances
#define PLAIN_FROM_CELL(type) OPEN, rows, cols, cols + 1, (type *)distances, (uint8_t **)scratch
#define LINE 3, 5, rows - 14, cols - 6
#define PLAIN_LINE 3, 5, rows - 17, cols - 11

#pragma GCC diagnostic ignored "-Wunused-parameter"
static int is_bright(void *context, size_t row, size_t col) { return noise[row * cols + col] >= 128; }
static int count_cell(void *context, size_t row, size_t col) { return answer++, 0; }
static int add_cell(void *context, size_t row, size_t col) { return answer = 3 * answer + (row << 8) + col, 0; }
static int add_region(void *context, const gridbits_region *it) {
    const gridbits_rect *rect = &it->bounds;
    return add_cell(NULL, it->count + rect->rows.start + rect->rows.end, rect->cols.start + rect->cols.end);
}
static int add_blob(const blob *it) {
    return !add_cell(NULL, it->count + it->bounds.top + it->bounds.bottom, it->bounds.left + it->bounds.right);
}
static int add_region_centre(void *context, const gridbits_region *it, const gridbits_centroid *centre) {
    return add_cell(NULL, centre->row_sum, centre->col_sum);
}
static int add_blob_centre(const blob *it) { return !add_cell(NULL, it->row_sum, it->col_sum); }
static int is_large_region(void *context, const gridbits_region *it) { return it->count >= 80; }
static int is_large_blob(const blob *it) { return it->count >= 80; }

static void export_whole_bytes(void) {
    gridbits_rect window;
    gridbits_rect_whole_bytes(&part.rect, &window);
    gridbits_export_rect(&grid, &window, bytes, MOST_CELLS, (window.cols.end - window.cols.start) / 8, MSB);
}

static size_t planned_length(void) {
    gridbits_planner planner;
    gridbits_planner_init(&planner, scratch, GRIDBITS_ROUTE_WORDS(JUMP_POINTS));
    gridbits_planner_plan(&planner, &grid, CORNERS);
    size_t length = 0, index = 1;
    for (gridbits_cell from = {0, 0}, to; gridbits_planner_waypoint(&planner, index++, &to) == 1; from = to) {
        int down = __builtin_abs((int)(to.row - from.row)), right = __builtin_abs((int)(to.col - from.col));
        length += down && right ? DIAGONAL * down : STRAIGHT * (down + right);
    }
    return length;
}

/* The linker can keep one of these alone, to measure its flash. */
#define ROW(id, name, shown, library, plain) void library_##id(void) { library; } void by_hand_##id(void) { plain; }
#include "operations.h"
#undef ROW

static const struct { picture shown; void (*library)(void), (*plain)(void); } operations[] = {
#define ROW(id, name, shown, library, plain) {shown, library_##id, by_hand_##id},
#include "operations.h"
};

static uint32_t ticks(void) {
#if defined __riscv
    return *(volatile uint32_t *)0x0200BFF8; /* The CLINT's mtime. */
#elif defined __ARM_FP
    return *(volatile uint32_t *)0x40028018; /* The MPS2's COUNTER. */
#else
    enum { START = 0, CAPTURE = 0x40 / 4, BITMODE = 0x508 / 4, PRESCALER = 0x510 / 4, CAPTURED = 0x540 / 4 };
    volatile uint32_t *timer = (uint32_t *)0x40008000; /* The nRF51's TIMER0. */
    static int is_running;
    if (!is_running) timer[BITMODE] = 3, timer[PRESCALER] = 0, timer[START] = is_running = 1;
    timer[CAPTURE] = 1;
    return timer[CAPTURED];
#endif
}

static __attribute__((noipa)) void time(void (*work)(void), char after) {
    uint32_t start = (ticks(), ticks());
    mark(), work(), mark();
    send_number(ticks() - start, after);
}

static void nothing(void) {}

/* Draws each picture once for a size, when it is first needed. */
static word *words_of(picture shown) {
    static struct { size_t rows, cols; word words[MOST_WORDS]; } drawn[BOARD + 1];
    if (drawn[shown].rows != rows || drawn[shown].cols != cols) {
        drawn[shown].rows = rows, drawn[shown].cols = cols;
        plain_fill(drawn[shown].words, rows, cols, 0);
        draw(shown, drawn[shown].words, rows, cols, NULL);
    }
    return drawn[shown].words;
}

static void prepare(picture shown) {
    static word grid_words[MOST_WORDS], out_words[MOST_WORDS], ball[] = {BALL}, ring[16];
    size_t count = GRIDBITS_GRID_WORDS(rows, cols);
    rooms = (gridbits_grid){rows, cols, count, words_of(ROOMS)};
    grid = (gridbits_grid){rows, cols, count, grid_words};
    out = (gridbits_grid){rows, cols, MOST_WORDS, out_words};
    sprite = (gridbits_grid){16, 16, 16, ball}, mask = (gridbits_grid){16, 16, 16, ring};
    for (int row = 0; row < 16; row++) ring[row] = ball[row] ^ 0x0FF0;
    plain_copy(words_of(shown), rows, cols, grid_words);
    for (size_t at = 0; at < MOST_WORDS; at++) out_words[at] = 0;
    for (size_t row = 0, at = 0; row <= rows; row++)
        for (size_t col = 0; col < cols; col++, at++) {
            OPEN[at] = row < rows && grid_words[row * stride_of(cols) + col / 32] >> col % 32 & 1;
            noise[at] = scrambled(at), bytes[at] = distances[at] = 0;
        }

    cell = (gridbits_cell){1, 1}, far_corner = (rows - 2) * cols + cols - 2;
    top_row = (gridbits_rect){{0, 1}, {0, cols}}, part.box = (box){9, rows - 15, 13, cols - 15};
    words.path = GRIDBITS_PATH_WORDS(rows, cols), words.flood = GRIDBITS_FLOOD_WORDS(rows, cols);
    words.distances = GRIDBITS_DISTANCES_WORDS(rows, cols), words.regions = GRIDBITS_REGIONS_WORDS(rows, cols);
    /* Stairs, through the middles of rooms and their doors. */
    route.cells[0] = (gridbits_cell){7, 7}, route.count = 11;
    for (int at = 0; at < 10; at++)
        route.cells[at + 1] = (gridbits_cell){route.cells[at].row + (at & 2) * 4, route.cells[at].col + (~at & 2) * 4};
    answer = 12345, board = 0x0042182524184230, found = part;
}

static uint32_t digest_of_results(void) {
    uint32_t digest = 0;
#define ADD(number) (digest = (digest ^ digest >> 15 ^ (uint32_t)(number)) * 2654435761u)
    ADD(answer), ADD(board), ADD(board >> 32);
    ADD(found.box.top), ADD(found.box.bottom), ADD(found.box.left), ADD(found.box.right);
    for (size_t at = 0; at < route.count; at++) ADD(route.cells[at].row), ADD(route.cells[at].col);
    for (size_t at = 0; at < MOST_WORDS; at++) ADD(grid.words[at]), ADD(out.words[at]);
    for (size_t at = 0; at < rows * cols; at++) ADD(bytes[at]), ADD(distances[at]);
    return digest;
}

int program(void) {
    while ((rows = (uint8_t)receive_byte())) {
        cols = (uint8_t)receive_byte();
        int number = (uint8_t)receive_byte();
        picture shown = operations[number].shown;
        if (shown == MAZE) rows = cols = 33;
        prepare(shown);
        uint32_t before = digest_of_results();
        time(operations[number].library, ' ');
        uint32_t after = digest_of_results();
        prepare(shown);
        time(operations[number].plain, ' ');
        time(nothing, ' ');
        send_text(after == before ? "idle\n" : after == digest_of_results() ? "same\n" : "different\n");
    }
    return 0;
}
