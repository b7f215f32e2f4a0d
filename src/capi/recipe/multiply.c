// What Rust calls to multiply: see avr.rs. For a chip that cannot multiply, libgcc has these.
#ifdef __AVR_HAVE_MUL__
unsigned char __mulqi3(unsigned char left, unsigned char right) { return left * right; }
unsigned __mulhi3(unsigned left, unsigned right) { return left * right; }
#endif
