#pragma once

#include "core/pack/export.h"
#include "tests/support/programs.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace cw::test {

/// One of the committed pairs: "game", "author" or "stranger".
struct TestKey {
    explicit TestKey(const QString& name);

    QString privateFile;
    QString publicFile;
    PrivateKey key;
    PublicKey publicKey;
};

/// A song of two charts with one of everything, and its files, in a temporary folder.
class PackSong {
public:
    PackSong();

    /// In the temporary folder. The song's own folder is "song".
    [[nodiscard]] QString file(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] std::filesystem::path path(const QString& name) const { return toPath(file(name)); }
    /// Makes the first note play the file of that name.
    void nameFirstSound(const std::string& name);
    /// Puts a note inside a hold, at the start of measure 100.
    void spoilSecondChart();
    /// To "song.chartpack".
    pack::Exported exportNow() const;
    [[nodiscard]] pack::Plan plan() const;
    [[nodiscard]] pack::Reader open() const;

    TestKey game{"game"};
    TestKey author{"author"};
    TestKey stranger{"stranger"};
    Project project;
    pack::ContentOptions content;
    pack::ExportOptions options{{{game.publicKey}, author.key}};
    QString packFile;

private:
    QTemporaryDir m_folder;
};

/// What a player who has dug out the game's key can make: the pack with another first asset, sealed
/// with a tag that fits.
[[nodiscard]] std::string withFirstAssetForged(std::string packBytes, const PrivateKey& gameKey);

} // namespace cw::test

/// For `initTestCase`. CTest then lists the suite as skipped.
#define CW_NEEDS_PROGRAM(name)                                                                               \
    if (QStandardPaths::findExecutable(name).isEmpty())                                                      \
    QSKIP(name " is not installed")
