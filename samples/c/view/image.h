#pragma once

#include <stdint.h>

typedef struct Image {
    int width, height;
    uint32_t* pixels;  // 0xRRGGBB, from the top left
} Image;
