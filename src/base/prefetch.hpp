#pragma once

#include <cstddef>

namespace nwphx {

/// Starts bringing an object, or its first bytes, into the cache. Null is harmless.
template <class Object>
void prefetch(const Object* object, std::size_t size = sizeof(Object)) {
    constexpr std::size_t line = 64;
    if (object == nullptr) return;
    const auto* bytes = reinterpret_cast<const char*>(object);
    for (std::size_t offset = 0; offset < size; offset += line) __builtin_prefetch(bytes + offset);
    __builtin_prefetch(bytes + size - 1);
}

}  // namespace nwphx
