#!/usr/bin/env bash
# Builds board.cpp with the bundle's src/, as the Arduino IDE would for a row of boards.txt.
# shellcheck source=tests/install/c/common.bash
source "$(dirname "${BASH_SOURCE[0]}")/common.bash"

try_board() {
    local name=$1 folder=$2 machine=$3
    local compile=("$4" -Os -Wall -Wextra -Wundef -Werror -fno-exceptions -DARDUINO=10819 -Igridbits/src -I. "${@:5}")
    # An ESP32's core names the chip in this file. Here the row's flags do.
    touch sdkconfig.h
    [[ $machine == atmega* ]] || compile+=(-ffreestanding)

    if [[ $folder == - ]]; then
        stops_with "error:.*board's $machine.*sdks.md" "${compile[@]}" -fsyntax-only "$here/board.cpp"
        [[ $(grep -c 'error:' log) == 1 ]] || fail "$name gets more than one error"
        echo "ok: $name gets one error"
        return
    fi

    [[ $machine == atmega* ]] || compile+=(-nostdlib "$(memory_of "$machine")")
    quietly "${compile[@]}" "$here/board.cpp" "$chips/board.c" "-Lgridbits/src/$folder" -lgridbits -lgcc \
        -Wl,--gc-sections,--fatal-warnings -o "$name.elf"
    quietly emulate "$machine" "$name.elf"
    echo "ok: a program runs with the flags and archive of $name"
}
