// What an Arduino board does differently: how it passes a float or many arguments, and where an AVR
// keeps a bitmap and the errors' names.
// It runs with ../../firmware/c/board.c, and gives the number of the first check that fails.
#include <gridbits.h>

#ifdef __AVR__
#include <string.h>

// Its rows are longer than the piece that is copied at a time, and end within a byte.
enum { ROWS = 3, COLS = 139, STRIDE = 18 };
static const uint8_t bitmap[] PROGMEM = "Three rows of eighteen bytes, whose bits have no order";
GRIDBITS_STATIC_GRID(frame, 4, 160);
GRIDBITS_STATIC_GRID(expected, 4, 160);

static bool draws_from_flash(int order, ptrdiff_t row, ptrdiff_t col, int op) {
    uint8_t copy[ROWS * STRIDE];
    memcpy_P(copy, bitmap, sizeof copy);
    return gridbits_combine_bytes(&expected, copy, sizeof copy, ROWS, COLS, order, row, col, op) == 0 &&
           gridbits_equal(&frame, &expected) == 0 &&
           gridbits_combine_bytes_P(&frame, bitmap, sizeof copy, ROWS, COLS, order, row, col, op) == 0 &&
           gridbits_equal(&frame, &expected) == 1;
}

static bool has_names_in_flash() {
    for (int code = -20; code <= 1; code++)
        if (strcmp_P(gridbits_error_name(code), gridbits_error_name_P(code)) != 0) return false;
    return true;
}
#endif

static int count_cell(void *count, size_t, size_t) {
    ++*static_cast<int *>(count);
    return 0;
}

static int cells_across(int moves) {
    GRIDBITS_CONST_GRID(floor, 3, 3, 7, 7, 7);
    uint32_t scratch[GRIDBITS_PATH_WORDS(3, 3)];
    int count = 0;
    gridbits_path(&floor, 0, 0, 2, 2, moves, scratch, sizeof scratch / 4, count_cell, &count);
    return count;
}

extern "C" int program() {
    static const float heat[] = {-1, 0.5f, 1.25f, 1.5f, 2, 1e9f};
    GRIDBITS_STATIC_GRID(hot, 1, 6);
    if (gridbits_import_samples_f32(&hot, heat, 6, 6, 1.5f) != 0 || hot.words[0] != 0x38) return 1;
    if (gridbits_import_samples_f32(&hot, heat, 6, 6, 0.25f) != 0 || hot.words[0] != 0x3E) return 2;
#ifdef __AVR__
    const int msb = GRIDBITS_BIT_ORDER_MSB_FIRST, copy = GRIDBITS_OP_COPY;
    if (!draws_from_flash(msb, 0, 3, copy)) return 3;
    if (!draws_from_flash(GRIDBITS_BIT_ORDER_LSB_FIRST, -1, -5, GRIDBITS_OP_XOR)) return 4;
    if (!draws_from_flash(msb, 2, 30, copy)) return 5;
    int status = gridbits_combine_bytes_P(&frame, bitmap, ROWS * STRIDE - 1, ROWS, COLS, msb, 0, 0, copy);
    if (status != GRIDBITS_ERROR_SHORT || gridbits_equal(&frame, &expected) != 1) return 6;
    if (!has_names_in_flash()) return 7;
#endif
    if (gridbits_rook(0x01, 0x80, 0x100) != 1 || gridbits_rook(0x01, 0x80, 0x10) != 0) return 8;
    if (cells_across(GRIDBITS_MOVES_EIGHT) != 3) return 9;
    return 0;
}
