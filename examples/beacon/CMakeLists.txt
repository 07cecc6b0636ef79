cmake_minimum_required(VERSION 3.25)
project(Beacon C)

find_package(Trefoil 0.1 REQUIRED)
add_executable(beacon main.c types.c)
target_link_libraries(beacon PRIVATE Trefoil::trefoil-app)
