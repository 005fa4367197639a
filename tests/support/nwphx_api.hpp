// The commands under their plain names, for tests. Natively they are the api layer's own functions. On
// Windows each goes to the real DLL, called as Blitz3D calls it: see blitz_call.hpp.
#pragma once

#include <nwphx.h>

#ifdef _WIN32
#include "support/dll.hpp"
#endif
