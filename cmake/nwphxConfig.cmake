# find_package(nwphx) gives two targets:
#   nwphx::nwphx    to include nwphx.h and link to the DLL
#   nwphx::headers  to include nwphx_loader.h and load the DLL at run time
# Either way, the file $<TARGET_FILE:nwphx::nwphx> must lie beside the program when it runs.
if(TARGET nwphx::nwphx)
  return()
endif()

get_filename_component(_nwphx_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

# The release is laid out for Blitz3D, which keeps DLLs in userlibs.
set(_nwphx_dll "${_nwphx_root}/bin/nwphx.dll")
if(NOT EXISTS "${_nwphx_dll}")
  set(_nwphx_dll "${_nwphx_root}/userlibs/nwphx.dll")
endif()

if(MINGW)
  set(_nwphx_imports "${_nwphx_root}/lib/libnwphx.dll.a")
else()
  set(_nwphx_imports "${_nwphx_root}/lib/nwphx.lib")
endif()

if(EXISTS "${_nwphx_dll}" AND EXISTS "${_nwphx_imports}")
  add_library(nwphx::headers INTERFACE IMPORTED)
  set_target_properties(nwphx::headers PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_nwphx_root}/include")
  add_library(nwphx::nwphx SHARED IMPORTED)
  set_target_properties(nwphx::nwphx PROPERTIES
    IMPORTED_LOCATION "${_nwphx_dll}" IMPORTED_IMPLIB "${_nwphx_imports}" INTERFACE_LINK_LIBRARIES nwphx::headers)
else()
  set(nwphx_FOUND FALSE)
  set(nwphx_NOT_FOUND_MESSAGE "It needs both ${_nwphx_dll} and ${_nwphx_imports}.")
endif()

unset(_nwphx_root)
unset(_nwphx_dll)
unset(_nwphx_imports)
