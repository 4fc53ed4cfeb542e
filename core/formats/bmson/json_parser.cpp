#include "core/formats/bmson/bmson_file.h"
#include "core/formats/common/source_text.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <QJsonDocument>
#include <QStringConverter>

#include <simdjson.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace cw::bmson {

namespace {

namespace json = simdjson::ondemand;

/// Whole numbers up to this are exact in a double, and so in every program that reads JSON.
constexpr std::uint64_t mostPulses = 1ULL << 53;

class Parser {
public:
    Parser(std::string_view text, std::string fileName) : m_text(text), m_fileName(std::move(fileName)) {}

    File parse()
    {
        try {
            json::parser parser;
            json::document document = parser.iterate(m_text);
            readRoot(document.get_object());
            if (!document.current_location().error())
                throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
        } catch (const simdjson::simdjson_error& error) {
            failOnSyntax();
            if (error.error() == simdjson::UNESCAPED_CHARS)
                failOnControlCharacter();
            throw Error("not-bmson", say("This JSON cannot be read as bmson: %1", error.what()), m_fileName);
        }
        if (!m_hasInfo)
            throw Error("not-bmson", say("This is JSON but not bmson: it has no \"info\" object."),
                        m_fileName);
        return std::move(m_file);
    }

private:
    [[nodiscard]] std::string_view text() const { return m_text; }

    [[noreturn]] void failAt(std::size_t offset, std::string code, const std::string& message) const
    {
        const std::size_t column = offset - (text().substr(0, offset).find_last_of("\r\n") + 1) + 1;
        throw Error(std::move(code), say("%1 (column %2)", message, column), m_fileName,
                    lineAt(text(), offset));
    }

    /// simdjson does not say where text is broken, and Qt's slower parser does.
    void failOnSyntax() const
    {
        if (trimmed(text()).empty())
            throw Error("not-bmson", say("The file is empty."), m_fileName);
        QJsonParseError error;
        QJsonDocument::fromJson(QByteArray::fromRawData(text().data(), std::ssize(text())), &error);
        if (error.error == QJsonParseError::IllegalUTF8String)
            failAt(error.offset, "bad-encoding",
                   say("The text is not UTF-8, as bmson must be. Reopen it with the encoding that it was "
                       "saved in."));
        // Qt has stepped past the letter at fault, unless that follows a whole document.
        if (error.error != QJsonParseError::NoError)
            failAt(std::max(error.offset - (error.error == QJsonParseError::GarbageAtEnd ? 0 : 1), 0),
                   "bad-json",
                   say("The text is not valid JSON: %1. Correct it in a text editor.",
                       error.errorString().toStdString()));
    }

    /// Qt lets these through.
    void failOnControlCharacter() const
    {
        bool isInString = false;
        for (std::size_t at = 0; at < text().size(); ++at) {
            const auto letter = static_cast<unsigned char>(text()[at]);
            if (isInString && letter < ' ')
                failAt(at, "bad-json",
                       say("A JSON string cannot hold a tab or line break. Write it as \\t or \\n."));
            isInString ^= letter == '"';
            at += letter == '\\' ? 1 : 0;
        }
    }

    [[noreturn]] void failOnValue(json::value& value, std::string_view expected) const
    {
        failOnSyntax();
        const std::string_view token = value.raw_json_token();
        failAt(token.data() - text().data(), "bad-value",
               say("bmson needs %1 here. Correct the value in a text editor.", expected));
    }

    static bool isNull(json::value& value)
    {
        return value.type() == json::json_type::null && value.is_null();
    }

    /// Nearly all of a file is notes of whole numbers, so that path is kept short and inline.
    simdjson_really_inline double number(json::value& value, double fallback = 0) const
    {
        std::uint64_t whole = 0;
        return value.get_uint64().get(whole) ? otherNumber(value, fallback) : static_cast<double>(whole);
    }

    double otherNumber(json::value& value, double fallback) const
    {
        if (double real = 0; !value.get_double().get(real))
            return real;
        if (isNull(value))
            return fallback;
        std::string_view written;
        const std::optional<double> parsed =
            value.get_string().get(written) ? std::nullopt : parseNumber(written);
        if (!parsed)
            failOnValue(value, say("a number"));
        return *parsed;
    }

    double amount(json::value& value, double most) const
    {
        const double read = number(value);
        if (read < 0 || read > most)
            failOnValue(value, say("a number from 0 to %1", most));
        return read;
    }

    simdjson_really_inline std::int64_t pulses(json::value& value) const
    {
        std::uint64_t whole = 0;
        if (value.get_uint64().get(whole))
            return otherPulses(value);
        if (whole > mostPulses)
            failOnValue(value, say("fewer pulses"));
        return static_cast<std::int64_t>(whole);
    }

