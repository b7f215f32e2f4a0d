/* Small jobs, each done by hand, with the library from C, and with the library from Rust (src/lib.rs).
 * For each it prints its id, its name, and whether all three left the same state. */
#include "board.h"
#include "by_hand.h"
#include "gridbits.h"

typedef struct {
    uint32_t answer;
    uint32_t matrix[8], hot[8], piece[4], turned[4], well[20];
    uint32_t small_sprite[8], large_sprite[16], sensor[24], grown[24];
    screen_row screen[64];
    uint16_t samples[64];
    uint8_t chart[128], probes[64][2];
    int8_t places[8][2], moves[20][2];
    uint8_t font[21][8], window[96];
} state;

/* `prepare` gives these their values, so the compiler knows no size. */
gridbits_grid matrix, hot, piece, turned, well, small_sprite, large_sprite, sensor, grown, screen;

#define EACH(count) for (int at = 0; at < (count); at++)
#define PLACE s->places[at][0], s->places[at][1]
#define MOVE s->moves[at][0], s->moves[at][1]
#define COUNT(count, is_counted) uint32_t found = 0; EACH(count) found += (is_counted); s->answer = found
#define UNION GRIDBITS_OP_UNION
#define LSB_FIRST GRIDBITS_BIT_ORDER_LSB_FIRST

static inline int is_full(int row) {
    gridbits_rect line = gridbits_rect_at(row, 0, 1, 10);
    size_t count;
    return gridbits_count_rect(&well, &line, &count) == GRIDBITS_OK && count == 10;
}

/* An id, a name, the job by hand, and the job with the library. The first ten are the ten small jobs. */
#define JOBS(JOB) \
    JOB(plot, "`set`, 128 pixels of a chart", \
        plot_chart(s->screen, s->chart), \
        EACH(128) gridbits_set(&screen, s->chart[at], at, 1)) \
    JOB(probe, "`get`, 64 cells", \
        s->answer = count_set_probes(s->screen, s->probes), \
        COUNT(64, gridbits_get(&screen, s->probes[at][0], s->probes[at][1]) == 1)) \
    JOB(small_sprites, "`combine_at`, eight sprites of 8 × 8", \
        EACH(8) draw_sprite(s->screen, s->small_sprite, 8, PLACE), \
        EACH(8) gridbits_combine_at(&screen, &small_sprite, PLACE, UNION)) \
    JOB(large_sprites, "`combine_at`, eight of 16 × 16", \
        EACH(8) draw_sprite(s->screen, s->large_sprite, 16, PLACE), \
        EACH(8) gridbits_combine_at(&screen, &large_sprite, PLACE, UNION)) \
    JOB(text, "`combine_bytes`, 21 glyphs of 8 × 5", \
        EACH(21) draw_glyph(s->screen, s->font[at], s->places[0][0], 6 * at), \
        EACH(21) gridbits_combine_bytes(&screen, s->font[at], 8, 8, 5, LSB_FIRST, s->places[0][0], 6 * at, UNION)) \
    JOB(collide, "`collides_at`, 4 × 4 in 20 × 10, at 20 places", \
        COUNT(20, piece_collides(s->well, s->piece, MOVE)), \
        COUNT(20, gridbits_collides_at(&well, &piece, MOVE, GRIDBITS_OUTSIDE_SET) == 1)) \
    JOB(scroll, "`shift`, 8 × 32 by 1", \
        scroll_matrix(s->matrix), \
        gridbits_shift(&matrix, 0, -1, GRIDBITS_EDGE_CLIP)) \
    JOB(dilate, "`dilate_into`, 24 × 32 by 1", \
        dilate_sensor(s->sensor, s->grown), \
        gridbits_dilate_into(&sensor, &grown, 1, GRIDBITS_NEIGHBOURS_EIGHT, GRIDBITS_OUTSIDE_CLEAR)) \
    JOB(threshold, "`import_samples`, 8 × 8 of `u16`", \
        threshold_samples(s->hot, s->samples, s->samples[0]), \
        gridbits_import_samples_u16(&hot, s->samples, 64, 8, s->samples[0])) \
    JOB(window, "`export_rect`, 24 × 32", \
        copy_window(s->screen, s->window, 20, 24, 5, 4), \
        gridbits_rect rect = gridbits_rect_at(20, 40, 24, 32); \
        gridbits_export_rect(&screen, &rect, s->window, 96, 4, LSB_FIRST)) \
    JOB(turn, "`turn_into`, 4 × 4", \
        turn_piece(s->piece, s->turned), \
        gridbits_turn_into(&piece, &turned, GRIDBITS_TURN_RIGHT)) \
    JOB(full_rows, "`count_rect`, each row of 20 × 10", \
        s->answer = count_full_rows(s->well), \
        COUNT(20, is_full(at))) \
    JOB(boxes, "`fill_rect`, eight boxes of 6 × 11", \
        EACH(8) draw_box(s->screen, PLACE), \
        EACH(8) { gridbits_rect rect = gridbits_rect_at(PLACE, 6, 11); gridbits_fill_rect(&screen, &rect, 1); }) \
    JOB(marquee, "`shift`, 8 × 32 by 1, wrapping", \
        rotate_matrix(s->matrix), \
        gridbits_shift(&matrix, 0, -1, GRIDBITS_EDGE_WRAP))

