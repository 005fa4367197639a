# What `cmake --install` gives a C or C++ program. scripts/package adds Blitz3D's files to it.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(nwphxConfigVersion.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS nwphx RUNTIME DESTINATION bin)
install(FILES include/nwphx.h include/nwphx_loader.h DESTINATION include)
install(FILES ${NWPHX_IMPORT_LIBRARIES} DESTINATION lib)
install(FILES cmake/nwphxConfig.cmake ${PROJECT_BINARY_DIR}/nwphxConfigVersion.cmake DESTINATION lib/cmake/nwphx)
install(FILES LICENSE NOTICES DESTINATION share/doc/nwphx)
