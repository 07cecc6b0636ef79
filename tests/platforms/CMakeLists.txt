# The simulation built for other platforms, and a test that each gets the bits that this build gets.
file(GLOB_RECURSE sim_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/base/*.[ch] ${PROJECT_SOURCE_DIR}/src/sim/*.[ch]
  ${PROJECT_SOURCE_DIR}/include/*.h)
set(sim_sources ${sim_files})
list(FILTER sim_sources INCLUDE REGEX "\\.c$")

# Another platform must not see this one's other headers.
configure_file(${XXHASH_INCLUDE_DIR}/xxhash.h xxhash/xxhash.h COPYONLY)

function(replay_for name)
  add_custom_command(
    OUTPUT replay_${name}
    COMMAND ${ARGN} -std=c17 -ffp-contract=off -fno-math-errno -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src
            -isystem xxhash ${CMAKE_CURRENT_SOURCE_DIR}/replay.c ${sim_sources} -lm -o replay_${name}
    DEPENDS replay.c ${sim_files})
  target_sources(platforms_same_bits PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/replay_${name})
endfunction()

add_executable(platforms_same_bits test_same_bits.c)
target_link_libraries(platforms_same_bits PRIVATE test_support)
target_compile_definitions(platforms_same_bits PRIVATE REPLAY_DIR="${CMAKE_CURRENT_BINARY_DIR}")
set_target_properties(platforms_same_bits PROPERTIES RUNTIME_OUTPUT_DIRECTORY ..)
add_test(NAME platforms_same_bits COMMAND platforms_same_bits)

replay_for(gcc_O0 gcc -O0)
replay_for(gcc_O3 gcc -O3 -march=native)
replay_for(clang clang -O2)
replay_for(aarch64 aarch64-linux-gnu-gcc -O2 -static)
replay_for(wasm32 clang --target=wasm32-wasi -O2 -Wl,-z,stack-size=1048576,--stack-first)
