#include "api/saving/envelope.hpp"

#include <xxhash.h>

#include <array>

namespace nwphx::saving {
namespace {

/// Null unless it lies within `bytes`. All else may be missing or damaged.
const file::Header* headerOf(std::span<const std::uint8_t> bytes) {
    flatbuffers::Verifier verifier(bytes.data(), bytes.size());
    if (verifier.VerifyOffset(0) == 0) return nullptr;
    const auto* const root = flatbuffers::GetRoot<flatbuffers::Table>(bytes.data());
    const bool readable =
        root->VerifyTableStart(verifier) &&
        root->VerifyField<file::Header>(verifier, file::File::VT_HEADER, alignof(file::Header));
    return readable ? file::GetFile(bytes.data())->header() : nullptr;
}

std::size_t offsetOf(const file::Header& header, std::span<const std::uint8_t> bytes) {
    return reinterpret_cast<const std::uint8_t*>(&header) - bytes.data();
}

std::uint64_t checksumOf(std::span<const std::uint8_t> bytes, const file::Header& header) {
    const file::Header blank(header.version(), static_cast<std::uint32_t>(bytes.size()), 0);
    const std::size_t start = offsetOf(header, bytes);
    const std::span rest = bytes.subspan(start + sizeof header);
    XXH3_state_t state;
    XXH3_INITSTATE(&state);
    XXH3_64bits_reset(&state);
    XXH3_64bits_update(&state, bytes.data(), start);
    XXH3_64bits_update(&state, &blank, sizeof blank);
    XXH3_64bits_update(&state, rest.data(), rest.size());
    return XXH3_64bits_digest(&state);
}

std::string faultOfEnvelope(std::span<const std::uint8_t> bytes) {
    if (bytes.empty()) return "is empty";
    if (bytes.size() < identifierBytes) return "is cut short, or is not a saved world";
    if (!hasIdentifier(bytes)) return "is not a saved world";
    const file::Header* const header = headerOf(bytes);
    if (header == nullptr || header->size() < offsetOf(*header, bytes) + sizeof *header)
        return "is cut short or damaged: its header cannot be read";
    if (header->size() > bytes.size()) {
        return "is cut short or damaged: it has " + std::to_string(bytes.size()) + " of " +
               std::to_string(header->size()) + " bytes";
    }
    bytes = bytes.first(header->size());
    if (header->checksum() != checksumOf(bytes, *header)) return "is damaged: its checksum is wrong";
    if (header->version() > fileVersion) {
        return "is of a newer version, " + std::to_string(header->version()) +
               ": this release of nwphx reads up to " + std::to_string(fileVersion);
    }
    constexpr flatbuffers::uoffset_t maxDepth = 64;
    flatbuffers::Verifier verifier(bytes.data(), bytes.size(), maxDepth,
                                   header->size() / sizeof(flatbuffers::soffset_t));
    return header->version() > 0 && file::VerifyFileBuffer(verifier)
               ? ""
               : "is damaged: its structure does not verify";
}

}  // namespace

bool hasIdentifier(std::span<const std::uint8_t> bytes) {
    return bytes.size() >= identifierBytes && file::FileBufferHasIdentifier(bytes.data());
}

void seal(std::span<std::uint8_t> bytes) {
    const file::Header* const header = headerOf(bytes);
    if (header == nullptr) return;
    const file::Header sealed(header->version(), static_cast<std::uint32_t>(bytes.size()),
                              checksumOf(bytes, *header));
    std::memcpy(&bytes[offsetOf(*header, bytes)], &sealed, sizeof sealed);
}

const file::File* openEnvelope(std::span<const std::uint8_t> bytes, std::string& fault) {
    assert(reinterpret_cast<std::uintptr_t>(bytes.data()) % alignof(file::Header) == 0);
    fault = faultOfEnvelope(bytes.first(std::min(bytes.size(), maxFileBytes)));
    return fault.empty() ? file::GetFile(bytes.data()) : nullptr;
}

}  // namespace nwphx::saving
