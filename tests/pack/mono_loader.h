#pragma once

#include "tests/pack/running_service.h"

namespace cw::test {

/// The C# loader, compiled with samples/Dump.cs and run on Mono.
class MonoLoader {
public:
    static constexpr int refusedStatus = 3;

    MonoLoader();

    /// `author` is a public key's file, or "-".
    [[nodiscard]] Finished open(const QString& pack, const QString& author,
                                const QStringList& unlocking) const;
    [[nodiscard]] static QStringList through(const RunningService& service);
    /// Fails the test unless both ways of unlocking the song's pack give what open-pack lists.
    void compareWithOpenPack(const PackSong& song) const;

private:
    QTemporaryDir m_folder;
};

} // namespace cw::test
