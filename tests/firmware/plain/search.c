/* Breadth-first search and A*, on a byte a cell. They take several times the library's memory. */
#include "plain.h"

#define REACH(cell) if (open[cell]) open[cell] = 0, queue[next++] = cell;
#define REACH_EACH_SIDE() REACH(at - cols) REACH(at - 1) REACH(at + 1) REACH(at + cols)

/* The queue is a ring, so no more than 255 cells may wait. It counts the steps, and keeps no path. */
int plain_steps(uint8_t *open, int cols, int from, int to, uint16_t queue[256]) {
    uint8_t first = 0, next = 1, level_end = 1;
    queue[0] = from, open[from] = 0;
    for (int steps = 0; first != next; steps++, level_end = next)
        do {
            int at = queue[first++];
            if (at == to) return steps;
            REACH_EACH_SIDE()
        } while (first != level_end);
    return -1;
}

void plain_distances(uint8_t *open, int rows, int cols, int from, uint32_t *out, uint16_t queue[256]) {
    for (uint32_t *at = out, *end = out + rows * cols; at != end;) *at++ = -1;
    uint8_t first = 0, next = 1, level_end = 1;
    queue[0] = from, open[from] = 0;
    for (int steps = 0; first != next; steps++, level_end = next)
        do {
            int at = queue[first++];
            out[at] = steps;
            REACH_EACH_SIDE()
        } while (first != level_end);
}

typedef struct { uint32_t estimate; uint16_t row, col; } entry;

static void push(entry *heap, int count, entry added) {
    for (; count > 1 && heap[count / 2].estimate > added.estimate; count /= 2) heap[count] = heap[count / 2];
    heap[count] = added;
}

static entry pop(entry *heap, int count) {
    entry least = heap[1], last = heap[count];
    int at = 1;
    for (int child; (child = 2 * at) < count; heap[at] = heap[child], at = child) {
        child += heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= last.estimate) break;
    }
    heap[at] = last;
    return least;
}

/* The length of a shortest route, by A* with a binary heap and the octile distance. */
uint32_t plain_route(uint8_t *open, int rows, int cols, int from, int to, uint32_t *scratch) {
    enum { DONE = 2 };
    uint32_t *cost = scratch;
    entry *heap = (entry *)(scratch + rows * cols);
    int count = 1, to_row = to / cols, to_col = to % cols;
    for (int at = rows * cols; at--;) cost[at] = -1;
    cost[from] = 0, heap[1] = (entry){0, from / cols, from % cols};
    while (count) {
        entry best = pop(heap, count--);
        int at = best.row * cols + best.col;
        if (at == to) return cost[at];
        if (open[at] == DONE) continue;
        open[at] = DONE;
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1 && open[at + down * cols]; right++) {
                int next = at + down * cols + right;
                uint32_t spent = cost[at] + (down && right ? DIAGONAL : STRAIGHT);
                if (open[next] != 1 || !open[at + right] || spent >= cost[next]) continue;
                int high = __builtin_abs(best.row + down - to_row), wide = __builtin_abs(best.col + right - to_col);
                uint32_t rest = STRAIGHT * (high + wide) - (2 * STRAIGHT - DIAGONAL) * (high < wide ? high : wide);
                cost[next] = spent;
                push(heap, ++count, (entry){spent + rest, best.row + down, best.col + right});
            }
    }
    return -1;
}
