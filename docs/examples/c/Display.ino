// Moves a ball across a 128 x 32 frame, and prints the part that an SSD1306 would need each time.
#include <gridbits.h>

GRIDBITS_STATIC_GRID(frame, 32, 128);
GRIDBITS_CONST_GRID(ball, 4, 4, 0x6, 0xF, 0xF, 0x6);

// On a real display, set the window and write these bytes to it.
void send(const gridbits_rect &changed) {
  gridbits_range pages;
  gridbits_rect_pages(&changed, &pages);
  for (size_t page = pages.start; page < pages.end; page++) {
    uint8_t bytes[8];
    if (gridbits_export_page(&frame, page, &changed.cols, bytes, sizeof bytes) < 0) return;
    for (size_t col = 0; col < changed.cols.end - changed.cols.start; col++) {
      Serial.print(bytes[col] >> 4, HEX);
      Serial.print(bytes[col] & 15, HEX);
    }
    Serial.println();
  }
}

void setup() {
  Serial.begin(115200);
}

void loop() {
  static int col = 0;
  gridbits_rect changed = gridbits_rect_at(6, col, 4, 5);
  gridbits_fill_rect(&frame, &changed, 0);
  gridbits_combine_at(&frame, &ball, 6, col + 1, GRIDBITS_OP_UNION);
  send(changed);
  if (++col < 124) {
    delay(100);
  } else {
    gridbits_fill(&frame, 0);
    col = 0;
  }
}
