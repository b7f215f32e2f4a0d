/* Bytes, pages and samples. */
#include "plain.h"

static __attribute__((noinline)) void export_run(const word *w, const word *end, uint8_t *bytes) {
    do {
        word bits = *w++;
        bits = BYTES_REVERSED(bits);
        bytes[0] = bits, bytes[1] = bits >>= 8, bytes[2] = bits >>= 8, bytes[3] = bits >> 8;
        bytes += 4;
    } while (w != end);
}

/* It may write three bytes past the last row. */
void plain_export_bytes(const BITMAP, uint8_t *bytes) {
    int stride = stride_of(cols), row_bytes = (cols + 7) / 8;
    if (row_bytes % 4 == 0) stride *= rows, rows = 1;
    for (; rows--; w += stride, bytes += row_bytes) export_run(w, w + stride, bytes);
}

void plain_import_bytes(BITMAP, const uint8_t *bytes) {
    while (rows--) {
        for (word *end = w + cols / 32; w != end; bytes += 4) {
            word bits = bytes[0] | bytes[1] << 8 | (word)bytes[2] << 16 | (word)bytes[3] << 24;
            *w++ = BYTES_REVERSED(bits);
        }
        if (cols % 32 == 0) continue;
        word bits = 0;
        for (unsigned at = 0; at < cols % 32; at += 8) bits |= (word)*bytes++ << at;
        *w++ = BYTES_REVERSED(bits) & last_mask(cols);
    }
}

/* Each byte, with its bits reversed. */
#define FOUR_BYTES(n) n, n + 128, n + 64, n + 192
#define SIXTEEN_BYTES(n) FOUR_BYTES(n), FOUR_BYTES(n + 32), FOUR_BYTES(n + 16), FOUR_BYTES(n + 48)
#define QUARTER(n) SIXTEEN_BYTES(n), SIXTEEN_BYTES(n + 8), SIXTEEN_BYTES(n + 4), SIXTEEN_BYTES(n + 12)
static const uint8_t reversed[] = {QUARTER(0), QUARTER(2), QUARTER(1), QUARTER(3)};

/* The whole bytes that hold the rectangle. The CPU is little-endian. */
void plain_export_window(const word *w, unsigned cols, const box *rect, uint8_t *bytes) {
    int stride = 4 * stride_of(cols), width = (rect->right + 7) / 8 - rect->left / 8;
    const uint8_t *row = (const uint8_t *)w + rect->top * stride + rect->left / 8;
    for (int rows = rect->bottom - rect->top; rows--; row += stride, bytes += width)
        for (int at = width; at--;) bytes[at] = reversed[row[at]];
}

/* A sprite of `width` bytes a row, which is 4 at most. */
void plain_paste_bytes(word *w, unsigned cols, const uint8_t *bytes, int height, int width, int row, unsigned col) {
    int stride = stride_of(cols), by = col % 32;
    for (w += row * stride + col / 32; height--; w += stride, bytes += width) {
        word bits = 0;
        for (int at = width; at--;) bits = bits << 8 | reversed[bytes[at]];
        w[0] |= bits << by;
        w[1] |= bits >> 1 >> (31 - by);
    }
}

/* The columns in which two whole pages differ. */
int plain_diff_span(const word *w, unsigned cols, const word *other, box *out) {
    int stride = stride_of(cols), last = -1;
    word last_bits = 0;
    for (int at = 0; at < stride; at++) {
        word bits = 0;
        for (int row = at; row < 8 * stride; row += stride) bits |= w[row] ^ other[row];
        if (!bits) continue;
        if (last < 0) out->left = 32 * at + __builtin_ctzl(bits);
        last = at, last_bits = bits;
    }
    if (last >= 0) out->right = 32 * last + 32 - __builtin_clzl(last_bits);
    return last >= 0;
}

/* Transposes four blocks of 8 x 8 at once, one in each byte of the words `r0` to `r7`. */
#define TRADE(upper, lower, by, mask) \
    do { word moved = (upper >> by ^ lower) & mask; lower ^= moved; upper ^= moved << by; } while (0)
