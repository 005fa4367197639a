// What falls: one of each kind of shape over the terrain, over the level and over the water.
#pragma once

#include "view/mesh.h"

enum { kindCount = 8, placeCount = 3, propCount = kindCount * placeCount };

typedef struct Props {
    int bodies[propCount];
    Mesh meshes[propCount];
} Props;

void createProps(Props* props);
