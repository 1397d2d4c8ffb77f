# Flags for every target of this project. They do not reach a project that includes it.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)

# Fused multiply-adds would make results differ between processors, and a parent project's
# fast math would make them wrong.
add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
add_compile_options(
  -Wall -Wextra -Wshadow -Wconversion -Wdouble-promotion -Wundef -Wvla -Wformat=2
  -Wno-format-nonliteral -Wno-missing-field-initializers
  "$<$<COMPILE_LANGUAGE:C>:-Wpedantic;-Wstrict-prototypes;-Wmissing-prototypes>")
if(TILTYARD_STRICT)
  add_compile_options(-Werror)
endif()
if(MINGW)
  add_compile_options(-Wno-float-conversion) # Its own isfinite sets this off.
endif()
if(EMSCRIPTEN)
  # Every browser that has SIMD has the other two.
  add_compile_options(-msimd128 -mnontrapping-fptoint -msign-ext)
endif()
if(CMAKE_C_COMPILER_ID MATCHES "Clang")
  add_compile_options(-Wno-bitwise-instead-of-logical) # Hot loops do that to avoid branches.
  add_compile_options(-Wno-enum-float-conversion) # An enum is how C names a whole number.
endif()
if(TILTYARD_SANITIZE)
  add_compile_options(-fsanitize=${TILTYARD_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TILTYARD_SANITIZE})
endif()

# Makes a layer above the library: a static library whose includes start at the project's root.
function(tiltyard_layer name)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${name} PUBLIC _DEFAULT_SOURCE)
  target_link_libraries(${name} PUBLIC tiltyard::tiltyard)
endfunction()
