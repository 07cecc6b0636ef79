# Each folder is a benchmark. Its target is bench_FOLDER, which `./dev bench FOLDER` builds and runs.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
