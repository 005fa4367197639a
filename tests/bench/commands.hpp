// nwphx's commands: the real DLL on Windows, and the api layer natively.
#pragma once

#ifdef _WIN32
#include <nwphx_loader.h>
#else
#include <nwphx.h>
#endif
