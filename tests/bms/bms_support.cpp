#include "tests/bms/bms_support.h"

#include "core/model/text.h"

namespace cw::test {

namespace {

std::string laneName(const Chart& chart, const Note& note)
{
    const std::string_view mark = std::array{"", "i", "x"}[static_cast<int>(note.kind)];
    return note.lane.isKey() ? say("%1%2", chart.layout->lanes[note.lane.index()].name, mark) : "B";
}

} // namespace

std::string bmsText(std::string_view lines)
{
    return QByteArray(lines.data(), std::ssize(lines)).replace('|', "\r\n").toStdString();
}

ReadResult readLines(std::string_view lines, ReadOptions options)
{
    if (options.fileName.empty())
        options.fileName = "a.bms";
    return readBms(bmsText(lines), options);
}

Project projectFrom(std::string_view lines, std::vector<int> choices)
{
    return readLines(lines, {.branchChoices = std::move(choices)}).project;
}

QString savedLines(const Project& project, const std::string& fileName)
{
    const WriteResult result = writeBms(project, {fileName});
    QString text = QString::fromStdString(result.bytes).replace("\r\n", "|");
    for (const Diagnostic& loss : result.losses)
        text += " !" + QString::fromStdString(loss.code);
    return text;
}

Project reopened(const Project& project, const std::string& fileName)
{
    return readBms(writeBms(project, {fileName}).bytes, {fileName, project.charts[0].origin->branchChoices})
        .project;
}

QString notesIn(const Project& project)
{
    const auto beatOf = [](Position position) { return position.toDouble() / countsPerBeat; };
    QStringList list;
    for (const Note& note : project.charts[0].notes) {
        list << QString::fromStdString(say("%1%2@%3%4=%5", laneName(project.charts[0], note),
                                           note.lane.isKey() ? "" : std::to_string(note.lane.index()),
                                           beatOf(note.position),
                                           note.isHold() ? say("~%1", beatOf(note.end())) : "",
                                           note.kind == NoteKind::Mine ? note.damage() : note.sound));
    }
    return list.join(' ');
}

QString codesOf(const Diagnostics& diagnostics)
{
    QStringList list;
    for (const Diagnostic& entry : diagnostics)
        list << QString::fromStdString(say("%1:%2", entry.code, entry.line.value_or(0)));
    return list.join(' ');
}

QStringList contentOf(const Project& project)
{
    const Chart& chart = project.charts[0];
    const auto fileOf = [&](SoundId id) {
        return project.sound(id).isDefined() ? *project.sound(id).fileName() : "";
    };
    QStringList list{QString::fromStdString(say("%1 at %2", chart.layout->id, chart.timing.initialBpm()))};
    const auto add = [&](const std::string& text) { list << QString::fromStdString(text); };
    for (const Note& note : chart.notes)
        add(say("%1 %2+%3 %4 %5 %6 b%7", laneName(chart, note), describe(note.position),
                describe(note.length), fileOf(note.sound), fileOf(note.tailSound), note.damage(),
                note.branch));
    for (const Event& event : chart.timing.events())
        add(say("event %1 %2 %3 %4 b%5", static_cast<int>(event.kind), describe(event.position), event.value,
                event.isImage() && chart.images->contains(event.image) ? chart.images->at(event.image) : "",
                event.branch));
    for (const MeasureLength& length : chart.timing.measures().lengths())
        add(say("measure %1 %2", length.measure, length.factor));
    for (const FieldInfo& info : fields())
        add(say("%1=%2", info.key, project.field(chart, info.field)));
    list.sort();
    return list;
}

Position beats(double count)
{
    return Position(std::llround(count * countsPerBeat));
}

Note noteAt(const Project& project, std::string_view lane, double beat, SoundId sound, double length)
{
    const auto key = project.charts[0].layout->laneNamed(lane);
    return {.position = beats(beat),
            .length = beats(length),
            .lane = key ? Lane::key(*key) : Lane::background(lane.back() - '0'),
            .sound = sound};
}

Note nthNote(const Project& project, std::size_t index)
{
    return project.charts[0].notes.toVector().at(index);
}

void changeNotes(Project& project, std::vector<Note> removed, std::vector<Note> added)
{
    project.charts[0].notes = project.charts[0].notes.changed({std::move(removed), std::move(added)});
}

void setEvents(Project& project, std::vector<Event> events)
{
    project.charts[0].timing = project.charts[0].timing.withEvents(std::move(events));
}

Project newProject(std::string_view layout, int soundCount)
{
    SoundTable sounds(1);
    for (int number = 1; number <= soundCount; ++number)
        sounds.push_back({SoundFile{say("%1.wav", number)}});
    return projectOf({.layout = *findLayout(layout)}, std::move(sounds));
}

} // namespace cw::test
