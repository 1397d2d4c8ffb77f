# Writes OUTPUT, a header with a hash of the library's source. A replay of rules that run on the
# crowd is simulated again only by a library with the same fingerprint.
set(root ${CMAKE_CURRENT_LIST_DIR}/..)
file(GLOB_RECURSE sources ${root}/src/*.[ch] ${root}/include/*.h)
foreach(source IN LISTS sources)
  file(MD5 ${source} hash)
  string(APPEND hashes ${hash})
endforeach()
string(MD5 hash ${hashes})
string(SUBSTRING ${hash} 0 16 hash)
file(WRITE ${OUTPUT} "#define LIBRARY_FINGERPRINT 0x${hash}ULL\n")
