#include "core/formats/project/project_file.h"

#include "core/formats/project/payload.h"
#include "core/formats/project/project_key.h"

namespace cw {

ReadResult readProject(std::string_view bytes, const ReadOptions& options)
{
    try {
        return {decodePayload(unsealPayload(bytes, options.passphrase))};
    } catch (const Error& error) {
        throw Error(error.diagnostic().code, error.diagnostic().message, options.fileName);
    }
}

WriteResult writeProject(const Project& project, const WriteOptions& options)
{
    return {ProjectKey(options.passphrase).sealPayload(encodePayload(project))};
}

} // namespace cw
