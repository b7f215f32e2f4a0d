// Solves a puzzle of up to 500 columns. The input is `r`, `w` or `b`, the text, and Ctrl-D. For any
// other first byte it marks rook checks, for counting.
#include "board.h"
#include "gridbits.h"

enum { CTRL_D = 4 };

static void print(void *context, int part, const char *text, size_t length) {
    (void)context, (void)part;
    while (length--) send_byte(*text++);
}

static int solve(int puzzle) {
    gridbits_stream stream;
    uint32_t words[GRIDBITS_STREAM_WORDS(500)];
    gridbits_stream_init(&stream, puzzle, words, sizeof words / sizeof *words, print, NULL);
    // An error stays in the stream, so the finish reports it.
    char piece[100];
    size_t length;
    do {
        for (length = 0; length < sizeof piece && (piece[length] = receive_byte()) != CTRL_D;) length++;
        gridbits_stream_push(&stream, piece, length);
    } while (length == sizeof piece);
    if (gridbits_stream_finish(&stream) == GRIDBITS_OK) return 0;

    gridbits_fault fault;
    gridbits_stream_fault(&stream, &fault);
    send_text("refused: ");
    send_number(fault.line, ':');
    send_number(fault.column, '\n');
    return 0;
}

int program(void) {
    char job = receive_byte();
    if (job == 'r') return solve(GRIDBITS_ROOK);
    if (job == 'w') return solve(GRIDBITS_WOLVES);
    if (job == 'b') return solve(GRIDBITS_BOMBERMAN);
    int attacked = 0;
    for (uint64_t king = 1; king != 0; king <<= 1) {
        mark();
        int verdict = gridbits_rook(king, 0x8100000000000081, 0x0042182424184200);
        mark();
        attacked += verdict;
    }
    // A rook in each corner attacks the whole rim.
    return attacked != 28;
}
