// Saved worlds, in files and in banks.
#include "api/call.hpp"
#include "api/saving/envelope.hpp"
#include "api/saving/saved_world.hpp"
#include "api/saving/state_hash.hpp"
#include "base/files.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

const char* causeOf(FileFault fault, Access access) {
    switch (fault) {
        case FileFault::Missing:
            return access == Access::Read ? "there is no such file" : "there is no such folder";
        case FileFault::NoFile:
            return "that is a folder, a device or a bad name";
        case FileFault::Denied:
            return "access is denied: it is protected or in use";
        case FileFault::DiskFull:
            return "the disk is full";
        default:
            return "the system reports an error";
    }
}

std::string_view pathFrom(Call& call, Argument<const char*> file) {
    const std::string_view path = call.text(file);
    if (path.empty()) call.refuse(file.name, " is empty");
    return path;
}

void checkBank(Call& call, const void* bank, IntArgument bytes, Access access) {
    const auto count = static_cast<std::size_t>(call.integer(bytes, 0, INT32_MAX));
    call.checkAccess({bank, "bank"}, count, access, count, " bytes");
}

/// `source` names the bytes in an error.
int loadWorld(Call& call, std::span<const std::uint8_t> bytes, const std::string& source) {
    std::string fault;
    std::unique_ptr<Scene> scene = saving::load(bytes, library.handleCounter, fault);
    if (!scene) {
        call.refuse(std::string_view(source), " ", std::string_view(fault));
        return 0;
    }
    library.scene = std::move(scene);
    return 1;
}

}  // namespace

int NWPHX_CALL phWorldSave(const char* file) {
    Call call(__func__);
    const std::string_view path = pathFrom(call, ARG(file));
    return call.run([&](Scene& scene) {
        const flatbuffers::DetachedBuffer bytes = saving::save(scene, library.handleCounter);
        const FileFault fault = replaceFile(std::string(path), {bytes.data(), bytes.size()});
        if (fault != FileFault::None)
            call.refuse("\"", path, "\" cannot be written: ", causeOf(fault, Access::Write));
        return call.accepted() ? 1 : 0;
    });
}

int NWPHX_CALL phWorldLoad(const char* file) {
    Call call(__func__, Call::Needs::Nothing);
    const std::string_view name = pathFrom(call, ARG(file));
    return call.run([&] {
        // What is no saved world may be of any size, and is not read further.
        const std::string path(name);
        std::vector<std::uint8_t> bytes;
        FileFault fault = readBytes(path, saving::identifierBytes, bytes);
        if (saving::hasIdentifier(bytes)) fault = readBytes(path, saving::maxFileBytes, bytes);
        if (fault == FileFault::None) return loadWorld(call, bytes, '"' + path + '"');
        call.refuse("\"", name, "\" cannot be read: ", causeOf(fault, Access::Read));
        return 0;
    });
}

int NWPHX_CALL phWorldGetSaveSize() {
    return Call(__func__).run(
        [](Scene& scene) { return static_cast<int>(saving::save(scene, library.handleCounter).size()); });
}

int NWPHX_CALL phWorldSaveBank(void* bank, int bytes) {
    Call call(__func__);
    checkBank(call, bank, ARG(bytes), Access::Write);
    return call.run([&](Scene& scene) {
        const flatbuffers::DetachedBuffer saved = saving::save(scene, library.handleCounter);
        const auto needed = static_cast<int>(saved.size());
        if (needed > bytes) {
            call.refuse("bank is too small: it has ", bytes, " bytes, and the world needs ", needed);
            return 0;
        }
        std::memcpy(bank, saved.data(), saved.size());
        return needed;
    });
}

int NWPHX_CALL phWorldLoadBank(const void* bank, int bytes) {
    Call call(__func__, Call::Needs::Nothing);
    checkBank(call, bank, ARG(bytes), Access::Read);
    return call.run([&] {
        std::span given(static_cast<const std::uint8_t*>(bank), static_cast<std::size_t>(bytes));
        if (!saving::hasIdentifier(given))
            given = given.first(std::min(given.size(), saving::identifierBytes));
        const std::vector<std::uint8_t> aligned(given.begin(), given.end());
        return loadWorld(call, aligned, "bank");
    });
}

int NWPHX_CALL phWorldGetHash() {
    return Call(__func__).run([](const World& world) { return static_cast<int>(saving::stateHash(world)); });
}
