// A robot's route: the shortest one that cuts no corner, as its turning points.
//
//     route MAP SCEN
//
// MAP and SCEN are a map and its queries, as the Moving AI benchmarks write them. Each query gets a
// line: `none`, or its points as `row,col`. With no arguments, this draws a route of its own.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridbits.h"

static void fail(const char *reason) {
    fprintf(stderr, "route: %s\n", reason);
    exit(1);
}

static int check(int result) {
    if (result < 0) fail(gridbits_error_name(result));
    return result;
}

enum { ROWS = 7, COLS = 24 };

static char picture[] = "........#..............."
                        "........#.......#......."
                        "........#.......#......."
                        "........#.......#......."
                        "........#.......#####..."
                        "................#......."
                        "........#.......#.......";

static int mark(void *context, size_t row, size_t col) {
    (void)context;
    picture[row * COLS + col] = '*';
    return 0;
}

// Plans as firmware would: with no heap, and a little at a time.
static void draw(void) {
    GRIDBITS_STATIC_GRID(map, ROWS, COLS);
    check(gridbits_from_picture(&map, ROWS, COLS, picture, sizeof picture - 1));
    check(gridbits_invert(&map));

    static gridbits_planner planner;
    static uint32_t scratch[GRIDBITS_ROUTE_WORDS(20)];
    check(gridbits_planner_init(&planner, scratch, GRIDBITS_ROUTE_WORDS(20)));
    check(gridbits_planner_start(&planner, &map, 0, 1, 6, 18));
    while (check(gridbits_planner_advance(&planner, &map, 4)) == GRIDBITS_ROUTE_SEARCHING) {
        // Feed the watchdog.
    }

    gridbits_cell from, to;
    for (size_t index = 1; gridbits_planner_waypoint(&planner, index, &to) == 1; index++) {
        check(gridbits_planner_waypoint(&planner, index - 1, &from));
        check(gridbits_line(&map, (ptrdiff_t)from.row, (ptrdiff_t)from.col, (ptrdiff_t)to.row,
                            (ptrdiff_t)to.col, mark, NULL));
        picture[from.row * COLS + from.col] = picture[to.row * COLS + to.col] = 'O';
    }
    for (int row = 0; row < ROWS; row++) printf("%.*s\n", COLS, picture + row * COLS);
}

static FILE *open_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) fail("cannot open a file");
    return file;
}

// Land and water are each open to the routes that start on them.
static void read_map(FILE *file, gridbits_grid *land, gridbits_grid *water) {
    unsigned rows, cols;
    char last = 0;
    if (fscanf(file, "%*s %*s height %5u width %5u ma%c", &rows, &cols, &last) != 3 || last != 'p')
        fail("the map has no header");
    size_t count = GRIDBITS_GRID_WORDS(rows, cols);
    uint32_t *words = calloc(count, 2 * sizeof *words);
    if (!words) fail("the map is too large");
    *land = (gridbits_grid){rows, cols, count, words};
    *water = (gridbits_grid){rows, cols, count, words + count};

    int symbol = getc(file);
    for (size_t row = 0; row < rows; row++) {
        while (symbol == '\r' || symbol == '\n') symbol = getc(file);
        size_t col = 0;
        for (; symbol != '\r' && symbol != '\n' && symbol != EOF; symbol = getc(file)) {
            if (!symbol || !strchr(".GS@OTW", symbol)) fail("the map has an unknown kind of ground");
            gridbits_set(symbol == 'W' ? water : land, row, col++, !strchr("@OT", symbol));
        }
        if (col != cols) fail("a row of the map has the wrong length");
    }
    if (fscanf(file, " %c", &last) == 1) fail("the map has too many rows");
}

// A host has a heap, so when the planner runs out of scratch space, it can try again with more.
static void plan(gridbits_planner *planner, const gridbits_grid *map, const unsigned query[4]) {
    static uint32_t *scratch;
    static size_t words;
    for (;;) {
        check(gridbits_planner_init(planner, scratch, words));
        int status = gridbits_planner_plan(planner, map, query[1], query[0], query[3], query[2]);
        if (status != GRIDBITS_ERROR_SHORT) {
            check(status);
            return;
        }
        free(scratch);
        words = words * 2 + GRIDBITS_ROUTE_WORDS(16);
        if (!(scratch = calloc(words, sizeof *scratch))) fail("the search is too large");
    }
}

static void answer(const gridbits_grid *land, const gridbits_grid *water, FILE *queries) {
    char line[256];
    if (!fgets(line, sizeof line, queries) || !strstr(line, "version"))
        fail("the queries do not start with a version line");
    while (fgets(line, sizeof line, queries)) {
        if (line[strspn(line, "\r\n")] == '\0') continue;
        // The start and then the goal, each with its column first.
        unsigned cols, rows, query[4];
        char length;
        if (sscanf(line, "%*s %*s %9u %9u %9u %9u %9u %9u %c", &cols, &rows, &query[0], &query[1],
                   &query[2], &query[3], &length) != 7 || rows != land->rows || cols != land->cols)
            fail("a line is not a query about this map");

        gridbits_planner planner;
        plan(&planner, gridbits_get(water, query[1], query[0]) == 1 ? water : land, query);
        gridbits_cell point;
        size_t index = 0;
        for (; gridbits_planner_waypoint(&planner, index, &point) == 1; index++)
            printf("%s%u,%u", index ? " " : "", (unsigned)point.row, (unsigned)point.col);
        puts(index ? "" : "none");
    }
}

int main(int argc, char **argv) {
    if (argc == 3) {
        gridbits_grid land, water;
        read_map(open_file(argv[1]), &land, &water);
        answer(&land, &water, open_file(argv[2]));
        free(land.words);
    } else if (argc <= 1) {
        draw();
    } else {
        fail("expected no arguments, or MAP and SCEN");
    }
    return fflush(stdout) != 0;
}
