# Puts PROGRAM, LIBRARY and the libraries that those need in the folder ENGINE, and says in needs.txt what is left to the
# system. linux.cmake runs it as a script.
cmake_minimum_required(VERSION 3.25)

file(GLOB old ${ENGINE}/lib*)
file(REMOVE ${old} ${ENGINE}/needs.txt)
cmake_path(GET LIBRARY FILENAME library)
execute_process(COMMAND ${STRIP} -o ${ENGINE}/trefoil ${PROGRAM} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${STRIP} -o ${ENGINE}/${library} ${LIBRARY} COMMAND_ERROR_IS_FATAL ANY)

# The C and C++ libraries must match the system's loader and graphics drivers.
file(GET_RUNTIME_DEPENDENCIES LIBRARIES ${LIBRARY} RESOLVED_DEPENDENCIES_VAR carried
  PRE_EXCLUDE_REGEXES "^ld[-6]" "^lib(c|m|dl|pthread|rt|gcc_s|stdc\\+\\+)\\.")
foreach(path IN LISTS carried)
  cmake_path(GET path FILENAME name)
  file(COPY_FILE ${path} ${ENGINE}/${name})
endforeach()

execute_process(COMMAND ${CMAKE_OBJDUMP} --private-headers ${PROGRAM} ${LIBRARY} ${carried} OUTPUT_VARIABLE headers
  COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE GLIBC_ABI_DT_RELR GLIBC_2.36 headers "${headers}")
string(REGEX MATCHALL "GLIBC_[0-9.]+" versions "${headers}")
list(SORT versions COMPARE NATURAL)
list(POP_BACK versions newest)
string(REPLACE GLIBC_ "" newest ${newest})
file(WRITE ${ENGINE}/needs.txt "It needs Linux on ${PROCESSOR} with glibc ${newest} or newer.")
