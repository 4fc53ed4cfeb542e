#include "core/formats/bms/bms.h"
#include "core/formats/bms/conversions.h"
#include "core/formats/bms/data_writer.h"
#include "core/formats/bms/fitting.h"
#include "core/formats/bms/header_writer.h"
#include "core/formats/bms/writing.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>

namespace cw {

namespace bms {

namespace {

/// The larger changes to a file, each made only after an attempt without it has fallen short.
struct Resorts {
    bool base62 = false;
    bool utf8 = false;
    bool dropLooseEnds = false;
    bool layoutsOwnChannels = false;

    bool operator==(const Resorts&) const = default;
};

/// Whether a reader that has only the bytes finds the text that was meant.
bool tellsItsEncoding(const Origin& origin)
{
    const std::string found = encodingOf(*origin.bytes);
    return found == origin.encoding ||
           Encoding(found).decode(*origin.bytes) == Encoding(origin.encoding).decode(*origin.bytes);
}

bool isBeatLayout(const Layout& layout)
{
    return layout.id.starts_with("beat-");
}

void listDifferences(const Chart& wanted, const Chart& found, Tally& losses)
{
    const NoteChanges notes = changesApartFromColumns(wanted.notes, found.notes);
    for (const Note& note : notes.removed.size() > notes.added.size() ? notes.removed : notes.added)
        losses.add(loss::readsBackDifferently, note.position);
    const std::vector<Event>& events = wanted.timing.events();
    const auto [event, other] = std::ranges::mismatch(events, found.timing.events());
    if (!hasLoss(losses, loss::tooManyValues) &&
        (event != events.end() || other != found.timing.events().end()))
        losses.add(loss::readsBackDifferently, (event != events.end() ? event : other)->position);
    for (int measure = 0; measure < measureCount; ++measure) {
        if (wanted.timing.measures().factor(measure) != found.timing.measures().factor(measure))
            losses.add(loss::readsBackDifferently, wanted.timing.measures().start(measure));
    }
    if (wanted.timing.initialBpm() != found.timing.initialBpm())
        losses.add(loss::readsBackDifferently, Position());
}

/// One try at a file. It notes the resorts that a next one would need.
class Attempt {
public:
    Attempt(const Project& project, const Chart& chart, const Origin& origin, Tally losses, Resorts resorts)
        : m_chart(chart),
          m_resorts(resorts),
          m_needed(resorts),
          m_losses(std::move(losses)),
          m_source(converted(origin)),
          m_old(readChart(m_source)),
          m_lanes(chart.layout == m_old.chart.layout && !resorts.layoutsOwnChannels ? m_old.lanes
                                                                                    : LaneMap(chart.layout)),
          m_wanted(numberChart(project, chart, m_source, m_old, resorts.base62, m_losses))
    {
    }

    [[nodiscard]] Resorts needed() const { return m_needed; }

    Written write(const std::string& fileName)
    {
        Origin origin = patched();
        const bool keepsExtension = isPmsName(fileName) == isPmsName(origin.fileName);
        origin.fileName = fileName;
        const bool isUntouched = keepsExtension && m_chart.layout == m_old.chart.layout &&
                                 !m_changesObjects && origin.bytes == m_source.origin().bytes;
        if (hasLoss(m_losses, loss::tooManySounds) || hasLoss(m_losses, loss::tooManyValues))
            m_needed.base62 |= m_source.base() == usualBase;
        if (!isUntouched && m_needed == m_resorts) {
            checkEncoding(origin);
            origin = verified(std::move(origin));
        }
        return {std::move(origin), m_lanes, std::move(m_wanted.soundByBmsId), m_wanted.silentId, m_losses};
    }

private:
    Origin converted(Origin origin)
    {
        if (m_resorts.base62)
            origin = inBase62(origin);
        return m_resorts.utf8 ? inUtf8(origin, m_losses) : origin;
    }

    Origin patched()
    {
        using enum CellEncoder::LooseEnds;
        Patch patch(m_source);
        Chart& chart = m_wanted.chart;
        m_changesObjects =
            chart.notes != m_old.chart.notes || chart.timing != m_old.chart.timing || m_lanes != m_old.lanes;
        if (!m_changesObjects) {
            m_needed.utf8 |= !patchHeaders(patch, m_source, m_old, m_wanted, {}, m_losses);
            return patch.apply();
        }
        fitToBms(chart, m_lanes, m_source, m_old, m_losses);
        const bool respellsAll = m_lanes != m_old.lanes || m_resorts.dropLooseEnds || m_source.holdsAreRuns();
        CellEncoder encoder(m_source, m_old, m_losses,
                            respellsAll ? ~MeasureSet() : measuresThatDiffer(m_old.chart, chart));
        const std::vector<Cell> before = encoder.encode(m_old.chart, m_old.lanes, Keep);
        const std::vector<Cell> after = encoder.encode(chart, m_lanes, m_resorts.dropLooseEnds ? Drop : Keep);
        m_needed.utf8 |= !patchHeaders(patch, m_source, m_old, m_wanted, encoder.newDefinitions(), m_losses);
        patchData(patch, m_source, before, after, m_old.chart.timing.measures(), chart.timing.measures(),
                  m_losses);
        if (m_resorts.dropLooseEnds && !std::ranges::all_of(m_source.lines(), &Line::isActive)) {
            for (const Placed& object : m_old.spellings.looseEnds)
                m_losses.add(loss::looseEnds, object.position);
        }
        return patch.apply();
    }

