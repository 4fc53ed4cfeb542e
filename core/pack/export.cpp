#include "core/pack/export.h"

#include "core/audio/bake.h"
#include "core/audio/decode.h"
#include "core/audio/stem_cutter.h"
#include "core/crypto/compression.h"
#include "core/model/parallel.h"
#include "core/model/text.h"

#include <QFile>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>

namespace cw::pack {

namespace {

/// A file that the pack holds a copy of.
class CopiedFile {
public:
    explicit CopiedFile(const std::filesystem::path& path) : m_file(path)
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            fail();
    }

    /// Shorter than `size` only at the end. It lies in `buffer`.
    [[nodiscard]] std::string_view next(std::size_t size, std::string& buffer)
    {
        buffer.resize(std::max(buffer.size(), size));
        const qint64 got = m_file.read(buffer.data(), static_cast<qint64>(size));
        if (got < 0)
            fail();
        return std::string_view(buffer).substr(0, got);
    }

private:
    [[noreturn]] void fail() const
    {
        throw Error("unreadable-file", say("cannot be read: %1.", m_file.errorString().toStdString()),
                    m_file.fileName().toStdString());
    }

    QFile m_file;
};

std::string packedRecord(const auto& record)
{
    const std::string bytes = encode(record);
    if (bytes.size() > mostRecordBytes)
        throw Error("pack-too-large", say("A chart or the song's fields are too large for a pack."));
    return deflated(bytes);
}

class Exporter {
public:
    Exporter(const Plan& plan, const std::filesystem::path& target, const ExportOptions& options,
             Progress& progress)
        : m_plan(plan),
          m_options(options),
          m_progress(progress),
          m_target(toUtf8(target)),
          m_writer(target, options.keys),
          m_catalogue(plan.catalogue)
    {
    }

    [[nodiscard]] Exported run()
    {
        write();
        compare(m_writer.finish());
        m_progress.report(1);
        m_writer.commit();
        const Header& header = m_writer.header();
        return {toHex(header.id.view()), header.tableOffset + header.partCount * PartEntry::storedBytes};
    }

private:
    void write()
    {
        auto charts = std::async(std::launch::async, [this] {
            std::vector<std::string> packed;
            for (std::size_t index = 0; index < m_plan.project.charts.size(); ++index) {
                stopIfCancelled();
                packed.push_back(packedRecord(timedChart(m_plan, index)));
            }
            return packed;
        });
        for (std::size_t index = 0; index < m_plan.origins.size(); ++index) {
            advance();
            m_writer.addPart([&](const Sink& sink) {
                m_catalogue.assets[index].size =
                    m_plan.origins[index].isCopied() ? copy(index, sink) : bake(index, sink);
            });
        }
        m_cutter.reset();
        m_voices.reset();
        for (const std::string& chart : charts.get())
            m_writer.addPart(chart);
        m_writer.addPart(packedRecord(m_catalogue));
    }

    [[nodiscard]] std::uint64_t copy(std::size_t index, const Sink& sink)
    {
        const std::filesystem::path& path = m_plan.origins[index].file;
        CopiedFile file(path);
        std::uint64_t size = 0;
        for (std::string_view piece; !(piece = file.next(pieceBytes, m_buffer)).empty();
             size += piece.size()) {
            if (size == 0 && holdsPrivateKey(piece))
                throw Error(
                    "private-key-in-song",
                    say("holds a private key, which never goes into a pack. Take it out of the song."),
                    toUtf8(path));
            stopIfCancelled();
            sink(piece);
        }
        return size;
    }

    [[nodiscard]] std::uint64_t bake(std::size_t index, const Sink& sink)
    {
        const AssetOrigin& origin = m_plan.origins[index];
        Sha256 digest;
        std::uint64_t size = 0;
        const auto add = [&](std::string_view piece) {
            stopIfCancelled();
            digest.add(piece);
            size += piece.size();
            sink(piece);
        };
        if (const auto* slice = std::get_if<SoundSlice>(&origin.baked)) {
            if (origin.file != m_cutStem) {
                m_cutter.emplace(origin.file, m_progress);
                m_cutStem = origin.file;
            }
            m_cutter->cutAsWav(*slice, add);
        } else {
            if (!m_voices)
                m_voices.emplace(SoundOptions{.rate = ownSampleRate, .soundFont = m_options.soundFont});
            add(soundFileBytes(*m_voices, origin.baked));
        }
        m_bakedDigests[index] = digest.finish();
        return size;
    }

