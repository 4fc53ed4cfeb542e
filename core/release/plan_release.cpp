#include "core/check/check.h"
#include "core/formats/bms/bms.h"
#include "core/formats/bms/relinking.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/model/title.h"
#include "core/model/translation.h"
#include "core/release/preview_clip.h"
#include "core/release/shipment.h"
#include "core/storage/format_registry.h"
#include "core/storage/gather.h"

#include <algorithm>

namespace cw {

namespace {

/// What the charts call the clip until it is shipped. Windows allows no file of this name.
const char* const previewKey = "<preview>";

/// BMS keeps its own ids, since hidden branches may play them, and its writer drops those that none does.
void dropUnused(Project& project, ReleaseFormat format)
{
    Chart& chart = project.charts.front();
    chart.bookmarks = {};
    SoundTable kept(project.sounds->size());
    const auto keep = [&](SoundId id) {
        if (id < kept.size() && !kept[id].isDefined())
            kept[id] = project.sound(id);
    };
    for (const Note& note : chart.notes) {
        keep(note.sound);
        keep(note.tailSound);
    }
    if (format == ReleaseFormat::Bms) {
        std::ranges::for_each(*chart.soundByBmsId, keep);
    } else {
        std::map<ImageId, std::string> shown;
        for (const Event& event : chart.timing.events()) {
            if (event.isImage() && chart.images->contains(event.image))
                shown.try_emplace(event.image, chart.images->at(event.image));
        }
        chart.images = std::move(shown);
    }
    project.sounds = std::move(kept);
}

class ReleasePlanner {
public:
    ReleasePlanner(const Project& project, const ReleaseOptions& options)
        : m_project(project),
          m_options(options),
          m_format(formatToWrite(options.format == ReleaseFormat::Bms ? "a.bms" : "a.bmson")),
          m_shipment(project.folder)
    {
    }

    ReleasePlan plan(Progress& progress)
    {
        m_plan.errors = findErrors(m_project, progress);
        for (Diagnostic& error : m_plan.errors)
            error.file = m_project.chartLabel(m_project.charts.at(error.chart.value_or(0)));
        if (!m_plan.errors.empty())
            return std::move(m_plan);
        planPreview();
        for (std::size_t index = 0; index < m_project.charts.size(); ++index) {
            progress.report(static_cast<double>(index) / static_cast<double>(m_project.charts.size()));
            addChart(chartAlone(m_project, index));
        }
        m_shipment.finish(m_plan, progress);
        *m_hasForeignFiles = !m_plan.foreignFiles.empty();
        return std::move(m_plan);
    }

private:
    [[nodiscard]] bool needsPreview(const Chart& chart)
    {
        return m_options.previewSeconds || !m_shipment.hasSound(m_project.field(chart, Field::Preview));
    }

    void planPreview()
    {
        if (!m_options.cutsPreview || std::ranges::none_of(m_project.charts, [this](const Chart& chart) {
                return needsPreview(chart);
            }))
            return;
        const std::optional<PreviewClip> clip = planPreviewClip(m_project, m_options.previewSeconds);
        if (!clip)
            return;
        // It reads outside the folder only if the user was asked about that.
        const auto render = [cut = *clip, font = m_options.soundFont, asked = m_hasForeignFiles] {
            return cut.render({cut.project.folder, defaultSampleRate, font, !*asked});
        };
        m_shipment.addMade({.name = previewKey, .clip = render});
        m_hasPreview = !m_shipment.nameFor({previewKey}).empty();
    }

