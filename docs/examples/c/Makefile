GRIDBITS := ../../../src/capi
OUT ?= $(abspath $(GRIDBITS)/../../target/c/example)
CFLAGS ?= -Os -Wall -Wextra -Werror
EXAMPLES := display micromouse route wolves

all: $(EXAMPLES)

$(EXAMPLES): library
	$(CC) $(CFLAGS) -I$(GRIDBITS)/include $@.c '$(OUT)/libgridbits.a' -Wl,--gc-sections -o '$(OUT)/$@'

library:
	$(MAKE) -C $(GRIDBITS) OUT='$(OUT)'

.PHONY: all library $(EXAMPLES)
