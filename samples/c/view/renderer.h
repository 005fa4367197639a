// A small software renderer, so that the demo needs no graphics driver.
#pragma once

#include "image.h"
#include "mesh.h"

typedef struct Renderer Renderer;

// Each pixel is the mean of samples x samples rays.
Renderer* createRenderer(int width, int height, int samples);
void destroyRenderer(Renderer* renderer);

// `matrix` is as phBodyGetMatrix gives it, or NULL for a mesh that is in world space.
void addToFrame(Renderer* renderer, const Mesh* mesh, const float* matrix);

// Draws what was added, and starts the next frame. Time moves the camera and the ripples.
void renderFrame(Renderer* renderer, float seconds);
Image frameImage(const Renderer* renderer);
