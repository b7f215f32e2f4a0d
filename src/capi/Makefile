# Builds $(OUT)/libgridbits.a with GNU binutils, for this machine or for a Rust TARGET:
#
#     make TARGET=thumbv6m-none-eabi CROSS=arm-none-eabi-

HERE := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
CARGO ?= cargo
TARGET ?= $(shell rustc --print host-tuple)
BUILD ?= $(abspath $(HERE)../../target)
OUT ?= $(BUILD)/c/$(TARGET)

library:
	mkdir -p '$(OUT)'
	rustc --edition 2024 '$(HERE)recipe/main.rs' -o '$(OUT)/recipe'
	'$(OUT)/recipe' $(TARGET) '$(HERE)' '$(BUILD)' '$(OUT)' '$(CARGO)' \
		$(addprefix $(CROSS),gcc ld objcopy objdump ar)

.PHONY: library
