/* The image has no variables but those on its stack. */
ENTRY(reset)
SECTIONS {
  .text 0 : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) }
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