#define ROUND(by, mask, a, b, c, d, e, f, g, h) \
    TRADE(a, b, by, mask); TRADE(c, d, by, mask); TRADE(e, f, by, mask); TRADE(g, h, by, mask)
#define TRANSPOSE()                                       \
    ROUND(4, 0x0F0F0F0F, r0, r4, r1, r5, r2, r6, r3, r7); \
    ROUND(2, 0x33333333, r0, r2, r1, r3, r4, r6, r5, r7); \
    ROUND(1, 0x55555555, r0, r1, r2, r3, r4, r5, r6, r7)
#define EACH_ROW(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7)

/* Each does `count` whole words of a whole page. */
static void export_words(const word *w, int stride, int count, uint8_t *bytes) {
    for (; count--; bytes += 32) {
        const word *row = w++;
#define LOAD(n) word r##n = *row; row += stride;
#define SCATTER(n) bytes[n] = r##n; bytes[n + 8] = r##n >>= 8; bytes[n + 16] = r##n >>= 8; bytes[n + 24] = r##n >> 8;
        EACH_ROW(LOAD) TRANSPOSE(); EACH_ROW(SCATTER)
    }
}

static void import_words(word *w, int stride, int count, const uint8_t *bytes) {
    for (; count--; bytes += 32) {
        word *row = w++;
#define GATHER(n) word r##n = bytes[n] | bytes[n + 8] << 8 | (word)bytes[n + 16] << 16 | (word)bytes[n + 24] << 24;
#define STORE(n) *row = r##n; row += stride;
        EACH_ROW(GATHER) TRANSPOSE(); EACH_ROW(STORE)
    }
}

/* A block at the right or bottom edge goes through a whole one on the stack. */
void plain_export_pages(const BITMAP, uint8_t *bytes) {
    for (int stride = stride_of(cols); rows > 0; rows -= 8, w += 8 * stride, bytes += cols) {
        unsigned col = rows < 8 ? 0 : cols / 32 * 32;
        for (export_words(w, stride, col / 32, bytes); col < cols; col += 32) {
            word block[8];
            uint8_t columns[32];
            for (int row = 0; row < 8; row++) block[row] = row < rows ? w[row * stride + col / 32] : 0;
            export_words(block, 1, 1, columns);
            for (int at = cols - col < 32 ? cols - col : 32; at--;) bytes[col + at] = columns[at];
        }
    }
}

/* It may read 31 bytes past the last page. */
void plain_import_pages(BITMAP, const uint8_t *bytes) {
    int stride = stride_of(cols), row = 0;
    for (; row + 8 <= rows; row += 8, bytes += cols) import_words(w + row * stride, stride, stride, bytes);
    for (int at = 0; row < rows && at < stride; at++) {
        word block[8];
        import_words(block, 1, 1, bytes + 32 * at);
        for (int last = row; last < rows; last++) w[last * stride + at] = block[last - row];
    }
    plain_clear_spare(w, rows, cols);
}

/* A difference's sign bit is the cell, which needs no branch. */
static __attribute__((noinline)) word at_least(const uint8_t *samples, int count, int least) {
    word bits = 0;
    do bits += bits + ((word)(least - 1 - samples[--count]) >> 31); while (count);
    return bits;
}

void plain_threshold(BITMAP, const uint8_t *samples, int least) {
    while (rows--)
        for (int left = cols; left > 0; left -= 32) {
            int count = left < 32 ? left : 32;
            *w++ = at_least(samples, count, least);
            samples += count;
        }
}

void plain_export_samples(const word *row, unsigned cols, uint8_t *samples, uint8_t clear, uint8_t set) {
    for (int left = cols; left > 0; left -= 32) {
        word bits = *row++;
        for (uint8_t *end = samples + (left < 32 ? left : 32); samples != end; bits >>= 1) *samples++ = bits & 1 ? set : clear;
    }
}
