#include "core/formats/common/source_text.h"

#include "core/model/text.h"
#include "core/model/translation.h"

#include <QStringDecoder>

#include <algorithm>
#include <utility>

namespace cw {

std::string sourceText(std::string_view bytes, const ReadOptions& options, Tally& findings)
{
    static constexpr Finding undecodable{
        "bad-encoding", sayLater("Some text is not valid in the file's encoding. Reopen the file "
                                 "with the encoding that it was saved in.")};
    const QByteArrayView data(bytes.data(), std::ssize(bytes));
    QStringDecoder decoder =
        options.encoding.empty()
            ? QStringDecoder(QStringConverter::encodingForData(data).value_or(QStringConverter::Utf8))
            : QStringDecoder(options.encoding.c_str());
    if (!decoder.isValid())
        throw Error("unknown-encoding", say("There is no text encoding called \"%1\".", options.encoding),
                    options.fileName);
    std::string text = withLineFeeds(QString(decoder(data)).toStdString());
    if (decoder.hasError())
        findings.addAtLine(undecodable, lineAt(text, text.find("\uFFFD")));
    return text;
}

std::string withLineFeeds(std::string text)
{
    // Qt's `replace` moves all the rest of a text for every thousand matches, which is quadratic.
    std::size_t kept = 0;
    char previous = 0;
    for (const char letter : text) {
        if (std::exchange(previous, letter) != '\r' || letter != '\n')
            text[kept++] = letter == '\r' ? '\n' : letter;
    }
    text.resize(kept);
    return text;
}

int lineAt(std::string_view text, std::size_t offset)
{
    int line = 1;
    for (std::size_t at = 0; at < std::min(offset, text.size()); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at + 1).starts_with('\n')))
            ++line;
    }
    return line;
}

std::vector<std::string_view> splitTrimmed(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    parts.reserve(std::ranges::count(text, separator) + 1);
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        parts.push_back(trimmed(text.substr(begin, end - begin)));
        begin = end + 1;
    }
    return parts;
}

void enforceLimit(double count, double limit, std::string_view things, const std::string& file)
{
    if (!(count <= limit))
        throw Error("too-large",
                    say("The file has more than %1 %2, which is the limit. Split the chart, or look for a "
                        "mistyped number.",
                        limit, say(things)),
                    file);
}

} // namespace cw
