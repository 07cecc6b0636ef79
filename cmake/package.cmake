# What is installed besides the libraries and the program, and the Debian package.
set(data_dir ${CMAKE_INSTALL_DATADIR}/trefoil)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/trefoil)

# xxHash is compiled in, so its notice, which opens its header, goes wherever Trefoil's does.
file(READ LICENSE licence)
file(READ ${XXHASH_INCLUDE_DIR}/xxhash.h xxhash LIMIT 4096)
string(FIND "${xxhash}" "*/" notice_end)
string(SUBSTRING "${xxhash}" 0 ${notice_end} xxhash)
string(REGEX REPLACE "(^/|\n )\\* ?" "\n" xxhash "${xxhash}")
set(copyright "${licence}\nTrefoil contains xxHash:${xxhash}\n")
if(TREFOIL_CARRY)
  string(APPEND copyright "The licences of the other libraries that it contains are in the folder licences.\n")
  install(DIRECTORY ${PROJECT_BINARY_DIR}/engine/licences DESTINATION ${doc_dir})
endif()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${doc_dir})

# Whichever have been built by the time of installing.
foreach(system linux web windows)
  file(READ_SYMLINK ${PROJECT_BINARY_DIR}/trefoil-data/engines/${system} built)
  install(DIRECTORY ${built}/ DESTINATION ${data_dir}/engines/${system} OPTIONAL)
endforeach()
install(DIRECTORY assets games kit DESTINATION ${data_dir})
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
# CPack's own list of libraries would offer the engine's private copy of GLib to other packages.
set(soversion ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
set(control ${PROJECT_BINARY_DIR}/control)
file(WRITE ${control}/shlibs "libtrefoil ${soversion} trefoil (= ${PROJECT_VERSION})\n"
  "libtrefoil-app ${soversion} trefoil (= ${PROJECT_VERSION})\n")
file(WRITE ${control}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${control}/shlibs ${control}/triggers)
# SDL opens OpenGL and the display, sound and device libraries at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-quicksand, libgl1, libegl1, libx11-6, libxext6, libxcursor1, libxfixes3, \
libxi6, libxrandr2, libxss1, libwayland-client0, libwayland-cursor0, libwayland-egl1, libxkbcommon0, libasound2, \
libpulse0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libdecor-0-0, libdbus-1-3, libudev1, libdrm2, libgbm1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS blender)
include(CPack)
