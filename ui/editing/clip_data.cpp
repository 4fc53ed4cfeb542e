#include "ui/editing/clip_data.h"

#include "core/edit/clip.h"
#include "core/edit/selecting.h"
#include "core/formats/project/payload.h"
#include "ui/editing/action_group.h"

namespace cw {

namespace {

std::optional<PastedClip> decodeClip(const QMimeData& data, const Session& session)
{
    if (const auto* own = qobject_cast<const ClipData*>(&data))
        return PastedClip{own->clip()};
    if (data.hasFormat(ClipData::exactType)) {
        try {
            return PastedClip{decodePayload(data.data(ClipData::exactType).toStdString())};
        } catch (const Error&) {
            throw Error(
                "damaged-clip",
                Editing::tr("The notes on the clipboard cannot be read. Copy them again.").toStdString());
        }
    }
    const std::string text = data.text().toStdString();
    if (!isClipboardText(text))
        return std::nullopt;
    ClipboardItems items = readClipboardText(text, session.chart());
    const Selection read{NoteList(std::move(items.notes)), std::move(items.events)};
    return PastedClip{clipOf(session.project(), session.chart(), read), true, std::move(items.problems)};
}

} // namespace

QVariant ClipData::retrieveData(const QString& type, QMetaType /*preferred*/) const
{
    const Chart& chart = m_clip.charts.front();
    if (type == "text/plain")
        return QString::fromStdString(
            writeClipboardText(m_textFormat, chart, chart.notes.toVector(), chart.timing.events()));
    try {
        return type == exactType ? QByteArray::fromStdString(encodePayload(m_clip)) : QVariant();
    } catch (const Error&) {
        return {}; // The program that asked says that it cannot read the notes.
    }
}

std::optional<PastedClip> readClip(const QMimeData* data, const Session& session)
{
    std::optional<PastedClip> pasted = data ? decodeClip(*data, session) : std::nullopt;
    if (pasted && everythingIn(pasted->clip.charts.front()).empty())
        return std::nullopt;
    return pasted;
}

} // namespace cw
