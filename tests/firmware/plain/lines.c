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

/* It goes one way at a time. Through a corner it goes right, and looks down too. */
int plain_line_touches(const word *w, unsigned cols, int row, unsigned col, int down, int right) {
    PEN;
    for (int left = down + right, error = right - down; !(*w & pen);) {
        if (--left < 0) return 0;
        if (error == 0 && w[stride] & pen) break;
        if (error >= 0) error -= 2 * down, RIGHT();
        else error += 2 * right, DOWN();
    }
    return 1;
}
