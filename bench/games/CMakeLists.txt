add_executable(bench_games main.c dungeon.c)
target_include_directories(bench_games PRIVATE .)
target_compile_definitions(bench_games PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_games PRIVATE trefoil_solve)