    std::int64_t otherPulses(json::value& value) const
    {
        const double read = amount(value, mostPulses);
        // Scripts that add up fractions write 959.9999999.
        if (std::abs(read - std::round(read)) > 1e-3)
            failOnValue(value, say("a whole number of pulses"));
        return std::llround(read);
    }

    simdjson_really_inline bool flag(json::value& value) const
    {
        bool isSet = false;
        return value.get_bool().get(isSet) ? otherNumber(value, 0) != 0 : isSet;
    }

    std::string string(json::value& value) const
    {
        if (value.type() == json::json_type::number)
            return formatNumber(number(value));
        std::string_view read;
        if (!isNull(value) && value.get_string().get(read))
            failOnValue(value, say("text in double quotes"));
        return std::string(read);
    }

    template <typename ReadElement>
    void readArray(json::value& value, ReadElement readElement) const
    {
        json::array array;
        if (isNull(value))
            return;
        if (value.get_array().get(array))
            failOnValue(value, say("a list in [ ]"));
        for (json::value element : array)
            readElement(element);
    }

    simdjson_really_inline json::object object(json::value& value) const
    {
        json::object read;
        if (value.get_object().get(read))
            failOnValue(value, say("an object in { }"));
        return read;
    }

    /// `readField` gets each key in lower case, and returns whether it knows it. The others are kept.
    template <typename ReadField>
    ExtraId readFields(json::object fields, ReadField readField)
    {
        std::string extra;
        for (auto&& found : fields) {
            // Copying the field out would cost a tenth of the whole read.
            json::field& field = found.value_unsafe();
            if (found.error())
                throw simdjson::simdjson_error(found.error());
            const char* raw = field.key().raw();
            if (raw[0] >= 'a' && raw[1] == '"') {
                if (!readField({raw, 1}, field.value()))
                    keep(extra, {raw, 1}, field.value());
            } else if (const std::string_view key = field.unescaped_key();
                       !readField(lowerCase(key), field.value())) {
                keep(extra, key, field.value());
            }
        }
        if (extra.empty())
            return 0;
        m_file.extras.push_back(std::move(extra));
        return static_cast<ExtraId>(m_file.extras.size() - 1);
    }

    void keep(std::string& extra, std::string_view key, json::value& value)
    {
        const std::string_view raw = simdjson::to_json_string(value);
        // What is skipped is not checked, and broken JSON must not be written back.
        std::string compact(raw.size() + simdjson::SIMDJSON_PADDING, ' ');
        std::size_t size = 0;
        simdjson::error_code error = m_validator.parse(raw.data(), raw.size()).error();
        if (!error)
            error = simdjson::minify(raw.data(), raw.size(), compact.data(), size);
        if (error)
            throw simdjson::simdjson_error(error);
        extra += ',' + jsonString(key) + ':' + compact.substr(0, size);
        m_file.unknownKeys.emplace(key);
    }

    Items readEvents(json::value& list, std::string_view valueKey)
    {
        Items items;
        readArray(list, [&](json::value& element) {
            Item item{.value = valueKey == "rate" ? 1.0 : 0.0};
            item.extra = readFields(object(element), [&](std::string_view key, json::value& value) {
                if (key == "y")
                    item.y = pulses(value);
                else if (key == valueKey && !key.empty())
                    item.value = key == "id" ? imageId(value) : number(value);
                else
                    return false;
                return true;
            });
            items.push_back(item);
            enforceLimit(++m_events, limits::events, sayLater("events"), m_fileName);
        });
        return items;
    }

    ImageId imageId(json::value& value) const
    {
        return static_cast<ImageId>(amount(value, std::numeric_limits<ImageId>::max()));
    }

    simdjson_really_inline bool readNoteField(Item& note, NoteKind kind, std::string_view key,
                                              json::value& value) const
    {
        if (key == "x")
            note.x = static_cast<std::int16_t>(std::clamp(number(value), -1.0, 32767.0));
        else if (key == "y")
            note.y = pulses(value);
        else if (kind == NoteKind::Normal && key == "l")
            note.value = static_cast<double>(pulses(value));
        else if (kind == NoteKind::Normal && key == "c")
            note.continues = flag(value);
        else if (kind == NoteKind::Normal && key == "t")
            note.holdStyle = holdStyle(value);
        else if (kind == NoteKind::Normal && key == "up")
            note.isRelease = flag(value);
        else if (kind == NoteKind::Mine && key == "damage")
            note.value = number(value);
        else
            return false;
        return true;
    }

    std::uint8_t holdStyle(json::value& value) const
    {
        const double style = number(value);
        return static_cast<std::uint8_t>(style >= 1 && style <= 3 ? style : 0);
    }

