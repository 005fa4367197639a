#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "api/message.hpp"

namespace nwphx {

/// Keeps a game that makes the same mistake in every frame from flooding its log.
///
/// Messages that differ only in their numbers are of one kind. Of each kind the first few pass, unless they
/// repeat the one before, and then the 10th, the 100th and so on.
class RepeatFilter {
public:
    struct Verdict {
        bool passes;
        std::uint32_t milestone;  ///< 10, 100... where it passes as that one of its kind; else 0
    };

    Verdict judge(std::string_view message) noexcept;

private:
    struct Kind {
        std::uint32_t hash = 0;
        std::uint32_t latestMessageHash = 0;
        std::uint32_t count = 0;
    };

    std::array<Kind, 256> kinds_{};  ///< in order of appearance; the last is shared by all that come later
};

/// The latest error, and the places that errors are copied to. It works when memory has run out.
class Errors {
public:
    /// Records "source: message".
    void report(std::string_view source, std::string_view message, const std::string& logPath) noexcept;

    /// Clears the latest error and returns it. The text lasts until the next `take`.
    const char* take() noexcept;

    /// Lets a new log have errors that an earlier one had.
    void forgetRepeats() noexcept { repeats_ = {}; }

private:
    Message latest_;
    Message taken_;
    RepeatFilter repeats_;
};

}  // namespace nwphx
