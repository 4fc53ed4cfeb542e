#pragma once

#include <QDateTime>
#include <QStringList>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cw::keyservice {

/// What a token allows.
struct Grant {
    std::string id; ///< The start of the token's hash, which is safe to show and to log.
    std::string label;
    QDateTime expires;
    bool allPacks = false;
    QStringList packs; ///< Their ids, in hexadecimal.

    [[nodiscard]] bool hasExpired() const
    {
        return !expires.isValid() || expires <= QDateTime::currentDateTimeUtc();
    }
};

/// A folder with one file for each token, named by its SHA-256. Nothing is cached or locked: a change counts
/// from the next request on, in every replica that sees the folder.
class TokenStore {
public:
    explicit TokenStore(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// Returns the new token, which is stored nowhere. Throws `Error`.
    [[nodiscard]] std::string issue(const Grant& grant) const;
    /// Empty if the token is unknown or revoked, or its file cannot be read.
    [[nodiscard]] std::optional<Grant> find(std::string_view token) const;
    [[nodiscard]] std::vector<Grant> list() const;
    /// Throws `Error` unless a token with that id was removed.
    void revoke(std::string_view id) const;

    [[nodiscard]] static std::string idOf(std::string_view token);

private:
    [[nodiscard]] std::filesystem::path fileOf(std::string_view token) const;
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

    std::filesystem::path m_folder;
};

} // namespace cw::keyservice
