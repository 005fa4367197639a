#include "renderer.h"

#include <stdlib.h>

#include "shading.h"

struct Renderer {
    Mesh frame;
    Raster camera;
    Lighting lighting;
    Image image;
    int samples;
};

Renderer* createRenderer(int width, int height, int samples) {
    const int sunPixels = 800 * samples;
    Renderer* renderer = resize(NULL, sizeof(Renderer));
    *renderer = (Renderer){.camera = createRaster(width * samples, height * samples),
                           .lighting = {.sun = createRaster(sunPixels, sunPixels)},
                           .image = {width, height, resize(NULL, sizeof(uint32_t) * width * height)},
                           .samples = samples};
    renderer->lighting.sun.view = lookAt((Vec){-24, 34, -16}, (Vec){0, 0, 2}, (float)sunPixels / 36, false);
    return renderer;
}

void destroyRenderer(Renderer* renderer) {
    free(renderer->frame.vertices);
    destroyRaster(&renderer->camera);
    destroyRaster(&renderer->lighting.sun);
    free(renderer->image.pixels);
    free(renderer);
}

static Vec axis(const float* matrix, int index) {
    return (Vec){matrix[4 * index], matrix[4 * index + 1], matrix[4 * index + 2]};
}

static Vec rotate(const float* matrix, Vec v) {
    return combine(axis(matrix, 0), axis(matrix, 1), axis(matrix, 2), v);
}

void addToFrame(Renderer* renderer, const Mesh* mesh, const float* matrix) {
    for (int i = 0; i < mesh->count; ++i) {
        Vertex vertex = mesh->vertices[i];
        if (matrix) {
            vertex.position = add(rotate(matrix, vertex.position), axis(matrix, 3));
            vertex.normal = rotate(matrix, vertex.normal);
        }
        addVertex(&renderer->frame, vertex);
    }
}

static Vec sampleAt(const Renderer* renderer, int column, int row) {
    const Raster* camera = &renderer->camera;
    const int index = camera->triangles[row * camera->width + column];
    const Vertex* triangle = index < 0 ? NULL : &renderer->frame.vertices[index];
    return shade(&renderer->lighting, camera->view.eye, rayThrough(camera, column, row), triangle);
}

// A square root is close enough to a screen's gamma.
static uint32_t toByte(float light) {
    return (uint32_t)(255 * sqrtf(saturate(light)));
}

static uint32_t pixelAt(const Renderer* renderer, int column, int row) {
    const int samples = renderer->samples;
    Vec sum = {0, 0, 0};
    for (int y = 0; y < samples; ++y) {
        for (int x = 0; x < samples; ++x)
            sum = add(sum, sampleAt(renderer, column * samples + x, row * samples + y));
    }
    const Vec mean = scale(sum, 1 / (float)(samples * samples));
    return toByte(mean.x) << 16 | toByte(mean.y) << 8 | toByte(mean.z);
}

void renderFrame(Renderer* renderer, float seconds) {
    const float angle = 0.35F * sinf(0.15F * seconds) - 0.05F;
    const Vec eye = {23 * sinf(angle), 10.5F, -23 * cosf(angle)};
    renderer->camera.view = lookAt(eye, (Vec){0, 2, 0}, 1.25F * (float)renderer->camera.height, true);
    renderer->lighting.seconds = seconds;
    rasterize(&renderer->camera, &renderer->frame);
    rasterize(&renderer->lighting.sun, &renderer->frame);

    const Image image = renderer->image;
#pragma omp parallel for schedule(dynamic, 8)
    for (int row = 0; row < image.height; ++row) {
        for (int column = 0; column < image.width; ++column) {
            image.pixels[row * image.width + column] = pixelAt(renderer, column, row);
        }
    }
    renderer->frame.count = 0;
}

Image frameImage(const Renderer* renderer) {
    return renderer->image;
}
