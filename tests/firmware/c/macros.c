// Uses each of the header's macros, as C and as C++. When run, it checks that each size is just
// enough: the call works with that much, and is refused with one element less.
#include <limits.h>
#include <string.h>

#include "gridbits.h"

enum { ROWS = 9, COLS = 33, CELLS = ROWS * COLS };

GRIDBITS_STATIC_GRID(map, ROWS, COLS);
GRIDBITS_CONST_GRID(sprite, 2, 3, 0x1, 0x6);

static uint32_t scratch[CELLS + 1], words[CELLS];
static uint8_t bytes[GRIDBITS_CUT_BYTES(ROWS, COLS)];

static int on_cell(void *context, size_t row, size_t col) {
    return context || row >= ROWS || col >= COLS;
}

static void on_text(void *context, int part, const char *text, size_t length) {
    (void)context, (void)part, (void)text, (void)length;
}

static int reset(size_t size) {
    gridbits_grid grid = GRIDBITS_GRID_IN(words, 0, 0);
    grid.word_count = size;
    return gridbits_reset(&grid, ROWS, COLS);
}

static int pages(size_t size) { return gridbits_export_pages(&map, bytes, size); }

static int flood(size_t size) {
    gridbits_grid out = GRIDBITS_GRID_IN(words, 0, 0);
    return gridbits_flood_into(&map, &out, NULL, 0, GRIDBITS_NEIGHBOURS_FOUR, scratch, size);
}

static int distances(size_t size) {
    int status = gridbits_distances_into(&map, words, CELLS, NULL, 0, GRIDBITS_NEIGHBOURS_FOUR,
                                         scratch, size);
    return status == GRIDBITS_OK && words[0] != GRIDBITS_UNREACHED ? -100 : status;
}

static int path(size_t size) {
    return gridbits_path(&map, 0, 0, 8, 32, GRIDBITS_NEIGHBOURS_FOUR, scratch, size, on_cell, NULL);
}

// The sprite's first cell is set, and the next is clear.
static int unreached_has_a_name_in_each_width(void) {
    gridbits_cell seed = {0, 0};
    uint16_t halves[6];
    gridbits_distances_into(&sprite, words, 6, &seed, 1, GRIDBITS_MOVES_FOUR, scratch, CELLS);
    gridbits_distances_into_u16(&sprite, halves, 6, &seed, 1, GRIDBITS_MOVES_FOUR, scratch, CELLS);
    gridbits_distances_into_u8(&sprite, bytes, 6, &seed, 1, GRIDBITS_MOVES_FOUR, scratch, CELLS);
    return words[1] == GRIDBITS_UNREACHED && halves[1] == GRIDBITS_UNREACHED_U16 &&
           bytes[1] == GRIDBITS_UNREACHED_U8;
}

// The sprite's cells (0, 0) and (1, 1) meet only at a corner.
static int path_past_corner(int moves) {
    return gridbits_path(&sprite, 0, 0, 1, 1, moves, scratch, CELLS, on_cell, NULL);
}

static int eight_neighbours_are_no_moves(void) {
    int eight = GRIDBITS_NEIGHBOURS_EIGHT, refused = GRIDBITS_ERROR_ARGUMENT;
    return path_past_corner(GRIDBITS_MOVES_KING) == 1 && path_past_corner(GRIDBITS_MOVES_EIGHT) == 0 &&
           path_past_corner(eight) == refused &&
           gridbits_path_to_nearest(&map, 0, 0, &map, eight, scratch, CELLS, on_cell, NULL) == refused &&
           gridbits_distances_into(&map, words, CELLS, NULL, 0, eight, scratch, CELLS) == refused;
}

static int closing(size_t size) {
    return gridbits_close(&map, 2, GRIDBITS_NEIGHBOURS_FOUR, scratch, size);
}

static int holes(size_t size) {
    return gridbits_fill_holes(&map, GRIDBITS_NEIGHBOURS_EIGHT, scratch, size);
}

static int cut(size_t size) {
    static const uint32_t none[GRIDBITS_GRID_WORDS(ROWS, COLS)] = {0};
    gridbits_map grids = {ROWS, COLS, GRIDBITS_GRID_WORDS(ROWS, COLS), none, none, none};
    size_t count;
    return gridbits_cut(&grids, words, &count, bytes, size, NULL, NULL);
}

static int stream(size_t size) {
    gridbits_stream wolves;
    gridbits_stream_init(&wolves, GRIDBITS_WOLVES, scratch, size, on_text, NULL);
    return gridbits_stream_push(&wolves, "9 33\n.", 6);
}

static gridbits_planner planner;

static int route(size_t size) {
    gridbits_planner_init(&planner, scratch, size);
    return gridbits_planner_plan(&planner, &map, 0, 0, 8, 32);
}

static int is_exact(int (*call)(size_t), size_t size) {
    return call(size - 1) == GRIDBITS_ERROR_SHORT && call(size) >= 0;
}

