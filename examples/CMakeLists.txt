# The examples, each of which also runs as a test. siege/ is a project of its own.
file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(file IN LISTS examples)
  cmake_path(GET file STEM name)
  add_executable(example_${name} ${file})
  target_link_libraries(example_${name} PRIVATE tiltyard::tiltyard)
  add_test(NAME example_${name} COMMAND example_${name})
endforeach()
