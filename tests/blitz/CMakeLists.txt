# Programs that run in a real Blitz3D against the DLL. They are skipped unless BLITZ3D_HOME is set.
if(NOT WIN32)
  return()
endif()

# The stand-in host gives its entities negative handles, as Blitz3D TSS can.
target_link_options(test_api PRIVATE LINKER:--large-address-aware)

function(nwphx_add_blitz_tests kind folder)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/*.bb)
  foreach(program ${programs})
    cmake_path(GET program STEM name)
    add_test(NAME blitz_${kind}_${name}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${kind} ${name} $<TARGET_FILE:nwphx> ${PROJECT_BINARY_DIR}/blitz)
    # They share one Wine prefix, but not their displays.
    set_tests_properties(blitz_${kind}_${name} PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK blitz LABELS blitz)
  endforeach()
endfunction()

nwphx_add_blitz_tests(test ${CMAKE_CURRENT_SOURCE_DIR})
nwphx_add_blitz_tests(sample ${PROJECT_SOURCE_DIR}/samples/blitz)
