#include "core/formats/stepmania/step_notes.h"

#include "core/formats/common/source_text.h"
#include "core/formats/importing/imported_chart.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>

namespace cw::stepmania {

namespace {

constexpr Finding unhittable{
    "fake-notes", sayLater("Fake notes, and notes that a warp skips, cannot be hit and were left out (%1).")};
constexpr Finding openHold{
    "hold-without-end", sayLater("Holds that have no end became taps (%1). Add a 3 where each should end.")};
constexpr Finding strayEnd{"end-without-hold",
                           sayLater("Ends of holds that have no start were left out (%1).")};
constexpr Finding unknownLetter{"unknown-note",
                                sayLater("Letters that stand for no kind of note were left out (%1).")};
constexpr Finding unknownSound{
    "unknown-sample", sayLater("Notes name key sounds that #KEYSOUNDS does not list, and are silent (%1).")};

/// For charts with no row to count the columns of.
int columnsOfStyle(std::string_view style)
{
    static const std::map<std::string, int> columns{
        {"dance-double", 8},     {"dance-couple", 8}, {"dance-routine", 8},   {"dance-solo", 6},
        {"dance-threepanel", 3}, {"pump-single", 5},  {"pump-halfdouble", 6}, {"pump-double", 10},
        {"pump-routine", 10},    {"kb7-single", 7}};
    const auto found = columns.find(lowerCase(style));
    return found == columns.end() ? 4 : found->second;
}

struct Row {
    std::string_view text;
    int line = 0;
};

/// Until the layout is known, a note's lane is its column.
class RowReader {
public:
    RowReader(const StepTiming& timing, const std::vector<SoundId>& keySounds, const std::string& fileName,
              Tally& findings)
        : m_timing(timing), m_keySounds(keySounds), m_fileName(fileName), m_findings(findings)
    {
    }

    /// A comma ends a measure. `&` starts again at the top, with the second player's steps.
    void read(const Tag& notes)
    {
        const std::string_view text = notes.value;
        std::vector<Row> rows;
        std::int64_t measure = 0;
        int line = notes.line;
        for (std::size_t begin = 0; begin <= text.size();) {
            const std::size_t end = std::min(text.find_first_of("\n,&", begin), text.size());
            if (const std::string_view row = trimmed(text.substr(begin, end - begin)); !row.empty())
                rows.push_back({row, line});
            const char separator = end < text.size() ? text[end] : '&';
            begin = end + 1;
            if (separator == '\n') {
                ++line;
                continue;
            }
            for (std::int64_t index = 0; index < std::ssize(rows); ++index)
                readRow(rows[index], Position(measure * countsPerMeasure) +
                                         Position::ratio(index * countsPerMeasure, std::ssize(rows)));
            rows.clear();
            enforceLimit(static_cast<double>(++measure), limits::measures, sayLater("measures"), m_fileName);
            if (separator == '&') {
                measure = 0;
                for (int column = 0; column < m_columns; ++column)
                    abandonHold(column);
            }
        }
    }

    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] std::vector<Note>& notes() { return m_notes; }

private:
    struct OpenHold {
        std::optional<std::size_t> note; ///< Empty for one that cannot be hit.
        int line = 0;
    };

    void readRow(const Row& row, Position position)
    {
        int column = 0;
        for (std::string_view rest = row.text; !rest.empty(); rest = trimmed(rest)) {
            const char letter = rest.front();
            rest.remove_prefix(1);
            enforceLimit(column + 1, limits::lanes, sayLater("columns"), m_fileName);
            const SoundId sound = takeSuffixes(rest, row.line);
            if (letter != '0')
                addStep(letter, {.position = position, .lane = Lane::key(column), .sound = sound}, row.line);
            m_columns = std::max(m_columns, ++column);
        }
    }

    /// After its letter a step may have `{an attack}`, `[a key sound]` and `<an item>`.
    SoundId takeSuffixes(std::string_view& rest, int line)
    {
        SoundId sound = noSound;
        while (rest.starts_with('[') || rest.starts_with('{') || rest.starts_with('<')) {
            const std::size_t close = std::min(rest.find_first_of("]}>"), rest.size());
            const double index = parseNumber(rest.substr(1, close - 1)).value_or(-1);
            if (!rest.starts_with('['))
                m_findings.addName(notKept, say("attacks"));
            else if (index >= 0 && index < static_cast<double>(m_keySounds.size()))
                sound = m_keySounds[static_cast<std::size_t>(index)];
            else
                m_findings.addAtLine(unknownSound, line);
            rest.remove_prefix(std::min(close + 1, rest.size()));
        }
        return sound;
    }

    void addStep(char written, Note note, int line)
    {
        const char letter = lowerCase({&written, 1}).front();
        const int column = note.lane.index();
        if (letter == '3') {
            endHold(column, note.position, line);
            return;
        }
        if (std::string_view("124mlfk").find(letter) == std::string_view::npos) {
            m_findings.addAtLine(unknownLetter, line);
            return;
        }
        if (letter == '4' || letter == 'l')
            m_findings.addName(notKept, letter == '4' ? say("rolls, which become holds")
                                                      : say("lifts, which become taps"));
        const bool isKept = letter == 'k' || (letter != 'f' && m_timing.canBeHit(note.position));
        if (letter == '2' || letter == '4') {
            abandonHold(column);
            m_open.at(column) = {isKept ? std::optional(m_notes.size()) : std::nullopt, line};
        }
        if (!isKept) {
            m_findings.addAtLine(unhittable, line);
            return;
        }
        if (letter == 'k')
            note.lane = Lane::background();
        if (letter == 'm') {
            note.kind = NoteKind::Mine;
            note.setDamage(importedMineDamage);
        }
        m_notes.push_back(note);
        enforceLimit(static_cast<double>(m_notes.size()), limits::notes, sayLater("notes"), m_fileName);
    }

    void endHold(int column, Position position, int line)
    {
        const std::optional<OpenHold> hold = std::exchange(m_open.at(column), std::nullopt);
        if (!hold)
            m_findings.addAtLine(strayEnd, line);
        else if (hold->note)
            m_notes[*hold->note].length = position - m_notes[*hold->note].position;
    }

    void abandonHold(int column)
    {
        if (const std::optional<OpenHold> hold = std::exchange(m_open.at(column), std::nullopt);
            hold && hold->note)
            m_findings.addAtLine(openHold, hold->line);
    }

    const StepTiming& m_timing;
    const std::vector<SoundId>& m_keySounds;
    const std::string& m_fileName;
    Tally& m_findings;
    std::vector<Note> m_notes;
    std::array<std::optional<OpenHold>, limits::lanes> m_open;
    int m_columns = 0;
};

} // namespace

StepNotes readNotes(const Tags& chart, const StepTiming& timing, const std::vector<SoundId>& keySounds,
                    const std::string& fileName, Tally& findings)
{
    RowReader reader(timing, keySounds, fileName, findings);
    reader.read(chart["notes"]);
    const Shared<Layout> layout = layoutOfColumns(
        reader.columns() > 0 ? reader.columns() : columnsOfStyle(chart.text("stepstype")), fileName);
    const std::vector<Lane> lanes = columnLanes(*layout);
    for (Note& note : reader.notes()) {
        if (note.lane.isKey())
            note.lane = lanes[note.lane.index()];
    }
    return {layout, withBackgroundColumns(std::move(reader.notes()))};
}

} // namespace cw::stepmania
