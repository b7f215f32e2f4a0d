/* Gives the library sizes whose products wrap round in 16 bits, to something small enough to pass.
 * It sends the line number of each check that fails. */
#include "board.h"
#include "gridbits.h"

#define CHECK(holds) ((holds) ? (void)0 : send_number(__LINE__, ' '))

GRIDBITS_STATIC_GRID(grid, 3, 40);
GRIDBITS_STATIC_GRID(out, 3, 40);

static size_t count(const gridbits_grid *counted) {
    size_t cells = SIZE_MAX;
    gridbits_count(counted, &cells);
    return cells;
}

static void check_sizes_are_refused(void) {
    uint8_t bytes[40];
    const gridbits_rect all = {{0, 3}, {0, 40}};
    const int order = GRIDBITS_BIT_ORDER_MSB_FIRST, refused = GRIDBITS_ERROR_SHORT;

    /* 256 rows of 256 words, and a row whose length cannot be rounded up to a word. */
    CHECK(gridbits_reset(&grid, 256, 8192) == refused);
    CHECK(gridbits_reset(&grid, 1, SIZE_MAX) == refused);
    CHECK(gridbits_get(&(gridbits_grid){256, 8192, grid.word_count, grid.words}, 255, 0) == refused);

    /* The third row would start at 65,536. */
    CHECK(gridbits_export_bytes(&grid, bytes, sizeof bytes, 32768, order) == refused);
    CHECK(gridbits_import_bytes(&grid, bytes, sizeof bytes, 32768, order) == refused);
    CHECK(gridbits_export_samples_u8(&grid, &all, bytes, sizeof bytes, 32768, 0, 1) == refused);
    CHECK(gridbits_export_page(&grid, 8192, &all.cols, bytes, sizeof bytes) == GRIDBITS_ERROR_BOUNDS);
}

static void check_distances_do_not_wrap(void) {
    gridbits_set(&grid, 0, 0, 1);

    /* The square of this radius is 65,536. */
    gridbits_dilate_disc_into(&grid, &out, 256, GRIDBITS_OUTSIDE_CLEAR);
    CHECK(count(&out) == 3 * 40);

    /* -32,768 is 1 more than a multiple of 3, and 32 more than a multiple of 40. */
    gridbits_shift(&grid, PTRDIFF_MIN, PTRDIFF_MIN, GRIDBITS_EDGE_WRAP);
    CHECK(count(&grid) == 1 && gridbits_get(&grid, 1, 32) == 1);

    gridbits_cell hit;
    CHECK(gridbits_first_on_line(&grid, 0, PTRDIFF_MIN, 2, PTRDIFF_MAX, GRIDBITS_CORNERS_PASS, &hit) == 1);
}

int program(void) {
    check_sizes_are_refused();
    check_distances_do_not_wrap();
    return 0;
}
