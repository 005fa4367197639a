#pragma once

#include <cstddef>

namespace nwphx {

/// Starts bringing an object into the cache. Null is harmless.
template <class Object>
void prefetch(const Object* object) {
    constexpr std::size_t line = 64;
    if (object == nullptr) return;
    const auto* bytes = reinterpret_cast<const char*>(object);
    for (std::size_t offset = 0; offset < sizeof(Object); offset += line) __builtin_prefetch(bytes + offset);
    __builtin_prefetch(bytes + sizeof(Object) - 1);
}

}  // namespace nwphx