/* The linker can keep one of these alone, to measure its flash. */
#define DEFINE(id, name, by_hand, from_c) \
    void by_hand_##id(state *s) { by_hand; } \
    void from_c_##id(state *s) { (void)s; from_c; } \
    void from_rust_##id(state *s);
JOBS(DEFINE)

#define LIST(id, name, by_hand, from_c) {#id " " name, {by_hand_##id, from_c_##id, from_rust_##id}},
static const struct { const char *name; void (*ways[3])(state *); } jobs[] = {JOBS(LIST)};

static uint32_t seed;

static uint32_t next_random(void) { return seed = seed * 1664525 + 1013904223, seed ^ seed >> 16; }

static gridbits_grid random_grid(uint32_t *words, size_t rows, size_t cols) {
    gridbits_grid grid = {rows, cols, GRIDBITS_GRID_WORDS(rows, cols), words};
    EACH((int)grid.word_count) words[at] = next_random() & ~(uint32_t)0 >> -cols % 32;
    return grid;
}

static void prepare(state *s) {
    /* Some sprites hang over an edge, and some lie across two words. */
    static const int8_t places[8][2] = {{20, 57}, {3, 10}, {-3, 40}, {30, -4}, {58, 90}, {12, 123}, {41, 70}, {45, 28}};
    seed = 1;
    EACH((int)sizeof *s) ((uint8_t *)s)[at] = (uint8_t)next_random();
    matrix = random_grid(s->matrix, 8, 32);
    hot = random_grid(s->hot, 8, 8);
    piece = random_grid(s->piece, 4, 4);
    turned = random_grid(s->turned, 4, 4);
    well = random_grid(s->well, 20, 10);
    small_sprite = random_grid(s->small_sprite, 8, 8);
    large_sprite = random_grid(s->large_sprite, 16, 16);
    sensor = random_grid(s->sensor, 24, 32);
    grown = random_grid(s->grown, 24, 32);
    screen = random_grid(s->screen[0], 64, 128);

    EACH(128) s->chart[at] %= 64;
    EACH(64) s->probes[at][0] %= 64, s->probes[at][1] %= 128;
    EACH(8) s->places[at][0] = places[at][0], s->places[at][1] = places[at][1];
    EACH(21 * 8) s->font[at / 8][at % 8] %= 32;
    /* A T goes down a well whose lower part is settled, from wall to wall. */
    s->piece[0] = 0, s->piece[1] = 0x7, s->piece[2] = 0x2, s->piece[3] = 0;
    EACH(14) s->well[at] = 0;
    s->well[18] = 0x3FF;
    EACH(20) s->moves[at][0] = (int8_t)(at - 1), s->moves[at][1] = (int8_t)(at * 5 % 11 - 2);
}

static uint32_t digest_of(const state *s) {
    uint32_t digest = 0;
    EACH((int)sizeof *s) digest = (digest ^ digest >> 15 ^ ((const uint8_t *)s)[at]) * 2654435761u;
    return digest;
}

int program(void) {
    static state s;
    for (size_t job = 0; job < sizeof jobs / sizeof *jobs; job++) {
        uint32_t digests[3];
        EACH(3) {
            prepare(&s);
            void (*way)(state *) = jobs[job].ways[at];
            mark();
            way(&s);
            mark();
            digests[at] = digest_of(&s);
        }
        prepare(&s);
        int is_same = digests[0] != digest_of(&s) && digests[0] == digests[1] && digests[0] == digests[2];
        send_text(is_same ? "same " : "different ");
        send_text(jobs[job].name);
        send_byte('\n');
    }
    return 0;
}
