# The engine for Linux, in the folder engine. Without TREFOIL_CARRY there is none: see dependencies.cmake.
set(engine ${PROJECT_BINARY_DIR}/engine)
if(NOT TREFOIL_CARRY)
  file(REMOVE_RECURSE ${engine})
  return()
endif()

find_library(PCRE2_LIBRARY pcre2-8 REQUIRED)
trefoil_engine_licences(${GLIB_LINK_LIBRARIES} ${PCRE2_LIBRARY})

# The program again, with no path of this machine in it.
add_executable(engine_program src/trefoil.c)
target_link_libraries(engine_program PRIVATE libtrefoil-app)
set_target_properties(engine_program PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)

set(staging ${PROJECT_SOURCE_DIR}/cmake/stage_linux.cmake)
add_custom_command(OUTPUT ${engine}/needs.txt
  COMMAND ${CMAKE_COMMAND} -DENGINE=${engine} -DPROGRAM=$<TARGET_FILE:engine_program>
    -DLIBRARY=$<TARGET_SONAME_FILE:libtrefoil-app> -DPROCESSOR=${CMAKE_SYSTEM_PROCESSOR} -DSTRIP=${CMAKE_STRIP}
    -DCMAKE_OBJDUMP=${CMAKE_OBJDUMP} -P ${staging}
  DEPENDS engine_program libtrefoil-app ${staging} ${GLIB_LINK_LIBRARIES} ${PCRE2_LIBRARY} VERBATIM)
add_custom_target(engine ALL DEPENDS ${engine}/needs.txt)
# Whatever builds the program can pack.
add_dependencies(trefoil engine)
