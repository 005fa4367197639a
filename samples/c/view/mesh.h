// Lists of triangles, and the shapes that the demo draws. A triangle faces along (b - a) x (c - a), as in a
// level.
#pragma once

#include <stddef.h>

#include "vec.h"

typedef struct Vertex {
    Vec position;
    Vec normal;
    Vec colour;
} Vertex;

// All zeros is an empty mesh.
typedef struct Mesh {
    Vertex* vertices;  // three to a triangle
    int count;
    int capacity;
} Mesh;

// As realloc, but ends the program when there is no memory.
void* resize(void* memory, size_t bytes);

void addVertex(Mesh* mesh, Vertex vertex);
void addQuad(Mesh* mesh, const Vertex corners[4]);
void addBox(Mesh* mesh, Vec centre, Vec size, Vec colour);

// These are centred on the origin, and lie along Y.
void addEllipsoid(Mesh* mesh, Vec radii, Vec colour);
void addCapsule(Mesh* mesh, float radius, float height, Vec colour);
void addCone(Mesh* mesh, float bottomRadius, float topRadius, float height, Vec colour);
void addGem(Mesh* mesh, float radius, Vec colour);
