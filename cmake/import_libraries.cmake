# lib/libnwphx.dll.a for MinGW and, where LLVM is installed, lib/nwphx.lib for MSVC.
#
# A compiler asks for the symbol _name@N. The import library that the linker writes offers only _name and
# __name@N, so it is put aside. These two map each symbol to the export of the plain name.
set_target_properties(nwphx PROPERTIES ARCHIVE_OUTPUT_DIRECTORY CMakeFiles/nwphx.dir)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/nwphx.def)
file(STRINGS cmake/nwphx.def symbols REGEX "^ +ph[A-Za-z0-9]+=")
list(TRANSFORM symbols REPLACE "^.*=" "")
list(JOIN symbols "\n" symbols)
file(CONFIGURE OUTPUT lib/imports.def CONTENT "LIBRARY nwphx.dll\nEXPORTS\n${symbols}\n" @ONLY)

function(nwphx_add_import_library name dlltool)
  set(folder ${PROJECT_BINARY_DIR}/lib)
  add_custom_command(OUTPUT ${folder}/${name} DEPENDS ${folder}/imports.def WORKING_DIRECTORY ${folder}
    COMMAND ${dlltool} -m i386 -k -d imports.def -l ${name} VERBATIM)
  set(NWPHX_IMPORT_LIBRARIES ${NWPHX_IMPORT_LIBRARIES} ${folder}/${name} PARENT_SCOPE)
endfunction()

nwphx_add_import_library(libnwphx.dll.a ${CMAKE_DLLTOOL})
find_program(NWPHX_LLVM_DLLTOOL llvm-dlltool)
if(NWPHX_LLVM_DLLTOOL)
  nwphx_add_import_library(nwphx.lib ${NWPHX_LLVM_DLLTOOL})
endif()

add_custom_target(nwphx_import_libraries DEPENDS ${NWPHX_IMPORT_LIBRARIES})
add_dependencies(nwphx nwphx_import_libraries)

# What find_package(nwphx) gives, for programs of this build.
add_library(nwphx::nwphx INTERFACE IMPORTED)
target_include_directories(nwphx::nwphx INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(nwphx::nwphx INTERFACE ${PROJECT_BINARY_DIR}/lib/libnwphx.dll.a)
add_dependencies(nwphx::nwphx nwphx)
