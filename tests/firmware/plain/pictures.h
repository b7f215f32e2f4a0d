/* The pictures that are worked on, at any size. */
typedef enum { EMPTY, FULL, SPECKS, RINGS, ROOMS, LOCKED, MAZE, BOARD } picture;

static inline uint32_t scrambled(uint32_t number) {
    number *= 2654435761u;
    return (number ^ number >> 15) * 2654435761u >> 24;
}

static inline int is_set(picture shown, int row, int col, int cols) {
    switch (shown) {
    case FULL: return 1;
    case SPECKS: return row % 41 == 9 && col % 47 == 30;
    case RINGS: {
        int radius = 3 + (row / 22 * 3 + col / 26 * 2) % 7, down = row % 22 - 10, right = col % 26 - 12;
        int distance = down * down + right * right;
        return radius * radius / 4 < distance && distance <= radius * radius;
    }
    case LOCKED: return col != cols / 2 && is_set(ROOMS, row, col, cols);
    /* Rooms 16 cells apart, with a door in the middle of each wall but the last column. */
    case ROOMS: return col != cols - 1 && (row % 16 != 15 || col % 16 == 7) && (col % 16 != 15 || row % 16 == 7);
    /* A square with posts at even places. Each room opens either up or left, so all are joined. */
    case MAZE: {
        if (row == 0 || col == 0 || row == cols - 1 || col == cols - 1 || (row % 2 == 0 && col % 2 == 0)) return 0;
        int opens_up = (col | 1) == 1 || ((row | 1) != 1 && scrambled((row | 1) * cols + (col | 1)) % 2);
        return row % 2 ? col % 2 || !opens_up : opens_up;
    }
    default: return 0;
    }
}

/* The words must be zero. Unless it is null, `open` gets a byte a cell. */
static inline void draw(picture shown, word *w, int rows, int cols, uint8_t *open) {
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
            int cell = is_set(shown, row, col, cols);
            if (cell) plain_set(w, cols, row, col);
            if (open) *open++ = cell;
        }
}

/* A ball of 16 x 16, with a highlight. */
#define BALL 0x07E0, 0x1FF8, 0x3FFC, 0x7E1E, 0x7E0E, 0xFF0F, 0xFFCF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0x7FFE, 0x7FFE, 0x3FFC, 0x1FF8, 0x07E0
