/* A C program for the emulated micro:bit. It solves the file `input`, whose first byte is the digit
 * of a puzzle; for any other byte it marks rook checks for counting, and finds a cut. */
#include "gridbits.h"

enum { SYS_OPEN = 1, SYS_WRITE = 5, SYS_READ = 6, SYS_EXIT = 0x18, SUCCESS = 0x20026, FAILURE = 0x20023 };

uint32_t second_divide(uint32_t number, uint32_t divisor) __attribute__((weak));

static uintptr_t host(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation, r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

static uintptr_t host3(uintptr_t operation, uintptr_t first, uintptr_t second, uintptr_t third) {
    uintptr_t block[] = {first, second, third};
    return host(operation, (uintptr_t)block);
}

static void print(void *file, int part, const char *text, size_t length) {
    (void)part;
    host3(SYS_WRITE, (uintptr_t)file, (uintptr_t)text, length);
}

/* The M0 cannot divide, so this calls a helper that must come from libgcc. */
static void print_number(void *file, uint32_t number) {
    char digits[10], *first = digits + sizeof digits;
    do *--first = (char)('0' + number % 10); while (number /= 10);
    print(file, 0, first, (size_t)(digits + sizeof digits - first));
}

static int solve(int puzzle, uintptr_t input, void *out) {
    gridbits_stream stream;
    uint32_t words[GRIDBITS_STREAM_WORDS(500)];
    int status = gridbits_stream_init(&stream, puzzle, words, sizeof words / 4, print, out);
    if (status != GRIDBITS_OK) return 0;

    char piece[100];
    size_t length;
    while ((length = sizeof piece - host3(SYS_READ, input, (uintptr_t)piece, sizeof piece)) > 0) {
        gridbits_stream_push(&stream, piece, length);
    }
    gridbits_fault fault;
    if (gridbits_stream_finish(&stream) == GRIDBITS_OK) return 1;
    if (gridbits_stream_fault(&stream, &fault) != GRIDBITS_OK) return 0;
    print(out, 0, "\nrefused: ", 10);
    print_number(out, fault.line);
    print(out, 0, ":", 1);
    print_number(out, fault.column);
    return 1;
}

__attribute__((noipa)) void mark(void) { __asm__ volatile(""); }

static int rooks_and_cut(void) {
    int attacked = 0;
    for (uint64_t king = 1; king != 0; king <<= 1) {
        mark();
        int verdict = gridbits_rook(king, 0x8100000000000081, 0x0042182424184200);
        mark();
        attacked += verdict;
    }
    static const uint32_t sources[] = {1, 1}, sinks[] = {16, 16}, blocked[] = {4, 0};
    static const gridbits_map map = {2, 5, GRIDBITS_GRID_WORDS(2, 5), sources, sinks, blocked};
    uint32_t cut[2];
    uint8_t scratch[GRIDBITS_CUT_BYTES(2, 5)];
    size_t count;
    int status = gridbits_cut(&map, cut, &count, scratch, sizeof scratch, NULL, NULL);
    /* A rook in each corner attacks the whole rim. */
    return attacked == 28 && status == GRIDBITS_OK && count == 1 && cut[0] == 0 && cut[1] == 2;
}

void reset(void) {
    uintptr_t input = host3(SYS_OPEN, (uintptr_t)"input", 1, 5), out = host3(SYS_OPEN, (uintptr_t)":tt", 4, 3);
    char job = 0;
    host3(SYS_READ, input, (uintptr_t)&job, 1);
    int passed = job >= '0' && job <= '3' ? solve(job - '0', input, (void *)out) : rooks_and_cut();
    if (second_divide) passed = passed && second_divide(42, 6) == 7;
    host(SYS_EXIT, passed ? SUCCESS : FAILURE);
}

__attribute__((section(".vectors"), used)) static const struct {
    uintptr_t stack;
    void (*reset)(void);
} vectors = {0x20004000, reset};
