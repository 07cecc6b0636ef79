add_library(bench_tour STATIC tour.c)
target_include_directories(bench_tour PUBLIC ..)
target_link_libraries(bench_tour PUBLIC trefoil_player)

add_executable(bench_frame main.c)
target_link_libraries(bench_frame PRIVATE bench_tour)
trefoil_link_data()
