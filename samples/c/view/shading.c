#include "shading.h"

static const Vec sunlight = {0.95F, 0.86F, 0.70F};
static const Vec haze = {0.72F, 0.82F, 0.90F};

static Vec sky(Vec ray) {
    return mix(haze, (Vec){0.18F, 0.40F, 0.85F}, saturate(3 * ray.y));
}

// The share of the sun that reaches a point, filtered over 3 x 3 pixels of the sun's view.
static float sunShare(const Raster* sun, Vec point, Vec normal) {
    // Lifting the point keeps a surface from shadowing itself.
    const Vec at = project(sun, add(point, scale(normal, 2.5F / sun->view.zoom)));
    if (at.x < 1 || at.y < 1 || at.x >= (float)sun->width - 1 || at.y >= (float)sun->height - 1) return 1;
    const int column = (int)at.x;
    const int row = (int)at.y;
    const float across[] = {1 - (at.x - (float)column), 1, at.x - (float)column};
    const float down[] = {1 - (at.y - (float)row), 1, at.y - (float)row};
    float share = 0;
    for (int y = 0; y < 3; ++y) {
        const float* nearness = &sun->nearness[(row + y - 1) * sun->width + column - 1];
        for (int x = 0; x < 3; ++x) share += nearness[x] <= at.z ? across[x] * down[y] : 0;
    }
    return share / 4;
}

// Blinn's highlight, to the power of 32.
static float highlight(const Raster* sun, Vec ray, Vec normal) {
    float value = saturate(-dot(normal, normalize(add(ray, sun->view.forward))));
    for (int i = 0; i < 5; ++i) value *= value;
    return value;
}

// Where the ray meets the triangle's plane. Each corner weighs as the volume between the ray and the far
// edge.
static Vertex surfaceAt(Vec eye, Vec ray, const Vertex* v) {
    const Vec a = subtract(v[0].position, eye);
    const Vec ab = subtract(v[1].position, v[0].position);
    const Vec ac = subtract(v[2].position, v[0].position);
    const float whole = smaller(dot(ray, cross(ab, ac)), -1e-12F);
    const float b = saturate(dot(ray, cross(ac, a)) / whole);
    const float c = saturate(dot(ray, cross(a, ab)) / whole);
    const Vec weights = {1 - b - c, b, c};
    return (Vertex){combine(v[0].position, v[1].position, v[2].position, weights),
                    normalize(combine(v[0].normal, v[1].normal, v[2].normal, weights)),
                    combine(v[0].colour, v[1].colour, v[2].colour, weights)};
}

static Vec shadeSurface(const Raster* sun, Vec ray, Vertex surface) {
    const Vec ambient =
        mix((Vec){0.12F, 0.12F, 0.10F}, (Vec){0.24F, 0.30F, 0.42F}, (1 + surface.normal.y) / 2);
    const float facing = -dot(surface.normal, sun->view.forward);
    const float lit = facing > 0 ? facing * sunShare(sun, surface.position, surface.normal) : 0;
    const Vec diffuse = multiply(surface.colour, add(ambient, scale(sunlight, lit)));
    return add(diffuse, scale(sunlight, 0.12F * lit * highlight(sun, ray, surface.normal)));
}

// Close to a sine of period 1, and much quicker.
static float wave(float phase) {
    const float shifted = phase + 1024;
    const float t = 2 * (shifted - (float)(int)shifted) - 1;
    return 4 * t * (1 - fabsf(t));
}

static Vec ripples(Vec point, float seconds, float strength) {
    const float swell = wave(0.13F * point.x + 0.21F * point.z + 0.2F * seconds);
    const float x = wave(0.53F * point.x + 0.31F * point.z + 0.25F * swell + 0.4F * seconds);
    const float z = wave(0.83F * point.z - 0.23F * point.x + 0.2F * x + 0.3F * swell - 0.5F * seconds);
    return normalize((Vec){strength * x, 1, strength * (z + swell)});
}

// `below` is the colour of what lies `depth` under the surface.
static Vec shadeSea(const Lighting* lighting, Vec eye, Vec ray, Vec below, float depth) {
    const float distance = smaller(-eye.y / ray.y, 500);
    const Vec point = add(eye, scale(ray, distance));
    const Vec normal = ripples(point, lighting->seconds, 0.045F * saturate(1.5F - distance / 70));
    const float lit = 0.6F + 0.4F * sunShare(&lighting->sun, point, normal);

    const float clarity = saturate(1 - depth / 4);
    const Vec tinted =
        multiply(below, mix((Vec){0.10F, 0.62F, 0.72F}, (Vec){0.7F, 0.95F, 0.95F}, 1 / (1 + 3 * depth)));
    Vec colour = mix(scale((Vec){0.01F, 0.17F, 0.32F}, lit), tinted, 0.85F * clarity * clarity);
    colour = mix(colour, scale((Vec){0.9F, 0.95F, 0.95F}, lit), 0.5F * saturate(1 - 14 * depth));  // foam

    // Water reflects more at a glancing angle (Schlick).
    const float glance = saturate(1 + dot(ray, normal));
    const Vec reflected = subtract(ray, scale(normal, 2 * dot(ray, normal)));
    colour = mix(colour, sky(reflected), 0.03F + 0.9F * glance * glance * glance * glance * glance);
    return mix(colour, haze, saturate((distance - 60) / 440));
}

Vec shade(const Lighting* lighting, Vec eye, Vec ray, const Vertex* triangle) {
    if (!triangle) return ray.y < 0 ? shadeSea(lighting, eye, ray, haze, 100) : sky(ray);
    const Vertex surface = surfaceAt(eye, ray, triangle);
    const Vec colour = shadeSurface(&lighting->sun, ray, surface);
    return surface.position.y < 0 ? shadeSea(lighting, eye, ray, colour, -surface.position.y) : colour;
}
