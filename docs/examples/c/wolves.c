/* Fences the wolves on standard input, a byte at a time, as firmware would from a UART. */
#include <stdio.h>

#include "gridbits.h"

static void print(void *file, int part, const char *text, size_t length) {
    (void)part;
    fwrite(text, 1, length, file);
}

int main(void) {
    static gridbits_stream stream;
    static uint32_t words[GRIDBITS_STREAM_WORDS(500)];
    gridbits_stream_init(&stream, GRIDBITS_WOLVES, words, sizeof words / 4, print, stdout);

    char byte;
    while (fread(&byte, 1, 1, stdin) == 1) gridbits_stream_push(&stream, &byte, 1);
    if (gridbits_stream_finish(&stream) == GRIDBITS_OK) return 0;

    gridbits_fault fault;
    gridbits_stream_fault(&stream, &fault);
    fprintf(stderr, "refused at %lu:%lu\n", (unsigned long)fault.line, (unsigned long)fault.column);
    return 1;
}
