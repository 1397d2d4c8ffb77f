// Ambient occlusion, baked into a mesh's vertices. Needs no GL.
#ifndef ENGINE_RENDER_OCCLUSION_H
#define ENGINE_RENDER_OCCLUSION_H

#include "engine/render/mesh.h"

/// Sets the alpha of each vertex's colour to the share of its surroundings that the mesh itself
/// leaves open.
void bake_occlusion(mesh_t *mesh);

#endif
