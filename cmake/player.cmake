trefoil_layer(player FOLDERS media gfx platform stage ui player USES trefoil_core player_libraries)

# Lets what is built in the current folder use the checkout's data.
function(trefoil_link_data)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/trefoil-data)
  foreach(folder assets games)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${CMAKE_CURRENT_BINARY_DIR}/trefoil-data/${folder} SYMBOLIC)
  endforeach()
endfunction()
trefoil_link_data()
