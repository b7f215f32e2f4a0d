// ---- Arduino: what differs with the archives in src/. See sdks.md. ------------------------------
#pragma once
#if !(defined __arm__ && __ARM_ARCH_PROFILE == 'M' || defined __AVR_ATmega328P__ || \
      defined __AVR_ATmega32U4__ || defined __AVR_ATmega2560__ || \
      defined __riscv && (defined ARDUINO_ARCH_ESP32 || defined ARDUINO_ARCH_RP2040))
#error "gridbits has no archive for this board's chip: its sdks.md lists those that it serves"
#elif (defined ARDUINO_ARCH_SAM || defined TEENSYDUINO) && !defined PLATFORMIO && !defined GRIDBITS_CORE_LINKS
#error "In the Arduino IDE this board's core cannot link gridbits: use PlatformIO, or see its sdks.md"
#elif defined __arm__ // One archive serves soft and hard float, since no other function takes a float.
__typeof__(gridbits_import_samples_f32) gridbits_import_soft_f32 __asm__("gridbits_import_soft_f32") __attribute__((pcs("aapcs")));
#define gridbits_import_samples_f32 gridbits_import_soft_f32
#endif
