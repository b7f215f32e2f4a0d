// What an Arduino board does differently: how it passes a float, and where an AVR keeps a bitmap.
// It runs with ../firmware/c/board.c, and gives the number of the first check that fails.
#ifdef __AVR__
#include <avr/pgmspace.h>
#endif
#include <gridbits.h>

#ifdef __AVR__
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
#endif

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
#endif
    return 0;
}
