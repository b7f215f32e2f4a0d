// An Arduino Uno's ATmega328P, or another AVR, on simavr, for programs built with board.c:
//
//     simulator PROGRAM.elf [CHIP]
//
// To standard error it prints the cycles between each pair of marks, and last the bytes of RAM used.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <simavr/sim_io.h>

enum { GPIOR0 = 0x3E, GPIOR1 = 0x4A, GPIOR2 = 0x4B, PAINT = 0xA5 };
enum { MARK_CYCLES = 9, MOST_CYCLES = 2000000000 };

static elf_firmware_t program;

static int ram_bytes(const avr_t *chip) { return chip->ramend - chip->ioend; }

static uint8_t on_receive(avr_t *chip, avr_io_addr_t address, void *context) { return getchar(); }

static void on_send(avr_t *chip, avr_io_addr_t address, uint8_t byte, void *context) { putchar(byte); }

static void on_mark(avr_t *chip, avr_io_addr_t address, uint8_t byte, void *context) {
    static avr_cycle_count_t start;
    if (start) fprintf(stderr, "%lu\n", (unsigned long)(chip->cycle - start - MARK_CYCLES));
    start = start ? 0 : chip->cycle;
}

static void on_end(avr_t *chip, avr_io_addr_t address, uint8_t status, void *context) {
    // The paint that is left lies between the variables and the deepest stack.
    int gap = chip->ioend + 1 + program.datasize + program.bsssize, unused = 0;
    while (gap + unused <= chip->ramend && chip->data[gap + unused] == PAINT) unused++;
    fprintf(stderr, unused ? "%d\n" : "%d B of RAM are not enough\n", ram_bytes(chip) - unused);
    exit(unused ? status : 1);
}

static void log_errors(avr_t *chip, int level, const char *format, va_list arguments) {
    if (level == LOG_ERROR) vfprintf(stderr, format, arguments);
}

int main(int count, char **arguments) {
    avr_global_logger_set(log_errors);
    if (count < 2 || elf_read_firmware(arguments[1], &program) != 0) return 2;
    avr_t *chip = avr_make_mcu_by_name(count > 2 ? arguments[2] : "atmega328p");
    avr_init(chip);
    avr_load_firmware(chip, &program);
    avr_register_io_read(chip, GPIOR0, on_receive, NULL);
    avr_register_io_write(chip, GPIOR0, on_send, NULL);
    avr_register_io_write(chip, GPIOR1, on_mark, NULL);
    avr_register_io_write(chip, GPIOR2, on_end, NULL);
    memset(chip->data + chip->ioend + 1, PAINT, ram_bytes(chip));
    while (avr_run(chip) == cpu_Running && chip->cycle < MOST_CYCLES) {}
    fputs("the program crashed or hung\n", stderr);
    return 1;
}
