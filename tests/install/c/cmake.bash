#!/usr/bin/env bash
# What the jobs that use CMake share.
# shellcheck source=tests/install/c/common.bash
source "$(dirname "${BASH_SOURCE[0]}")/common.bash"

version=$(sed -n 's/^version = "\([0-9]*\.[0-9]*\).*/\1/p' "$capi/Cargo.toml")
# The line that gets gridbits, for each way of doing so.
declare -A ways=(
    [bundle]="add_subdirectory(../gridbits gridbits)"
    [source]="add_subdirectory(\"$capi\" gridbits)"
    [package]="find_package(gridbits $version REQUIRED)"
)

# Makes the CMake project $1, which gets gridbits by the lines $2 and builds the C file $3.
project() {
    mkdir "$1"
    cat >"$1/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.20)
project(user C)
$2
add_executable(program "$3")
target_link_libraries(program PRIVATE gridbits::gridbits)
END
}

cmake_build() {
    cmake -G Ninja -S "$1" -B "$1/build" "${@:2}" && cmake --build "$1/build"
}

# Writes a toolchain file for the compiler $1 with the flags $2. It links no C library.
toolchain() {
    cat >toolchain.cmake <<END
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER $1)
set(CMAKE_C_FLAGS_INIT "$2 -Os -ffreestanding")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib -static -Wl,--gc-sections,--fatal-warnings,-e,main")
set(CMAKE_C_STANDARD_LIBRARIES -lgcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
END
    # On an AVR, memcpy and the start-up code come from the C library.
    [[ $1 != avr-* ]] || sed -i 's/-nostdlib -static //; s/,-e,main//' toolchain.cmake
}

# Builds the project $1 afresh, with the last toolchain and any more options.
cross_build() {
    rm -rf "$1/build"
    cmake_build "$1" --toolchain "$PWD/toolchain.cmake" "${@:2}"
}

# Like cross_build, but it must stop and say what to set.
refuses() {
    stops_with GRIDBITS_TARGET cross_build "$@"
}

# Builds the project $1 with the last toolchain, and with the archive for the target $2.
chooses() {
    quietly cross_build "$1" "${@:3}"
    grep -qE -- "^-- gridbits: (using lib/|building for )$2$" log || fail "$1 did not choose $2"
}

# For the way $1 and a row of the bundle's targets. tests/firmware runs the archives.
links_bare_archive() {
    local way=$1 target=$2 cross=$3 flags=${*:5}
    toolchain "${cross}gcc" "$flags"
    chooses bare "$target"
    local -A folders=([bundle]=gridbits/lib/$target [source]=bare/build/gridbits)
    readelf -SW "${folders[$way]}/libgridbits.a" >sections
    if grep -E 'ARM.exidx|note.GNU-stack|riscv.attributes' sections >log; then
        fail "$target keeps a section that trips some linkers"
    fi
    echo "ok: CMake chooses and links $target, from the $way"
}

each_bare_archive() {
    project bare "${ways[$1]}" "$here/firmware.c"
    each_row -none "$capi/bundle/targets" links_bare_archive "$1"
}

# The program, which gets gridbits in the way $1, has its flags where gridbits cannot see them.
hidden_flags() {
    local way=$1
    project "$way" "${ways[$way]}" "$here/firmware.c"
    # shellcheck disable=SC2016
    echo 'target_compile_options(program PRIVATE ${HIDDEN})' >>"$way/CMakeLists.txt"
    toolchain arm-none-eabi-gcc -mcpu=cortex-m3
    refuses "$way" -DHIDDEN=-mcpu=cortex-m0
    refuses "$way" "-DHIDDEN=-mcpu=cortex-m4;-mfloat-abi=hard"
    toolchain arm-none-eabi-gcc ""
    refuses "$way" -DHIDDEN=-mcpu=cortex-m0
    quietly cross_build "$way" -DHIDDEN=-mcpu=cortex-m4 -DGRIDBITS_TARGET=thumbv7m-none-eabi
    echo "ok: the $way stops at flags on a target that do not suit its archive"
}
