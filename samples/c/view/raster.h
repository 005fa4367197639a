// A z-buffer: finds the nearest triangle at each pixel, for the camera and for the sun.
#pragma once

#include <stdbool.h>

#include "mesh.h"

typedef struct View {
    Vec eye, right, up, forward;
    float zoom;  // pixels a unit; with perspective, at a distance of 1
    bool perspective;
} View;

typedef struct Raster {
    View view;
    int width, height;
    float* nearness;  // greater is nearer: 1 / depth with perspective, and -depth without
    int* triangles;   // the index of each pixel's first vertex, or -1
} Raster;

View lookAt(Vec eye, Vec target, float zoom, bool perspective);

Raster createRaster(int width, int height);
void destroyRaster(Raster* raster);
void rasterize(Raster* raster, const Mesh* mesh);

// Gives a point's column, row and nearness.
Vec project(const Raster* raster, Vec point);

// The unit direction from a perspective view's eye through the centre of a pixel.
Vec rayThrough(const Raster* raster, int column, int row);
