add_executable(bench_script main.c)
target_link_libraries(bench_script PRIVATE trefoil_core)
