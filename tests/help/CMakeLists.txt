# The help's examples in a real Blitz3D. Skipped unless BLITZ3D_HOME is set; without the DLL they are only compiled.
set(dll "")
if(WIN32)
  set(dll $<TARGET_FILE:nwphx>)
endif()

add_test(NAME help_examples COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/check_examples.py ${dll})
set_tests_properties(help_examples PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK blitz LABELS blitz)
