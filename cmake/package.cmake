# What is installed besides the libraries and the program, and the Debian package.
set(data_dir ${CMAKE_INSTALL_DATADIR}/trefoil)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/trefoil)

# xxHash is compiled in, so its notice, which opens its header, goes wherever Trefoil's does.
file(READ LICENSE licence)
file(READ ${XXHASH_INCLUDE_DIR}/xxhash.h xxhash LIMIT 4096)
string(FIND "${xxhash}" "*/" notice_end)
string(SUBSTRING "${xxhash}" 0 ${notice_end} xxhash)
string(REGEX REPLACE "(^/|\n )\\* ?" "\n" xxhash "${xxhash}")
file(WRITE ${PROJECT_BINARY_DIR}/trefoil-data/copyright "${licence}\nTrefoil contains xxHash:${xxhash}\n")
foreach(folder ${data_dir} ${doc_dir})
  install(FILES ${PROJECT_BINARY_DIR}/trefoil-data/copyright DESTINATION ${folder})
endforeach()

install(DIRECTORY assets games DESTINATION ${data_dir})
install(DIRECTORY docs examples DESTINATION ${doc_dir} PATTERN build EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION ${doc_dir})

# Installs what the program prints, given the remaining arguments.
function(trefoil_install_printed folder name)
  set(file ${PROJECT_BINARY_DIR}/${name}.printed)
  list(JOIN ARGN " " arguments)
  install(CODE "execute_process(COMMAND [[$<TARGET_FILE:trefoil>]] ${arguments} OUTPUT_FILE [[${file}]]
    COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${folder} RENAME ${name})
endfunction()
trefoil_install_printed(${CMAKE_INSTALL_MANDIR}/man1 trefoil.1 manual man)
trefoil_install_printed(${CMAKE_INSTALL_DATADIR}/bash-completion/completions trefoil manual bash)
trefoil_install_printed(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d trefoil.fish manual fish)
foreach(kind room game look theme)
  trefoil_install_printed(${data_dir}/schema ${kind}.json schema ${kind})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME trefoil)
set(CPACK_PACKAGE_CONTACT "The Trefoil maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for party-based paper RPGs")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${PROJECT_SOURCE_DIR}/packaging/description.txt)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# OpenGL is opened at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-quicksand, libgl1, libegl1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS blender)
include(CPack)
