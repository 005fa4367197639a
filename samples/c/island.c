#include "island.h"

#include <nwphx_loader.h>

enum { terrainSize = 65 };
static const float cellWidth = 0.75F;
static const float halfWidth = 24;

static float hill(float x, float z, float centreX, float centreZ, float width) {
    return expf(-((x - centreX) * (x - centreX) + (z - centreZ) * (z - centreZ)) / (width * width));
}

// Hills around a hollow on the left, a shelf for the steps on the right, and a bay in front.
static float heightAt(float x, float z) {
    const float land = 5 * hill(x, z, -8, 2, 8) + 4.2F * hill(x, z, 8, 6, 8) +
                       6.5F * hill(x, z, -3, 12, 6.5F) + 2.4F * hill(x, z, -13, 8, 4) +
                       1.2F * hill(x, z, -8, -3, 3);
    const float hollow = 1.5F * hill(x, z, -7.5F, 2, 3.2F);
    const float bumps = 0.16F * sinf(0.9F * x + 0.4F * z) * cosf(0.8F * z - 0.3F * x);
    return land - hollow + bumps - 2.2F - 0.00002F * (x * x + z * z) * (x * x + z * z);
}

static Vertex terrainVertex(int column, int row) {
    const float x = (float)column * cellWidth - halfWidth;
    const float z = (float)row * cellWidth - halfWidth;
    const float y = heightAt(x, z);
    const Vec slope = {heightAt(x - 0.5F, z) - heightAt(x + 0.5F, z), 1,
                       heightAt(x, z - 0.5F) - heightAt(x, z + 0.5F)};
    const Vec sand = {0.80F, 0.66F, 0.40F};
    const Vec grass = mix((Vec){0.22F, 0.42F, 0.08F}, (Vec){0.09F, 0.26F, 0.07F}, saturate(y / 5));
    return (Vertex){{x, y, z}, normalize(slope), mix(sand, grass, saturate(2 * y - 0.7F))};
}

static void createTerrain(Mesh* mesh) {
    static float heights[terrainSize][terrainSize];
    for (int z = 0; z < terrainSize; ++z) {
        for (int x = 0; x < terrainSize; ++x) heights[z][x] = terrainVertex(x, z).position.y;
    }
    const int terrain = phTerrainCreate(terrainSize, cellWidth, heights[0]);
    phBodySetPos(terrain, -halfWidth, 0, -halfWidth);

    for (int z = 0; z + 1 < terrainSize; ++z) {
        for (int x = 0; x + 1 < terrainSize; ++x) {
            const Vertex corners[] = {terrainVertex(x, z), terrainVertex(x, z + 1),
                                      terrainVertex(x + 1, z + 1), terrainVertex(x + 1, z),
                                      terrainVertex(x, z)};
            addQuad(mesh, corners + (x + z) % 2);  // the diagonals alternate
        }
    }
}

static void createSteps(Mesh* mesh) {
    const Vec stone = {0.60F, 0.55F, 0.48F};
    const Vec brick = {0.50F, 0.24F, 0.15F};
    const int first = mesh->count;
    addBox(mesh, (Vec){7, 0, 5}, (Vec){7, 6, 5}, stone);
    for (int i = 1; i <= 6; ++i) {
        addBox(mesh, (Vec){7, -0.45F * (float)i, 3 - (float)i}, (Vec){7, 6, 1}, stone);
    }
    addBox(mesh, (Vec){7, 0.5F, 7.8F}, (Vec){8.2F, 7, 0.6F}, brick);
    addBox(mesh, (Vec){3.2F, 0.25F, 5}, (Vec){0.6F, 6.5F, 5}, brick);
    addBox(mesh, (Vec){10.8F, 0.25F, 5}, (Vec){0.6F, 6.5F, 5}, brick);

    phLevelBuildBegin();
    for (int i = first; i < mesh->count; i += 3) {
        const Vec a = mesh->vertices[i].position;
        const Vec b = mesh->vertices[i + 1].position;
        const Vec c = mesh->vertices[i + 2].position;
        phLevelAddFace(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z);
    }
    phLevelBuildEnd();
}

void createIsland(Mesh* mesh) {
    mesh->count = 0;
    createTerrain(mesh);
    createSteps(mesh);
}
