# Lua, as the target lua_library. A system's own Lua cannot repeat a run, so every build compiles it through
# ports/lua/vm.c, with the flags of the rest of the engine.
set(TREFOIL_LUA_SOURCE "" CACHE PATH "An unpacked release of Lua 5.4, in place of Debian's source package")
if(TREFOIL_LUA_SOURCE)
  set(lua_source ${TREFOIL_LUA_SOURCE})
elseif(APT_GET)
  fetch_sources(lua5.4)
  set(lua_source ${library_sources}/lua5.4)
else()
  message(FATAL_ERROR "Without apt, unpack Lua 5.4.4 from lua.org and pass -DTREFOIL_LUA_SOURCE=FOLDER")
endif()

add_library(lua_library STATIC ${PROJECT_SOURCE_DIR}/ports/lua/vm.c)
target_include_directories(lua_library SYSTEM PUBLIC ${lua_source}/src)
target_compile_definitions(lua_library PUBLIC LUA_USER_H="lua/sandbox/config.h")
# Lua divides by zero as IEEE 754 defines it.
target_compile_options(lua_library PRIVATE -w -fno-sanitize=float-divide-by-zero -ffunction-sections $<$<BOOL:${EMSCRIPTEN}>:-Os>)
target_link_libraries(lua_library PRIVATE core_libraries m)

# Debian's luaconf.h includes this for the paths of modules, which the sandbox does not have.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lua/lua5.4-deb-multiarch.h CONTENT "")
target_include_directories(lua_library SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/lua)
