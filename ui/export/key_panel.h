#pragma once

#include "core/pack/writer.h"

#include <QWidget>

class QListWidget;

namespace cw {

/// The keys of an export: the games' public keys and the author's private one. Settings remember where their
/// files are, and nothing else of them.
class KeyPanel : public QWidget {
    Q_OBJECT

public:
    explicit KeyPanel(QWidget* parent = nullptr);

    /// An error for whatever stands in the way of an export, and warnings.
    [[nodiscard]] Diagnostics problems() const;
    /// Asks for the author's passphrase if it is still needed. Returns false if the keys cannot be had.
    [[nodiscard]] bool unlock();
    [[nodiscard]] const pack::Keys& keys() const { return m_keys; }

signals:
    void changed();

private:
    [[nodiscard]] QWidget* makeGameBox();
    [[nodiscard]] QWidget* makeAuthorBox();
    [[nodiscard]] QString chooseKeyFile(const QString& title, const QString& filter);
    void addGameKey(const QString& file);
    void setAuthor(const QString& file, std::optional<PrivateKey> key);
    /// Empty if the user gives up, or was told why the file will not do.
    [[nodiscard]] std::optional<PrivateKey> openPrivateKey(const QString& file);
    void refresh();

    QStringList m_gameFiles;
    QString m_authorFile;
    pack::Keys m_keys;
    Diagnostics m_unreadable;
    QListWidget* m_games;
    QListWidget* m_author;
};

} // namespace cw
