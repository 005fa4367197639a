// What stands between the host and each export. A command first checks its arguments, and then acts:
//
//     Call call(__func__);
//     const BodyId id = call.body(ARG(body));
//     const Vec3 force = call.vector(ARG(fx), ARG(fy), ARG(fz));
//     call.run([&](World& world) { addForce(world, id, force); });
//
// A check that fails records the error and gives a harmless value, and `run` then does nothing and returns 0.
// So a refusal needs no unwinder, no lock and no memory, none of which a host can be trusted to leave alone.
#pragma once

#include <new>
#include <stdexcept>

#include "api/float_state.hpp"
#include "api/library.hpp"
#include "api/limits.hpp"

namespace nwphx {

class Call {
public:
    enum class Needs { World, Nothing };

    explicit Call(const char* command, Needs needs = Needs::World) noexcept : command_(command) {
        if (!library.started) start();
        if (needs == Needs::World && !library.scene) refuse("there is no world: call phWorldCreate first");
    }

    /// Whether every check so far has passed. Only then do the scene and the ids exist.
    [[nodiscard]] bool accepted() const { return !refused_; }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is not, with its assert
    [[nodiscard]] Scene& scene() const {
        assert(accepted());
        return *library.scene;
    }
    [[nodiscard]] World& world() const { return scene().world; }

    /// Refuses the call, with the parts as its error, unless it is refused already.
    template <class... Parts>
    [[gnu::cold, gnu::noinline]] void refuse(Parts... parts) noexcept {
        if (!std::exchange(refused_, true)) warn(parts...);
    }

    /// Records an error, though the call goes on.
    template <class... Parts>
    void warn(Parts... parts) const noexcept {
        Message message;
        library.reportError(command_, (message << ... << parts).letters());
    }

    /// Calls `work(Scene&)`, `work(World&)` or `work()` unless the call is refused. The library throws only
    /// when memory runs out. Not inlined, or arithmetic could be moved past the return of the host's state.
    template <class Work>
    [[gnu::noinline]] auto run(const Work& work) noexcept {
        try {
            if (accepted()) return invoke(work);
        } catch (const std::bad_alloc&) {
            refuse("out of memory");
        } catch (const std::length_error&) {  // a size beyond the address space
            refuse("out of memory");
        } catch (...) {
            refuse("internal error");
        }
        return decltype(invoke(work))();
    }

    /// Refuses NaN, infinity and sizes above the limit.
    float number(FloatArgument argument) {
        const float value = OwnFloatState::admit(argument.value);
        if (isUsable(value)) return value;
        refuse(argument.name, faultOf(value));
        return 0;
    }

    Vec3 vector(FloatArgument x, FloatArgument y, FloatArgument z) {
        return {number(x), number(y), number(z)};
    }
    Vec3d point(FloatArgument x, FloatArgument y, FloatArgument z) { return vector(x, y, z).cast<double>(); }

    /// A unit vector, from one of any length but 0.
    Vec3 direction(FloatArgument x, FloatArgument y, FloatArgument z);
    /// From Blitz3D's angles.
    Quat rotation(FloatArgument pitch, FloatArgument yaw, FloatArgument roll);

    /// For a mass, a density or a moment of inertia.
    float nonNegative(FloatArgument argument);
    float positive(FloatArgument argument);
    /// A negative number counts as 0.
    float raisedToZero(FloatArgument argument) { return std::max(number(argument), 0.0F); }

    int integer(IntArgument argument, int min, int max);

    /// Refuses to go on where `total` things would be more than `limit`.
    void limit(std::size_t total, int limit, const char* things);

    /// The first `count` numbers of a bank.
    Bank numbers(BankArgument bank, std::size_t count);
    /// The x, y, z triples of a hull.
    Bank points(BankArgument bank, IntArgument count);
    void writable(Argument<float*> bank, std::size_t count);
    std::string_view text(Argument<const char*> argument);

    /// The index of the live object of that kind that has this handle.
    std::uint32_t index(IntArgument handle, HandleKind kind) {
        if (!accepted()) return UINT32_MAX;
        if (scene().handles.has(handle.value, kind)) return scene().handles[handle.value].index;
        refuseHandle(handle, kind);
        return UINT32_MAX;
    }

    BodyId bodyOrFloor(IntArgument handle) { return static_cast<BodyId>(index(handle, HandleKind::Body)); }

    BodyId body(IntArgument handle) {
        const BodyId id = bodyOrFloor(handle);
        if (accepted() && id == scene().floor) {
            refuse(
                handle,
                " is the floor, which takes only the getters and the material, data, group and ray commands");
        }
        return id;
    }

    /// A body with a convex or compound shape.
    BodyId solid(IntArgument handle);
    MaterialId material(IntArgument material);
    /// `skipBody` is a body, the floor, or 0 for none.
    QueryFilter filter(int mask, IntArgument skipBody);

    /// `amount` gives the size in an error.
    void checkAccess(Argument<const void*> bank, std::size_t bytes, Access access, const auto&... amount) {
        if (accepted() && accessibleBytes(bank.value, bytes, access) < bytes)
            refuse(bank.name, " cannot be ", access == Access::Read ? "read" : "written", " for ", amount...);
    }

    /// `run` for work that makes one body.
    template <class Work>
    int createBody(const Work& work) noexcept {
        if (accepted()) limit(scene().bodyCount() + 1, limits::bodies, "bodies");
        return run(work);
    }

private:
    static bool isUsable(float number) { return std::abs(number) <= limits::number; }
    static const char* faultOf(float number);

    template <class Work>
    auto invoke(const Work& work) const {
        if constexpr (std::is_invocable_v<Work, Scene&>) {
            return work(scene());
        } else if constexpr (std::is_invocable_v<Work, World&>) {
            return work(world());
        } else {
            return work();
        }
    }

    void start() noexcept;
    void refuseHandle(IntArgument handle, HandleKind wanted);
    void checkFloats(BankArgument bank, std::size_t count, Access access);

    OwnFloatState floatState_;
    const char* command_;
    bool refused_ = false;
};

/// A getter of the scene: `read(const Scene&)`.
template <class Read>
auto readScene(const char* command, const Read& read) noexcept {
    return Call(command).run(read);
}

/// A getter of a body or the floor: `read(const Body&)`.
template <class Read>
auto readBody(const char* command, int body, const Read& read) noexcept {
    Call call(command);
    const BodyId id = call.bodyOrFloor(ARG(body));
    return call.run([&](const World& world) { return read(world.bodies[id]); });
}

}  // namespace nwphx
