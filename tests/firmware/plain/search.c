/* Breadth-first search and A*, on a byte a cell. They take several times the library's memory. */
#include "plain.h"

#define EACH_SIDE(DO) DO(-cols) DO(-1) DO(1) DO(cols)

/* The queue is a ring, so no more than 255 cells may wait. It counts the steps, and keeps no path. */
int plain_steps(uint8_t *open, int cols, int from, int to, uint16_t queue[256]) {
    uint8_t first = 0, next = 1, level_end = 1;
    queue[0] = from, open[from] = 0;
    for (int steps = 0; first != next; steps++, level_end = next) {
        if (!open[to]) return steps;
        do {
            int at = queue[first++];
#define REACH(side) if (open[at + side]) open[at + side] = 0, queue[next++] = at + side;
            EACH_SIDE(REACH)
        } while (first != level_end);
    }
    return -1;
}

/* The queue has room for every cell. */
#define DISTANCES(name, type)                                                               \
    void name(uint8_t *open, int rows, int cols, int from, type *out, uint8_t **queue) {    \
        word *filled = (word *)out, *end = filled + rows * cols * sizeof *out / 4;          \
        do *filled++ = ~(word)0; while (filled != end);                                     \
        for (type *rest = (type *)end; rest != out + rows * cols;) *rest++ = -1;            \
        uint8_t **next = queue;                                                             \
        *(*next++ = open + from) = 0;                                                       \
        for (int steps = 0; queue != next; steps++)                                         \
            for (uint8_t **level_end = next; queue != level_end;) {                         \
                uint8_t *at = *queue++;                                                     \
                out[at - open] = steps;                                                     \
                EACH_SIDE(QUEUE)                                                            \
            }                                                                               \
    }
#define QUEUE(side) if (at[side]) *(*next++ = at + side) = 0;
DISTANCES(plain_distances, uint32_t)
DISTANCES(plain_distances_u16, uint16_t)
DISTANCES(plain_distances_u8, uint8_t)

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
