# The add-on, as the archive that Blender's preferences install.
set(addon_dir ${PROJECT_SOURCE_DIR}/tools/blender)
file(GLOB addon_files CONFIGURE_DEPENDS ${addon_dir}/trefoil/*.py)
set(addon ${PROJECT_BINARY_DIR}/trefoil-blender.zip)
add_custom_command(OUTPUT ${addon} COMMAND ${CMAKE_COMMAND} -E tar cf ${addon} --format=zip ${addon_files}
  WORKING_DIRECTORY ${addon_dir} DEPENDS ${addon_files} VERBATIM)
add_custom_target(blender_addon ALL DEPENDS ${addon})
install(FILES ${addon} DESTINATION ${CMAKE_INSTALL_DATADIR}/trefoil)
# Debian's Blender looks here, so the package's users only tick it. Any other Blender or prefix needs the archive.
install(FILES ${addon_files} DESTINATION ${CMAKE_INSTALL_DATADIR}/blender/scripts/addons/trefoil)
