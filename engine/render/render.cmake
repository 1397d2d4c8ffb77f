# The shaders, embedded as NAME_glsl.
file(GLOB shaders CONFIGURE_DEPENDS render/shaders/*.glsl)
foreach(shader IN LISTS shaders)
  cmake_path(GET shader STEM name)
  tiltyard_embed(tiltyard_engine ${name}_glsl ${shader})
endforeach()
