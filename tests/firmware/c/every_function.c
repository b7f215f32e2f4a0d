// Calls every function of the header on seeded random arguments, and prints a digest for each. Every
// machine must print the same. To add a function, add a TRY; arguments.h has what it may pass.
#include "arguments.h"

static int is_stopped(void) { return visits_left && --visits_left == 0; }

static int on_cell(void *context, size_t at_row, size_t at_col) {
    note(at_row), note(at_col);
    return context || is_stopped();
}

static int on_region(void *context, const gridbits_region *region) {
    note_sizes(region, sizeof *region);
    return context ? (int)(region->count % 2) : is_stopped();
}

static int on_centroid(void *context, const gridbits_region *region, const gridbits_centroid *centre) {
    note_bytes(&centre->row_sum, 8), note_bytes(&centre->col_sum, 8), note(centre->count);
    return on_region(context, region);
}

static int on_tick(void *context) { return on_cell(context, 0, 0); }

static void on_text(void *context, int part, const char *text, size_t length) {
    if (context || part != GRIDBITS_ROWS) note((uint32_t)part);
    note_bytes(text, length);
}

static int note_board(uint64_t value) { return note_bytes(&value, 8), 0; }

static int note_name(const char *name) {
    while (*name) note((uint8_t)*name++);
    return 0;
}

static const char *picture(void) {
    uint8_t *cells = random_bytes(rows * cols);
    for (size_t at = 0; at < rows * cols; at++) cells[at] = cells[at] & 1 ? '#' : '.';
    return (const char *)cells;
}

// Sources on the left, sinks on the right, and walls anywhere.
static const gridbits_map *cut_map(void) {
    static gridbits_map map;
    uint32_t *sources = random_grid(0, rows, cols)->words, *sinks = random_grid(1, rows, cols)->words;
    uint32_t *blocked = random_grid(2, rows, cols)->words;
    map = (gridbits_map){rows, cols, GRIDBITS_GRID_WORDS(rows, cols), sources, sinks, blocked};
    for (size_t at = 0; at < map.word_count; at++)
        blocked[at] &= sources[at] & ~sinks[at], sources[at] &= 3, sinks[at] &= ~(uint32_t)63;
    return &map;
}

static gridbits_planner *planner;

static void note_route(void) {
    gridbits_cell point;
    for (size_t at = 0; gridbits_planner_waypoint(planner, at, &point) == 1; at++)
        note_sizes(&point, sizeof point);
}

static int init_planner(void) {
    planner = take(sizeof *planner), made.note_more = note_route;
    return gridbits_planner_init(planner, SCRATCH(GRIDBITS_ROUTE_WORDS(lack ? 3 : 30)));
}

#define ENDS row, col, to_row, to_col
#define IDLE (init_planner(), planner)
#define PLANNED (gridbits_planner_plan(IDLE, GRID, ENDS), planner)
#define RESTARTED (gridbits_planner_advance(PLANNED, OTHER, 1), planner)

static int advance_to_the_end(void) {
    int status = gridbits_planner_start(IDLE, GRID, ENDS);
    if (status < 0) return status;
    while ((status = gridbits_planner_advance(planner, GRID, 1 + radius)) == GRIDBITS_ROUTE_SEARCHING) {
        note(1);
        if (is_stopped()) GRID->words[0] ^= 1;
    }
    return status;
}

static int smooth(void) {
    gridbits_cell points[] = {{row, col}, {row, to_col}, {to_row, to_col}, {to_row, to_col / 2}};
    size_t count = 2 + gap;
    int status = gridbits_smooth(GRID, points, &count);
    return note_sizes(points, count * sizeof *points), status;
}

static gridbits_stream *stream;

static void note_fault(void) {
    gridbits_fault *fault = take(sizeof *fault);
    if (gridbits_stream_fault(stream, fault) != GRIDBITS_OK) return;
    note(fault->line), note(fault->column), note((uint32_t)fault->expected), note(fault->words_needed);
}

