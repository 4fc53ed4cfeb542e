#include "core/formats/project/project_file.h"
#include "core/io/files.h"
#include "tests/demo/song/demo_song.h"

#include <iostream>

int main(int argc, char** argv)
try {
    if (argc != 2) {
        std::cerr << "Usage: make_demo resources/demo/demo.chartproj\n";
        return 2;
    }
    cw::writeFile(std::filesystem::path(argv[1]), cw::writeProject(cw::demo::demoSong(), {}).bytes);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
