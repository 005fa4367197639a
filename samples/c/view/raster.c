#include "raster.h"

#include <float.h>
#include <stdlib.h>

View lookAt(Vec eye, Vec target, float zoom, bool perspective) {
    const Vec forward = normalize(subtract(target, eye));
    const Vec right = normalize(cross((Vec){0, 1, 0}, forward));
    return (View){eye, right, cross(forward, right), forward, zoom, perspective};
}

Raster createRaster(int width, int height) {
    return (Raster){.width = width,
                    .height = height,
                    .nearness = resize(NULL, sizeof(float) * width * height),
                    .triangles = resize(NULL, sizeof(int) * width * height)};
}

void destroyRaster(Raster* raster) {
    free(raster->nearness);
    free(raster->triangles);
}

Vec project(const Raster* raster, Vec point) {
    const View* view = &raster->view;
    const Vec offset = subtract(point, view->eye);
    const float depth = dot(offset, view->forward);
    const float zoom = view->perspective ? view->zoom / depth : view->zoom;
    return (Vec){(float)raster->width / 2 + zoom * dot(offset, view->right),
                 (float)raster->height / 2 - zoom * dot(offset, view->up),
                 view->perspective ? 1 / depth : -depth};
}

Vec rayThrough(const Raster* raster, int column, int row) {
    const View* view = &raster->view;
    const Vec pixel = {(float)(2 * column + 1 - raster->width) / 2, (float)(raster->height - 2 * row - 1) / 2,
                       view->zoom};
    return normalize(combine(view->right, view->up, view->forward, pixel));
}

// Twice the signed area of a triangle on the screen.
static float area(Vec a, Vec b, Vec c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static int clampToPixels(float value, int size) {
    return (int)smaller(larger(value, 0), (float)size);
}

static void fillTriangle(Raster* raster, Vec a, Vec b, Vec c, int index) {
    const float whole = area(a, b, c);
    if (whole <= 0) return;  // it faces away
    const int left = clampToPixels(smaller(a.x, smaller(b.x, c.x)), raster->width);
    const int right = clampToPixels(larger(a.x, larger(b.x, c.x)) + 1, raster->width);
    const int top = clampToPixels(smaller(a.y, smaller(b.y, c.y)), raster->height);
    const int bottom = clampToPixels(larger(a.y, larger(b.y, c.y)) + 1, raster->height);
    const Vec corners = scale((Vec){a.z, b.z, c.z}, 1 / whole);

    for (int row = top; row < bottom; ++row) {
        for (int column = left; column < right; ++column) {
            const Vec centre = {(float)column + 0.5F, (float)row + 0.5F, 0};
            const Vec weights = {area(centre, b, c), area(centre, c, a), area(centre, a, b)};
            if (weights.x < 0 || weights.y < 0 || weights.z < 0) continue;
            const int pixel = row * raster->width + column;
            const float nearness = dot(weights, corners);
            if (nearness <= raster->nearness[pixel]) continue;
            raster->nearness[pixel] = nearness;
            raster->triangles[pixel] = index;
        }
    }
}

void rasterize(Raster* raster, const Mesh* mesh) {
    for (int i = 0; i < raster->width * raster->height; ++i) {
        raster->nearness[i] = -FLT_MAX;
        raster->triangles[i] = -1;
    }
    for (int i = 0; i < mesh->count; i += 3) {
        const Vec a = project(raster, mesh->vertices[i].position);
        const Vec b = project(raster, mesh->vertices[i + 1].position);
        const Vec c = project(raster, mesh->vertices[i + 2].position);
        const bool behindEye = raster->view.perspective && smaller(a.z, smaller(b.z, c.z)) <= 0;
        if (!behindEye) fillTriangle(raster, a, b, c, i);
    }
}
