#!/usr/bin/env bash
# What the jobs share.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
# shellcheck disable=SC2034 # The jobs use it.
capi=$root/src/capi
chips=$root/tests/firmware/c
# All builds share what cargo has compiled.
export CARGO_TARGET_DIR=$root/target CARGO=$root/tests/firmware/cargo-bare

# Shows what the last command logged, and stops.
fail() {
    cat log >&2
    echo "FAILED: $*" >&2
    exit 1
}

quietly() {
    "$@" >log 2>&1 || fail "$@"
}

# The command that follows $1 must fail, and say something that matches $1.
stops_with() {
    if "${@:2}" >log 2>&1 || ! grep -q "$1" log; then
        fail "not stopped with '$1': ${*:2}"
    fi
}

without_rust() {
    env -i HOME="$PWD" PATH=/usr/bin:/bin sh -c '! command -v cargo && exec "$@"' - "$@"
}

# Calls the command that follows $2 once for each row of the table $2 that matches $1, with the row's
# words. A table with no such row fails.
each_row() {
    local rows row words
    mapfile -t rows < <(grep -v '^#' "$2" | grep -P -- "$1")
    ((${#rows[@]} > 0)) || { echo "FAILED: no row of $2 matches '$1'" >&2 && exit 1; }
    for row in "${rows[@]}"; do
        read -ra words <<<"$row"
        "${@:3}" "${words[@]}"
    done
}

# Runs the display example, with the command that follows the claim $1.
displays() {
    printf 'P4 8 2 \x00\x00' >old.pbm
    printf 'P4 8 2 \x10\x18' >new.pbm
    [[ $("${@:2}" old.pbm new.pbm) == $'0 0 3 4\n0302' ]]
    echo "ok: $1"
}

# The linker's flags for a program that uses board.h, on the QEMU machine $1.
memory_of() {
    local flash=0 ram=0x20000000
    case $1 in
    virt) flash=0x80000000 ram=0x80100000 ;;
    mps2-an505) flash=0x10000000 ram=0x38000000 ;;
    esac
    echo "-Wl,-T,$chips/board.ld,--defsym=_flash=$flash,--defsym=_ram=$ram,--defsym=_stack=$ram+16384"
}

# Runs the program $2, which uses board.h, on the AVR or QEMU machine $1.
emulate() {
    if [[ $1 == atmega* ]]; then
        [[ -x simulator ]] || cc -O "$chips/simulator.c" -lsimavr -o simulator
        ./simulator "$2" "$1" </dev/null
    else
        local qemu=(qemu-system-arm)
        [[ $1 != virt ]] || qemu=(qemu-system-riscv32 -bios none)
        timeout 20 "${qemu[@]}" -M "$1" -display none -monitor none -serial none \
            -semihosting-config enable=on,target=native -kernel "$2" </dev/null
    fi
}
