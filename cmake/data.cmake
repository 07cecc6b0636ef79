# Where the engine finds its own files; see src/os/data.h.
file(RELATIVE_PATH data_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_DATADIR}/trefoil)
set_source_files_properties(src/os/data.c PROPERTIES COMPILE_DEFINITIONS "DATA_FROM_LIB=\"${data_from_lib}\"")
set_source_files_properties(src/os/data_linux.c src/os/libraries_linux.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
find_file(TREFOIL_FONT Quicksand-Bold.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/quicksand quicksand
  DOC "The font of the interface" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_compile_definitions(trefoil_core PUBLIC TREFOIL_FONT="${TREFOIL_FONT}")
