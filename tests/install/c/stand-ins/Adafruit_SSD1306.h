// The names that gridbits_adafruit_ssd1306.h uses.
#include <Adafruit_GFX.h>

enum { SSD1306_BLACK, SSD1306_WHITE };

struct Adafruit_SSD1306 : Adafruit_GFX {
    uint8_t rotation, *buffer;
    uint8_t getRotation() const { return rotation; }
    uint8_t *getBuffer() { return buffer; }
};