    void checkEncoding(const Origin& origin)
    {
        const bool gainsText = isAscii(*m_source.origin().bytes) && !isAscii(*origin.bytes);
        m_needed.utf8 |= (gainsText && origin.encoding == utf8Name) ||
                         (!tellsItsEncoding(origin) && tellsItsEncoding(m_source.origin()));
    }

    /// Reads the file back. Where its channels do not tell the layout, a line that players skip is added.
    Origin verified(Origin origin)
    {
        const Source source(std::move(origin));
        const Layout& layout = *m_chart.layout;
        const LaneMap found = laneMapOf(source);
        listDifferences(m_wanted.chart, readChart(source, m_lanes).chart, m_losses);
        m_needed.dropLooseEnds |=
            hasLoss(m_losses, loss::readsBackDifferently) && !m_old.spellings.looseEnds.empty();
        if (found.layout() == m_chart.layout && found == m_lanes)
            return source.origin();
        m_needed.layoutsOwnChannels |= m_lanes != LaneMap(m_chart.layout);

        Patch patch(source);
        if (findLayout(layout.id) == m_chart.layout)
            patch.setHeader(Command::LayoutName, layout.id);
        const Source named(patch.apply());
        const Shared<Layout> ours = laneMapOf(named).layout();
        const Shared<Layout> players = playersLaneMap(named).layout();
        if (ours != m_chart.layout)
            m_losses.addName(loss::layout, say("This file cannot name the layout %1, so it will open as %2.",
                                               layout.id, ours->id));
        else if (!isBeatLayout(layout) || !isBeatLayout(*players))
            m_losses.addName(
                loss::layout,
                say(layout.id == "popn-9k" || players->id == "popn-9k"
                        ? sayLater("Players will take this %1 chart for %2: only .pms files are popn-9k.")
                        : sayLater("BMS has no name for the layout %1, so players will take it for %2."),
                    layout.id, players->id));
        return named.origin();
    }

    const Chart& m_chart;
    Resorts m_resorts;
    Resorts m_needed;
    Tally m_losses;
    Source m_source;
    Reading m_old;
    LaneMap m_lanes;
    Numbered m_wanted;
    bool m_changesObjects = false;
};

} // namespace

NoteChanges changesApartFromColumns(const NoteList& before, const NoteList& after)
{
    const auto inFirstColumn = [](Note note) {
        note.lane = std::min(note.lane, Lane::background());
        return note;
    };
    NoteChanges all = before.changesTo(after);
    std::ranges::sort(all.removed, std::less(), inFirstColumn);
    std::ranges::sort(all.added, std::less(), inFirstColumn);
    NoteChanges changes;
    std::ranges::set_difference(all.removed, all.added, std::back_inserter(changes.removed), std::less(),
                                inFirstColumn, inFirstColumn);
    std::ranges::set_difference(all.added, all.removed, std::back_inserter(changes.added), std::less(),
                                inFirstColumn, inFirstColumn);
    return changes;
}

Written writeChart(const Project& project, const Chart& chart, const std::string& fileName)
{
    Tally losses;
    const Origin origin = withMeasuresShifted(bmsOriginOf(chart), losses);
    if (const std::string music = project.field(chart, Field::Music); !music.empty())
        losses.addName(loss::music, music);
    for (const Bookmark& bookmark : *chart.bookmarks)
        losses.add(loss::bookmark, bookmark.position);
    for (Resorts resorts;;) {
        Attempt attempt(project, chart, origin, losses, resorts);
        Written written = attempt.write(fileName);
        if (std::exchange(resorts, attempt.needed()) == attempt.needed())
            return written;
    }
}

} // namespace bms

WriteResult writeBms(const Project& project, const WriteOptions& options)
{
    const Chart& chart = project.charts.at(options.chart);
    const bms::Written written =
        bms::writeChart(project, chart, options.fileName.empty() ? chart.origin->fileName : options.fileName);
    return {*written.origin.bytes, written.losses.diagnostics(chart.timing.measures())};
}

} // namespace cw
