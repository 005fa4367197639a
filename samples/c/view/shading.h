// The colour of what a ray meets: sky, sunlit and shadowed surfaces, and the sea at y = 0.
#pragma once

#include "raster.h"

typedef struct Lighting {
    Raster sun;  // the scene as the sun sees it
    float seconds;
} Lighting;

// `triangle` holds the three vertices of the nearest surface along the ray, or is NULL.
Vec shade(const Lighting* lighting, Vec eye, Vec ray, const Vertex* triangle);
