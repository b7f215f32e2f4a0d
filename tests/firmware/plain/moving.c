/* Shifts, flips, turns and dilations. */
#include "plain.h"

static inline __attribute__((always_inline)) void row_left(word *row, word *end, int by, word carry) {
    do {
        word bits = *--end;
        *end = bits >> by | carry;
        carry = bits << (32 - by);
    } while (end != row);
}

void plain_shift_left(BITMAP, int by) {
    for (int stride = stride_of(cols); rows--; w += stride) row_left(w, w + stride, by, 0);
}

/* A row's last word has at least `by` cells. */
void plain_rotate_left(BITMAP, int by) {
    for (int stride = stride_of(cols), back = (cols - by) % 32; rows--; w += stride) {
        word lost = *w << (32 - by) >> (32 - by - back);
        row_left(w, w + stride, by, lost);
    }
}

void plain_shift_right(BITMAP, int by) {
    word *at = w;
    for (int stride = stride_of(cols), left = rows; left--;) {
        word carry = 0, *end = at + stride;
        do {
            word bits = *at;
            *at++ = bits << by | carry;
            carry = bits >> (32 - by);
        } while (at != end);
    }
    plain_clear_spare(w, rows, cols);
}

void plain_shift_up(BITMAP, int by) {
    word *from = w + by * stride_of(cols), *end = w + rows * stride_of(cols);
    while (from != end) *w++ = *from++;
    while (w != end) *w++ = 0;
}

/* Each row of a copy goes back twice, moved right and moved left. Neither move is by whole words. */
void plain_rotate(BITMAP, int down, unsigned right, word *scratch) {
    int stride = stride_of(cols), left = cols - right;
    plain_copy(w, rows, cols, scratch);
    for (int row = 0; row < rows; row++, scratch += stride) {
        word *to = w + (row + down < rows ? row + down : row + down - rows) * stride, *end = to + stride, carry = 0;
        for (word *from = scratch + stride, *p = to + stride - left / 32; p != to; carry = *from << (32 - left % 32))
            *--p = *--from >> left % 32 | carry;
        carry = to[right / 32] & ~(~(word)0 << right % 32);
        for (word *from = scratch, *p = to + right / 32; p != end; carry = *from++ >> (32 - right % 32))
            *p++ = *from << right % 32 | carry;
        end[-1] &= last_mask(cols);
    }
}

static word reversed(word bits) { return __builtin_bswap32(BYTES_REVERSED(bits)); }

void plain_mirror(BITMAP) {
    for (word *row = w, *end = w + rows * stride_of(cols); row != end; row += stride_of(cols))
        for (word *left = row, *right = row + stride_of(cols) - 1; left <= right; left++, right--) {
            word bits = reversed(*left);
            *left = reversed(*right);
            *right = bits;
        }
    if (cols % 32) plain_shift_left(w, rows, cols, -cols % 32);
}

void plain_upend(BITMAP) {
    int stride = stride_of(cols);
    for (word *low = w + (rows - 1) * stride; w < low; low -= 2 * stride)
        for (word *end = w + stride; w != end;) {
            word bits = *w;
            *w++ = *low;
            *low++ = bits;
        }
}

/* In blocks of 32 x 32, by swapping ever smaller quarters. From the bottom it is a right turn. */
void plain_transpose(const BITMAP, int from_bottom, word *out) {
    int step = stride_of(cols), out_stride = stride_of(rows);
    if (from_bottom) w += (rows - 1) * step, step = -step;
    for (int row = 0; row < rows; row += 32)
        for (unsigned col = 0; col < cols; col += 32) {
            word block[32], *p = block, *end = block + (rows - row < 32 ? rows - row : 32);
            for (const word *from = w + row * step + col / 32; p != end; from += step) *p++ = *from;
            while (p != block + 32) *p++ = 0;
            for (word by = 16, mask = 0xFFFF; by; by /= 2, mask ^= mask << by)
                for (p = block; p != block + 32; p += by)
                    for (end = p + by; p != end; p++) {
                        word moved = (*p >> by ^ p[by]) & mask;
                        p[by] ^= moved;
                        *p ^= moved << by;
                    }
            p = block, end = block + (cols - col < 32 ? cols - col : 32);
            for (word *to = out + col * out_stride + row / 32; p != end; to += out_stride) *to = *p++;
        }
}

void plain_dilate_cross(const BITMAP, word *out) {
    int stride = stride_of(cols);
    word *to = out;
    for (const word *above = w, *last = w + (rows - 1) * stride; w <= last; above = w - stride) {
        const word *below = w == last ? w : w + stride, *end = w + stride;
        word before = 0;
        do {
            word bits = *w++, grown = before >> 31 | bits << 1 | bits | bits >> 1 | *above++ | *below++;
            *to++ = w == end ? grown : grown | *w << 31;
            before = bits;
        } while (w != end);
    }
    plain_clear_spare(out, rows, cols);
}

