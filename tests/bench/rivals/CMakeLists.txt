# The speed scenes on other engines: a native project of its own, which needs nothing of nwphx. scripts/bench
# builds it. Each engine that is found gets a program.
cmake_minimum_required(VERSION 3.25)
project(nwphx_rivals LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Jolt's headers agree with its library only in the build type that the library was made in.
set(CMAKE_BUILD_TYPE Distribution)
add_compile_options(-O2 -DNDEBUG -Wall -Wextra -Wshadow -Werror -ffp-contract=off)

file(GLOB sources CONFIGURE_DEPENDS ../checks/*.cpp ../scenery/*.cpp ../scenes/*.cpp)
add_library(scenes STATIC ../cpu_time_posix.cpp ../runner.cpp ${sources})
set_target_properties(scenes PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(scenes PUBLIC ..)

find_package(Jolt CONFIG QUIET)
if(Jolt_FOUND)
  add_executable(jolt_bench jolt.cpp)
  target_link_libraries(jolt_bench PRIVATE scenes Jolt::Jolt)
  # It may need the newer C++ runtime that lies beside it.
  target_link_directories(jolt_bench PRIVATE $<TARGET_FILE_DIR:Jolt::Jolt>)
endif()

find_package(Bullet QUIET)
if(BULLET_FOUND)
  add_executable(bullet_bench bullet.cpp)
  target_include_directories(bullet_bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(bullet_bench PRIVATE scenes ${BULLET_LIBRARIES})
endif()