    void compare(const Reader& reader)
    {
        requireSame(reader.catalogue() == m_catalogue);
        const auto compareFromQueue = [&] {
            std::string buffer;
            const std::size_t charts = m_catalogue.charts.size();
            for (std::size_t job = m_compared++; job < charts + m_plan.origins.size(); job = m_compared++) {
                advance();
                requireSame(job < charts ? reader.chart(job) == timedChart(m_plan, job)
                                         : isSameAsset(reader, job - charts, buffer));
            }
        };
        runOnThreads(2, compareFromQueue);
    }

    [[nodiscard]] bool isSameAsset(const Reader& reader, std::size_t index, std::string& buffer) const
    {
        if (!m_plan.origins[index].isCopied()) {
            Sha256 digest;
            reader.streamAsset(index, [&](std::string_view piece) { digest.add(piece); });
            return digest.finish() == m_bakedDigests.at(index);
        }
        CopiedFile file(m_plan.origins[index].file);
        bool isSame = true;
        reader.streamAsset(index, [&](std::string_view piece) {
            stopIfCancelled();
            isSame = isSame && file.next(piece.size(), buffer) == piece;
        });
        return isSame && file.next(1, buffer).empty();
    }

    void requireSame(bool isSame) const
    {
        if (!isSame)
            throw Error(
                "pack-differs",
                say("what was written differs from the song, so nothing was replaced. If a file changed "
                    "meanwhile, export again."),
                m_target);
    }

    void advance()
    {
        const std::size_t steps = 2 * m_plan.origins.size() + m_catalogue.charts.size();
        m_progress.report(static_cast<double>(m_stepsDone++) / static_cast<double>(steps));
    }
    void stopIfCancelled() const { m_progress.report(m_progress.done()); }

    const Plan& m_plan;
    const ExportOptions& m_options;
    Progress& m_progress;
    std::string m_target;
    Writer m_writer;
    Catalogue m_catalogue;
    std::string m_buffer;
    std::filesystem::path m_cutStem;
    std::optional<StemCutter> m_cutter;
    std::optional<SoundBank> m_voices;
    std::map<std::size_t, std::string> m_bakedDigests;
    std::atomic<std::size_t> m_stepsDone = 0;
    std::atomic<std::size_t> m_compared = 0;
};

} // namespace

Diagnostics keyWarnings(const Keys& keys)
{
    if (!keys.author)
        return {{Severity::Warning, "unsigned-pack",
                 say("The pack is not signed, so a game cannot tell it from one that a player made or "
                     "altered.")}};
    if (std::ranges::count(keys.recipients, keys.author->publicKey().fingerprint(), &PublicKey::fingerprint) >
        0)
        return {
            {Severity::Warning, "signed-with-game-key",
             say("The pack is signed with the game's own key, so whoever digs that out of the game can sign "
                 "too. Make a separate author's key.")}};
    return {};
}

Exported exportPack(const Plan& plan, const std::filesystem::path& target, const ExportOptions& options,
                    Progress& progress)
{
    // This also keeps a slip from overwriting a chart or a key.
    if (!equalsIgnoringCase(toUtf8(target.extension()), extension))
        throw Error("not-a-pack-name", say("a pack's name must end in %1.", extension), toUtf8(target));
    if (!plan.errors.empty())
        throw Error("blocked-export",
                    say("nothing was written, because the song has errors. Mend them first."),
                    toUtf8(target));
    if (!plan.foreignFiles.empty() && !options.allowForeignFiles)
        throw Error(
            "foreign-files",
            say("nothing was written, because the song names files that may not be meant for shipping. "
                "Put its sounds and images into its folder, or add --allow-foreign-files."),
            toUtf8(target));
    return Exporter(plan, target, options, progress).run();
}

} // namespace cw::pack
