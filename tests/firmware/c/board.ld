/* As plain a script as a user might write: it places code, constants and variables, and no more. */
ENTRY(reset)
SECTIONS {
  .text _flash : { KEEP(*(.start)) *(.text* .rodata* .srodata*) . = ALIGN(8); _etext = .; }
  .data _ram : AT(_etext) { _sdata = .; *(.data* .sdata*) . = ALIGN(4); _edata = .; }
  .bss : { *(.bss* .sbss*) . = ALIGN(4); _ebss = .; }
}
