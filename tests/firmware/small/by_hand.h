/* The loops that a firmware engineer would write for a small job. Each has its sizes as constants, and
 * clips what it draws. They are compiled apart from their callers, as a driver would be. */
#include <stdint.h>

typedef uint32_t screen_row[4];

void plot_chart(screen_row *screen, const uint8_t *heights);
int count_set_probes(screen_row *screen, uint8_t (*probes)[2]);
void draw_sprite(screen_row *screen, const uint32_t *sprite, int height, int top, int left);
void draw_glyph(screen_row *screen, const uint8_t *glyph, int top, int left);
int piece_collides(const uint32_t *well, const uint32_t *piece, int top, int left);
void scroll_matrix(uint32_t *matrix);
void dilate_sensor(const uint32_t *sensor, uint32_t *grown);
void threshold_samples(uint32_t *hot, const uint16_t *samples, uint16_t least);
void copy_window(screen_row *screen, uint8_t *bytes, int top, int height, int first_byte, int width);
void turn_piece(const uint32_t *piece, uint32_t *turned);
int count_full_rows(const uint32_t *well);
void draw_box(screen_row *screen, int top, int left);
void rotate_matrix(uint32_t *matrix);
