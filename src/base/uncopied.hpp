#pragma once

namespace nwphx {

/// A member that is no part of its owner's value: a copy starts with its own, and an assignment keeps it.
template <class Member>
struct Uncopied : Member {
    Uncopied() = default;
    Uncopied(const Uncopied& /*other*/) : Member() {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
    Uncopied& operator=(const Uncopied& /*other*/) { return *this; }
    ~Uncopied() = default;
};

}  // namespace nwphx
