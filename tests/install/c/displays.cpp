// The display headers must choose between copying pages and drawing, and cover each pixel either way.
// The stand-ins only record what they are given.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "gridbits_adafruit_ssd1306.h"
#include "gridbits_u8g2.h"

// Neither side is whole bytes, and a row is longer than the piece that is drawn at a time.
enum { ROWS = 21, COLS = 139, PAGES = 3, TILES = 18, UNTOUCHED = 9 };
GRIDBITS_STATIC_GRID(frame, ROWS, COLS);
GRIDBITS_STATIC_GRID(narrow, ROWS, COLS - 1);

// What was drawn, and what was sent from a buffer of pages.
static uint8_t drawn[ROWS][COLS], sent[ROWS][COLS];

static void record_pages(const uint8_t *bytes, int stride, int first_row, int end_row) {
    for (int row = first_row; row < end_row && row < ROWS; row++)
        for (int col = 0; col < COLS; col++)
            sent[row][col] = bytes[(row - first_row) / 8 * stride + col] >> row % 8 & 1;
}

// Does `pixels` have the frame from this column on, and nothing before? It is then wiped.
static bool take_frame(uint8_t pixels[ROWS][COLS], size_t first_col = 0) {
    bool is_right = true;
    for (size_t row = 0; row < ROWS; row++)
        for (size_t col = 0; col < COLS; col++)
            is_right &= pixels[row][col] == (col < first_col ? int(UNTOUCHED) : gridbits_get(&frame, row, col));
    memset(pixels, UNTOUCHED, sizeof drawn);
    return is_right;
}

void Adafruit_GFX::drawBitmap(int16_t x, int16_t y, uint8_t *bytes, int16_t w, int16_t h, uint16_t set, uint16_t clear) {
    assert(h == 1 && x + w <= COLS);
    for (int col = 0; col < w; col++) drawn[y][x + col] = uint8_t(bytes[col / 8] << col % 8 & 0x80 ? set : clear);
}

void u8g2_DrawHLine(u8g2_t *u8g2, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t length) {
    assert(y < ROWS && x + length <= COLS);
    memset(&drawn[y][x], u8g2->colour, length);
}

// The buffer holds two pages, so the last time round it reaches past the picture.
static void go_to_row(u8g2_t *u8g2, int row) {
    u8g2->buf_y0 = u8g2->user_y0 = u8g2_uint_t(row);
    u8g2->buf_y1 = u8g2->user_y1 = u8g2_uint_t(row + 16);
}

void u8g2_FirstPage(u8g2_t *u8g2) { go_to_row(u8g2, 0); }

uint8_t u8g2_NextPage(u8g2_t *u8g2) {
    record_pages(u8g2->buffer, 8 * TILES, u8g2->buf_y0, u8g2->buf_y1);
    go_to_row(u8g2, u8g2->buf_y1);
    return u8g2->buf_y0 < ROWS;
}

static void check_u8g2() {
    static uint8_t buffer[2 * 8 * TILES];
    const u8x8_display_info_t info = {ROWS};
    const u8g2_t plain = {&info, U8G2_R0, u8g2_ll_hvline_vertical_top_lsb,
                          COLS, ROWS, 0, 0, 0, COLS, 0, 0, 2, TILES, buffer};
    u8g2_t u8g2 = plain;
    assert(gridbits_u8g2_send(&narrow, &u8g2) == GRIDBITS_ERROR_SIZE);
    assert(gridbits_u8g2_send(&frame, &u8g2) == GRIDBITS_OK && take_frame(sent) && take_frame(drawn, COLS));

    u8g2.cb = U8G2_R2;
    assert(gridbits_u8g2_send(&frame, &u8g2) == GRIDBITS_OK && take_frame(drawn) && u8g2.colour == 2);
    gridbits_grid too_few_words = frame;
    too_few_words.word_count--;
    assert(gridbits_u8g2_send(&too_few_words, &u8g2) == GRIDBITS_ERROR_SHORT);

    u8g2.cb = U8G2_MIRROR_VERTICAL;
    assert(gridbits_u8g2_send(&frame, &u8g2) == GRIDBITS_ERROR_ARGUMENT);

    u8g2 = plain;
    u8g2.ll_hvline = "horizontal";
    assert(gridbits_u8g2_send(&frame, &u8g2) == GRIDBITS_OK && take_frame(drawn));

    u8g2 = plain;
    u8g2.user_x0 = 37;
    assert(gridbits_u8g2_send(&frame, &u8g2) == GRIDBITS_OK && take_frame(drawn, 37));
}

static void check_adafruit() {
    static uint8_t buffer[PAGES * COLS];
    Adafruit_SSD1306 oled = {};
    oled.rows = ROWS;
    oled.cols = COLS;
    assert(gridbits_ssd1306_draw(&frame, oled) == GRIDBITS_ERROR_STATE);

    oled.buffer = buffer;
    assert(gridbits_ssd1306_draw(&narrow, oled) == GRIDBITS_ERROR_SIZE);
    assert(gridbits_ssd1306_draw(&frame, oled) == GRIDBITS_OK);
    record_pages(buffer, COLS, 0, ROWS);
    assert(take_frame(sent));

    oled.rotation = 2;
    assert(gridbits_ssd1306_draw(&narrow, oled) == GRIDBITS_ERROR_SIZE);
    assert(gridbits_ssd1306_draw(&frame, oled) == GRIDBITS_OK && take_frame(drawn));
}

int main() {
    for (size_t row = 0; row < ROWS; row++)
        for (size_t col = 0; col < COLS; col++) gridbits_set(&frame, row, col, rand() % 3 == 0);
    memset(drawn, UNTOUCHED, sizeof drawn);
    check_u8g2();
    check_adafruit();
}
