#pragma once

#include <openssl/bio.h>

#include <memory>
#include <string>
#include <string_view>

// What the wrappers of OpenSSL share.

namespace cw::openssl {

template <auto Free>
struct Deleter {
    void operator()(auto* object) const { Free(object); }
};

template <typename Object, auto Free>
using Owned = std::unique_ptr<Object, Deleter<Free>>;

using Bio = Owned<BIO, BIO_free>;

[[nodiscard]] std::string_view contentsOf(const Bio& memory);

/// For calls that fail only when memory or OpenSSL itself does. Throws `Error`.
void require(bool succeeded);

[[nodiscard]] inline const unsigned char* in(std::string_view bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

[[nodiscard]] inline unsigned char* out(std::string& bytes)
{
    return reinterpret_cast<unsigned char*>(bytes.data());
}

} // namespace cw::openssl
