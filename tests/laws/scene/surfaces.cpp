#include "laws/scene/surfaces.hpp"

namespace nwphx::laws {
namespace {

constexpr int roundSides = 16;

std::vector<Vec> pointsOf(const Part& hull) {
    std::vector<Vec> points;
    for (std::size_t i = 0; i < hull.points.size(); i += 3)
        points.push_back({hull.points[i], hull.points[i + 1], hull.points[i + 2]});
    return points;
}

/// By brute force: a face is three points with all the others behind it. No four may lie in a plane.
Triangles hullSurface(const std::vector<Vec>& points) {
    Triangles mesh;
    const auto addIfFace = [&](const Vec& a, const Vec& b, const Vec& c) {
        const Vec normal = cross(b - a, c - a);
        for (const Vec& point : points) {
            if (point != b && point != c && dot(point - a, normal) > 0) return;
        }
        mesh.push_back({a, b, c});
    };
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t j = i + 1; j < points.size(); ++j) {
            for (std::size_t k = i + 1; k < points.size(); ++k) {
                if (j != k) addIfFace(points[i], points[j], points[k]);
            }
        }
    }
    return mesh;
}

/// A sphere whose halves are drawn apart by `straight` each way.
Triangles capsuleSurface(double radius, double straight) {
    Floats outline;
    for (int i = 0; i < 10; ++i) {
        const double latitude = (i < 5 ? i - 4 : i - 5) * 22.5 * degree;
        outline.push_back(i % 9 == 0 ? 0 : static_cast<float>(radius * cosine(latitude)));
        outline.push_back(static_cast<float>(radius * sine(latitude) + (i < 5 ? -straight : straight)));
    }
    return lathe(outline, roundSides);
}

Triangles partSurface(const Part& part) {
    const auto x = static_cast<float>(part.half.x);
    const auto y = static_cast<float>(part.half.y);
    switch (part.form) {
        case Form::Box:
            return prism({-x, -y, x, -y, x, y, -x, y}, part.half.z);
        case Form::Cylinder:
            return lathe({0, -y, x, -y, x, y, 0, y}, roundSides);
        case Form::Cone:
            return lathe({0, -y, x, -y, 0, y}, roundSides);
        case Form::Capsule:
            return capsuleSurface(x, y - x);
        case Form::Hull:
            return hullSurface(pointsOf(part));
        case Form::LathedMesh:
            return lathe(part.points, part.sides);
        case Form::PrismMesh:
            return prism(part.points, part.half.z);
        case Form::Ellipsoid:
            break;
    }
    Triangles mesh = capsuleSurface(1, 0);
    for (auto& triangle : mesh) {
        for (Vec& v : triangle) v = {v.x * part.half.x, v.y * part.half.y, v.z * part.half.z};
    }
    return mesh;
}

double partRadius(const Part& part) {
    const Vec& half = part.half;
    if (part.form == Form::Box || part.form == Form::PrismMesh) return length(half);
    if (part.form == Form::Ellipsoid || part.form == Form::Capsule || part.form == Form::Hull)
        return std::max({half.x, half.y, half.z});
    return length({half.x, half.y, 0});
}

}  // namespace

Triangles surfaceOf(const Body& body) {
    Triangles mesh;
    for (const Part& part : body.parts) {
        for (const auto& [a, b, c] : partSurface(part))
            mesh.push_back({a + part.offset, b + part.offset, c + part.offset});
    }
    return mesh;
}

double radiusOf(const Body& body) {
    double radius = 0;
    for (const Part& part : body.parts) radius = std::max(radius, length(part.offset) + partRadius(part));
    return radius;
}

double volumeOf(const Triangles& surface) {
    double volume = 0;
    for (const auto& [a, b, c] : surface) volume += dot(a, cross(b, c)) / 6;
    return volume;
}

}  // namespace nwphx::laws
