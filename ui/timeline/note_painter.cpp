#include "ui/timeline/note_painter.h"

#include "ui/session/sound_text.h"
#include "ui/theme/colours.h"
#include "ui/timeline/event_painter.h"

namespace cw {

namespace {

constexpr QRgb branchColour = 0xffb45cff;

void outlineNote(const Scene& scene, const Note& note, QRgb colour)
{
    if (const Column* column = scene.geometry.find(note.lane))
        scene.canvas.outline(scene.geometry.extent(*column, note).adjusted(-1, -1, 0, 1), colour, 2);
}

void paintHoldBody(const Scene& scene, const Column& column, const Note& note, QRgb colour)
{
    const QRect tail = scene.geometry.box(column, note.end());
    const int inset = tail.height() / 4;
    const QRect body = scene.geometry.extent(column, note).adjusted(5, inset, -6, 0);
    scene.canvas.fill(body, blend(colours().field, colour, 0.42));
    scene.canvas.fill(tail.adjusted(0, inset, -1, -inset), colour);
}

} // namespace

void NotePainter::followSounds(const Scene& scene)
{
    const Shared<SoundTable>& sounds = scene.session.project().sounds;
    if (m_bmsIds && &*m_sounds == &*sounds && &*m_soundByBmsId == &*scene.chart().soundByBmsId &&
        m_labelWithIds == scene.tools.labelWithIds)
        return;
    m_sounds = sounds;
    m_soundByBmsId = scene.chart().soundByBmsId;
    m_bmsIds.emplace(scene.chart());
    m_labelWithIds = scene.tools.labelWithIds;
    m_soundColours.assign(sounds->size(), 0);
    scene.sprites.forgetNumbered();
}

QString NotePainter::labelOf(const Scene& scene, SoundId id) const
{
    const Sound& sound = scene.session.project().sound(id);
    if (const std::string bmsId = m_bmsIds->of(id); !bmsId.empty() && (m_labelWithIds || !sound.isDefined()))
        return QString::fromStdString(bmsId);
    return shortSoundText(sound);
}

QRgb NotePainter::colourOf(const Scene& scene, const Layout& layout, const Note& note)
{
    if (note.kind == NoteKind::Mine)
        return colours().error;
    if (scene.tools.colourMode == ColourMode::NoteValue)
        return noteValueColour(noteValue(scene.chart().timing.measures(), note.position));
    const bool byLane = scene.tools.colourMode == ColourMode::Lane;
    if (byLane && note.lane.isKey())
        return colours().lane(layout.lanes[note.lane.index()].role);
    if (note.sound >= m_soundColours.size())
        return colours().backgroundNote;
    QRgb& colour = m_soundColours[note.sound];
    if (colour == 0)
        colour = soundColour((*m_sounds)[note.sound]);
    if (!byLane)
        return colours().adapted(colour);
    // Half grey keeps the background behind the keys, with its instruments still told apart.
    constexpr QRgb halves = 0x007f7f7f;
    const QRgb grey = colours().theme == Theme::Dark ? 0x5c667c : 0xc4cad6;
    return 0xff000000 + (colour >> 1 & halves) + (grey >> 1 & halves);
}

void NotePainter::paintNote(const Scene& scene, const Column& column, const Note& note, QRgb colour,
                            Style style)
{
    if (note.isHold())
        paintHoldBody(scene, column, note, colour);
    const QRect box = scene.geometry.box(column, note.position);
    if (note.kind == NoteKind::Mine) {
        const QString damage = QString::number(std::min(note.damage(), 100.0), 'g', 3);
        scene.canvas.copy(box.topLeft(),
                          scene.sprites.labelled(damage, {colour, box.size(), Sprites::Shape::Striped}));
    } else {
        const bool isSolid = note.kind == NoteKind::Normal && style != Style::Compared;
        const Sprites::Look look{colour, box.size(),
                                 isSolid ? Sprites::Shape::Solid : Sprites::Shape::Hollow};
        if (isSolid && box.height() < Sprites::leastLabelHeight)
            scene.canvas.fill(box.adjusted(0, 0, -1, -1), colour);
        else
            scene.canvas.copy(box.topLeft(), scene.sprites.numbered(note.sound, look, [&] {
                return labelOf(scene, note.sound);
            }));
    }
    if (note.branch != sharedBranch)
        scene.canvas.fill({box.left(), box.top(), 3, box.height()}, branchColour);
}

std::size_t NotePainter::paintList(const Scene& scene, const NoteList& notes, Style style)
{
    const Layout& layout = *scene.chart().layout;
    const std::vector<Column>& columns = scene.geometry.columns();
    struct Last {
        const Note* note = nullptr;
        int row = 0;
    };
    std::vector<Last> lastInColumn(columns.size());
    // Zoomed far out, boxes have no labels, and one stands for all that it touches.
    const int height = scene.geometry.noteHeight();
    const int leastGap = height < Sprites::leastLabelHeight ? height - 1 : 1;
    std::size_t visited = 0;
    Position position;
    int row = scene.y(position);
    const auto paint = [&](const Note& note) {
        ++visited;
        const Column* column = scene.geometry.find(note.lane);
        if (!column)
            return;
        if (note.position != position)
            row = scene.y(position = note.position);
        Last& last = lastInColumn[column - columns.data()];
        const bool isCovered = last.note && last.row - row < leastGap;
        const bool isLayered = isCovered && last.note->position == position;
        if (!isCovered || note.isHold()) {
            last = {&note, row};
            paintNote(scene, *column, note,
                      style == Style::Selected ? colours().selection : colourOf(scene, layout, note), style);
        }
        if (isLayered)
            scene.canvas.fill({column->right() - 5, row - height / 2, 4, 3}, colours().error);
    };
    const std::vector<Note> held = notes.heldAcross(scene.range.begin);
    std::ranges::for_each(held, paint);
    std::ranges::for_each(notes.startingIn(scene.range), paint);
    return visited;
}

void NotePainter::paintCompared(const Scene& scene, const Chart& other, Comparison::Style style)
{
    for (const Note& note : other.notes.overlapping(scene.range)) {
        if (!note.lane.isKey())
            continue;
        const Column* column = scene.geometry.find(Column::Kind::ComparedKey, note.lane.index());
        if (style == Comparison::Style::Ghosted) {
            const auto ours = scene.chart().layout->laneNamed(other.layout->lanes[note.lane.index()].name);
            column = ours ? scene.geometry.find(Lane::key(*ours)) : nullptr;
        }
        if (!column)
            continue;
        const QRgb colour = colourOf(scene, *other.layout, note);
        if (style == Comparison::Style::Ghosted)
            paintNote(scene, *column, note, blend(colours().field, colour, 0.45), Style::Compared);
        else
            paintNote(scene, *column, note, blend(colours().field, colour, 0.75), Style::Usual);
    }
}

std::size_t NotePainter::paintNotes(const Scene& scene)
{
    followSounds(scene);
    if (const Chart* other = scene.session.comparedChart())
        paintCompared(scene, *other, scene.session.comparison()->style);
    const NoteList& selected = scene.session.selection().notes;
    if (selected.size() == scene.chart().notes.size())
        return paintList(scene, selected, Style::Selected);
    const std::size_t visited = paintList(scene, scene.chart().notes, Style::Usual);
    paintList(scene, selected, Style::Selected);
    return visited;
}

void NotePainter::paintPreview(const Scene& scene, const Preview& preview)
{
    scene.canvas.setOpacity(0.65);
    for (const Note& note : preview.notes) {
        if (const Column* column = scene.geometry.find(note.lane))
            paintNote(scene, *column, note, colourOf(scene, *scene.chart().layout, note), Style::Usual);
    }
    for (const Event& event : preview.events)
        paintEvent(scene, event, false);
    scene.canvas.setOpacity(1);
    if (preview.taken)
        outlineNote(scene, *preview.taken, colours().playhead);
    for (const Note& note : preview.erased)
        outlineNote(scene, note, colours().error);
    if (!preview.box.isNull()) {
        scene.canvas.fill(preview.box, colours().accent & 0x28ffffff);
        scene.canvas.outline(preview.box, colours().accent, 1);
    }
}

} // namespace cw
