# Builds $(OUT)/libgridbits.a with GNU binutils, for this machine or for a Rust TARGET:
#
#     make TARGET=thumbv6m-none-eabi CROSS=arm-none-eabi-

HERE := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
CARGO ?= cargo
TARGET ?= $(shell rustc --print host-tuple)
CROSS ?=
BUILD ?= $(abspath $(HERE)../../target)
OUT ?= $(BUILD)/c/$(TARGET)

SYMBOLS := ${shell sed -n 's/^[a-z][a-z0-9_ ]* \**\(gridbits_[a-z0-9_]*\)(.*/\1/p' '$(HERE)include/gridbits.h'}

# An `ld` that serves 32 and 64 bits takes an archive for 64 unless it is told.
EMULATION := $(if $(filter riscv32%,$(TARGET)),-m elf32lriscv)$(if $(filter i%86,$(firstword $(subst -, ,$(TARGET)))),-m elf_i386)

# Rust's archive brings its own memset and integer helpers, which would replace the C program's and
# collide with another Rust library's. So keep only what our functions use, and make it local.
library:
	$(CARGO) rustc --target $(TARGET) --target-dir '$(BUILD)' --manifest-path '$(HERE)Cargo.toml' \
		--locked --profile firmware --crate-type staticlib
	mkdir -p '$(OUT)'
	@echo '$(CROSS)ld -r, objcopy and ar: $(OUT)/libgridbits.a'
	@$(CROSS)ld $(EMULATION) -r --gc-sections $(SYMBOLS:%=-u %) -o '$(OUT)/gridbits.o' \
		'$(BUILD)/$(TARGET)/firmware/libgridbits_capi.a'
	@$(CROSS)objcopy $(SYMBOLS:%=-G %) -R .llvmbc -R .llvmcmd -R '.ARM.exidx*' $(if $(findstring -none,$(TARGET)),-R .note.GNU-stack) '$(OUT)/gridbits.o'
	$(CROSS)ar rcs '$(OUT)/libgridbits.a' '$(OUT)/gridbits.o'

.PHONY: library
