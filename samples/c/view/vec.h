// Vectors, which also serve as linear RGB colours.
#pragma once

#include <math.h>

typedef struct Vec {
    float x, y, z;
} Vec;

static const float pi = 3.14159265F;

static inline float smaller(float a, float b) {
    return a < b ? a : b;
}
static inline float larger(float a, float b) {
    return a > b ? a : b;
}
static inline float saturate(float value) {
    return smaller(larger(value, 0), 1);
}
static inline Vec add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline Vec subtract(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline Vec multiply(Vec a, Vec b) {
    return (Vec){a.x * b.x, a.y * b.y, a.z * b.z};
}
static inline Vec scale(Vec a, float factor) {
    return (Vec){a.x * factor, a.y * factor, a.z * factor};
}
static inline Vec mix(Vec a, Vec b, float share) {
    return add(a, scale(subtract(b, a), share));
}
static inline float dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline Vec cross(Vec a, Vec b) {
    return (Vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline Vec normalize(Vec a) {
    return scale(a, 1 / sqrtf(dot(a, a) + 1e-20F));
}

// a * weights.x + b * weights.y + c * weights.z
static inline Vec combine(Vec a, Vec b, Vec c, Vec weights) {
    return add(add(scale(a, weights.x), scale(b, weights.y)), scale(c, weights.z));
}
