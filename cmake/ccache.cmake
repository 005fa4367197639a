# Compiles through ccache where it is installed. Paths are made relative, so that clones share their results.
find_program(NWPHX_CCACHE ccache)
if(NWPHX_CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER
    env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    ${NWPHX_CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-fpch-preprocess)
  else()
    # Clang's precompiled headers hold absolute paths, so one clone's are wrong for another.
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
  endif()
endif()
