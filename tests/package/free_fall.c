/* For MSVC's ABI, with no C runtime. It exits with 0 if a body falls at the right rate through the linked
 * DLL. */
#include <nwphx.h>

int _fltused; /* the runtime's mark that floats are in use */

int start(void) {
    int body;
    float error;
    phWorldCreate(0);
    body = phBodyCreateBox(1, 1, 1, 1);
    phWorldStep(0.01F);
    error = phBodyGetVelY(body) + 9.81F * 0.01F;
    return error > -1e-5F && error < 1e-5F && *phGetError() == 0 ? 0 : 1;
}
