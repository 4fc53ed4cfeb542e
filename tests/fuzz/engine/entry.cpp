// chartwright-fuzz --parser=NAME [libFuzzer's options] FOLDER_OR_FILE

#include "core/io/files.h"
#include "tests/fuzz/parsers/parsers.h"

#include <algorithm>
#include <cstdio>

namespace {

const cw::fuzz::Parser* chosen = nullptr;

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    const std::vector<std::string_view> arguments(*argv, *argv + *argc);
    for (const cw::fuzz::Parser& parser : cw::fuzz::parsers()) {
        if (std::ranges::count(arguments, "--parser=" + std::string(parser.name)) > 0)
            chosen = &parser;
    }
    if (!chosen) {
        for (const cw::fuzz::Parser& parser : cw::fuzz::parsers())
            std::printf("--parser=%s\n", std::string(parser.name).c_str());
        std::exit(2);
    }
    if (const std::filesystem::path folder = cw::toPath(arguments.back()); is_directory(folder)) {
        int number = 0;
        for (const std::string& seed : chosen->seeds())
            cw::writeFile(folder / ("seed" + std::to_string(++number)), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    chosen->read({data, size});
    return 0;
}
