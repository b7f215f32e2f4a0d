/* Falling blocks on an Uno. A player tries every turn and column of each piece, and takes the lowest
 * landing. With -DBY_HAND the well is an array, and otherwise a grid. It prints the rows that it cleared
 * and a digest of the wells. */
#include <string.h>

#include "board.h"

enum { ROWS = 20, COLS = 10, PIECES = 100 };

/* Each piece is 4 x 4, with a byte a row and the leftmost cell in bit 0. */
static const uint8_t pieces[7][4] = {
    {0, 0xF}, {0, 0x1, 0x7}, {0, 0x4, 0x7}, {0, 0x6, 0x6}, {0, 0x6, 0x3}, {0, 0x2, 0x7}, {0, 0x3, 0x6},
};

#ifdef BY_HAND
/* A row has its walls: three cells on the left, and the rest on the right. */
enum { WALL = 3 };
#define WALLS (uint16_t)~(((1u << COLS) - 1) << WALL)
static uint16_t well[ROWS];
static uint8_t piece[4];

static void clear_well(void) {
    for (uint8_t row = 0; row < ROWS; row++) well[row] = WALLS;
}
static uint16_t cells_of(uint8_t row) { return (well[row] ^ WALLS) >> WALL; }
static void take(const uint8_t *shape) { memcpy(piece, shape, 4); }

static void turn(void) {
    uint8_t old[4];
    memcpy(old, piece, 4);
    for (uint8_t col = 0; col < 4; col++) {
        uint8_t line = 0;
        for (uint8_t row = 0; row < 4; row++) line += line + (old[row] & 1), old[row] >>= 1;
        piece[col] = line;
    }
}

static uint8_t collides(int8_t top, int8_t left) {
    for (uint8_t at = 0, row = top; at < 4; at++, row++)
        if (piece[at] && (row >= ROWS || well[row] & (uint16_t)piece[at] << (left + WALL))) return 1;
    return 0;
}

static void land(int8_t top, int8_t left) {
    for (uint8_t at = 0; at < 4; at++)
        if (piece[at]) well[top + at] |= (uint16_t)piece[at] << (left + WALL);
}

static uint8_t clear_if_full(uint8_t row) {
    if (well[row] != 0xFFFF) return 0;
    for (; row > 0; row--) well[row] = well[row - 1];
    well[0] = WALLS;
    return 1;
}
#else
#include "gridbits.h"
GRIDBITS_STATIC_GRID(well, ROWS, COLS);
GRIDBITS_STATIC_GRID(piece, 4, 4);
GRIDBITS_STATIC_GRID(turned, 4, 4);

static void clear_well(void) { gridbits_fill(&well, 0); }
static uint16_t cells_of(uint8_t row) { return (uint16_t)well.words[row]; }
static void take(const uint8_t *shape) { gridbits_import_bytes(&piece, shape, 4, 1, GRIDBITS_BIT_ORDER_LSB_FIRST); }

static void turn(void) {
    gridbits_turn_into(&piece, &turned, GRIDBITS_TURN_RIGHT);
    gridbits_copy_into(&turned, &piece);
}

static uint8_t collides(int8_t top, int8_t left) {
    return gridbits_collides_at(&well, &piece, top, left, GRIDBITS_OUTSIDE_SET) == 1;
}

static void land(int8_t top, int8_t left) { gridbits_combine_at(&well, &piece, top, left, GRIDBITS_OP_UNION); }

static uint8_t clear_if_full(uint8_t row) {
    gridbits_rect rect = gridbits_rect_at(row, 0, 1, COLS);
    size_t count;
    if (gridbits_count_rect(&well, &rect, &count) != GRIDBITS_OK || count < COLS) return 0;
    rect.rows.start = 0;
    gridbits_shift_rect(&well, &rect, 1, 0, GRIDBITS_EDGE_CLIP);
    return 1;
}
#endif

typedef struct { int8_t top, left, turns; } landing;

/* Its `top` is -1 if the piece fits nowhere. It leaves the piece as it was. */
static landing lowest_landing(void) {
    landing best = {-1, 0, 0};
    for (int8_t turns = 0; turns < 4; turns++) {
        for (int8_t left = -2; left < COLS; left++) {
            int8_t free_rows = 0;
            while (!collides(free_rows, left)) free_rows++;
            if (free_rows - 1 > best.top) best = (landing){free_rows - 1, left, turns};
        }
        turn();
    }
    return best;
}

int program(void) {
    uint16_t cleared = 0, digest = 0, random = 1;
    mark();
    clear_well();
    for (uint8_t count = 0; count < PIECES; count++) {
        random = random * 25173 + 13849;
        take(pieces[(random >> 8) % 7]);
        landing best = lowest_landing();
        if (best.top < 0) {
            clear_well();
            continue;
        }
        while (best.turns--) turn();
        land(best.top, best.left);
        for (uint8_t row = 0; row < ROWS; row++) {
            cleared += clear_if_full(row);
            digest = digest * 33 ^ cells_of(row);
        }
    }
    mark();
    send_number(cleared, ' ');
    send_number(digest, '\n');
    return 0;
}
