#include "core/crypto/compression.h"

#include "core/crypto/openssl.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <climits>
#include <stdexcept>

namespace cw {

namespace {

constexpr int gzipWindowBits = MAX_WBITS + 16;
/// No deflate stream grows by more than this factor.
constexpr std::size_t bestDeflateRatio = 1032;

} // namespace

std::string deflated(std::string_view bytes)
{
    if (bytes.size() > INT_MAX)
        throw std::length_error("too many bytes to deflate");
    z_stream stream{.next_in = openssl::in(bytes), .avail_in = static_cast<uInt>(bytes.size())};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, gzipWindowBits, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const openssl::Owned<z_stream, deflateEnd> closer(&stream);
    std::string packed;
    std::array<char, 64 << 10> piece;
    for (int status = Z_OK; status == Z_OK;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = deflate(&stream, Z_FINISH);
        packed.append(piece.data(), piece.size() - stream.avail_out);
    }
    return packed;
}

std::optional<std::string> inflated(std::string_view packed, std::size_t maxBytes)
{
    if (packed.size() < 4 || packed.size() > INT_MAX)
        return std::nullopt;
    // The stream ends with its plain size, which zlib checks.
    std::size_t size = 0;
    for (auto byte = packed.rbegin(); byte != packed.rbegin() + 4; ++byte)
        size = size << 8 | static_cast<unsigned char>(*byte);
    if (size > maxBytes || size / bestDeflateRatio > packed.size())
        return std::nullopt;

    std::string bytes(size, '\0');
    z_stream stream{.next_in = openssl::in(packed),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = openssl::out(bytes),
                    .avail_out = static_cast<uInt>(size)};
    if (inflateInit2(&stream, gzipWindowBits) != Z_OK)
        throw std::bad_alloc();
    const openssl::Owned<z_stream, inflateEnd> closer(&stream);
    if (inflate(&stream, Z_FINISH) != Z_STREAM_END || stream.avail_in != 0)
        return std::nullopt;
    return bytes;
}

} // namespace cw
