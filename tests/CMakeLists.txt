pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:trefoil>")
target_link_libraries(test_support PUBLIC trefoil_content PkgConfig::CMOCKA)

# Each FOLDER/test_NAME.c is a program, and a test called FOLDER_NAME.
function(trefoil_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "^test" ${folder} name ${stem})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endfunction()

trefoil_tests(sim)
trefoil_tests(content)
trefoil_tests(cli)
trefoil_tests(app trefoil_app)
