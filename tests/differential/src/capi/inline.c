// Gives the header's inline functions names that Rust can link with.
#include "gridbits.h"

int inline_get(const gridbits_grid *grid, size_t row, size_t col) { return gridbits_get(grid, row, col); }

int inline_set(gridbits_grid *grid, size_t row, size_t col, int value) {
    return gridbits_set(grid, row, col, value);
}
