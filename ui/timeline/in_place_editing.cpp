#include "ui/timeline/in_place_editing.h"

#include "core/edit/header_editing.h"
#include "core/edit/measure_editing.h"
#include "core/edit/note_editing.h"
#include "core/model/text.h"
#include "ui/session/origin_warp.h"
#include "ui/timeline/event_painter.h"
#include "ui/timeline/inline_editor.h"

#include <QMenu>

namespace cw {

namespace {

struct InPlace {
    Q_DECLARE_TR_FUNCTIONS(InPlace)
};

void openEditor(QWidget& timeline, Workbench& workbench, const QRect& box, const std::string& text,
                InlineEditor::Commit commit)
{
    auto* editor = new InlineEditor(&timeline, box, QString::fromStdString(text), std::move(commit));
    QObject::connect(&workbench, &Workbench::typingEnded, editor, &InlineEditor::finish);
    QObject::connect(&workbench, &Workbench::projectChanged, editor, &InlineEditor::dismiss);
}

QMenu* newPopup(QWidget& timeline, Workbench& workbench)
{
    auto* menu = new QMenu(&timeline);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&workbench, &Workbench::sessionChanged, menu, &QMenu::close);
    return menu;
}

void pickImage(QWidget& timeline, Workbench& workbench, const Event& event, QPoint point)
{
    Session* session = workbench.session();
    session->setCursor(event.position);
    QMenu* menu = newPopup(timeline, workbench);

    if (QAction* browse = workbench.actions().find("time.image"))
        menu->addAction(browse);
    for (const auto& [image, name] : *session->chart().images) {
        Event picked = event;
        picked.image = image;
        menu->addAction(QString::fromStdString(name).replace('&', "&&"), session, [session, picked] {
            session->edit(InPlace::tr("Set image"), [&](Draft& draft) { setEvent(draft, picked); });
        });
    }
    menu->popup(timeline.mapToGlobal(point));
}

Event eventToEdit(const Timing& timing, const Pointer& pointer)
{
    if (pointer.event)
        return *pointer.event;
    const EventKind kind = pointer.column->eventKind();
    const double usual = kind == EventKind::Stop ? stopUnitsPerMeasure / 4 : 1;
    return {pointer.snapped, kind,
            kind == EventKind::Tempo ? timing.tempoMap().bpmAt(pointer.snapped) : usual};
}

void offerMeasureChanges(QWidget& timeline, Workbench& workbench, const MeasureLength& length, QPoint point)
{
    const auto apply = [session = workbench.session(), warp = originWarpOf(workbench),
                        length](MeasureChange change) {
        session->edit(InPlace::tr("Measure length"),
                      [&](Draft& draft) { setMeasureLength(draft, length, change, 1, warp); });
    };
    const Chart& chart = workbench.session()->chart();
    if (workbench.session()->project().charts.size() == 1 &&
        chart.reach() <= chart.timing.measures().start(length.measure)) {
        apply(MeasureChange::KeepTime);
        return;
    }
    QMenu* menu = newPopup(timeline, workbench);
    const auto offer = [&](const QString& text, MeasureChange change) {
        return menu->addAction(text, workbench.session(), [apply, change] { apply(change); });
    };
    menu->setDefaultAction(offer(InPlace::tr("Keep notes where they sound"), MeasureChange::KeepTime));
    offer(InPlace::tr("Keep their place in the measure"), MeasureChange::KeepPlace);
    offer(InPlace::tr("Cut what overflows"), MeasureChange::CutOverflow);
    offer(InPlace::tr("Scale the measure's notes"), MeasureChange::Scale);
    menu->popup(timeline.mapToGlobal(point));
    menu->setActiveAction(menu->defaultAction());
}

} // namespace

void editEventInPlace(QWidget& timeline, Workbench& workbench, const Geometry& geometry,
                      const Pointer& pointer)
{
    Session* session = workbench.session();
    const Event event = eventToEdit(session->chart().timing, pointer);
    if (event.isImage()) {
        pickImage(timeline, workbench, event, pointer.point);
        return;
    }
    const bool isFirstTempo = !pointer.event && event.kind == EventKind::Tempo && event.position.isZero();
    const auto commit = [session, event, isFirstTempo](const QString& text) {
        const auto value = parseNumber(text.toStdString());
        if (!value || (event.changesTime() && *value <= 0))
            return event.changesTime() ? InPlace::tr("Type a number above zero, such as 187.5.")
                                       : InPlace::tr("Type a number, such as 1.5.");
        session->edit(eventLaneTitle(event.kind), [&](Draft& draft) {
            if (isFirstTempo)
                setInitialTempo(draft, *value);
            else
                setEvent(draft, {event.position, event.kind, *value});
        });
        return QString();
    };
    openEditor(timeline, workbench, geometry.box(*pointer.column, event.position), formatNumber(event.value),
               commit);
    if (event.kind == EventKind::Stop)
        workbench.showMessage(InPlace::tr("A stop counts in 192nds of a 4/4 measure: 48 is one beat."));
}

void editMeasureInPlace(QWidget& timeline, Workbench& workbench, const Geometry& geometry,
                        const Pointer& pointer)
{
    const Session& session = *workbench.session();
    const Measures& measures = session.chart().timing.measures();
    const int measure = measures.at(Position::floorOf(pointer.counts));
    const QRect box = geometry.box(*pointer.column, Position::floorOf(pointer.counts));
    const auto commit = [&timeline, &workbench, measure, box,
                         branch = session.branch()](const QString& text) {
        const std::string typed = text.trimmed().toStdString();
        const auto factor = parseMeasureLength(typed);
        if (!factor)
            return InPlace::tr("Type a length such as 3/4 or 0.75.");
        offerMeasureChanges(timeline, workbench, {measure, *factor, typed, branch}, box.topRight());
        return QString();
    };
    openEditor(timeline, workbench, box, formatNumber(measures.factor(measure) * 4) + "/4", commit);
}

} // namespace cw
