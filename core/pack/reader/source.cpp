#include "core/pack/reader/source.h"

#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <fstream>
#include <memory>
#include <mutex>

namespace cw::pack {

Source Source::ofFile(const std::filesystem::path& path)
{
    struct OpenFile {
        std::ifstream stream;
        std::mutex mutex;
    };
    const std::u8string utf8 = path.u8string();
    std::string name(utf8.begin(), utf8.end());
    // This fails for a pipe or a device too, which could make the opening wait for ever.
    std::error_code failure;
    const std::uint64_t size = std::filesystem::file_size(path, failure);
    const auto file = std::make_shared<OpenFile>();
    file->stream.rdbuf()->pubsetbuf(nullptr, 0);
    if (!failure)
        file->stream.open(path, std::ios::binary);
    if (!failure && !file->stream)
        failure.assign(errno, std::generic_category());
    if (!file->stream.is_open())
        throw Error("unreadable-file", say("cannot be read: %1.", failure.message()), name);

    return {std::move(name), size, [file](std::uint64_t offset, std::span<char> into) {
                const std::scoped_lock lock(file->mutex);
                file->stream.clear();
                file->stream.seekg(static_cast<std::streamoff>(offset));
                return file->stream.read(into.data(), std::ssize(into)).good();
            }};
}

} // namespace cw::pack
