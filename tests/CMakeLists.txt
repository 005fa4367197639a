find_path(NWPHX_CATCH2_INCLUDE catch2/catch.hpp PATHS /usr/include /usr/local/include)
if(NOT NWPHX_CATCH2_INCLUDE)
  message(STATUS "Catch2 2.x was not found, so the tests are left out.")
  return()
endif()

if(NWPHX_SHARED)
  add_compile_definitions(NWPHX_SHARED)
endif()

nwphx_add_header_library(nwphx_catch ${NWPHX_CATCH2_INCLUDE} catch2)
target_include_directories(nwphx_catch INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
# Catch2's pragma against -Wparentheses is lost in a precompiled header.
target_compile_options(nwphx_catch INTERFACE -Wno-parentheses)

# Optimising the tests' own code takes longer than it saves, unless they do geometry of their own, as natively some do.
target_compile_options(nwphx_catch INTERFACE $<IF:$<BOOL:${NWPHX_SHARED}>,-O0,-O1>)
target_compile_definitions(nwphx_catch INTERFACE CATCH_CONFIG_FAST_COMPILE)

# UBSan is for the library. In the tests' own code, Catch2's macros and Eigen, it would take minutes to compile.
if(NWPHX_SANITIZE)
  target_compile_options(nwphx_catch INTERFACE -fno-sanitize=undefined,float-cast-overflow)
endif()

add_library(nwphx_test_main STATIC support/main.cpp)
target_link_libraries(nwphx_test_main PUBLIC nwphx_catch)
# Unoptimised, each inline function is a section, and MinGW's linker takes time by the square of their number.
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS $<IF:$<PLATFORM_ID:Windows>,-O1,-O0>)

nwphx_add_precompiled_headers(nwphx_test_pch <base/math.hpp> <catch2/catch.hpp>)
target_link_libraries(nwphx_test_pch PRIVATE nwphx_catch nwphx_headers)

# Under ASan, their cases tagged [soak] are left to scripts/soak.
set(NWPHX_SOAKED_TESTS api scenes random)

# Builds the C++ files of `folder` into the program test_NAME, linked to the libraries that follow, and registers
# it with CTest as NAME. A program is one CTest test, because starting a process under Wine is slow.
function(nwphx_add_test name folder)
  nwphx_glob(sources ${folder})
  if(NWPHX_SHARED_64)
    # The stand-in for Blitz3D is 32-bit.
    list(FILTER sources EXCLUDE REGEX "/entities/[a-z_]+_win32\\.cpp$")
  endif()
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name})
  nwphx_target_sources(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE nwphx_test_main nwphx_headers ${ARGN})
  target_precompile_headers(test_${name} REUSE_FROM nwphx_test_pch)
  target_compile_definitions(test_${name} PRIVATE NWPHX_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(NWPHX_SANITIZE AND name IN_LIST NWPHX_SOAKED_TESTS)
    add_test(NAME ${name} COMMAND test_${name} ~[soak] WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
    add_test(NAME ${name}_soak COMMAND test_${name} --warn NoTests [soak] WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
    set_tests_properties(${name}_soak PROPERTIES LABELS soak)
  else()
    add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
  endif()
endfunction()

# For sanitized tests that leave the work to the library. A linker keeps the first copy of each inline function, so the
# library goes first, or it would run on the tests' unoptimised Eigen.
add_library(nwphx_unoptimised INTERFACE)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND (NWPHX_SANITIZE OR NWPHX_SANITIZE_THREADS))
  list(TRANSFORM NWPHX_LAYERS REPLACE ".+" "$<TARGET_FILE:nwphx_\\0>" OUTPUT_VARIABLE archives)
  target_compile_options(nwphx_unoptimised INTERFACE -O0)
  target_link_options(nwphx_unoptimised INTERFACE LINKER:--whole-archive ${archives} LINKER:--no-whole-archive)
endif()

if(NWPHX_SANITIZE_THREADS)
  nwphx_add_test(threads ${CMAKE_CURRENT_SOURCE_DIR}/scenes/threads nwphx_api nwphx_unoptimised)
  return()
endif()

# A real library's layers are tested through it. Linking them again for each test would take minutes.
option(NWPHX_CORE_TESTS_ON_WINDOWS "Build the layers' own tests for Windows too" OFF)
if(NOT NWPHX_SHARED OR NWPHX_CORE_TESTS_ON_WINDOWS)
  foreach(layer ${NWPHX_LAYERS})
    nwphx_add_test(core_${layer} ${CMAKE_CURRENT_SOURCE_DIR}/core/${layer} nwphx_${layer})
  endforeach()
endif()

# What support/nwphx_api.hpp declares: calls into the real library, or in the native builds the api layer.
if(NWPHX_SHARED)
  add_library(nwphx_test_modules STATIC support/modules_$<IF:$<PLATFORM_ID:Windows>,win32,posix>.cpp)
  target_include_directories(nwphx_test_modules PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(nwphx_test_modules PUBLIC ${CMAKE_DL_LIBS})

  add_library(nwphx_test_api STATIC support/dll.cpp support/dll_commands.cpp)
  if(NOT NWPHX_SHARED_64)
    target_sources(nwphx_test_api PRIVATE support/blitz_call_win32.cpp)
  endif()
  target_include_directories(nwphx_test_api PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(nwphx_test_api PUBLIC nwphx_test_modules)
  set_source_files_properties(support/dll.cpp PROPERTIES COMPILE_DEFINITIONS NWPHX_DLL_PATH="$<TARGET_FILE:nwphx>")
  add_dependencies(nwphx_test_api nwphx)
else()
  add_library(nwphx_test_api INTERFACE)
  target_link_libraries(nwphx_test_api INTERFACE nwphx_api)
endif()

nwphx_add_test(api ${CMAKE_CURRENT_SOURCE_DIR}/api nwphx_test_api nwphx_unoptimised)
nwphx_add_test(scenes ${CMAKE_CURRENT_SOURCE_DIR}/scenes nwphx_test_api nwphx_unoptimised)

add_subdirectory(laws)
add_subdirectory(exchange)
add_subdirectory(headers)

if(NWPHX_SHARED)
  add_subdirectory(hosts)

  add_library(nwphx_loader_from_c OBJECT loader/other_file.c)
  target_include_directories(nwphx_loader_from_c PRIVATE ${PROJECT_SOURCE_DIR}/include)
  set_target_properties(nwphx_loader_from_c PROPERTIES C_STANDARD 90)
  nwphx_add_test(loader ${CMAKE_CURRENT_SOURCE_DIR}/loader nwphx_loader_from_c nwphx_test_modules)
  add_dependencies(test_loader nwphx)
else()
  foreach(name generator layout)
    add_test(NAME ${name} COMMAND python3 -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR}/${name}
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/scripts)
  endforeach()
endif()

# The 64-bit libraries' tests end here.
if(NWPHX_SHARED_64)
  add_test(NAME exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/exports/run $<TARGET_FILE:nwphx> ${CMAKE_OBJDUMP})
  return()
endif()

add_subdirectory(fuzz)
nwphx_add_test(random ${CMAKE_CURRENT_SOURCE_DIR}/random nwphx_random_calls nwphx_unoptimised)

if(WIN32)
  nwphx_add_test(dll ${CMAKE_CURRENT_SOURCE_DIR}/dll nwphx_test_api)
endif()

add_subdirectory(help)

file(GLOB blitz_tests CONFIGURE_DEPENDS blitz/CMakeLists.txt)
if(blitz_tests)
  add_subdirectory(blitz)
endif()
