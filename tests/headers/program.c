/* Compiled, but never run, with each public header in turn as NWPHX_HEADER. */
#include NWPHX_HEADER

int main(void) {
    static const float heights[] = {0, 0, 0, 1};
    float matrix[16];
    phWorldCreate(0);
    return phBodyGetMatrix(phTerrainCreate(2, 1, heights), matrix) + *phGetError();
}
