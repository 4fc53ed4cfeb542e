// game PACK GAME.key.pem AUTHOR.pub.pem

#include <core/pack/reader/reader.h>

#include <fstream>
#include <iostream>
#include <iterator>

static std::string textOf(const char* path)
{
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

int main(int argc, char** argv)
{
    using namespace cw::pack;
    if (argc != 4)
        return 2;
    try {
        const Reader pack(SealedPack(Source::ofFile(argv[1]), cw::PublicKey::fromPem(textOf(argv[3]))),
                          cw::PrivateKey::fromPem(textOf(argv[2])));
        const Note first = pack.chart(0).notes.at(0);
        std::cout << pack.catalogue().charts[0].name << ": key " << int{first.key} << " at "
                  << first.at.seconds << " plays "
                  << pack.asset(pack.catalogue().sounds.at(first.sound).asset) << '\n';
    } catch (const cw::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