#define IS_NAMED(code) (strcmp(gridbits_error_name(code), #code) == 0)

static int codes_are_named(void) {
    return IS_NAMED(GRIDBITS_OK) && IS_NAMED(GRIDBITS_ERROR_POINTER) &&
           IS_NAMED(GRIDBITS_ERROR_ARGUMENT) && IS_NAMED(GRIDBITS_ERROR_STATE) &&
           IS_NAMED(GRIDBITS_ERROR_SHORT) && IS_NAMED(GRIDBITS_ERROR_TEXT) &&
           IS_NAMED(GRIDBITS_ERROR_TOUCH) && IS_NAMED(GRIDBITS_ERROR_STOPPED) &&
           IS_NAMED(GRIDBITS_ERROR_SIZE) && IS_NAMED(GRIDBITS_ERROR_BOUNDS) &&
           IS_NAMED(GRIDBITS_ERROR_OVERLAP) && IS_NAMED(GRIDBITS_ERROR_NO_SIZE) &&
           IS_NAMED(GRIDBITS_ERROR_TOO_LARGE) &&
           strcmp(gridbits_error_name(INT_MAX), "GRIDBITS_OK") == 0 &&
           strcmp(gridbits_error_name(INT_MIN), "unknown") == 0;
}

// A box over the top left corner is clipped, and in C++ a copy of a struct has its own cells.
static int boxes_are_drawn(int top) {
#ifdef __cplusplus
    struct { gridbits_owned_grid<ROWS, COLS> screen; } first, copy = first;
    gridbits_grid *screen = &copy.screen, *other = &first.screen;
#else
    GRIDBITS_STATIC_GRID(own, ROWS, COLS);
    gridbits_grid *screen = &own, none = GRIDBITS_GRID_IN(words, 0, 0), *other = &none;
#endif
    gridbits_rect box = gridbits_rect_at(top, -1, 5, 4);
    size_t count = 0;
    gridbits_fill_rect(screen, &box, 1), gridbits_count(screen, &count);
    return count == 9 && gridbits_get(screen, 2, 2) == 1 && gridbits_any(other) == 0;
}

#ifdef __cplusplus
// A global grid is ready before any constructor runs.
extern gridbits_owned_grid<2, 3> later;
static const int early_status = gridbits_set(&later, 1, 2, 1);
gridbits_owned_grid<2, 3> later;
#endif

// Returns 0, or the number of the first check that fails.
int main(void) {
    gridbits_fill(&map, 1);
    for (ptrdiff_t col = 2; col < COLS - 3; col += 4)
        gridbits_combine_at(&map, &sprite, col / 4, col, GRIDBITS_OP_DIFFERENCE);
    size_t jump_points = 0;
    route(sizeof scratch / sizeof *scratch);
    gridbits_planner_jump_points(&planner, &jump_points);

    if (gridbits_get(&map, 0, 2) != 0 || gridbits_get(&map, 0, 3) != 1) return 1;
    if (!is_exact(route, GRIDBITS_ROUTE_WORDS(jump_points))) return 2;
    if (!is_exact(reset, GRIDBITS_GRID_WORDS(ROWS, COLS))) return 3;
    if (!is_exact(pages, GRIDBITS_PAGES_BYTES(ROWS, COLS))) return 4;
    if (!is_exact(flood, GRIDBITS_FLOOD_WORDS(ROWS, COLS))) return 5;
    if (!is_exact(distances, GRIDBITS_DISTANCES_WORDS(ROWS, COLS))) return 6;
    if (!is_exact(path, GRIDBITS_PATH_WORDS(ROWS, COLS))) return 7;
    if (!is_exact(holes, GRIDBITS_REGIONS_WORDS(ROWS, COLS))) return 8;
    if (!is_exact(cut, GRIDBITS_CUT_BYTES(ROWS, COLS))) return 9;
    if (!is_exact(stream, GRIDBITS_STREAM_WORDS(COLS))) return 10;
    if (!is_exact(closing, GRIDBITS_CLOSE_WORDS(ROWS, COLS, 2))) return 22;
    if (!boxes_are_drawn(-2)) return 11;
    if (gridbits_rect_at(1, 1, LONG_MAX, LONG_MIN).rows.end != (size_t)LONG_MAX + 1) return 11;
    if (gridbits_rect_at(1, 1, LONG_MAX, LONG_MIN).cols.end != 0) return 11;
#ifdef __cplusplus
    if (early_status != GRIDBITS_OK || gridbits_get(&later, 1, 2) != 1) return 11;
#endif
    if (GRIDBITS_ROUTE_WORDS_FOR_ANY_MAP(8, 14) != 1536) return 12;
    if (!unreached_has_a_name_in_each_width()) return 20;
    if (!eight_neighbours_are_no_moves()) return 21;
    return codes_are_named() ? 0 : 13;
}