    Items readNotes(json::value& list, NoteKind kind)
    {
        m_scratch.clear();
        readArray(list, [&](json::value& element) {
            Item& note = m_scratch.emplace_back();
            note.extra = readFields(object(element), [&](std::string_view key, json::value& value) {
                return readNoteField(note, kind, key, value);
            });
            if (++m_notes > limits::notes)
                enforceLimit(m_notes, limits::notes, sayLater("notes"), m_fileName);
        });
        return m_scratch;
    }

    /// Channels of one kind of note, or images if there is no kind.
    std::vector<Resource> readResources(json::value& list, std::optional<NoteKind> kind)
    {
        std::vector<Resource> resources;
        readArray(list, [&](json::value& element) {
            Resource& resource = resources.emplace_back();
            resource.extra = readFields(object(element), [&](std::string_view key, json::value& value) {
                if (key == "name")
                    resource.name = string(value);
                else if (kind && key == "notes")
                    resource.notes = readNotes(value, *kind);
                else if (!kind && key == "id")
                    resource.id = imageId(value);
                else
                    return false;
                return true;
            });
            enforceLimit(++m_resources, limits::sounds, sayLater("sounds and images"), m_fileName);
        });
        return resources;
    }

    bool readInfoField(std::string_view key, json::value& value)
    {
        Info& info = m_file.info;
        if (const auto field = std::ranges::find(textFields, key, &TextField::key);
            field != textFields.end()) {
            if (std::string read = string(value); !read.empty())
                info.texts[field->field] = std::move(read);
        } else if (key == "subartists") {
            readArray(value, [&](json::value& name) { info.subartists.push_back(string(name)); });
        } else if (key == "level") {
            info.level = string(value);
        } else if (key == "mode_hint") {
            info.modeHint = string(value);
        } else if (key == "init_bpm") {
            info.initialBpm = number(value);
        } else if (key == "judge_rank") {
            info.judgeRank = number(value, info.judgeRank);
        } else if (key == "total") {
            info.total = number(value, info.total);
        } else if (key == "ln_type") {
            info.holdStyle = holdStyle(value);
        } else if (key == "resolution") {
            // The specification reads 0 as the default, and a negative value as its size.
            const double resolution = std::round(std::abs(number(value)));
            enforceLimit(resolution, 1e12, sayLater("pulses to a beat"), m_fileName);
            info.resolution = resolution == 0 ? defaultResolution : static_cast<std::int64_t>(resolution);
        } else {
            return false;
        }
        return true;
    }

    bool readEventList(std::string_view key, json::value& value, bool isInBga)
    {
        const auto list = std::ranges::find(eventLists, key, &EventList::key);
        if (list == eventLists.end() || list->isInBga() != isInBga)
            return false;
        m_file.events.at(list - eventLists.begin()) = readEvents(value, list->valueKey);
        return true;
    }

    void readBga(json::value& bga)
    {
        if (isNull(bga))
            return;
        m_file.bgaExtra = readFields(object(bga), [&](std::string_view key, json::value& value) {
            if (key != "bga_header")
                return readEventList(key, value, true);
            m_file.images = readResources(value, std::nullopt);
            return true;
        });
    }

    void readRoot(json::object root)
    {
        m_file.extra = readFields(root, [&](std::string_view key, json::value& value) {
            const auto channels = std::ranges::find(channelLists, key, &ChannelList::key);
            if (channels != channelLists.end()) {
                m_file.channelsOf(channels->kind) = readResources(value, channels->kind);
            } else if (key == "info") {
                m_hasInfo = true;
                m_file.info.extra = readFields(object(value), [&](std::string_view name, json::value& field) {
                    return readInfoField(name, field);
                });
            } else if (key == "lines") {
                if (!isNull(value))
                    m_file.lines = readEvents(value, "");
            } else if (key == "bga") {
                readBga(value);
            } else if (key == "soundchannel") {
                throw Error("old-bmson",
                            say("This is bmson 0.21. Save it as bmson 1.0 in BmsONE, then open that."),
                            m_fileName);
            } else {
                return key == "version" || readEventList(key, value, false);
            }
            return true;
        });
    }

    simdjson::padded_string m_text;
    std::string m_fileName;
    simdjson::dom::parser m_validator;
    File m_file;
    Items m_scratch; ///< Grows once, so that each channel's notes are allocated once.
    bool m_hasInfo = false;
    unsigned m_notes = 0;
    unsigned m_events = 0;
    unsigned m_resources = 0;
};

} // namespace

File parse(std::string_view bytes, const ReadOptions& options)
{
    if (options.encoding.empty() && !QStringConverter::encodingForData({bytes.data(), std::ssize(bytes)}))
        return Parser(bytes, options.fileName).parse();
    Tally findings(options.fileName);
    const std::string text = sourceText(bytes, options, findings);
    for (Diagnostic& fault : findings.diagnostics()) {
        fault.severity = Severity::Error;
        throw Error(fault);
    }
    return Parser(text, options.fileName).parse();
}

} // namespace cw::bmson
