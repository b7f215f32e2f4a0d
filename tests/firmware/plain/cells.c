/* Cells, sets, rectangles and sprites. */
#include "plain.h"

int plain_get(const word *w, unsigned cols, int row, unsigned col) {
    return w[row * stride_of(cols) + col / 32] >> col % 32 & 1;
}

void plain_set(word *w, unsigned cols, int row, unsigned col) {
    w[row * stride_of(cols) + col / 32] |= (word)1 << col % 32;
}

void plain_clear_spare(BITMAP) {
    if (cols % 32 == 0) return;
    int stride = stride_of(cols);
    word mask = last_mask(cols);
    for (w += stride - 1; rows--; w += stride) *w &= mask;
}

void plain_fill(BITMAP, word value) {
    for (word *at = w, *end = w + rows * stride_of(cols); at != end;) *at++ = value;
    if (value) plain_clear_spare(w, rows, cols);
}

void plain_fill_with(BITMAP, visitor *is_set) {
    for (int row = 0; row < rows; row++)
        for (unsigned col = 0; col < cols;) {
            word bits = 0, pen = 1;
            do if (is_set(NULL, row, col)) bits |= pen; while (++col < cols && (pen <<= 1));
            *w++ = bits;
        }
}

void plain_copy(const BITMAP, word *out) {
    const word *end = w + rows * stride_of(cols);
    do *out++ = *w++; while (w != end);
}

void plain_invert(BITMAP) {
    word *at = w, *end = w + rows * stride_of(cols);
    do *at = ~*at; while (++at != end);
    plain_clear_spare(w, rows, cols);
}

void plain_xor(BITMAP, const word *other) {
    for (word *end = w + rows * stride_of(cols); w != end; w++) *w ^= *other++;
}

int plain_intersects(const BITMAP, const word *other) {
    for (const word *end = w + rows * stride_of(cols); w != end;)
        if (*w++ & *other++) return 1;
    return 0;
}

size_t plain_count(const BITMAP) {
    size_t count = 0;
    for (const word *end = w + rows * stride_of(cols); w != end;) {
        word bits = *w++;
        bits -= bits >> 1 & 0x55555555;
        bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
        count += ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
    }
    return count;
}

void plain_cells(const BITMAP, visitor *visit) {
    for (int row = 0; row < rows; row++)
        for (unsigned first = 0; first < cols; first += 32)
            for (word bits = *w++, col = first; bits; bits >>= 1, col++) {
                while (!(bits & 15)) bits >>= 4, col += 4;
                if (bits & 1) visit(NULL, row, col);
            }
}

/* Finds the first and last rows from the ends, and then the columns from each side. */
#define BOUNDS(BITS)                                                                         \
    unsigned stride = stride_of(cols), first = 0, last = rows * stride - 1, left = 0, right = stride; \
    while (!BITS(first))                                                                     \
        if (first++ == last) return 0;                                                       \
    while (!BITS(last)) last--;                                                              \
    word at_left = 0, at_right = 0;                                                          \
    for (; !at_left; left++)                                                                 \
        for (unsigned at = left; at <= last; at += stride) at_left |= BITS(at);              \
    while (!at_right)                                                                        \
        for (unsigned at = --right; at <= last; at += stride) at_right |= BITS(at);          \
    *out = (box){first / stride, last / stride + 1, 32 * left - 32 + __builtin_ctzl(at_left), \
                 32 * right + 32 - __builtin_clzl(at_right)};                                \
    return 1
#define SET(at) w[at]
#define CHANGED(at) (w[at] ^ other[at])

int plain_bounds(const BITMAP, box *out) { BOUNDS(SET); }
int plain_diff_bounds(const BITMAP, const word *other, box *out) { BOUNDS(CHANGED); }

/* Does `EACH` to `*p` for each word of the rectangle, whose cells there are `mask`. */
#define EACH_IN_RECT(EACH)                                                                                \
    int stride = stride_of(cols), height = rect->bottom - rect->top;                                      \
    word mask = ~(word)0 << rect->left % 32;                                                              \
    w += rect->top * stride;                                                                              \
    for (size_t at = rect->left / 32, last = (rect->right - 1) / 32; at <= last; at++, mask = ~(word)0) { \
        if (at == last) mask &= last_mask(rect->right);                                                   \
        for (word *p = w + at, *end = p + height * stride; p != end; p += stride) EACH;                   \
    }

void plain_fill_rect(word *w, unsigned cols, const box *rect) { EACH_IN_RECT(*p |= mask) }
void plain_invert_rect(word *w, unsigned cols, const box *rect) { EACH_IN_RECT(*p ^= mask) }

/* Left by one column. */
void plain_scroll_rect(word *w, unsigned cols, const box *rect) {
    EACH_IN_RECT(*p ^= (*p ^ (at == last ? (*p & mask) >> 1 : *p >> 1 | p[1] << 31)) & mask)
}

/* The rectangle starts inside a word. It may read a word past a row. */
void plain_crop(const word *w, unsigned cols, const box *rect, word *out) {
    int stride = stride_of(cols), by = rect->left % 32, width = rect->right - rect->left;
    word mask = last_mask(width);
    w += rect->top * stride + rect->left / 32;
    for (int rows = rect->bottom - rect->top; rows--; w += stride, out[-1] &= mask)
        for (const word *p = w, *end = w + stride_of(width); p != end; p++) *out++ = p[0] >> by | p[1] << (32 - by);
}

void plain_paste(word *w, unsigned cols, const word *sprite, int height, int row, unsigned col) {
    int stride = stride_of(cols), by = col % 32;
    w += row * stride + col / 32;
    do {
        word bits = *sprite++;
        w[0] |= bits << by;
        w[1] |= bits >> 1 >> (31 - by);
        w += stride;
    } while (--height);
}

void plain_paste_masked(word *w, unsigned cols, const word *sprite, const word *mask, int height, int row, unsigned col) {
    int stride = stride_of(cols), by = col % 32;
    for (w += row * stride + col / 32; height--; w += stride) {
        word shape = *mask++, bits = *sprite++ & shape;
        w[0] = (w[0] & ~(shape << by)) | bits << by;
        if (by) w[1] = (w[1] & ~(shape >> (32 - by))) | bits >> (32 - by);
    }
}

int plain_collides(const word *w, unsigned cols, const word *sprite, int height, int row, unsigned col) {
    int stride = stride_of(cols), by = col % 32;
    for (w += row * stride + col / 32; height--; w += stride, sprite++)
        if (w[0] & *sprite << by || (by && w[1] & *sprite >> (32 - by))) return 1;
    return 0;
}

/* `other` has the bitmap's size, and `right` is from 1 to 31. */
void plain_xor_at(BITMAP, const word *other, int down, int right) {
    int stride = stride_of(cols);
    word mask = last_mask(cols);
    for (w += down * stride, rows -= down; rows--; w[-1] &= mask)
        for (word carry = 0, *end = w + stride; w != end; carry = *other++ >> (32 - right)) *w++ ^= *other << right | carry;
}

uint64_t plain_window(const word *w, unsigned cols, int row, unsigned col) {
    union { uint8_t rows[8]; uint64_t board; } window;
    int stride = stride_of(cols), by = col % 32;
    w += row * stride + col / 32;
    for (int at = 0; at < 8; at++, w += stride) window.rows[at] = w[0] >> by | (by > 24 ? w[1] << (32 - by) : 0);
    return window.board;
}
