#include "by_hand.h"

enum { ROWS = 64, COLS = 128, WELL_ROWS = 20, WELL_COLS = 10, FULL_ROW = (1 << WELL_COLS) - 1 };

void plot_chart(screen_row *screen, const uint8_t *heights) {
    for (unsigned x = 0; x != COLS; x++) {
        unsigned y = heights[x];
        if (y < ROWS) screen[y][x >> 5] |= 1u << (x & 31);
    }
}

int count_set_probes(screen_row *screen, uint8_t (*probes)[2]) {
    int found = 0;
    for (int at = 0; at != 64; at++) {
        unsigned y = probes[at][0], x = probes[at][1];
        if (y < ROWS && x < COLS) found += screen[y][x >> 5] >> (x & 31) & 1;
    }
    return found;
}

/* Sets `cells`, one word wide, on each row `y` from `top` to `bottom` that the screen has. */
#define DRAW_ROWS(bottom, cells)                                          \
    unsigned first = (unsigned)(left >> 5), by = left & 31;               \
    for (int y = top; y != (bottom); y++) {                               \
        if ((unsigned)y >= ROWS) continue;                                \
        uint32_t line = (cells);                                          \
        if (first < 4) screen[y][first] |= line << by;                    \
        if (first + 1 < 4) screen[y][first + 1] |= line >> 1 >> (31 - by); \
    }

void draw_sprite(screen_row *screen, const uint32_t *sprite, int height, int top, int left) {
    DRAW_ROWS(top + height, sprite[y - top])
}

void draw_glyph(screen_row *screen, const uint8_t *glyph, int top, int left) {
    DRAW_ROWS(top + 8, glyph[y - top])
}

void draw_box(screen_row *screen, int top, int left) {
    DRAW_ROWS(top + 6, 0x7FF)
}

/* The well is moved up by four bits, so that its left wall has room. */
int piece_collides(const uint32_t *well, const uint32_t *piece, int top, int left) {
    const uint32_t walls = ~((uint32_t)FULL_ROW << 4);
    unsigned by = (unsigned)(left + 4);
    for (unsigned y = 0; y != 4; y++) {
        unsigned row = (unsigned)top + y;
        if (piece[y] == 0) continue;
        if (row >= WELL_ROWS || by > WELL_COLS + 4 || ((walls | well[row] << 4) & piece[y] << by)) return 1;
    }
    return 0;
}

void scroll_matrix(uint32_t *matrix) {
    for (int y = 0; y != 8; y++) matrix[y] >>= 1;
}

void rotate_matrix(uint32_t *matrix) {
    for (int y = 0; y != 8; y++) matrix[y] = matrix[y] >> 1 | matrix[y] << 31;
}

void dilate_sensor(const uint32_t *sensor, uint32_t *grown) {
    uint32_t previous = 0, current = *sensor++;
    for (int left = 24; left--;) {
        uint32_t next = left ? *sensor++ : 0;
        uint32_t tall = previous | current | next;
        *grown++ = tall << 1 | tall | tall >> 1;
        previous = current;
        current = next;
    }
}

void threshold_samples(uint32_t *hot, const uint16_t *samples, uint16_t least) {
    for (int y = 0; y != 8; y++) {
        uint32_t line = 0;
        for (int x = 7; x >= 0; x--) line = (samples[8 * y + x] >= least) | line << 1;
        hot[y] = line;
    }
}

/* The chip is little-endian, so a row's bytes are already in order. */
void copy_window(screen_row *screen, uint8_t *bytes, int top, int height, int first_byte, int width) {
    for (screen += top; height--; screen++, bytes += width) {
        const uint8_t *from = (const uint8_t *)screen + first_byte;
        for (int at = width; at--;) bytes[at] = from[at];
    }
}

void turn_piece(const uint32_t *piece, uint32_t *turned) {
    for (int x = 0; x != 4; x++) {
        uint32_t line = 0;
        for (int y = 0; y != 4; y++) line += line + (piece[y] >> x & 1);
        turned[x] = line;
    }
}

int count_full_rows(const uint32_t *well) {
    int full = 0;
    for (int y = 0; y != WELL_ROWS; y++) full += well[y] == FULL_ROW;
    return full;
}
