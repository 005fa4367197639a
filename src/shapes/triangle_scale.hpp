#pragma once

#include "shapes/triangle.hpp"

namespace nwphx {

/// The size at which a level or terrain shows the triangles that it shares with its copies. Searches are
/// taken into the triangles' own units, and what they find is brought back.
class TriangleScale {
public:
    TriangleScale() = default;

    /// `own` bounds the triangles. The product is at least 1e-9, and grows no coordinate beyond 1e18.
    [[nodiscard]] TriangleScale times(float factor, const Aabb& own) const;

    [[nodiscard]] Aabb shown(const Aabb& own) const;
    [[nodiscard]] TriangleCorners shown(const TriangleCorners& own) const {
        return {own[0] * factor_, own[1] * factor_, own[2] * factor_};
    }

    [[nodiscard]] Vec3d own(const Vec3d& point) const { return point * inverse_; }
    [[nodiscard]] Ray own(const Ray& ray) const { return {own(ray.start), own(ray.delta), ray.limit}; }

    /// Calls `search(path, halfSizes, visitor)` with all three in the triangles' own units.
    template <class Search>
    void find(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor, const Search& search) const;

private:
    class Relay;

    explicit TriangleScale(double factor) : factor_(factor), inverse_(1 / factor) {}

    double factor_ = 1;
    double inverse_ = 1;
};

class TriangleScale::Relay final : public TriangleVisitor {
public:
    Relay(const TriangleScale& scale, const Ray& path, TriangleVisitor& visitor)
        : ownPath(scale.own(path)), scale_(scale), path_(path), visitor_(visitor) {}

    void visit(const Triangle& triangle) override {
        visitor_.visit({scale_.shown(triangle.corners), triangle.bends, triangle.materials});
        ownPath.limit = path_.limit;
    }

    Ray ownPath;

private:
    const TriangleScale& scale_;
    const Ray& path_;
    TriangleVisitor& visitor_;
};

template <class Search>
void TriangleScale::find(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor,
                         const Search& search) const {
    if (factor_ == 1) return search(path, halfSizes, visitor);
    constexpr double roundedUp = 1 + 2.0 * std::numeric_limits<float>::epsilon();
    Relay relay(*this, path, visitor);
    search(relay.ownPath, Vec3((own(halfSizes.cast<double>()) * roundedUp).cast<float>()), relay);
}

}  // namespace nwphx