static int init_stream(void) {
    stream = take(sizeof *stream), made.note_more = note_fault;
    return gridbits_stream_init(stream, OPTION(0, 4), SCRATCH(GRIDBITS_STREAM_WORDS(cols)), on_text, NULL);
}

static char *write_number(char *text, size_t value) {
    if (value > 9) text = write_number(text, value / 10) - 1;
    return *text++ = (char)('0' + value % 10), *text++ = ' ', text;
}

// Pushes a puzzle in pieces. Now and then one of its bytes is wrong.
static int push_puzzle(void) {
    int status = init_stream(), puzzle = OPTION(0, 4), is_rook = puzzle == GRIDBITS_ROOK;
    const char *symbols = is_rook ? "00000233" : puzzle == GRIDBITS_BOMBERMAN ? ".......O" : "......WS";
    char *text = take(2 * most_cells + 16), *end = text;
    restart(5);
    if (is_rook) rows = cols = 8;
    else end = write_number(write_number(end, rows), cols);
    if (puzzle == GRIDBITS_BOMBERMAN) end = write_number(end, radius);
    if (!is_rook) end[-1] = '\n';
    for (size_t cell = 0; cell < rows * cols; cell++) {
        *end++ = is_rook && cell == board % 64 ? '1' : symbols[below(8)];
        if ((cell + 1) % cols == 0) *end++ = '\n';
        else if (is_rook) *end++ = ' ';
    }
    if (one_in(6)) text[below((size_t)(end - text))] = (char)board;
    for (size_t piece; status >= 0 && text < end; text += piece)
        status = gridbits_stream_push(stream, text, piece = 1 + below((size_t)(end - text)));
    return status;
}

#define OP OPTION(GRIDBITS_OP_COPY, 5)
#define FOR_A_CONSTANT_OP(function, ...)                          \
    (number % 5 == 0   ? function(__VA_ARGS__, GRIDBITS_OP_COPY)       \
     : number % 5 == 1 ? function(__VA_ARGS__, GRIDBITS_OP_UNION)      \
     : number % 5 == 2 ? function(__VA_ARGS__, GRIDBITS_OP_DIFFERENCE) \
     : number % 5 == 3 ? function(__VA_ARGS__, GRIDBITS_OP_XOR)        \
                       : function(__VA_ARGS__, GRIDBITS_OP_INTERSECTION))
#define BITMAP random_bytes(5 * (1 + gap)), LENGTH(5 * (1 + gap)), 1 + gap, 33 + radius % 8, ORDER
#define ORDER OPTION(GRIDBITS_BIT_ORDER_MSB_FIRST, 2)
#define FLIP OPTION(GRIDBITS_FLIP_LEFT_RIGHT, 2)
#define RECT_ROWS (rect.rows.end - rect.rows.start)
#define RECT_COLS (rect.cols.end - rect.cols.start)
#define SEEDS (gridbits_cell[]){{row, col}, {to_row, to_col}}, 1 + gap / 2
#define FOR_REGIONS NEIGHBOURS, SCRATCH(GRIDBITS_REGIONS_WORDS(rows, cols))
#define FOR_PATH MOVES, SCRATCH(GRIDBITS_PATH_WORDS(rows, cols)), on_cell, NULL

