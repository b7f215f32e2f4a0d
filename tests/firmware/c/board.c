// Start-up, input and output for each machine.
#include "board.h"

#include <stddef.h>

#if defined __AVR__ // simulator.c watches three registers that the chip has no use for.
#include <avr/io.h>

char receive_byte(void) { return (char)GPIOR0; }
void send_byte(char byte) { GPIOR0 = (uint8_t)byte; }
__attribute__((noinline)) void mark(void) { GPIOR1 = 0; }
int main(void) { return GPIOR2 = (uint8_t)program(); }

#elif defined __linux__
#include <stdio.h>

char receive_byte(void) { return (char)getchar(); }
void send_byte(char byte) { putchar(byte); }
void mark(void) {}
int main(void) { return program(); }

#else // QEMU serves semihosting calls. The input is the file `input`.
enum { SYS_OPEN = 1, SYS_WRITE = 5, SYS_READ = 6, SYS_EXIT_EXTENDED = 0x20, NORMAL_EXIT = 0x20026 };

static uintptr_t input, output;
extern uint32_t _etext[], _sdata[], _edata[], _ebss[];

static uintptr_t host(uintptr_t operation, uintptr_t first, uintptr_t second, uintptr_t third) {
    uintptr_t block[] = {first, second, third};
#ifdef __arm__
    register uintptr_t result __asm__("r0") = operation, *arguments __asm__("r1") = block;
    __asm__ volatile("bkpt 0xAB" : "+r"(result) : "r"(arguments) : "memory");
#else
    register uintptr_t result __asm__("a0") = operation, *arguments __asm__("a1") = block;
    __asm__ volatile(".balign 16; .option push; .option norvc; slli x0, x0, 31; ebreak;"
                     "srai x0, x0, 7; .option pop" : "+r"(result) : "r"(arguments) : "memory");
#endif
    return result;
}

char receive_byte(void) {
    char byte = 0;
    host(SYS_READ, input, (uintptr_t)&byte, 1);
    return byte;
}

void send_byte(char byte) { host(SYS_WRITE, output, (uintptr_t)&byte, 1); }
__attribute__((noipa)) void mark(void) { __asm__ volatile(""); }

void reset(void) {
    // A section that board.ld does not expect would move the variables' first values in flash.
    static volatile uint32_t initialised = 0x12345678;
    const uint32_t *from = _etext;
#if defined __ARM_FP // The floating-point unit starts switched off.
    *(volatile uint32_t *)0xE000ED88 = 0xF << 20;
#elif defined __riscv_flen
    __asm__ volatile("csrs mstatus, %0" : : "r"(1 << 13));
#endif
    for (volatile uint32_t *to = _sdata; to < _ebss; to++) *to = to < _edata ? *from++ : 0;
    input = host(SYS_OPEN, (uintptr_t)"input", 1, 5);
    output = host(SYS_OPEN, (uintptr_t)":tt", 4, 3);
    host(SYS_EXIT_EXTENDED, NORMAL_EXIT, initialised == 0x12345678 ? (uintptr_t)program() : 255, 0);
}

#ifdef __arm__
__asm__(".pushsection .start, \"a\"; .word _stack, reset; .popsection");
#else
__asm__(".pushsection .start, \"ax\"; la sp, _stack; j reset; .popsection");

// The compiler calls these two, and for this CPU it comes with no C library.
void *memset(void *to, int byte, size_t length) {
    while (length--) ((volatile char *)to)[length] = (char)byte;
    return to;
}

void *memcpy(void *to, const void *from, size_t length) {
    while (length--) ((volatile char *)to)[length] = ((const char *)from)[length];
    return to;
}
#endif
#endif
