// Where an image goes: a window, or a PNG file.
#pragma once

#include <stdbool.h>
#include <windows.h>

#include "image.h"

enum { windowWidth = 960, windowHeight = 540 };

typedef enum Request { requestNothing, requestRestart, requestQuit } Request;

// Gives NULL where there is no display.
HWND openWindow(const char* title);
Request pollWindow(HWND window);
void showInWindow(HWND window, Image image);

// Prints where the picture went, or that it could not be saved.
bool savePicture(const char* name, Image image);
