# nwphx.dll: the api layer, exported under the names in the generated .def.
enable_language(RC)
configure_file(cmake/version.rc.in version.rc @ONLY)
add_library(nwphx_version OBJECT ${PROJECT_BINARY_DIR}/version.rc)

add_library(nwphx SHARED ${PROJECT_BINARY_DIR}/empty.cpp cmake/nwphx.def)
target_link_libraries(nwphx PRIVATE nwphx_version $<LINK_LIBRARY:WHOLE_ARCHIVE,nwphx_api>)
target_link_options(nwphx PRIVATE ${NWPHX_DLL_OPTIONS} LINKER:--no-insert-timestamp)
# See src/api/runtime_win32.cpp.
target_link_options(nwphx PRIVATE LINKER:--wrap=__gcc_register_frame "LINKER:--defsym=_nwphxUnwindTables=ADDR(.eh_frame)")
set_target_properties(nwphx PROPERTIES PREFIX "")

include(cmake/import_libraries.cmake)
include(cmake/install.cmake)
