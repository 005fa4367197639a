#include "output.h"

#include <gdiplus.h>
#include <stdio.h>

HWND openWindow(const char* title) {
    const WNDCLASSA kind = {
        .lpfnWndProc = DefWindowProcA, .hCursor = LoadCursor(NULL, IDC_ARROW), .lpszClassName = "nwphx"};
    const DWORD style = WS_CAPTION | WS_SYSMENU | WS_MINIMIZEBOX | WS_VISIBLE;
    RECT frame = {0, 0, windowWidth, windowHeight};
    RegisterClassA(&kind);
    AdjustWindowRect(&frame, style, FALSE);
    return CreateWindowA(kind.lpszClassName, title, style, CW_USEDEFAULT, CW_USEDEFAULT,
                         frame.right - frame.left, frame.bottom - frame.top, NULL, NULL, NULL, NULL);
}

Request pollWindow(HWND window) {
    Request request = requestNothing;
    MSG message;
    while (PeekMessageA(&message, NULL, 0, 0, PM_REMOVE)) {
        if (message.message == WM_KEYDOWN && message.wParam == VK_SPACE) request = requestRestart;
        if (message.message == WM_KEYDOWN && message.wParam == VK_ESCAPE) DestroyWindow(window);
        DispatchMessageA(&message);
    }
    return IsWindow(window) ? request : requestQuit;
}

void showInWindow(HWND window, Image image) {
    const BITMAPINFO format = {.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                             .biWidth = image.width,
                                             .biHeight = -image.height,
                                             .biPlanes = 1,
                                             .biBitCount = 32}};
    HDC context = GetDC(window);
    SetDIBitsToDevice(context, 0, 0, image.width, image.height, 0, 0, 0, image.height, image.pixels, &format,
                      DIB_RGB_COLORS);
    ReleaseDC(window, context);
}

static bool writePng(const WCHAR* path, Image image) {
    static const CLSID pngEncoder = {
        0x557CF406, 0x1A04, 0x11D3, {0x9A, 0x73, 0x00, 0x00, 0xF8, 0x1E, 0xF3, 0x2E}};
    const GdiplusStartupInput startup = {.GdiplusVersion = 1};
    ULONG_PTR session = 0;
    if (GdiplusStartup(&session, &startup, NULL) != Ok) return false;
    GpBitmap* bitmap = NULL;
    const bool written = GdipCreateBitmapFromScan0(image.width, image.height, 4 * image.width,
                                                   PixelFormat32bppRGB, (BYTE*)image.pixels, &bitmap) == Ok &&
                         GdipSaveImageToFile(bitmap, path, &pngEncoder, NULL) == Ok;
    GdipDisposeImage(bitmap);
    GdiplusShutdown(session);
    return written;
}

bool savePicture(const char* name, Image image) {
    char path[MAX_PATH] = "";
    WCHAR wideName[MAX_PATH] = L"";
    GetFullPathNameA(name, MAX_PATH, path, NULL);
    MultiByteToWideChar(CP_ACP, 0, name, -1, wideName, MAX_PATH);
    const bool saved = writePng(wideName, image);
    fprintf(saved ? stdout : stderr, "%s a picture: %s\n", saved ? "Saved" : "Could not save", path);
    return saved;
}
