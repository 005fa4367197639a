// A saved world from the outside: its identifier, size, checksum and version.
#pragma once

#include <world_generated.h>

#include <span>
#include <string>

namespace nwphx::saving {

inline constexpr std::uint32_t fileVersion = 1;
/// Raise it when the caches of earlier files would no longer do.
inline constexpr std::uint32_t cacheVersion = 1;
/// FlatBuffers' own limit.
inline constexpr std::size_t maxFileBytes = INT32_MAX - 1;
/// As many as `hasIdentifier` needs.
inline constexpr std::size_t identifierBytes = 8;

bool hasIdentifier(std::span<const std::uint8_t> bytes);

/// Writes the size and the checksum into the header of a file, if it has one. `bytes` are aligned to 8.
void seal(std::span<std::uint8_t> bytes);

/// The verified file at the start of `bytes`, which are aligned to 8; or null, with the reason in `fault`.
const file::File* openEnvelope(std::span<const std::uint8_t> bytes, std::string& fault);

}  // namespace nwphx::saving
