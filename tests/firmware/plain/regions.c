/* Flood fill by runs: a queue of the runs of cells, each within one word, that a region has. */
#include "plain.h"

typedef struct { word *at, bits; int16_t row, index; } run;
static run runs[3000];

/* Moves each run of `*at` that holds one of `seeds` to the queue, and returns the queue's end. */
static run *take(run *end, word *at, word seeds, int row, int index) {
    while ((seeds &= *at)) {
        word bits = *at & ~(*at + (seeds & -seeds));
        for (word wider; (wider = (bits | bits >> 1) & *at) != bits;) bits = wider;
        *at ^= bits;
        *end++ = (run){at, bits, row, index};
    }
    return end;
}

/* Takes all that the queue's runs join. */
static run *spread(run *end, int rows, int stride, int eight_ways) {
    for (run *next = runs; next != end; next++) {
        word bits = next->bits, near = eight_ways ? bits << 1 | bits | bits >> 1 : bits;
        int index = next->index, left = bits & 1 && index > 0, right = bits >> 31 && index + 1 < stride;
        word *at = next->at - stride;
        for (int row = next->row - 1; row <= next->row + 1; row++, at += stride) {
            if (row < 0 || row == rows) continue;
            if (*at & near) end = take(end, at, near, row, index);
            if (!eight_ways && at != next->at) continue;
            if (left) end = take(end, at - 1, (word)1 << 31, row, index - 1);
            if (right) end = take(end, at + 1, 1, row, index + 1);
        }
    }
    return end;
}

void plain_flood(const BITMAP, word *out, int row, unsigned col) {
    int stride = stride_of(cols);
    plain_copy(w, rows, cols, out);
    spread(take(runs, out + row * stride + col / 32, (word)1 << col % 32, row, col / 32), rows, stride, 0);
    plain_xor(out, rows, cols, w);
}

static blob measure(const run *end) {
    blob all = {{runs->row, 0, SIZE_MAX, 0}, 0, 0, 0};
    for (const run *each = runs; each != end; each++) {
        size_t left = 32 * each->index + __builtin_ctzl(each->bits), row = each->row;
        size_t right = 32 * each->index + 32 - __builtin_clzl(each->bits), count = right - left;
        if (row >= all.bounds.bottom) all.bounds.bottom = row + 1;
        if (left < all.bounds.left) all.bounds.left = left;
        if (right > all.bounds.right) all.bounds.right = right;
        all.count += count, all.row_sum += count * row, all.col_sum += count * (left + right - 1) / 2;
    }
    return all;
}

/* Measures each region, and clears those that `keep` refuses. */
void plain_regions(BITMAP, word *scratch, int (*keep)(const blob *)) {
    int stride = stride_of(cols);
    word *at = scratch;
    plain_copy(w, rows, cols, scratch);
    for (int row = 0; row < rows; row++)
        for (int index = 0; index < stride; index++, at++)
            while (*at) {
                run *end = spread(take(runs, at, *at & -*at, row, index), rows, stride, 1);
                blob found = measure(end);
                if (keep(&found)) continue;
                for (run *each = runs; each != end; each++) w[each->at - scratch] ^= each->bits;
            }
}

/* The holes are the clear cells that a flood from the edges leaves. */
void plain_fill_holes(BITMAP, word *scratch) {
    int stride = stride_of(cols), last = stride - 1;
    for (int at = rows * stride; at--;) scratch[at] = ~w[at];
    plain_clear_spare(scratch, rows, cols);
    run *end = runs;
    for (int row = 0; row < rows; row++) {
        word *first = scratch + row * stride;
        end = take(take(end, first, 1, row, 0), first + last, (word)1 << (cols - 1) % 32, row, last);
        if (row == 0 || row == rows - 1)
            for (int index = 0; index < stride; index++) end = take(end, first + index, ~(word)0, row, index);
    }
    spread(end, rows, stride, 0);
    plain_xor(w, rows, cols, scratch);
}
