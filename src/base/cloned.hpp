#pragma once

#include <memory>
#include <utility>

namespace nwphx {

/// Owns an object of a class derived from `Base`, and copies it by its `clone()` when it is copied itself.
template <class Base>
class Cloned {
public:
    Cloned() = default;
    explicit Cloned(std::unique_ptr<Base> object) : object_(std::move(object)) {}
    Cloned(const Cloned& other) : object_(other.object_ ? other.object_->clone() : nullptr) {}
    Cloned(Cloned&&) noexcept = default;
    Cloned& operator=(const Cloned& other) {
        *this = Cloned(other);
        return *this;
    }
    Cloned& operator=(Cloned&&) noexcept = default;
    ~Cloned() = default;

    Base& operator*() const { return *object_; }
    Base* operator->() const { return object_.get(); }

private:
    std::unique_ptr<Base> object_;
};

/// Working memory beside state that can be copied: a copy starts with its own, and an assignment keeps it.
template <class Memory>
struct Scratch : Memory {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) : Memory() {}
    Scratch& operator=(const Scratch& /*other*/) {
        return *this;
    }  // NOLINT(bugprone-unhandled-self-assignment)
    ~Scratch() = default;
};

}  // namespace nwphx
