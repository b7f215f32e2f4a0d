// What a C program needs to run unchanged on the host and on each emulated chip: see board.c.
#include <stdint.h>

// The program itself. It returns 0 if all is well.
int program(void);

// The next byte of the input. The program must know where that ends.
char receive_byte(void);
void send_byte(char byte);

// The work between two calls of this is counted: in cycles on the Uno, and elsewhere in instructions.
void mark(void);

static inline void send_text(const char *text) {
    while (*text) send_byte(*text++);
}

static inline void send_number(uint32_t number, char after) {
    char digits[11] = "", *first = digits + 10;
    do *--first = (char)('0' + number % 10); while (number /= 10);
    send_text(first);
    send_byte(after);
}