int program(void) {
    most_words = 70, most_cells = 9999;
    TRY(note_name(gridbits_error_name(OPTION(-14, 30))));
    TRY(gridbits_reset(out(rows, cols), rows, cols));
    TRY(gridbits_copy_into(GRID, out(rows, cols)));
    TRY(gridbits_equal(GRID, gap ? OTHER : GRID));
    TRY(gridbits_get(GRID, row, col));
    TRY((gridbits_get)(GRID, row, col));
    TRY(gridbits_set(GRID, row, col, OPTION(0, 2)));
    TRY((gridbits_set)(GRID, row, col, OPTION(0, 2)));
    TRY(gridbits_fill(GRID, OPTION(0, 2)));
    TRY(gridbits_count(GRID, OUT_SIZES(size_t)));
    TRY(gridbits_any(GRID));
    TRY(gridbits_combine(GRID, OTHER, OP));
    TRY(FOR_A_CONSTANT_OP(gridbits_combine, GRID, OTHER));
    TRY(gridbits_invert(GRID));
    TRY(gridbits_intersects(GRID, OTHER));
    TRY(gridbits_is_subset(GRID, gap ? OTHER : GRID));
    TRY(gridbits_bounds(GRID, OUT_IF_YES(gridbits_rect)));
    TRY(gridbits_diff_bounds(GRID, OTHER, OUT_IF_YES(gridbits_rect)));
    TRY(gridbits_fill_rect(GRID, &rect, OPTION(0, 2)));
    TRY(gridbits_crop_into(GRID, out(RECT_ROWS, RECT_COLS), &rect));
    TRY(gridbits_combine_at(GRID, SPRITE, down, right, OP));
    TRY(FOR_A_CONSTANT_OP(gridbits_combine_at, GRID, SPRITE, down, right));
    TRY(gridbits_paste_masked(GRID, SPRITE, MASK, down, right));
    TRY(gridbits_collides_at(GRID, SPRITE, down, right, OUTSIDE));
    TRY(gridbits_collides_at(GRID, SPRITE, down, right, GRIDBITS_OUTSIDE_CLEAR));
    TRY(gridbits_window(GRID, down, right, OUT_BOARD));
    TRY(gridbits_combine_window(GRID, board, down, right, OP));
    TRY((gridbits_combine_window)(GRID, board, down, right, OP));
    TRY(gridbits_shift(GRID, 0, right, OPTION(GRIDBITS_EDGE_CLIP, 3)));
    TRY(gridbits_shift(GRID, down, right, OPTION(GRIDBITS_EDGE_CLIP, 3)));
    TRY((gridbits_shift)(GRID, down, right, OPTION(GRIDBITS_EDGE_CLIP, 3)));
    TRY(gridbits_shift_rect(GRID, &rect, down, right, OPTION(GRIDBITS_EDGE_CLIP, 3)));
    TRY(gridbits_invert_rect(GRID, &rect));
    TRY(gridbits_scale_into(GRID, out(rows, cols), 1 + radius, OPTION(GRIDBITS_SCALE_DOWN_ANY, 2)));
    TRY((gridbits_scale_into)(GRID, out(rows, cols), 1 + radius, OPTION(GRIDBITS_SCALE_DOWN_ANY, 2)));
    TRY(gridbits_open(GRID, radius, NEIGHBOURS, SCRATCH(GRIDBITS_GRID_WORDS(rows, cols))));
    TRY(gridbits_open(GRID, 1, NEIGHBOURS, SCRATCH(GRIDBITS_GRID_WORDS(rows, cols))));
    TRY(gridbits_count_rect(GRID, &rect, OUT_SIZES(size_t)));
    TRY(gridbits_combine_bytes(GRID, BITMAP, down, right, OP));
    TRY(FOR_A_CONSTANT_OP(gridbits_combine_bytes, GRID, BITMAP, down, right));
    TRY(gridbits_rect_whole_bytes(&rect, OUT_SIZES(gridbits_rect)));
    TRY(gridbits_diff_span(GRID, OTHER, row / 8, OUT_IF_YES(gridbits_range)));
    TRY(gridbits_draw_line(GRID, down, right, to_down, to_right, OPTION(0, 2)));
    TRY(gridbits_is_drivable(GRID, ENDS));
    TRY(gridbits_nearest(GRID, row, col, radius, OUT_IF_YES(gridbits_cell)));
    TRY(gridbits_clear_ray(GRID, down, right, to_down, to_right, OPTION(GRIDBITS_CORNERS_PASS, 2), gap ? &(gridbits_cell){row, col} : NULL));
    TRY(smooth());
    TRY(gridbits_flip(GRID, FLIP));
    TRY(gridbits_flip(GRID, GRIDBITS_FLIP_TOP_BOTTOM));
    TRY(gridbits_transpose_into(GRID, out(cols, rows)));
    TRY(gridbits_turn_into(GRID, out(cols, rows), OPTION(GRIDBITS_TURN_LEFT, 2)));
    TRY(gridbits_dilate_into(GRID, out(rows, cols), radius, NEIGHBOURS, OUTSIDE));
    TRY(gridbits_erode_into(GRID, out(rows, cols), radius, NEIGHBOURS, OUTSIDE));
    TRY(gridbits_dilate_into(GRID, out(rows, cols), 1, NEIGHBOURS, OUTSIDE));
    TRY(gridbits_erode_into(GRID, out(rows, cols), 1, NEIGHBOURS, OUTSIDE));
    TRY(gridbits_dilate_into(GRID, out(rows, cols), radius, GRIDBITS_NEIGHBOURS_EIGHT, OUTSIDE));
    TRY(gridbits_erode_into(GRID, out(rows, cols), radius, GRIDBITS_NEIGHBOURS_EIGHT, OUTSIDE));
    TRY(gridbits_export_bytes(GRID, OUT_ROWS(uint8_t, rows, (cols + 7) / 8), ORDER));
    TRY(gridbits_export_rect(GRID, &rect, OUT_ROWS(uint8_t, RECT_ROWS, (RECT_COLS + 7) / 8), ORDER));
    TRY(gridbits_import_bytes(GRID, IN_ROWS(uint8_t, rows, (cols + 7) / 8), ORDER));
    TRY(gridbits_export_pages(GRID, OUT(uint8_t, GRIDBITS_PAGES_BYTES(rows, cols))));
    TRY(gridbits_export_page(GRID, row / 8, &rect.cols, OUT(uint8_t, RECT_COLS)));
    TRY(gridbits_import_pages(GRID, random_bytes(GRIDBITS_PAGES_BYTES(rows, cols)), LENGTH(GRIDBITS_PAGES_BYTES(rows, cols))));
    TRY(gridbits_rect_pages(&rect, OUT_SIZES(gridbits_range)));
    TRY(gridbits_line(GRID, down, right, to_down, to_right, on_cell, NULL));
    TRY(gridbits_first_on_line(GRID, down, right, to_down, to_right, OPTION(GRIDBITS_CORNERS_PASS, 2), OUT_IF_YES(gridbits_cell)));
    TRY(gridbits_bitboard_count(board));
    TRY(gridbits_bitboard_first(board << number % 64));
    TRY(note_board(gridbits_bitboard_transpose(board)));
    TRY(gridbits_bitboard_step(board, OPTION(GRIDBITS_DIRECTION_UP, 8), OUT_BOARD));
    TRY(gridbits_bitboard_flip(board, FLIP, OUT_BOARD));
    TRY(gridbits_bitboard_rook_rays(OPTION(0, 65), occupied, OUT_BOARD));
    TRY(gridbits_bitboard_bishop_rays(OPTION(0, 65), occupied, OUT_BOARD));
    TRY(note_board(gridbits_bitboard_king_moves(occupied)));
    TRY(note_board(gridbits_bitboard_knight_moves(occupied)));
    TRY(gridbits_bitboard_from_rows(random_bytes(8), ORDER, OUT_BOARD));
    TRY(gridbits_bitboard_to_rows(board, ORDER, out_rows(1, 1, 8)));
    TRY(gridbits_bitboard_from_grid(random_grid(0, 8 + lack, 8), OUT_BOARD));
    TRY(gridbits_bitboard_to_grid(board, out(8, 8)));
    TRY(gridbits_rook((uint64_t)(1 + 2 * lack) << number % 64, occupied, ~board));

    most_words = 24, most_cells = 400;
    TRY(gridbits_from_picture(out(rows, cols), rows, cols, picture(), rows * cols));
    TRY(gridbits_fill_with(GRID, on_cell, NULL));
    TRY(gridbits_scale_into(GRID, out(rows * gap, cols * gap), gap, GRIDBITS_SCALE_UP));
    TRY(gridbits_cells(GRID, on_cell, NULL));
    TRY(gridbits_dilate_disc_into(GRID, out(rows, cols), radius, OUTSIDE));
    TRY(gridbits_erode_disc_into(GRID, out(rows, cols), radius, OUTSIDE));
    TRY(gridbits_flood_into(GRID, out(rows, cols), SEEDS, NEIGHBOURS, SCRATCH(GRIDBITS_FLOOD_WORDS(rows, cols))));
    TRY(gridbits_path(GRID, ENDS, FOR_PATH));
    TRY(gridbits_path_to_nearest(GRID, row, col, OTHER, FOR_PATH));
    TRY(gridbits_regions(GRID, FOR_REGIONS, on_region, NULL));
    TRY(gridbits_regions_with_centroids(GRID, FOR_REGIONS, on_centroid, NULL));
    TRY(gridbits_regions_with_cells(GRID, FOR_REGIONS, on_cell, on_region, NULL));
    TRY(gridbits_retain_regions(GRID, FOR_REGIONS, on_region, &rect));
    TRY(gridbits_fill_holes(GRID, FOR_REGIONS));

    most_words = 12;
    TRY(gridbits_close(GRID, gap, NEIGHBOURS, SCRATCH(GRIDBITS_CLOSE_WORDS(rows, cols, gap))));
    TRY(gridbits_close(GRID, 1, NEIGHBOURS, SCRATCH(GRIDBITS_CLOSE_WORDS(rows, cols, 1))));
    TRY(init_planner());
    TRY(gridbits_planner_start(IDLE, GRID, ENDS));
    TRY(advance_to_the_end());
    TRY(gridbits_planner_plan(IDLE, GRID, ENDS));
    TRY(gridbits_planner_waypoint(PLANNED, gap, OUT_IF_YES(gridbits_cell)));
    TRY(gridbits_planner_restarts(RESTARTED, OUT_SIZES(size_t)));
    TRY(gridbits_planner_jump_points(PLANNED, OUT_SIZES(size_t)));

    most_cells = 130;
    TRY(gridbits_import_samples_u8(GRID, IN_ROWS(uint8_t, rows, cols), (uint8_t)number));
    TRY(gridbits_import_samples_u16(GRID, IN_ROWS(uint16_t, rows, cols), number));
    TRY(gridbits_import_samples_i16(GRID, IN_ROWS(int16_t, rows, cols), (int16_t)number));
    TRY(gridbits_import_samples_f32(GRID, IN_ROWS(float, rows, cols), (const float[]){0, -1e9f, 1e-9f}[number % 3]));
    TRY(gridbits_export_samples_u8(GRID, &rect, OUT_ROWS(uint8_t, RECT_ROWS, RECT_COLS), 7, (uint8_t)number));
    TRY(gridbits_export_samples_u16(GRID, &rect, OUT_ROWS(uint16_t, RECT_ROWS, RECT_COLS), 777, number));

    most_cells = 70;
    TRY(gridbits_distances_into(GRID, OUT(uint32_t, rows * cols), SEEDS, MOVES, SCRATCH(GRIDBITS_DISTANCES_WORDS(rows, cols))));
    TRY(gridbits_distances_into_u16(GRID, OUT(uint16_t, rows * cols), SEEDS, MOVES, SCRATCH(GRIDBITS_DISTANCES_WORDS(rows, cols))));
    TRY(gridbits_distances_into_u8(GRID, OUT(uint8_t, rows * cols), SEEDS, MOVES, SCRATCH(GRIDBITS_DISTANCES_WORDS(rows, cols))));
    TRY(gridbits_cut(cut_map(), out_rows(4, 1, GRIDBITS_GRID_WORDS(rows, cols)), OUT_SIZES(size_t),
                     take(GRIDBITS_CUT_BYTES(rows, cols)), LENGTH(GRIDBITS_CUT_BYTES(rows, cols)), on_tick, NULL));
    TRY(init_stream());
    TRY(push_puzzle());
    TRY((push_puzzle(), gridbits_stream_finish(stream)));
    return arena_is_short;
}
