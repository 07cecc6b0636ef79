# `trefoil import` on Windows: trefoil-gltf.exe, with Assimp's importer for glTF 2 and none of its others.
enable_language(CXX)
find_path(UTF8CPP_DIR utf8/core.h PATHS /usr/include/utf8cpp NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(LOCK ${TREFOIL_LIBRARIES}/sources.lock)
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/ports/sources.sh ${library_sources} assimp COMMAND_ERROR_IS_FATAL ANY)
file(LOCK ${TREFOIL_LIBRARIES}/sources.lock RELEASE)

set(assimp ${library_sources}/assimp)
file(GLOB assimp_sources ${assimp}/code/Common/*.cpp ${assimp}/code/Material/*.cpp)
list(FILTER assimp_sources EXCLUDE REGEX "/(Bitmap|Compression|Exporter|Subdivision|ZipArchiveIOSystem)\\.cpp$")
add_library(assimp STATIC ${assimp_sources} ${assimp}/code/CApi/CInterfaceIOWrapper.cpp
  ${assimp}/code/AssetLib/glTF/glTFCommon.cpp ${assimp}/code/AssetLib/glTF2/glTF2Importer.cpp
  ${assimp}/code/PostProcessing/ArmaturePopulate.cpp ${assimp}/code/PostProcessing/ProcessHelper.cpp
  ${assimp}/code/PostProcessing/ValidateDataStructure.cpp)

# Assimp has every part that no macro turns off, and does not compile without two of its processes.
file(READ ${assimp}/code/Common/ImporterRegistry.cpp importers)
file(READ ${assimp}/code/Common/PostStepRegistry.cpp processes)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+" unwanted "${importers}${processes}")
list(FILTER unwanted EXCLUDE REGEX "_(GLTF2?_IMPORTER|(ARMATUREPOPULATE|VALIDATEDS)_PROCESS)$")
target_compile_definitions(assimp PRIVATE ${unwanted} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_SINGLETHREADED
  RAPIDJSON_HAS_STDSTRING=1 RAPIDJSON_NOMEMBERITERATORCLASS)
target_compile_options(assimp PRIVATE -w -O1)
set_target_properties(assimp PROPERTIES CXX_STANDARD 17)

configure_file(${assimp}/include/assimp/config.h.in assimp/assimp/config.h)
block()
  file(STRINGS ${assimp}/debian/changelog newest LIMIT_COUNT 1)
  string(REGEX MATCH "([0-9]+)\\.([0-9]+)\\.([0-9]+)" newest "${newest}")
  set(ASSIMP_VERSION_MAJOR ${CMAKE_MATCH_1})
  set(ASSIMP_VERSION_MINOR ${CMAKE_MATCH_2})
  set(ASSIMP_VERSION_PATCH ${CMAKE_MATCH_3})
  set(GIT_COMMIT_HASH 0)
  configure_file(${assimp}/revision.h.in assimp/revision.h)
endblock()
target_include_directories(assimp SYSTEM PUBLIC ${assimp}/include ${PROJECT_BINARY_DIR}/assimp
  PRIVATE ${assimp} ${assimp}/code ${assimp}/contrib/rapidjson/include ${UTF8CPP_DIR})

file(GLOB gltf_sources CONFIGURE_DEPENDS src/tools/import/gltf/*.c)
add_executable(trefoil-gltf ${gltf_sources})
target_link_libraries(trefoil-gltf PRIVATE trefoil_tools assimp)
target_link_options(trefoil-gltf PRIVATE $<$<CONFIG:Release>:-s> LINKER:--gc-sections,--no-insert-timestamp)
set_target_properties(trefoil-gltf PROPERTIES RUNTIME_OUTPUT_DIRECTORY trefoil-programs)
install(TARGETS trefoil-gltf DESTINATION trefoil-programs)

# Players get none of this, so its licences are not among the engine's.
block()
  set(licences ${PROJECT_BINARY_DIR}/import-licences)
  add_licence(assimp ${assimp}/debian/copyright)
  add_installed_licence(${UTF8CPP_DIR}/utf8/core.h)
  install(DIRECTORY ${licences}/ DESTINATION licences)
endblock()
