// The names that gridbits_adafruit_gfx.h uses. displays.cpp defines the function.
#pragma once
#include <stdint.h>

struct Adafruit_GFX {
    int16_t rows, cols;
    int16_t height() const { return rows; }
    int16_t width() const { return cols; }
    // The real one's overload for const bytes reads PROGMEM, so there is none here.
    void drawBitmap(int16_t x, int16_t y, uint8_t *bytes, int16_t w, int16_t h, uint16_t set, uint16_t clear);
};
