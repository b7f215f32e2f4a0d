// Ways to show a frame. Copy the one for your display's library.

int to_u8g2(const gridbits_grid *frame, U8G2 &u8g2) {
  size_t length = 8 * u8g2.getBufferTileWidth() * u8g2.getBufferTileHeight();
  int status = gridbits_export_pages(frame, u8g2.getBufferPtr(), length);
  if (status == GRIDBITS_OK) u8g2.sendBuffer();
  return status;
}

int to_gfx(const gridbits_grid *frame, Adafruit_GFX &gfx, uint16_t set, uint16_t clear) {
  uint8_t bytes[40]; // Up to 320 columns. Not const, or drawBitmap would read PROGMEM.
  for (size_t row = 0; row < frame->rows; row++) {
    gridbits_rect line = gridbits_rect_at(row, 0, 1, frame->cols);
    int status = gridbits_export_rect(frame, &line, bytes, sizeof bytes, sizeof bytes,
                                      GRIDBITS_BIT_ORDER_MSB_FIRST);
    if (status < 0) return status;
    gfx.drawBitmap(0, row, bytes, frame->cols, 1, set, clear);
  }
  return GRIDBITS_OK;
}

int to_ssd1306(const gridbits_grid *frame, Adafruit_SSD1306 &oled) {
  size_t length = GRIDBITS_PAGES_BYTES(oled.height(), oled.width());
  int status = gridbits_export_pages(frame, oled.getBuffer(), length);
  if (status == GRIDBITS_OK) oled.display();
  return status;
}

int to_sh1106(const gridbits_grid *frame, size_t page, gridbits_range cols) {
  uint8_t bytes[128];
  int status = gridbits_export_page(frame, page, &cols, bytes, sizeof bytes);
  if (status < 0) return status;
  size_t col = cols.start + 2;
  send_command(0xB0 | page);
  send_command(col & 15);
  send_command(0x10 | col >> 4);
  send_data(bytes, cols.end - cols.start);
  return GRIDBITS_OK;
}
