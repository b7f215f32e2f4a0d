// A display: what an SSD1306 must be sent to get from one frame to the next.
//
//     display OLD.pbm NEW.pbm
//
// It prints `same`, or the window `FIRST_PAGE LAST_PAGE FIRST_COL LAST_COL` and then a line of bytes
// for each of its pages. With no arguments, it draws a frame of its own.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "gridbits.h"

static void fail(const char *reason) {
    fprintf(stderr, "display: %s\n", reason);
    exit(1);
}

static int check(int result) {
    if (result < 0) fail(gridbits_error_name(result));
    return result;
}

// Sends the changed window a few bytes at a time, so that no second frame buffer is needed.
static void update(const gridbits_grid *before, const gridbits_grid *after) {
    gridbits_rect changed;
    if (check(gridbits_diff_bounds(before, after, &changed)) == 0) {
        puts("same");
        return;
    }
    gridbits_range pages;
    check(gridbits_rect_pages(&changed, &pages));
    printf("%u %u %u %u\n", (unsigned)pages.start, (unsigned)pages.end - 1,
           (unsigned)changed.cols.start, (unsigned)changed.cols.end - 1);

    uint8_t bytes[32];
    for (size_t page = pages.start; page < pages.end; page++) {
        for (size_t col = changed.cols.start; col < changed.cols.end; col += sizeof bytes) {
            size_t left = changed.cols.end - col, count = left < sizeof bytes ? left : sizeof bytes;
            gridbits_range cols = {col, col + count};
            check(gridbits_export_page(after, page, &cols, bytes, sizeof bytes));
            for (size_t index = 0; index < count; index++) printf("%02x", bytes[index]);
        }
        putchar('\n');
    }
}

// A word for each row, with the leftmost cell in bit 0.
GRIDBITS_CONST_GRID(ball, 4, 4, 0x6, 0x9, 0x9, 0x6);
GRIDBITS_CONST_GRID(ball_mask, 4, 4, 0x6, 0xF, 0xF, 0x6);

// Draws a score and a wall, and then a ball in front of the wall.
static void draw(void) {
    GRIDBITS_STATIC_GRID(before, 12, 24);
    GRIDBITS_STATIC_GRID(after, 12, 24);
    static const uint8_t seven[8] = {0xF8, 0x08, 0x10, 0x20, 0x20};
    static const gridbits_rect wall = {{8, 12}, {0, 24}};

    uint64_t glyph;
    check(gridbits_bitboard_from_rows(seven, GRIDBITS_BIT_ORDER_MSB_FIRST, &glyph));
    check(gridbits_combine_window(&before, glyph, 1, 1, GRIDBITS_OP_UNION));
    check(gridbits_fill_rect(&before, &wall, 1));
    check(gridbits_copy_into(&before, &after));
    check(gridbits_paste_masked(&after, &ball, &ball_mask, 6, 13));

    for (size_t row = 0; row < after.rows; row++) {
        for (size_t col = 0; col < after.cols; col++)
            putchar(gridbits_get(&after, row, col) == 1 ? '#' : '.');
        putchar('\n');
    }
    update(&before, &after);
}

#ifdef __AVR__

// An AVR has no files and no arguments.
int main(void) {
    draw();
    return 0;
}

#else

// Reads a number of a PBM file's header, and the one blank that follows it.
static size_t read_number(FILE *file) {
    int next;
    while (isspace(next = getc(file)) || next == '#') {
        if (next == '#') do next = getc(file); while (next != '\n' && next != '\r' && next != EOF);
    }
    size_t number = 0;
    for (; isdigit(next) && number < 10000; next = getc(file)) number = number * 10 + (size_t)(next - '0');
    if (number == 0 || !isspace(next)) fail("expected a width and a height, from 1 to 99999");
    return number;
}

static gridbits_grid read_frame(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) fail("cannot open a file");
    if (getc(file) != 'P' || getc(file) != '4') fail("expected a binary PBM file");
    size_t cols = read_number(file), rows = read_number(file), stride = (cols + 7) / 8;

    gridbits_grid frame = {rows, cols, GRIDBITS_GRID_WORDS(rows, cols), NULL};
    frame.words = calloc(frame.word_count, sizeof *frame.words);
    uint8_t *bytes = calloc(rows, stride);
    if (!frame.words || !bytes) fail("an image is too large");
    if (fread(bytes, stride, rows, file) != rows) fail("an image ends before its last row");
    check(gridbits_import_bytes(&frame, bytes, rows * stride, stride, GRIDBITS_BIT_ORDER_MSB_FIRST));
    free(bytes);
    fclose(file);
    return frame;
}

int main(int argc, char **argv) {
    if (argc == 3) {
        gridbits_grid before = read_frame(argv[1]), after = read_frame(argv[2]);
        update(&before, &after);
        free(before.words);
        free(after.words);
    } else if (argc <= 1) {
        draw();
    } else {
        fail("expected no arguments, or OLD.pbm and NEW.pbm");
    }
    return fflush(stdout) != 0;
}

#endif
