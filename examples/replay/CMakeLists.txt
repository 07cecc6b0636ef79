cmake_minimum_required(VERSION 3.25)
project(Replay C)

find_package(Trefoil 0.1 REQUIRED)
add_executable(replay replay.c)
target_link_libraries(replay PRIVATE Trefoil::trefoil)
