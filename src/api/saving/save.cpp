#include <stdexcept>

#include "api/saving/envelope.hpp"
#include "api/saving/saved_world.hpp"
#include "api/saving/shape_tables.hpp"
#include "api/saving/table_writer.hpp"
#include "api/saving/world_tables.hpp"

namespace nwphx::saving {
namespace {

/// Where a file outgrows its offsets, FlatBuffers itself only asserts.
class BoundedAllocator final : public flatbuffers::DefaultAllocator {
public:
    std::uint8_t* allocate(std::size_t size) override {
        if (size > maxFileBytes) throw std::length_error("saved world");
        return DefaultAllocator::allocate(size);
    }
};

/// A little more than the file will take, so that its buffer need not grow.
std::size_t roomFor(const World& world, const ShapeStore& shapes) {
    std::uint64_t bytes = 4096 + std::uint64_t{1100} * (world.bodies.size() + world.joints.size()) +
                          std::uint64_t{400} * world.contacts.size();
    for (const StoredMesh& mesh : shapes.meshes) bytes += std::uint64_t{56} * mesh.source->triangleCount();
    for (const StoredField& field : shapes.fields) bytes += sizeof(float) * field.heights.size();
    return std::min<std::uint64_t>(bytes, maxFileBytes / 2);
}

}  // namespace

template <>
class TableWriter<file::Mesh> {
public:
    static flatbuffers::Offset<file::Mesh> write(Writer& writer, const StoredMesh& mesh) {
        FileBuilder& buffer = writer.buffer;
        const std::size_t count = mesh.source->triangleCount();
        const std::size_t painted = mesh.source->hasMaterials() ? count : 0;
        const std::size_t cached = writer.withCaches ? 1 : 0;
        file::Vec3* vectors = nullptr;
        MaterialId* ids = nullptr;
        const auto corners = buffer.CreateUninitializedVectorOfStructs(3 * count, &vectors);
        const auto materials = buffer.CreateUninitializedVector(painted, &ids);
        const auto cosines = buffer.CreateUninitializedVectorOfStructs(cached * count, &vectors);
        const auto edgeMaterials = buffer.CreateUninitializedVector(cached * 3 * painted, &ids);
        mesh.source->copyAsBuilt({numbersOf<float>(buffer, corners), numbersOf<float>(buffer, cosines),
                                  numbersOf<MaterialId>(buffer, materials),
                                  numbersOf<MaterialId>(buffer, edgeMaterials)});
        const auto cache = writer.withCaches ? file::CreateMeshCache(buffer, cosines, edgeMaterials) : 0;
        return file::CreateMesh(buffer, corners, materials, cache);
    }

private:
    /// Those of a vector of numbers, or of structs of them. Valid until the buffer grows.
    template <class Number, class Element>
    static std::span<Number> numbersOf(FileBuilder& buffer,
                                       flatbuffers::Offset<flatbuffers::Vector<Element>> offset) {
        auto* const vector = flatbuffers::GetMutableTemporaryPointer(buffer, offset);
        const std::size_t bytes = vector->size() * sizeof(std::remove_pointer_t<Element>);
        return {reinterpret_cast<Number*>(vector->Data()), bytes / sizeof(Number)};
    }
};

flatbuffers::DetachedBuffer save(Scene& scene, const HandleCounter& counter, Caches caches) {
    ShapeStore store;
    const auto shapeIndices = storeShapes(scene.world, store);
    Contents contents = contentsOf(scene, counter);

    FileBuilder buffer(roomFor(scene.world, store), new BoundedAllocator, true);
    buffer.ForceDefaults(true);  // or -0 would be left out as 0
    Writer writer{buffer, caches == Caches::Kept, shapeIndices};
    const auto shapes = TableWriter<file::Shapes>::write(writer, store);
    const auto world = TableWriter<file::World>::write(writer, contents);
    const file::Header header(fileVersion, 0, 0);
    buffer.DedupVtables(false);  // so that the header can be found in the first bytes alone
    file::FinishFileBuffer(
        buffer, file::CreateFile(buffer, &header, writer.withCaches ? cacheVersion : 0, shapes, world));
    seal({buffer.GetBufferPointer(), buffer.GetSize()});
    return buffer.Release();
}

}  // namespace nwphx::saving
