#include "core/crypto/openssl.h"

#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <openssl/buffer.h>
#include <openssl/err.h>

namespace cw::openssl {

void require(bool succeeded)
{
    if (succeeded)
        return;
    const char* reason = ERR_reason_error_string(ERR_peek_last_error());
    ERR_clear_error();
    throw Error("crypto-failure", say("OpenSSL failed: %1.", reason ? reason : say("it gave no reason")));
}

std::string_view contentsOf(const Bio& memory)
{
    BUF_MEM* buffer = nullptr;
    BIO_ctrl(memory.get(), BIO_C_GET_BUF_MEM_PTR, 0, &buffer);
    return {buffer->data, buffer->length};
}

} // namespace cw::openssl
