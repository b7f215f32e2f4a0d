// A program that needs no C library. It passes a float, which soft and hard float do differently.
#include "gridbits.h"

GRIDBITS_STATIC_GRID(frame, 2, 2);

int main(void) {
    static const float heat[] = {0.5f, 2, 3, 1};
    static uint8_t bytes[GRIDBITS_PAGES_BYTES(2, 2)];
    gridbits_import_samples_f32(&frame, heat, 4, 2, 1.5f);
    return gridbits_export_pages(&frame, bytes, sizeof bytes);
}
