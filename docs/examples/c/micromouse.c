// A micromouse finds its way through a maze that it has not seen. The maze comes on standard input, as
// 31 lines of 31 characters with '#' for a wall. It prints each cell that it drives to.
//
// A maze's walls lie between its cells. So the map has the cell (r, c) at (2r, 2c), a wall's place
// between each two cells, and a post at each odd row and odd column.
#include <stdio.h>

#include "gridbits.h"

enum { CELLS = 16, SIDE = 2 * CELLS - 1, GOAL = 2 * 7 };

GRIDBITS_STATIC_GRID(map, SIDE, SIDE);
static uint32_t scratch[GRIDBITS_PATH_WORDS(SIDE, SIDE)];

// Every way is open until a wall is seen there.
static void forget_walls(void) {
    gridbits_fill(&map, 1);
    for (size_t row = 1; row < SIDE; row += 2)
        for (size_t col = 1; col < SIDE; col += 2) gridbits_set(&map, row, col, 0);
}

// A path starts with the mouse's own cell, then the gap in a wall, then the next cell, where this stops it.
static int stop_at_next_cell(void *context, size_t row, size_t col) {
    gridbits_cell *mouse = (gridbits_cell *)context;
    int is_cell = row % 2 == 0 && col % 2 == 0;
    if (!is_cell || (row == mouse->row && col == mouse->col)) return 0;
    mouse->row = row;
    mouse->col = col;
    return 1;
}

// Moves the mouse one cell along a shortest way to the goal. Returns 0 if there is none, or it is there.
static int step(gridbits_cell *mouse) {
    int status = gridbits_path(&map, mouse->row, mouse->col, GOAL, GOAL, GRIDBITS_MOVES_FOUR, scratch,
                               sizeof scratch / sizeof *scratch, stop_at_next_cell, mouse);
    return status == GRIDBITS_ERROR_STOPPED;
}

// The real maze. A mouse has sensors instead.
static char maze[SIDE][SIDE + 1];

static void sense(size_t row, size_t col) {
    if (row < SIDE && col < SIDE && maze[row][col] == '#') gridbits_set(&map, row, col, 0);
}

int main(void) {
    for (size_t row = 0; row < SIDE; row++) {
        if (scanf("%31s", maze[row]) != 1 || maze[row][SIDE - 1] == '\0') {
            fputs("a maze is 31 lines of 31 characters\n", stderr);
            return 2;
        }
    }

    forget_walls();
    gridbits_cell mouse = {SIDE - 1, 0};
    do {
        printf("%u %u\n", (unsigned)mouse.row / 2, (unsigned)mouse.col / 2);
        sense(mouse.row - 1, mouse.col);
        sense(mouse.row + 1, mouse.col);
        sense(mouse.row, mouse.col - 1);
        sense(mouse.row, mouse.col + 1);
    } while (step(&mouse));

    if (mouse.row == GOAL && mouse.col == GOAL) return 0;
    fputs("there is no way to the goal\n", stderr);
    return 1;
}
