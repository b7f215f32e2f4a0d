// An Uno on simavr, with an SSD1306 on its I2C bus that is addressed by pages:
//
//     ssd1306 SKETCH.elf FRAMES
//
// After that many frames it prints the screen, and to standard error the bytes of RAM never touched.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <simavr/avr_twi.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

enum { PAGES = 8, COLS = 128, ADDRESS = 0x3C, DATA = 0x40, PAINT = 0xA5, MOST_CYCLES = 2000000000 };

static avr_irq_t *to_chip;
static uint8_t screen[PAGES][COLS];
static int page, col, frames;

static void take_command(uint8_t byte) {
    if (byte >> 4 == 0x0) col = (col & 0x70) | byte;
    if (byte >> 3 == 0x10 >> 3) col = (col & 0x0F) | (byte & 7) << 4;
    if (byte >> 3 == 0xB0 >> 3) page = byte & 7;
}

static void take_data(uint8_t byte) {
    screen[page][col] = byte;
    if (page == PAGES - 1 && col == COLS - 1) frames++;
    col = (col + 1) % COLS;
}

// A transmission's first byte says whether the rest are commands or data.
static void on_bus(avr_irq_t *irq, uint32_t value, void *context) {
    static int kind;
    const avr_twi_msg_t message = ((avr_twi_msg_irq_t){.u.v = value}).u.twi;
    if (message.addr >> 1 != ADDRESS || message.msg & TWI_COND_STOP) return;
    if (message.msg & TWI_COND_START) kind = -1;
    else if (kind < 0) kind = message.data;
    else if (kind == DATA) take_data(message.data);
    else take_command(message.data);
    avr_raise_irq(to_chip, avr_twi_irq_msg(TWI_COND_ACK, message.addr, 1));
}

static void log_errors(avr_t *chip, int level, const char *format, va_list arguments) {
    if (level == LOG_ERROR) vfprintf(stderr, format, arguments);
}

int main(int count, char **arguments) {
    static elf_firmware_t sketch;
    avr_global_logger_set(log_errors);
    if (count != 3 || elf_read_firmware(arguments[1], &sketch) != 0) return 2;
    avr_t *chip = avr_make_mcu_by_name("atmega328p");
    avr_init(chip);
    sketch.frequency = 16000000;
    avr_load_firmware(chip, &sketch);
    to_chip = avr_io_getirq(chip, AVR_IOCTL_TWI_GETIRQ(0), TWI_IRQ_INPUT);
    avr_irq_register_notify(avr_io_getirq(chip, AVR_IOCTL_TWI_GETIRQ(0), TWI_IRQ_OUTPUT), on_bus, NULL);
    memset(chip->data + chip->ioend + 1, PAINT, chip->ramend - chip->ioend);

    const int wanted = atoi(arguments[2]);
    while (frames < wanted) {
        if (avr_run(chip) != cpu_Running || chip->cycle > MOST_CYCLES) {
            fputs("the sketch crashed or hung\n", stderr);
            return 1;
        }
    }

    for (int row = 0; row < 8 * PAGES; row++) {
        for (int at = 0; at < COLS; at++) putchar(screen[row / 8][at] >> row % 8 & 1 ? '#' : '.');
        putchar('\n');
    }
    // The paint that is left lies between the variables and the deepest stack.
    const uint8_t *gap = chip->data + chip->ioend + 1 + sketch.datasize + sketch.bsssize;
    int spare = 0;
    while (gap[spare] == PAINT) spare++;
    fprintf(stderr, "%d\n", spare);
    return 0;
}