void plain_dilate_diamond(const BITMAP, word *out, int odd_radius, word *scratch) {
    for (plain_dilate_cross(w, rows, cols, out); odd_radius > 1; odd_radius -= 2) {
        plain_dilate_cross(out, rows, cols, scratch);
        plain_dilate_cross(scratch, rows, cols, out);
    }
}

/* Adds the cells `by` to the left and to the right of each cell. `out` may be the bitmap. */
static void widen(const BITMAP, word *out, int by) {
    for (int stride = stride_of(cols); rows--;) {
        word bits = *w++, carry = 0;
        for (word *last = out + stride - 1; out != last; bits = *w++) {
            *out++ = carry | bits << by | bits | bits >> by | *w << (32 - by);
            carry = bits >> (32 - by);
        }
        *out++ = carry | bits << by | bits | bits >> by;
    }
}

static void add_words(word *to, const word *from, int count) {
    for (word *end = to + count; to != end; to++) *to |= *from++;
}

/* Each round doubles the reach. */
void plain_dilate_square(const BITMAP, word *out, int radius) {
    for (int reach = 0, by = 1; reach < radius; reach += by, by *= 2, w = out) {
        if (by > radius - reach) by = radius - reach;
        int gap = by * stride_of(cols), count = (rows - by) * stride_of(cols);
        widen(w, rows, cols, out, by);
        add_words(out, out + gap, count);
        for (word *p = out + count; p-- != out;) p[gap] |= *p;
    }
    plain_clear_spare(out, rows, cols);
}

/* The outside counts as set. */
void plain_erode_square(const BITMAP, word *out, int radius) {
    for (int at = rows * stride_of(cols); at--;) out[at] = ~w[at];
    plain_clear_spare(out, rows, cols);
    plain_dilate_square(out, rows, cols, out, radius);
    plain_invert(out, rows, cols);
}

/* A copy is widened to each row of the disc in turn, from the rim in, and added above and below. */
void plain_dilate_disc(const BITMAP, word *out, int radius, word *scratch) {
    plain_fill(out, rows, cols, 0);
    for (int down = radius, reach = 0; down >= 0; down--) {
        for (int by; (reach + 1) * (reach + 1) + down * down <= radius * radius; reach += by, w = scratch) {
            for (by = reach + 1; (reach + by) * (reach + by) + down * down > radius * radius;) by--;
            widen(w, rows, cols, scratch, by);
        }
        int gap = down * stride_of(cols), count = (rows - down) * stride_of(cols);
        add_words(out, w + gap, count);
        if (down) add_words(out + gap, w, count);
    }
    plain_clear_spare(out, rows, cols);
}

void plain_open(BITMAP, int radius, word *scratch) {
    plain_erode_square(w, rows, cols, scratch, radius);
    plain_dilate_square(scratch, rows, cols, w, radius);
}

/* The blobs need room to grow past the edges, so it works on a copy with a clear margin. */
void plain_close(BITMAP, int radius, word *scratch) {
    unsigned stride = stride_of(cols), height = rows + 2 * radius, width = cols + 2 * radius;
    unsigned wide = stride_of(width);
    word *copy = scratch, *grown = scratch + height * wide, *first = copy + radius * wide;
    plain_fill(copy, height, width, 0);
    for (word *from = w, *to = first, *end = w + rows * stride; from != end; to += wide - stride) {
        word carry = 0;
        for (int at = stride; at--; from++) *to++ = *from << radius | carry, carry = *from >> (32 - radius);
        if (wide > stride) *to = carry;
    }
    plain_dilate_square(copy, height, width, grown, radius);
    plain_erode_square(grown, height, width, copy, radius);
    for (word *to = w, *from = first, *end = w + rows * stride; to != end; from += wide - stride)
        for (int at = stride; at--; from++) *to++ = from[0] >> radius | from[1] << (32 - radius);
    plain_clear_spare(w, rows, cols);
}

/* A row has one word, and `factor` divides 32. Each new word goes to all its rows at once. */
void plain_scale_up(const BITMAP, int factor, word *out) {
    int stride = stride_of(cols * factor);
    for (word block = last_mask(factor); rows--; out += (factor - 1) * stride)
        for (word bits = *w++, *end = out + stride; out != end; out++) {
            word scaled = 0;
            for (word pen = block; pen; pen <<= factor, bits >>= 1)
                if (bits & 1) scaled |= pen;
            for (int copy = 0; copy < factor; copy++) out[copy * stride] = scaled;
        }
}

/* A block is set if any of its cells is, and `factor` divides 32. */
void plain_scale_down(const BITMAP, int factor, word *out) {
    int stride = stride_of(cols);
    for (word block = last_mask(factor); rows > 0; rows -= factor, w += factor * stride) {
        word pen = 0;
        for (int at = 0, height = rows < factor ? rows : factor; at < stride; at++) {
            word bits = 0;
            for (const word *p = w + at, *end = p + height * stride; p != end; p += stride) bits |= *p;
            if (!pen) pen = 1, *out++ = 0;
            for (word from = block; from; from <<= factor, pen <<= 1)
                if (bits & from) out[-1] |= pen;
        }
    }
}
