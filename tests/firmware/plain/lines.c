/* Bresenham's lines. The cell under the pen is a pointer and a mask. */
#include "plain.h"

#define PEN int stride = stride_of(cols); word pen = (word)1 << col % 32; w += row * stride + col / 32
#define RIGHT() ((pen <<= 1) ? 0 : (pen = 1, w++, 0))
#define DOWN() (w += stride)

/* Does `EACH` at every cell of the line. */
#define WALK(EACH, ACROSS, DOWNWARDS)                                                         \
    if (right >= down)                                                                        \
        for (int left = right, error = (right - 1) / 2;; ACROSS) {                            \
            EACH;                                                                             \
            if (--left < 0) break;                                                            \
            if ((error -= down) < 0) error += right, DOWNWARDS;                               \
        }                                                                                     \
    else                                                                                      \
        for (int left = down, error = (down - 1) / 2;; DOWNWARDS) {                           \
            EACH;                                                                             \
            if (--left < 0) break;                                                            \
            if ((error -= right) < 0) error += down, ACROSS;                                  \
        }

void plain_line(int row, int col, int down, int right, visitor *visit) { WALK(visit(NULL, row, col), col++, row++) }

int plain_line_hits(const word *w, unsigned cols, int row, unsigned col, int down, int right) {
    PEN;
    WALK(if ((*w | pen) == *w) return 1, RIGHT(), DOWN())
    return 0;
}

void plain_draw_line(word *w, unsigned cols, int row, unsigned col, int down, int right) {
    PEN;
    WALK(*w |= pen, RIGHT(), DOWN())
}

/* Does the segment touch a cell that `STOPS` it? It goes one way at a time. Through a corner it goes
 * right, and looks down too. */
#define TOUCHES(STOPS)                                                 \
    PEN;                                                               \
    for (int left = down + right, error = right - down; !STOPS(*w);) { \
        if (--left < 0) return 0;                                      \
        if (error > 0) error -= 2 * down, RIGHT();                     \
        else if (error < 0) error += 2 * right, DOWN();                \
        else if (STOPS(w[stride])) break;                              \
        else error -= 2 * down, RIGHT();                               \
    }                                                                  \
    return 1
#define IS_SET(bits) ((bits | pen) == bits)
#define IS_CLEAR(bits) (!(bits & pen))

int plain_line_touches(const word *w, unsigned cols, int row, unsigned col, int down, int right) { TOUCHES(IS_SET); }
int plain_leg_is_blocked(const word *w, unsigned cols, int row, unsigned col, int down, int right) { TOUCHES(IS_CLEAR); }

/* From each point it goes to the last that a leg reaches. It returns the number of points left. */
size_t plain_smooth(const word *w, unsigned cols, point *points, size_t count) {
    point *kept = points, *last = points + count - 1;
    for (point *from = points, *to; from != last; *++kept = *(from = to))
        for (to = last; to != from + 1; to--)
            if (!plain_leg_is_blocked(w, cols, from->row, from->col, to->row - from->row, to->col - from->col)) break;
    return kept - points + 1;
}

/* Tries each cell of a square, which lies inside the bitmap. It returns the row * 256 + the column. */
int plain_nearest(const word *w, unsigned cols, int row, int col, int radius) {
    int stride = stride_of(cols), least = radius * radius + 1, nearest = -1;
    w += (row - radius) * stride;
    for (int down = -radius; down <= radius && (down < 0 || down * down < least); down++, w += stride)
        for (unsigned at = col - radius; at <= (unsigned)(col + radius); at++) {
            if (!(w[at / 32] >> at % 32 & 1)) continue;
            int distance = down * down + (at - col) * (at - col);
            if (distance < least) least = distance, nearest = (row + down) * 256 + at;
        }
    return nearest;
}
