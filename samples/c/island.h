// What stands still: a terrain that rises out of the sea at y = 0, and a level of stone steps.
#pragma once

#include "view/mesh.h"

// Creates both bodies, and fills `mesh` with their triangles.
void createIsland(Mesh* mesh);
