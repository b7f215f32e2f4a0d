// The names that gridbits_u8g2.h uses. displays.cpp sets the fields, and defines the functions.
#include <stdint.h>

typedef uint16_t u8g2_uint_t;
struct u8x8_display_info_t { uint16_t pixel_height; };
struct u8g2_t {
    const u8x8_display_info_t *display_info;
    const char *cb, *ll_hvline;
    u8g2_uint_t width, height, buf_y0, buf_y1, user_x0, user_x1, user_y0, user_y1;
    uint8_t colour, tile_width, *buffer;
};

static const char U8G2_R0[1] = "", U8G2_R2[1] = "", U8G2_MIRROR_VERTICAL[1] = "";
static const char u8g2_ll_hvline_vertical_top_lsb[1] = "";

#define u8g2_GetU8x8(u8g2) (u8g2)
#define u8g2_GetBufferPtr(u8g2) ((u8g2)->buffer)
#define u8g2_GetBufferTileWidth(u8g2) ((u8g2)->tile_width)
#define u8g2_GetDrawColor(u8g2) ((u8g2)->colour)
#define u8g2_SetDrawColor(u8g2, to) ((u8g2)->colour = (to))
void u8g2_DrawHLine(u8g2_t *u8g2, u8g2_uint_t x, u8g2_uint_t y, u8g2_uint_t length);
void u8g2_FirstPage(u8g2_t *u8g2);
uint8_t u8g2_NextPage(u8g2_t *u8g2);
