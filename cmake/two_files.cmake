# Joins the library into tiltyard.c and tiltyard.h:
#
#   cmake -DOUTPUT=FOLDER -P cmake/two_files.cmake
cmake_minimum_required(VERSION 3.21)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# Sets `text` to a file, with each quoted #include replaced by its header the first time only.
function(expand file)
  get_property(seen GLOBAL PROPERTY seen_${file})
  set(text "" PARENT_SCOPE)
  if(seen)
    return()
  endif()
  set_property(GLOBAL PROPERTY seen_${file} TRUE)
  file(READ ${file} whole)
  string(REGEX MATCHALL "#include \"[^\"]+\"" lines "${whole}")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE ".*\"(tiltyard/)?(.*)\"" "\\2" name "${line}")
    if(name MATCHES "/")
      expand(${root}/src/${name})
    else()
      expand(${root}/include/tiltyard/${name})
    endif()
    string(REPLACE "${line}\n" "${text}" whole "${whole}")
  endforeach()
  set(text "${whole}\n" PARENT_SCOPE)
endfunction()

file(READ ${root}/LICENSE licence)
set(notice "/* libtiltyard, joined from its sources by cmake/two_files.cmake.\n\n${licence}*/\n")

expand(${root}/include/tiltyard/tiltyard.h)
file(WRITE ${OUTPUT}/tiltyard.h "${notice}${text}")

file(WRITE ${OUTPUT}/tiltyard.c "${notice}" [[
// Fused multiply-adds would make results differ between processors.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("fp-contract=off")
#else
#pragma STDC FP_CONTRACT OFF
#endif

#include "tiltyard.h"

]])
file(GLOB_RECURSE sources ${root}/src/*.c)
foreach(source IN LISTS sources)
  expand(${source})
  file(APPEND ${OUTPUT}/tiltyard.c "${text}")
endforeach()
