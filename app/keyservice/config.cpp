#include "app/keyservice/config.h"

#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>

namespace cw::keyservice {

namespace {

struct NumberSetting {
    const char* name;
    int Config::*member;
    int least;
    int most;
};

constexpr auto numberSettings = std::to_array<NumberSetting>({
    {"port", &Config::port, 0, 65535},
    {"threads", &Config::threads, 0, 256},
    {"address_requests_per_minute", &Config::addressRequestsPerMinute, 1, 1'000'000'000},
    {"token_requests_per_minute", &Config::tokenRequestsPerMinute, 1, 1'000'000'000},
    {"max_header_bytes", &Config::maxHeaderBytes, 256, 60'000},
    {"max_body_bytes", &Config::maxBodyBytes, 256, 1 << 20},
    {"max_connections", &Config::maxConnections, 1, 1'000'000},
    {"timeout_ms", &Config::timeoutMilliseconds, 100, 600'000},
});

/// Takes each setting out as it is read, so that what remains is unknown.
class SettingsFile {
public:
    explicit SettingsFile(const std::filesystem::path& file) : m_file(file)
    {
        const std::string text = readFile(file, 1 << 20);
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(text), &error);
        if (error.error != QJsonParseError::NoError)
            throw Error("bad-config", say("this is not JSON: %1.", error.errorString().toStdString()),
                        toUtf8(file), 1 + std::ranges::count(text.substr(0, error.offset), '\n'));
        m_unread = document.object();
    }

    [[nodiscard]] bool has(const char* name) const { return m_unread.contains(name); }
    [[nodiscard]] std::string text(const char* name) { return textOf(m_unread.take(name), name); }
    [[nodiscard]] std::filesystem::path path(const char* name) { return pathOf(text(name)); }

    [[nodiscard]] std::vector<std::string> texts(const char* name)
    {
        const QJsonValue list = m_unread.take(name);
        if (!list.isArray())
            refuse(say("\"%1\" must be there, as a list in square brackets.", name));
        std::vector<std::string> all;
        for (const auto& item : list.toArray())
            all.push_back(textOf(item, name));
        return all;
    }

    [[nodiscard]] std::vector<std::filesystem::path> paths(const char* name)
    {
        std::vector<std::filesystem::path> all;
        for (const std::string& item : texts(name))
            all.push_back(pathOf(item));
        if (all.empty())
            refuse(say("\"%1\" must list at least one key file.", name));
        return all;
    }

    [[nodiscard]] int number(const NumberSetting& setting)
    {
        const int value = m_unread.take(setting.name).toInt(-1);
        if (value < setting.least || value > setting.most)
            refuse(say("\"%1\" must be a whole number from %2 to %3, without quotes.", setting.name,
                       setting.least, setting.most));
        return value;
    }

    void refuseUnknown() const
    {
        if (!m_unread.isEmpty())
            refuse(say("\"%1\" is not a setting. Check its spelling.", m_unread.begin().key().toStdString()));
    }

private:
    [[nodiscard]] std::string textOf(const QJsonValue& value, const char* name) const
    {
        if (value.toString().isEmpty())
            refuse(say("\"%1\" must be there, and hold text in quotes.", name));
        return value.toString().toStdString();
    }
    [[nodiscard]] std::filesystem::path pathOf(std::string_view name) const
    {
        return m_file.parent_path() / toPath(name);
    }
    [[noreturn]] void refuse(std::string message) const
    {
        throw Error("bad-config", std::move(message), toUtf8(m_file));
    }

    std::filesystem::path m_file;
    QJsonObject m_unread;
};

} // namespace

Config readConfig(const std::filesystem::path& file)
{
    SettingsFile settings(file);
    Config config{.certificate = settings.path("certificate"),
                  .certificateKey = settings.path("certificate_key"),
                  .gameKeys = settings.paths("game_keys"),
                  .authors = settings.paths("authors"),
                  .tokens = settings.path("tokens")};
    if (settings.has("address"))
        config.address = settings.text("address");
    if (settings.has("proxies"))
        config.proxies = settings.texts("proxies");
    for (const NumberSetting& setting : numberSettings) {
        if (settings.has(setting.name))
            config.*setting.member = settings.number(setting);
    }
    settings.refuseUnknown();
    return config;
}

} // namespace cw::keyservice
