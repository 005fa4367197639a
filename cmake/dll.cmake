# nwphx.dll: the api layer, exported under the names in the generated .def.
add_library(nwphx SHARED ${PROJECT_BINARY_DIR}/empty.cpp cmake/nwphx.def)
target_link_libraries(nwphx PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,nwphx_api>)
target_link_options(nwphx PRIVATE LINKER:--no-insert-timestamp)
set_target_properties(nwphx PROPERTIES PREFIX "")
