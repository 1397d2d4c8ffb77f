# tiltyard_header_package(TARGET FOLDER/HEADER) lets a target and its users include a header-only
# package. It is reached through a link, since a browser build must not see the rest of the
# system's headers.
function(tiltyard_header_package target header)
  set(links ${PROJECT_BINARY_DIR}/header_packages)
  file(MAKE_DIRECTORY ${links})
  cmake_path(GET header PARENT_PATH package)
  find_path(${package}_include ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${package}_include}/${package} ${links}/${package} SYMBOLIC)
  target_include_directories(${target} SYSTEM PUBLIC ${links})
endfunction()
