# Built for each platform that test_same_bits.py compares.
add_executable(replay EXCLUDE_FROM_ALL replay.c ../support/random_input.c)
target_include_directories(replay PRIVATE ..)
target_link_libraries(replay PRIVATE trefoil_core)
set_target_properties(replay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(EMSCRIPTEN)
  target_link_options(replay PRIVATE -sNODERAWFS -sEXIT_RUNTIME)
endif()
