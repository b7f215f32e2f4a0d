/* A plain solution to wolves, for clean input: the peer of the whole command. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    long rows, cols;
    if (scanf("%ld %ld", &rows, &cols) != 2) return 1;
    getchar();

    /* The line ends, and a spare row above and below, keep every neighbour in bounds. */
    long stride = cols + 1, size = rows * stride;
    char *padded = calloc(size + 2 * stride, 1);
    if (!padded) return 1;
    char *field = padded + stride;
    if (fread(field, 1, size, stdin) != (size_t)size) return 1;

    const long steps[4] = {-stride, -1, 1, stride};
    for (long at = 0; at < size; at++) {
        if (field[at] != 'W') continue;
        for (int step = 0; step < 4; step++) {
            char *beside = &field[at + steps[step]];
            if (*beside == 'S') return puts("0") == EOF;
            if (*beside == '.') *beside = 'D';
        }
    }
    puts("1");
    return fwrite(field, 1, size, stdout) != (size_t)size;
}