    [[nodiscard]] std::string fileNameOf(const Chart& chart)
    {
        const FileFormat* origin = findFormat(toPath(std::string_view(chart.origin->fileName)));
        const bool keepsName = origin && origin->isDifficulty;
        const std::string stem = keepsName ? std::string(stemOfName(chart.origin->fileName))
                                           : spell("%1 %2", songTitle(m_project.field(chart, Field::Title)),
                                                   m_project.field(chart, Field::ChartName));
        std::string extension = origin == &m_format
                                    ? extensionOf(toPath(std::string_view(chart.origin->fileName)))
                                    : std::string(m_format.extensions.front());
        if (m_options.format == ReleaseFormat::Bms &&
            (chart.layout->id == "popn-9k") != (extension == ".pms"))
            extension = extension == ".pms" ? ".bms" : ".pms";
        return m_shipment.names().take("chart", stem, extension);
    }

    [[nodiscard]] Baked bake(const Project& alone)
    {
        // The shipment judges the stems, along with every other file.
        BakeOptions baking{
            .keepsMusic = m_format.holdsMusic, .soundFont = m_options.soundFont, .insideFolderOnly = false};
        if (m_format.soundsItCannotHold)
            baking.keeps = [unheld = m_format.soundsItCannotHold(alone, alone.charts.front())](SoundId id) {
                return !std::ranges::binary_search(unheld, id);
            };
        Baked baked = bakeSounds(alone, baking);
        for (const BakedFile& file : baked.files)
            m_shipment.addMade(file);
        return baked;
    }

    [[nodiscard]] WriteResult write(Project& alone, const std::string& name)
    {
        const auto relink = [this](const std::string& file, bool isImage) {
            return m_shipment.nameFor({file, isImage});
        };
        if (m_options.format == ReleaseFormat::Bms)
            return writeRelinkedBms(alone, {name}, relink);
        renameFiles(alone, [&](std::string& file, bool isImage) { file = relink(file, isImage); });
        return m_format.write(alone, {name});
    }

    void addChart(Project alone)
    {
        const Chart chart = alone.charts.front();
        const std::string name = fileNameOf(chart);
        Header header = *chart.header;
        header.insert(alone.song->begin(), alone.song->end());
        if (m_hasPreview && needsPreview(chart))
            header[Field::Preview] = previewKey;
        alone.charts.front().header = std::move(header);
        alone.song = {};
        dropUnused(alone, m_options.format);

        Baked baked = bake(alone);
        WriteResult written = write(baked.project, name);
        const auto origin = std::ranges::find(fileFormats(), chart.origin->format, &FileFormat::id);
        if (origin != fileFormats().end() && origin->id != m_format.id && origin->lossesElsewhere)
            addNamed(origin->lossesElsewhere(chart), name, m_plan.losses);
        addNamed(baked.losses, name, m_plan.losses);
        addNamed(written.losses, name, m_plan.losses);
        if (chart.origin->format == bmsFormat && m_options.format == ReleaseFormat::Bms) {
            // Faults of the text, such as a hold with no end, are not in the model.
            Diagnostics faults = readBms(written.bytes, {name, chart.origin->branchChoices}).diagnostics;
            std::erase_if(faults, [](const Diagnostic& each) { return each.severity != Severity::Error; });
            for (Diagnostic& fault : faults)
                fault.line.reset();
            addNamed(faults, m_project.chartLabel(chart), m_plan.errors);
        }
        m_plan.files.push_back({name, [bytes = std::move(written.bytes)](Progress&) { return bytes; }});
    }

    static void addNamed(const Diagnostics& found, const std::string& file, Diagnostics& all)
    {
        for (const Diagnostic& each : found)
            all.emplace_back(each).file = file;
    }

    const Project& m_project;
    const ReleaseOptions& m_options;
    const FileFormat& m_format;
    Shipment m_shipment;
    ReleasePlan m_plan;
    bool m_hasPreview = false;
    std::shared_ptr<bool> m_hasForeignFiles = std::make_shared<bool>(false); ///< Known last, read later.
};

} // namespace

ReleasePlan planRelease(const Project& project, const ReleaseOptions& options, Progress& progress)
{
    return ReleasePlanner(project, options).plan(progress);
}

} // namespace cw
