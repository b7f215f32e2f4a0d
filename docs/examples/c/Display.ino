// A ball bounces over a scrolling landscape, on a 128 x 64 SSD1306 at I2C address 0x3C.
//
// It fits an Uno, because the grid is the only frame buffer: the bytes go out a few at a time.
#include <Wire.h>
#include <gridbits.h>

enum { ROWS = 64, COLS = 128, ADDRESS = 0x3C };
// A transmission starts with one of these.
enum { COMMANDS = 0x00, DATA = 0x40 };

GRIDBITS_STATIC_GRID(frame, ROWS, COLS);
GRIDBITS_CONST_GRID(ball, 4, 4, 0x6, 0xF, 0xF, 0x6);

void transmit(uint8_t kind, const uint8_t *bytes, size_t length) {
  Wire.beginTransmission(ADDRESS);
  Wire.write(kind);
  Wire.write(bytes, length);
  Wire.endTransmission();
}

void send_frame() {
  for (uint8_t page = 0; page < ROWS / 8; page++) {
    const uint8_t go_to_page[] = {uint8_t(0xB0 | page), 0x00, 0x10};
    transmit(COMMANDS, go_to_page, sizeof go_to_page);
    uint8_t bytes[16]; // Wire takes at most 32 at a time.
    for (size_t col = 0; col < COLS; col += sizeof bytes) {
      const gridbits_range cols = {col, col + sizeof bytes};
      if (gridbits_export_page(&frame, page, &cols, bytes, sizeof bytes) < 0) return;
      transmit(DATA, bytes, sizeof bytes);
    }
  }
}

// Counts from 0 up to `top` and back down, as `time` goes on.
int zigzag(unsigned time, int top) {
  return top - abs(int(time % (2 * top)) - top);
}

void setup() {
  // The charge pump on; addressing by pages; row and column 0 at the top left; the display on.
  const uint8_t start[] = {0x8D, 0x14, 0x20, 0x02, 0xA1, 0xC8, 0xAF};
  Wire.begin();
  Wire.setClock(400000);
  delay(100);
  transmit(COMMANDS, start, sizeof start);
}

void loop() {
  static unsigned time = 0;

  // The landscape moves left, and gains a column.
  gridbits_shift(&frame, 0, -1, GRIDBITS_EDGE_CLIP);
  const int height = 1 + zigzag(time, 16);
  const gridbits_rect ground = gridbits_rect_at(ROWS - height, COLS - 1, height, 1);
  gridbits_fill_rect(&frame, &ground, 1);

  // Drawing the ball a second time takes it away again.
  const int ball_row = zigzag(time, 40);
  gridbits_combine_at(&frame, &ball, ball_row, 30, GRIDBITS_OP_XOR);
  send_frame();
  gridbits_combine_at(&frame, &ball, ball_row, 30, GRIDBITS_OP_XOR);
  time++;
}
