/* One job for the Uno, chosen with -DJOB. It marks the library's work, and fails unless plain C gets
 * the same results. Plain C is marked only where its loop suits a CPU of eight bits. */
#include <string.h>

#include "board.h"
#include "gridbits.h"
#include "plain.h"
#include "pictures.h"

GRIDBITS_STATIC_GRID(screen, 64, 128);
GRIDBITS_CONST_GRID(sprite, 16, 16, BALL);
#define SCREEN screen_words, 64, 128

static uint16_t digest;

static void add_bytes(const uint8_t *bytes, size_t length) {
    while (length--) digest = 31 * digest + *bytes++;
}

static int has_digest_of_screen(uint8_t *bytes) {
    uint16_t sent = digest;
    digest = 0;
    for (int page = 0; page < 8; page++) plain_export_pages(screen_words + 32 * page, 8, 128, bytes), add_bytes(bytes, 128);
    return digest == sent;
}

/* In two halves, since a screen and all its pages would leave no RAM for a stack. */
int pages(void) {
    static uint8_t bytes[512];
    draw(RINGS, SCREEN, NULL);
    for (int at = 0; at < 2; at++) {
        gridbits_grid half = {32, 128, 128, screen_words + 128 * at};
        mark(), gridbits_export_pages(&half, bytes, sizeof bytes), mark();
        add_bytes(bytes, sizeof bytes);
    }
    return has_digest_of_screen(bytes);
}

int frame(void) {
    static uint8_t bytes[128];
    draw(RINGS, SCREEN, NULL);
    mark();
    gridbits_shift(&screen, 0, -1, GRIDBITS_EDGE_CLIP);
    for (int at = 0; at < 8; at++) gridbits_combine_at(&screen, &sprite, 6 * at, 13 * at, GRIDBITS_OP_UNION);
    mark();
    for (int page = 0; page < 8; page++) {
        mark(), gridbits_export_page(&screen, page, &(gridbits_range){0, 128}, bytes, sizeof bytes), mark();
        add_bytes(bytes, sizeof bytes);
    }
    memset(screen_words, 0, sizeof screen_words);
    draw(RINGS, SCREEN, NULL);
    plain_shift_left(SCREEN, 1);
    for (int at = 0; at < 8; at++) plain_paste(screen_words, 128, sprite_words, 16, 6 * at, 13 * at);
    return has_digest_of_screen(bytes);
}

static int count_cell(void *count, size_t row, size_t col) { return (void)row, (void)col, ++*(int *)count, 0; }

GRIDBITS_STATIC_GRID(map, 32, 32);

/* Each side has its memory on the stack, as there is no room for both. */
static __attribute__((noinline)) int library_steps(int side) {
    uint32_t scratch[GRIDBITS_PATH_WORDS(32, 32)];
    int steps = -1, goal = side - 3, words = GRIDBITS_PATH_WORDS(side, side);
    mark(), gridbits_path(&map, 1, 1, goal, goal, GRIDBITS_MOVES_FOUR, scratch, words, count_cell, &steps), mark();
    return steps;
}

static __attribute__((noinline)) int queue_steps(picture shown, int side) {
    uint8_t walled[34 * 32] = {0};
    uint16_t queue[256];
    draw(shown, map_words, side, side, walled + side);
    mark();
    int steps = plain_steps(walled + side, side, side + 1, (side - 3) * (side + 1), queue);
    mark();
    return steps;
}

int path(picture shown, int side) {
    map.rows = map.cols = side;
    draw(shown, map_words, side, side, NULL);
    int steps = library_steps(side);
    return steps > 0 && steps == queue_steps(shown, side);
}

int plan(void) {
    static uint32_t scratch[GRIDBITS_ROUTE_WORDS(40)];
    static gridbits_planner planner;
    gridbits_cell turn;
    draw(ROOMS, map_words, 32, 32, NULL);
    mark();
    gridbits_planner_init(&planner, scratch, GRIDBITS_ROUTE_WORDS(40));
    int status = gridbits_planner_plan(&planner, &map, 0, 0, 30, 30);
    mark();
    return status == GRIDBITS_ROUTE_FOUND && gridbits_planner_waypoint(&planner, 2, &turn) == 1;
}

int program(void) { return !JOB; }
