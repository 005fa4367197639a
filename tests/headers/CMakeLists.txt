# The public headers compile cleanly in old and new dialects, and refuse 64-bit Windows.
set(headers nwphx.h)
if(WIN32)
  list(APPEND headers nwphx_loader.h)
endif()

foreach(header ${headers})
  set(arguments -fsyntax-only -pedantic -Wall -Wextra -Wshadow -Wconversion -Werror
    -I${PROJECT_SOURCE_DIR}/include "-DNWPHX_HEADER=<${header}>" ${CMAKE_CURRENT_SOURCE_DIR}/program.c)
  add_test(NAME ${header}_as_c89 COMMAND ${CMAKE_C_COMPILER} -std=c89 -Wstrict-prototypes ${arguments})
  foreach(standard c++98 c++20)
    add_test(NAME ${header}_as_${standard}
      COMMAND ${CMAKE_CXX_COMPILER} -x c++ -std=${standard} -Wold-style-cast ${arguments})
  endforeach()
  add_test(NAME ${header}_refuses_win64 COMMAND ${CMAKE_C_COMPILER} -D_WIN64 -Wfatal-errors ${arguments})
  set_tests_properties(${header}_refuses_win64 PROPERTIES PASS_REGULAR_EXPRESSION "#error \"nwphx.dll is 32-bit")
endforeach()
