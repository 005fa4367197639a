#include "props.h"

#include <nwphx_loader.h>

// Each of these creates a body of mass 1, and a mesh to draw it with.

static int createBox(Mesh* mesh) {
    addBox(mesh, (Vec){0, 0, 0}, (Vec){1.3F, 1, 1.1F}, (Vec){0.85F, 0.36F, 0.06F});
    return phBodyCreateBox(1.3F, 1, 1.1F, 1);
}

static int createSphere(Mesh* mesh) {
    addEllipsoid(mesh, (Vec){0.65F, 0.65F, 0.65F}, (Vec){0.85F, 0.06F, 0.05F});
    return phBodyCreateSphere(0.65F, 0.65F, 0.65F, 1);
}

static int createEllipsoid(Mesh* mesh) {
    addEllipsoid(mesh, (Vec){0.95F, 0.42F, 0.6F}, (Vec){0.42F, 0.14F, 0.78F});
    return phBodyCreateSphere(0.95F, 0.42F, 0.6F, 1);
}

static int createCylinder(Mesh* mesh) {
    addCone(mesh, 0.55F, 0.55F, 1.3F, (Vec){0.06F, 0.24F, 0.85F});
    return phBodyCreateCyl(0.55F, 1.3F, 1);
}

static int createCone(Mesh* mesh) {
    addCone(mesh, 0.7F, 0, 1.5F, (Vec){0.95F, 0.72F, 0.05F});
    return phBodyCreateCone(0.7F, 1.5F, 1);
}

static int createCapsule(Mesh* mesh) {
    addCapsule(mesh, 0.42F, 1.9F, (Vec){0.92F, 0.22F, 0.48F});
    return phBodyCreateCapsule(0.42F, 1.9F, 1);
}

// A hull takes x, y, z floats, and does not mind repeats. Copies the corners of the mesh's vertices from
// `first`.
static const float* cornersFrom(const Mesh* mesh, int first) {
    static Vec corners[256];
    for (int i = first; i < mesh->count; ++i) corners[i - first] = mesh->vertices[i].position;
    return &corners[0].x;
}

static int createHull(Mesh* mesh) {
    addGem(mesh, 0.85F, (Vec){0.05F, 0.72F, 0.45F});
    return phBodyCreateHull(cornersFrom(mesh, 0), mesh->count, 1);
}

static int createCompound(Mesh* mesh) {
    const Vec bars[] = {{1.9F, 0.42F, 0.42F}, {0.42F, 1.9F, 0.42F}, {0.42F, 0.42F, 1.9F}};
    phBodyCompoundBegin();
    for (int i = 0; i < 3; ++i) {
        const int first = mesh->count;
        addBox(mesh, (Vec){0, 0, 0}, bars[i], (Vec){0.88F, 0.88F, 0.85F});
        phBodyCompoundAddHull(cornersFrom(mesh, first), mesh->count - first);
    }
    return phBodyCompoundEnd(1);
}

void createProps(Props* props) {
    static int (*const kinds[kindCount])(Mesh*) = {createBox,      createSphere,  createEllipsoid,
                                                   createCylinder, createCone,    createCapsule,
                                                   createHull,     createCompound};
    static const Vec places[placeCount] = {{-7.5F, 5, 2}, {7, 6, 3}, {0.5F, 3, -8}};

    for (int i = 0; i < propCount; ++i) {
        const int kind = i % kindCount;
        const Vec place = places[i / kindCount];
        const float turn = 2 * pi * (float)kind / kindCount;

        props->meshes[i].count = 0;
        const int body = props->bodies[i] = kinds[kind](&props->meshes[i]);
        phBodySetPos(body, place.x + 2.6F * cosf(turn), place.y + 0.5F * (float)kind,
                     place.z + 2.6F * sinf(turn));
        phBodySetRot(body, 37.0F * (float)i, 71.0F * (float)i, 23.0F * (float)i);

        // At 0.4 of the water's density, each floats with 0.4 of its volume under the surface.
        phBodySetMass(body, 400 * phBodyGetVolume(body));
        phBodySetWater(body, 0, 0, 0, 0, 1, 0, 1000, 4, 2);
    }
}
