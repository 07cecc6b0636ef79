find_program(BLENDER blender REQUIRED)
add_test(NAME blender_addon
  COMMAND ${BLENDER} --background --factory-startup --python-exit-code 1 --python ${CMAKE_CURRENT_SOURCE_DIR}/test_addon.py
    -- $<TARGET_FILE:trefoil> ${PROJECT_BINARY_DIR}/trefoil-blender.zip)
# Debian's Blender takes the first Python on the PATH for its own.
set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
set_tests_properties(blender_addon PROPERTIES ENVIRONMENT
  "PATH=/usr/bin:/bin;HOME=${home};XDG_CONFIG_HOME=${home}/config;XDG_DATA_HOME=${home}/data")
