# Matches Rust's targets with the C compiler. It goes by the macros that gcc and clang predefine, which
# reflect the flags however they are spelt.

# Sets `result` to the words that the preprocessor makes of `text`, with the flags that CMake can see
# from here and any that follow.
function(gridbits_preprocess result text)
  set(language C)
  if(NOT CMAKE_C_COMPILER_LOADED)
    set(language CXX)
  endif()
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_${language}_FLAGS}")
  get_directory_property(options COMPILE_OPTIONS)
  if(TARGET zephyr_interface)
    get_target_property(options zephyr_interface INTERFACE_COMPILE_OPTIONS)
  endif()
  list(FILTER options INCLUDE REGEX "^(-m|--target=)[^>]*$")
  if(CMAKE_${language}_COMPILER_TARGET)
    list(APPEND options "--target=${CMAKE_${language}_COMPILER_TARGET}")
  endif()
  set(file "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/gridbits-probe.h")
  file(WRITE "${file}" "${text}\n")
  execute_process(COMMAND "${CMAKE_${language}_COMPILER}" ${flags} ${options} ${ARGN} -P -E "${file}"
    OUTPUT_VARIABLE printed ERROR_QUIET)
  string(REGEX MATCHALL "[^ \"\r\n]+" words "${printed}")
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

# Sets `result` to GRIDBITS_TARGET, or else to the targets that suit the compiler, the best first.
# Sets `condition_TARGET` to what must hold of a program that uses each target's code.
function(gridbits_find_targets result avr_family)
  set(thumb "__ARM_ARCH_PROFILE == 'M' && !__ARMEB__")
  set(thumb2 "${thumb} && __ARM_ARCH_ISA_THUMB == 2")
  set(rv32 "__riscv_xlen == 32 && !__linux__ && !__riscv_32e")
  set(rv32mc "${rv32} && __riscv_div && __riscv_compressed")
  set(table
    thumbv8m.main-none-eabihf "${thumb2} && __ARM_ARCH >= 8 && __ARM_PCS_VFP"
    thumbv8m.main-none-eabi "${thumb2} && __ARM_ARCH >= 8 && !__ARM_PCS_VFP"
    thumbv7em-none-eabihf "${thumb2} && __ARM_FEATURE_DSP && __ARM_PCS_VFP"
    thumbv7em-none-eabi "${thumb2} && __ARM_FEATURE_DSP && !__ARM_PCS_VFP"
    thumbv7m-none-eabi "${thumb2} && !__ARM_PCS_VFP"
    thumbv6m-none-eabi "${thumb} && !__ARM_PCS_VFP"
    riscv32imafc-unknown-none-elf "${rv32mc} && __riscv_atomic && __riscv_float_abi_single"
    riscv32imac-unknown-none-elf "${rv32mc} && __riscv_atomic && __riscv_float_abi_soft"
    riscv32imc-unknown-none-elf "${rv32mc} && __riscv_float_abi_soft"
    riscv32i-unknown-none-elf "${rv32} && __riscv_float_abi_soft"
    avr-none "__AVR__ && __AVR_ARCH__ == ${avr_family}"
    x86_64-unknown-linux-gnu "__gnu_linux__ && __x86_64__ && __LP64__"
    aarch64-unknown-linux-gnu "__gnu_linux__ && __AARCH64EL__"
    i686-unknown-linux-gnu "__gnu_linux__ && __i386__")
  set(choice "")
  while(table)
    list(POP_FRONT table target condition)
    set(condition_${target} "${condition}" PARENT_SCOPE)
    string(APPEND choice "#if ${condition}\n\"${target}\"\n#endif\n")
  endwhile()
  set(targets "${GRIDBITS_TARGET}")
  if(NOT targets)
    gridbits_preprocess(targets "${choice}")
  endif()
  set(${result} "${targets}" PARENT_SCOPE)
endfunction()

# Gives the target gridbits::gridbits. A program may have flags that CMake cannot see from here, so
# gridbits.h includes a check of them, which this writes.
function(gridbits_import target archive include)
  set(check "${CMAKE_CURRENT_BINARY_DIR}/gridbits-check")
  if(NOT DEFINED condition_${target})
    set(condition_${target} 1)
  endif()
  file(CONFIGURE OUTPUT "${check}/gridbits-target.h" CONTENT "#pragma GCC system_header
#if !(${condition_${target}})
#error \"gridbits is built for ${target}, which does not suit these flags: set GRIDBITS_TARGET\"
#endif\n")
  add_library(gridbits::gridbits STATIC IMPORTED GLOBAL)
  set_target_properties(gridbits::gridbits PROPERTIES IMPORTED_LOCATION "${archive}"
    INTERFACE_INCLUDE_DIRECTORIES "${include};${check}"
    INTERFACE_COMPILE_DEFINITIONS GRIDBITS_CHECK_TARGET)
endfunction()
