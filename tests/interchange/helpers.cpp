#include "tests/interchange/helpers.h"
#include "tests/support/refusal.h"

#include <QStringEncoder>

namespace cw::test {

namespace {

QString countText(Position position)
{
    const QString whole = QString::number(position.count());
    return position.isWhole()
               ? whole
               : QString("%1(%2/%3)").arg(whole).arg(position.numerator()).arg(position.denominator());
}

} // namespace

QString codesOf(const Diagnostics& diagnostics)
{
    QStringList codes;
    for (const Diagnostic& diagnostic : diagnostics)
        codes << QString::fromStdString(diagnostic.code);
    codes.sort();
    return codes.join(' ');
}

QString refusalOf(ReadFunction read, std::string_view text)
{
    const Diagnostic fault = test::faultOf([&] { read(text, {}); }).value_or(Diagnostic());
    return QString::fromStdString(fault.line ? say("%1:%2", fault.code, *fault.line) : fault.code);
}

QString placesOf(const Chart& chart)
{
    QStringList places;
    for (const Note& note : chart.notes) {
        const std::string lane = note.lane.isKey() ? chart.layout->lanes.at(note.lane.index()).name : "bg";
        places << countText(note.position) + '/' + QString::fromStdString(lane) +
                      (note.isHold() ? '+' + countText(note.length) : QString());
    }
    return places.join(' ');
}

QString eventsOf(const Chart& chart, EventKind kind)
{
    QStringList events;
    for (const Event& event : chart.timing.events()) {
        if (event.kind == kind)
            events << countText(event.position) + '=' +
                          QString::number(event.isImage() ? event.image : event.value);
    }
    return events.join(' ');
}

QString misreadVariants(ReadFunction read, const QString& text, const QStringList& keys)
{
    QString upper = text;
    QString lower = text;
    for (const QString& key : keys) {
        upper.replace(key, key.toUpper());
        lower.replace(key, key.toLower());
    }
    const std::map<QString, QByteArray> variants{
        {"crlf", QString(text).replace("\n", "\r\n").toUtf8()},
        {"cr", QString(text).replace("\n", "\r").toUtf8()},
        {"bom", "\xEF\xBB\xBF" + text.toUtf8()},
        {"utf-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text)},
        {"spaces", QString(text).replace("\n", "  \n\n").replace(",", " , ").toUtf8()},
        {"no-last-line-end", text.trimmed().toUtf8()},
        {"upper", upper.toUtf8()},
        {"lower", lower.toUtf8()},
    };
    const Project clean = read(text.toStdString(), {}).project;
    QStringList misread;
    for (const auto& [name, bytes] : variants) {
        if (read(bytes.toStdString(), {}).project != clean)
            misread << name;
    }
    return misread.join(' ');
}

} // namespace cw::test
