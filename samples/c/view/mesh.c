#include "mesh.h"

#include <stdio.h>
#include <stdlib.h>

enum { roundSides = 24, quarterRings = 6 };

// A point of an outline that is turned about Y, with the outline's normal there.
typedef struct Ring {
    float radius, y;
    float normalOut, normalUp;
} Ring;

void* resize(void* memory, size_t bytes) {
    void* resized = realloc(memory, bytes);
    if (!resized) {
        fputs("Out of memory\n", stderr);
        exit(1);
    }
    return resized;
}

void addVertex(Mesh* mesh, Vertex vertex) {
    if (mesh->count == mesh->capacity) {
        mesh->capacity = 2 * mesh->capacity + 64;
        mesh->vertices = resize(mesh->vertices, mesh->capacity * sizeof(Vertex));
    }
    mesh->vertices[mesh->count++] = vertex;
}

void addQuad(Mesh* mesh, const Vertex corners[4]) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6; ++i) addVertex(mesh, corners[order[i]]);
}

void addBox(Mesh* mesh, Vec centre, Vec size, Vec colour) {
    static const Vec axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    static const Vec square[] = {{-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}};
    for (int face = 0; face < 6; ++face) {
        const Vec normal = scale(axes[face % 3], face < 3 ? 1 : -1);
        const Vec across = axes[(face + 1) % 3];
        Vertex corners[4];
        for (int i = 0; i < 4; ++i) {
            const Vec corner = combine(across, cross(normal, across), normal, square[i]);
            corners[i] = (Vertex){add(centre, multiply(corner, scale(size, 0.5F))), normal, colour};
        }
        addQuad(mesh, corners);
    }
}

static Vertex turned(Ring ring, float angle, Vec colour) {
    const float x = cosf(angle);
    const float z = sinf(angle);
    return (Vertex){{ring.radius * x, ring.y, ring.radius * z},
                    normalize((Vec){ring.normalOut * x, ring.normalUp, ring.normalOut * z}),
                    colour};
}

// Turns an outline that runs upward. Paler stripes show the shape's spin.
static void addLathe(Mesh* mesh, const Ring* rings, int count, int sides, Vec colour) {
    for (int side = 0; side < sides; ++side) {
        const float from = 2 * pi * (float)side / (float)sides;
        const float to = 2 * pi * (float)((side + 1) % sides) / (float)sides;
        const Vec stripe = mix(colour, (Vec){1, 1, 1}, side * 6 / sides % 2 == 0 ? 0 : 0.18F);
        for (int i = 0; i + 1 < count; ++i) {
            const Vertex corners[] = {turned(rings[i], from, stripe), turned(rings[i + 1], from, stripe),
                                      turned(rings[i + 1], to, stripe), turned(rings[i], to, stripe)};
            addQuad(mesh, corners);
        }
    }
}

void addCapsule(Mesh* mesh, float radius, float height, Vec colour) {
    enum { count = 2 * (quarterRings + 1) };
    Ring rings[count];
    for (int i = 0; i <= quarterRings; ++i) {
        const float out = sinf(pi / 2 * (float)i / quarterRings);
        const float up = cosf(pi / 2 * (float)i / quarterRings);
        const float y = height / 2 - radius * (1 - up);
        rings[i] = (Ring){radius * out, -y, out, -up};
        rings[count - 1 - i] = (Ring){radius * out, y, out, up};
    }
    addLathe(mesh, rings, count, roundSides, colour);
}

void addEllipsoid(Mesh* mesh, Vec radii, Vec colour) {
    const int first = mesh->count;
    addCapsule(mesh, 1, 2, colour);
    for (Vertex* vertex = mesh->vertices + first; vertex < mesh->vertices + mesh->count; ++vertex) {
        vertex->position = multiply(vertex->position, radii);
        vertex->normal = normalize(multiply(vertex->normal, (Vec){1 / radii.x, 1 / radii.y, 1 / radii.z}));
    }
}

void addCone(Mesh* mesh, float bottomRadius, float topRadius, float height, Vec colour) {
    const float y = height / 2;
    const float taper = bottomRadius - topRadius;
    const Ring rings[] = {{0, -y, 0, -1},
                          {bottomRadius, -y, 0, -1},
                          {bottomRadius, -y, height, taper},
                          {topRadius, y, height, taper},
                          {topRadius, y, 0, 1},
                          {0, y, 0, 1}};
    addLathe(mesh, rings, 6, roundSides, colour);
}

void addGem(Mesh* mesh, float radius, Vec colour) {
    const Ring rings[] = {{0, -radius, 0, 0},
                          {radius, 0.2F * radius, 0, 0},
                          {0.6F * radius, 0.6F * radius, 0, 0},
                          {0, 0.6F * radius, 0, 0}};
    const int first = mesh->count;
    addLathe(mesh, rings, 4, 6, colour);
    for (Vertex* v = mesh->vertices + first; v < mesh->vertices + mesh->count; v += 3) {
        const Vec facet =
            cross(subtract(v[1].position, v[0].position), subtract(v[2].position, v[0].position));
        v[0].normal = v[1].normal = v[2].normal = normalize(facet);
    }
}
