// Reads the export and import tables of the real DLL.
#pragma once

#include <set>
#include <string>

namespace nwphx::test {

std::set<std::string> exportedNames();
std::set<std::string> importedLibraries();

}  // namespace nwphx::test
