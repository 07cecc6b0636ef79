add_executable(bench_solve main.c puzzle.c rooms.c)
target_include_directories(bench_solve PRIVATE .)
target_link_libraries(bench_solve PRIVATE trefoil_solve)
