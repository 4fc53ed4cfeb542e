#include "ui/panels/properties/note_values.h"

#include "core/edit/landing.h"
#include "core/edit/note_editing.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "ui/panels/properties/property_page.h"
#include "ui/session/position_text.h"
#include "ui/session/sound_text.h"
#include "ui/session/typed_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace cw {

namespace {

struct NoteText {
    Q_DECLARE_TR_FUNCTIONS(NoteValues)
};

/// The `text` of the `value` that all notes to which it `applies` share.
template <typename Applies, typename Value, typename Text>
std::optional<QString> commonText(const NoteList& notes, Applies applies, Value value, Text text)
{
    const Note* first = nullptr;
    for (const Note& note : notes) {
        if (!std::invoke(applies, note))
            continue;
        if (!first)
            first = &note;
        else if (std::invoke(value, note) != std::invoke(value, *first))
            return QString();
    }
    return first ? std::optional<QString>(text(std::invoke(value, *first))) : std::nullopt;
}

/// As a part of a 4/4 measure: "3/16".
QString lengthText(Position length)
{
    const MeasureSlot slot = Measures().slotOf(length);
    const QString part = QString("%1/%2").arg(slot.slot).arg(slot.slotCount);
    if (slot.slot == 0)
        return QString::number(slot.measure);
    return slot.measure == 0 ? part : QString("%1 + %2").arg(slot.measure).arg(part);
}

QString countText(Position position)
{
    const QString whole = QString::number(position.count());
    return position.isWhole()
               ? whole
               : QString("%1 + %2/%3").arg(whole).arg(position.numerator()).arg(position.denominator());
}

/// Reads "12", "3/16" or "12 + 3/16" as measures and a part of one.
Position typedPosition(const Measures& measures, const QString& text)
{
    static const QRegularExpression form(
        R"(^\s*(?:([0-9]{1,5})(?:\s*\+\s*|\s+|$))?(?:([0-9]{1,9})\s*/\s*([1-9][0-9]{0,8}))?\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const std::int64_t slotCount = std::max(1LL, match.captured(3).toLongLong());
    const std::int64_t slot = match.captured(2).toLongLong();
    const std::int64_t measure = match.captured(1).toInt() + slot / slotCount;
    if (!match.hasMatch() || text.trimmed().isEmpty() || measure >= limits::measures)
        throw Error("invalid-position",
                    NoteText::tr("\"%1\" is not a number of measures. Write it as 12, 3/16 or 12 + 3/16.")
                        .arg(text)
                        .toStdString());
    return measures.position({static_cast<int>(measure), slot % slotCount, slotCount});
}

double typedAmount(QString text, double most)
{
    const double amount = typedNumber(text.remove('%'));
    if (!(amount >= 0 && amount <= most))
        throw Error("invalid-amount", NoteText::tr("\"%1\" is not a number from 0 to %2.")
                                          .arg(text, QString::number(most))
                                          .toStdString());
    return amount;
}

template <typename Applies, typename Change>
void changeNotesWhere(Draft& draft, Applies applies, Change change, Landing landing = Landing::PassOver)
{
    const auto changed = [&](Note note) {
        if (std::invoke(applies, note))
            change(note);
        return note;
    };
    changeSelectedNotes(draft, changed, landing);
}

bool isMine(const Note& note)
{
    return note.kind == NoteKind::Mine;
}

} // namespace

NoteValues noteValuesOf(const Draft& state)
{
    const NoteList& notes = state.selection.notes;
    if (notes.empty())
        return {};
    const Chart& chart = state.chart();
    const Position first = notes.front().position;
    const auto number = [](double value) { return QString::number(value); };
    const auto laneName = [&](Lane lane) {
        return lane.isKey() ? QString::fromStdString(chart.layout->lanes[lane.index()].name)
                            : NoteText::tr("Background %1").arg(lane.index() + 1);
    };
    const auto soundName = [&](SoundId id) {
        const Sound& sound = state.project.sound(id);
        return sound.isDefined() ? soundText(sound) : NoteText::tr("none");
    };
    const auto styleNumber = [](HoldStyle style) { return QString::number(static_cast<int>(style)); };
    return {notes.size(),
            {positionText(chart.timing.measures(), first), countText(first),
             timeText(chart.timing.seconds(first)),
             commonText(
                 notes, [](const Note&) { return true; }, &Note::lane, laneName),
             commonText(notes, &Note::isPlayable, &Note::length, lengthText),
             commonText(notes, std::not_fn(isMine), &Note::sound, soundName),
             commonText(notes, std::not_fn(isMine), &Note::volume, number),
             commonText(notes, isMine, &Note::damage, number),
             commonText(notes, &Note::isHold, &Note::holdStyle, styleNumber)}};
}

void setNoteValue(Draft& draft, NoteValue value, const QString& typed)
{
    const QString text = plainDigits(typed);
    if (draft.selection.notes.empty())
        return;
    if (value == NoteValue::Position) {
        const Position target = typedPosition(draft.chart().timing.measures(), text);
        moveSelection(draft, {target - draft.selection.notes.front().position});
    } else if (value == NoteValue::Length) {
        const Position length = typedPosition(Measures(), text);
        changeNotesWhere(
            draft, &Note::isPlayable,
            [&](Note& note) { note = resizedNote(note, HoldEnd::Tail, length - note.length); },
            Landing::Displace);
    } else if (value == NoteValue::Volume) {
        const auto volume = static_cast<std::uint8_t>(std::lround(typedAmount(text, fullVolume)));
        changeNotesWhere(draft, std::not_fn(isMine), [&](Note& note) { note.volume = volume; });
    } else if (value == NoteValue::Damage) {
        constexpr double deadliest = 647.5; // ZZ in BMS.
        const double damage = typedAmount(text, deadliest);
        changeNotesWhere(draft, isMine, [&](Note& note) { note.setDamage(damage); });
    } else if (value == NoteValue::HoldStyle) {
        const auto style = static_cast<HoldStyle>(text.toInt());
        changeNotesWhere(draft, &Note::isHold, [&](Note& note) { note.setHoldStyle(style); });
    }
}

} // namespace cw
