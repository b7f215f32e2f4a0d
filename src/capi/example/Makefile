GRIDBITS := ..
OUT ?= $(abspath $(GRIDBITS)/../../target/c/example)
CFLAGS ?= -Os -Wall -Wextra -Werror

wolves:
	$(MAKE) -C $(GRIDBITS) OUT='$(OUT)'
	$(CC) $(CFLAGS) -I$(GRIDBITS)/include wolves.c '$(OUT)/libgridbits.a' -o '$(OUT)/wolves'

.PHONY: wolves
