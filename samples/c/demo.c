// Drops every kind of shape on a terrain, a level and water. The physics is here, in island.c and in props.c;
// view/ only draws.
#include <nwphx_loader.h>
#include <stdio.h>
#include <string.h>

#include "island.h"
#include "props.h"
#include "view/output.h"
#include "view/renderer.h"

enum { stepsPerSecond = 60, stepsPerRound = 15 * stepsPerSecond, stepsBeforePicture = 200 };

typedef struct Demo {
    Mesh island;
    Props props;
    int steps;
} Demo;

static void start(Demo* demo) {
    phWorldCreate(0);
    createIsland(&demo->island);
    createProps(&demo->props);
    demo->steps = 0;
}

static void step(Demo* demo) {
    phWorldStep(1.0F / stepsPerSecond);
    if (++demo->steps == stepsPerRound) start(demo);
}

static void draw(const Demo* demo, Renderer* renderer, float seconds) {
    addToFrame(renderer, &demo->island, NULL);
    for (int i = 0; i < propCount; ++i) {
        float matrix[16];
        phBodyGetMatrix(demo->props.bodies[i], matrix);
        addToFrame(renderer, &demo->props.meshes[i], matrix);
    }
    renderFrame(renderer, seconds);
}

static void runInWindow(Demo* demo, HWND window) {
    Renderer* renderer = createRenderer(windowWidth, windowHeight, 1);
    const DWORD began = GetTickCount();
    float simulated = 0;
    puts("Space drops the shapes again, and Esc quits.");
    for (Request request = requestNothing; request != requestQuit; request = pollWindow(window)) {
        if (request == requestRestart) start(demo);
        const float now = (float)(GetTickCount() - began) / 1000;
        simulated = larger(simulated, now - 0.1F);  // on a slow machine, slow down and do not fall behind
        while (simulated < now) {
            step(demo);
            simulated += 1.0F / stepsPerSecond;
        }
        draw(demo, renderer, now);
        showInWindow(window, frameImage(renderer));
    }
    destroyRenderer(renderer);
}

static bool runForPicture(Demo* demo) {
    Renderer* renderer = createRenderer(1280, 720, 2);
    while (demo->steps < stepsBeforePicture) step(demo);
    draw(demo, renderer, 0);
    const bool saved = savePicture("demo.png", frameImage(renderer));
    destroyRenderer(renderer);
    return saved;
}

int main(int argc, char** argv) {
    static Demo demo;
    const bool wantsPicture = argc == 2 && strcmp(argv[1], "--picture") == 0;
    if (argc > 1 && !wantsPicture) {
        fputs("Usage: demo [--picture]\n", stderr);
        return 2;
    }
    if (!nwphxLoad(NULL)) {
        fprintf(stderr, "%s\n", nwphxLoadError());
        return 1;
    }

    start(&demo);
    bool succeeded = true;
    HWND window = wantsPicture ? NULL : openWindow("nwphx: Space drops the shapes again");
    if (window) {
        runInWindow(&demo, window);
    } else {
        succeeded = runForPicture(&demo);
    }

    const char* error = phGetError();
    if (*error != 0) {
        fprintf(stderr, "%s\n", error);
        succeeded = false;
    }
    phWorldDestroy();
    nwphxUnload();
    return succeeded ? 0 : 1;
}
