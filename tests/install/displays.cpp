// Runs sdks/displays.h against stand-ins for the display libraries, and for an SH1106. Each turns
// bytes into pixels as the real one does.
#include <assert.h>
#include <stdlib.h>

#include "gridbits.h"

enum { ROWS = 64, COLS = 128, PAGES = ROWS / 8, LIT = 0xF800, DARK = 0x001F };
static uint16_t panel[ROWS][COLS];

static void show_pages(const uint8_t *bytes, size_t stride) {
    for (size_t row = 0; row < ROWS; row++)
        for (size_t col = 0; col < COLS; col++)
            panel[row][col] = bytes[row / 8 * stride + col] >> row % 8 & 1 ? LIT : DARK;
}

struct U8G2 {
    uint8_t tile_rows, buffer[PAGES * COLS];
    uint8_t getBufferTileWidth() { return COLS / 8; }
    uint8_t getBufferTileHeight() { return tile_rows; }
    uint8_t *getBufferPtr() { return buffer; }
    void sendBuffer() { show_pages(buffer, COLS); }
};

struct Adafruit_GFX {
    int16_t width() { return COLS; }
    int16_t height() { return ROWS; }
    // The real one's overload for const bytes reads PROGMEM, so there is none here.
    void drawBitmap(int16_t x, int16_t y, uint8_t *bytes, int16_t w, int16_t h, uint16_t set, uint16_t clear) {
        for (int row = 0; row < h; row++)
            for (int col = 0; col < w; col++)
                panel[y + row][x + col] = bytes[(w + 7) / 8 * row + col / 8] << col % 8 & 0x80 ? set : clear;
    }
};

struct Adafruit_SSD1306 : Adafruit_GFX {
    uint8_t buffer[PAGES * COLS];
    uint8_t *getBuffer() { return buffer; }
    void display() { show_pages(buffer, COLS); }
};

// The panel shows the middle 128 of the chip's 132 columns. A write never moves on to the next page.
static struct { uint8_t memory[PAGES * 132], page, col; } sh1106;

static void send_command(uint8_t command) {
    uint8_t low = command & 15;
    switch (command >> 4) {
    case 0x0: sh1106.col = (sh1106.col & 0xF0) | low; break;
    case 0x1: sh1106.col = (sh1106.col & 15) | low << 4; break;
    case 0xB: sh1106.page = low; break;
    default: abort();
    }
}

static void send_data(const uint8_t *bytes, size_t length) {
    assert(sh1106.page < PAGES && sh1106.col + length <= 132);
    while (length--) sh1106.memory[sh1106.page * 132 + sh1106.col++] = *bytes++;
    show_pages(sh1106.memory + 2, 132);
}

#include "sdks/displays.h"

static gridbits_owned_grid<ROWS, COLS> frame;

static const gridbits_grid *scrambled() {
    gridbits_fill_with(&frame, [](void *, size_t, size_t) { return rand() % 2; }, &frame);
    return &frame;
}

static bool is_shown() {
    for (size_t row = 0; row < ROWS; row++)
        for (size_t col = 0; col < COLS; col++)
            if (panel[row][col] != (gridbits_get(&frame, row, col) == 1 ? LIT : DARK)) return false;
    return true;
}

int main() {
    U8G2 full = {PAGES, {}}, one_page = {1, {}};
    Adafruit_SSD1306 oled;
    assert(to_u8g2(scrambled(), full) == GRIDBITS_OK && is_shown());
    assert(to_u8g2(scrambled(), one_page) == GRIDBITS_ERROR_SHORT && !is_shown());
    assert(to_gfx(scrambled(), oled, LIT, DARK) == GRIDBITS_OK && is_shown());
    assert(to_ssd1306(scrambled(), oled) == GRIDBITS_OK && is_shown());

    scrambled();
    for (size_t page = 0; page < PAGES; page++) assert(to_sh1106(&frame, page, {0, COLS}) == GRIDBITS_OK);
    assert(is_shown());
    // From column 30, the offset carries into the address's high half.
    gridbits_rect changed = gridbits_rect_at(16, 30, 8, 9);
    gridbits_invert_rect(&frame, &changed);
    assert(!is_shown() && to_sh1106(&frame, 2, changed.cols) == GRIDBITS_OK && is_shown());
}
