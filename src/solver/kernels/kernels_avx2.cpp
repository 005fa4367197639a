// The only file that is built for AVX2. It must include nothing that other files also make code from.
#include "solver/kernels/kernel_table.hpp"

namespace nwphx {

constinit const Kernels avx2Kernels = kernelsFor<Lanes8>();

}  // namespace nwphx
