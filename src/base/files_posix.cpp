#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "base/files.hpp"

namespace nwphx {
namespace {

FileFault lastFault() {
    if (errno == ENOENT || errno == ENOTDIR) return FileFault::Missing;
    if (errno == EACCES || errno == EPERM || errno == EROFS) return FileFault::Denied;
    return errno == ENOSPC || errno == EDQUOT || errno == EFBIG ? FileFault::DiskFull : FileFault::Other;
}

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

bool writeAndFlush(const std::string& path, std::span<const std::uint8_t> bytes) {
    const Stream file(std::fopen(path.c_str(), "wbe"), std::fclose);
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

}  // namespace

FileFault readBytes(const std::string& path, std::size_t limit, std::vector<std::uint8_t>& bytes) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return lastFault();
    if (!S_ISREG(status.st_mode)) return FileFault::NoFile;
    const Stream file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file) return lastFault();
    bytes.resize(std::min(limit, static_cast<std::size_t>(status.st_size)));
    if (!bytes.empty()) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    return std::ferror(file.get()) == 0 ? FileFault::None : lastFault();
}

// A rename would replace a link, a device or a read-only file without asking.
FileFault replaceFile(const std::string& path, std::span<const std::uint8_t> bytes) {
    std::array<char, PATH_MAX> resolved{};
    const bool exists = realpath(path.c_str(), resolved.data()) != nullptr;
    const std::string target = exists ? resolved.data() : path;
    struct stat status {};
    if (exists && (stat(target.c_str(), &status) != 0 || !S_ISREG(status.st_mode))) return FileFault::NoFile;
    if (exists && access(target.c_str(), W_OK) != 0) return lastFault();

    const std::string unfinished = target + unfinishedSuffix;
    if (writeAndFlush(unfinished, bytes) && std::rename(unfinished.c_str(), target.c_str()) == 0)
        return FileFault::None;
    const FileFault fault = lastFault();
    unlink(unfinished.c_str());
    return fault;
}

}  // namespace nwphx
