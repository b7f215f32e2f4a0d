
// ---- The Arduino IDE: what differs with the archives in src/. See sdks.md. ----------------------
#ifndef GRIDBITS_ARDUINO_H
#define GRIDBITS_ARDUINO_H

#if defined __riscv && defined ARDUINO_ARCH_ESP32
#include <sdkconfig.h>
#endif

// Each chip here has a folder in src/, and so has every Cortex-M.
#if !((defined __arm__ && __ARM_ARCH_PROFILE == 'M') ||                                          \
      defined __AVR_ATmega328P__ || defined __AVR_ATmega32U4__ || defined __AVR_ATmega2560__ ||  \
      (defined __riscv && defined ARDUINO_ARCH_RP2040) ||                                        \
      defined CONFIG_IDF_TARGET_ESP32C2 || defined CONFIG_IDF_TARGET_ESP32C3 ||                  \
      defined CONFIG_IDF_TARGET_ESP32C5 || defined CONFIG_IDF_TARGET_ESP32C6 ||                  \
      defined CONFIG_IDF_TARGET_ESP32C61 || defined CONFIG_IDF_TARGET_ESP32H2 ||                 \
      defined CONFIG_IDF_TARGET_ESP32P4)
#error "gridbits has no archive for this board's chip: its sdks.md lists those that it serves"
#elif (defined ARDUINO_ARCH_SAM || defined TEENSYDUINO) && !defined GRIDBITS_CORE_LINKS
#error "In the Arduino IDE this board's core cannot link gridbits: use PlatformIO, or see its sdks.md"
#elif defined __arm__
// One archive serves soft and hard float, since no other function takes a float.
#ifdef __cplusplus
extern "C"
#endif
__typeof__(gridbits_import_samples_f32) gridbits_import_soft_f32 __attribute__((pcs("aapcs")));
#define gridbits_import_samples_f32 gridbits_import_soft_f32
#endif

#endif
