#include "core/formats/bms/relinking.h"

#include "core/formats/bms/channels.h"
#include "core/formats/bms/patch.h"
#include "core/formats/bms/writing.h"
#include "core/formats/common/tally.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>

namespace cw {

namespace {

using namespace bms;

bool isUnknownHeader(const Line& line, std::initializer_list<std::string_view> prefixes)
{
    return line.command == Command::Unknown && std::ranges::any_of(prefixes, [&](std::string_view prefix) {
               return equalsIgnoringCase(line.name.substr(0, prefix.size()), prefix);
           });
}

/// The ids that any branch may use. Those of an unknown channel count as sounds and as images.
class IdsInUse {
public:
    explicit IdsInUse(const Source& source) : m_base(source.base())
    {
        for (const Line& line : source.lines()) {
            m_keepsAllImages |= isUnknownHeader(line, {"#BGA", "#@BGA", "#SWBGA"});
            if (line.isData())
                addObjects(line);
        }
    }

    /// Players use id 00 unasked: for the sound of a mine, and the image of a miss.
    [[nodiscard]] bool needs(const Line& definition) const
    {
        const int id = parseId(definition.definedId(), m_base);
        const bool isImage = definition.command == Command::Image;
        return id == 0 || (isImage && m_keepsAllImages) || (id > 0 && (isImage ? m_images : m_sounds)[id]);
    }

private:
    void addObjects(const Line& line)
    {
        const Role role = roleOf(line.channel);
        const auto event = std::ranges::find(eventChannels(), line.channel, &EventChannel::channel);
        const bool sounds = role == Role::Unknown || (role < Role::Event && role != Role::Mine);
        const bool shows =
            role == Role::Unknown || (event != eventChannels().end() && event->definition == Command::Image);
        forEachPair(line.value, m_base, [&](auto, int id) {
            if (id > 0 && sounds)
                m_sounds[id] = true;
            if (id > 0 && shows)
                m_images[id] = true;
        });
    }

    int m_base;
    std::vector<bool> m_sounds = std::vector<bool>(std::size_t{wideBase} * wideBase);
    std::vector<bool> m_images = m_sounds;
    bool m_keepsAllImages = false;
};

} // namespace

WriteResult writeRelinkedBms(const Project& project, const WriteOptions& options, const FileRelinker& relink)
{
    static constexpr Finding unfollowed{"files-of-unknown-headers",
                                        sayLater("The files that these headers name are left out: %1.")};
    const Chart& chart = project.charts.at(options.chart);
    Written written = writeChart(project, chart, options.fileName);
    const Source source(std::move(written.origin));
    const IdsInUse ids(source);
    Patch patch(source);
    for (const Line& line : source.lines()) {
        if (!line.isHeader() || line.value.empty())
            continue;
        const bool definesFile = line.command == Command::Sound || line.command == Command::Image;
        const bool isField = line.command == Command::Text && infoOf(line.field).namesFile;
        const bool isSound = line.command == Command::Sound || (isField && line.field == Field::Preview);
        if (definesFile && !ids.needs(line))
            patch.remove(line);
        else if (definesFile || isField || isUnknownHeader(line, {"#VIDEOFILE", "#MOVIE"}))
            patch.replace(line.value, relink(source.valueOf(line), !isSound));
        else if (isUnknownHeader(line, {"#EXWAV", "#EXBMP", "#MIDIFILE", "#CHARFILE", "#PATH_WAV"}))
            written.losses.addName(unfollowed, source.encoding().decode(line.name));
    }
    return {*patch.apply().bytes, written.losses.diagnostics(chart.timing.measures())};
}

} // namespace cw
