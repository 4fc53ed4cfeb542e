#pragma once

#include "core/pack/key_files.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace cw {

/// Asks where a new key pair goes and for its passphrase, and makes it.
class NewKeyDialog : public QDialog {
    Q_OBJECT

public:
    NewKeyDialog(QWidget* parent, const QString& title, const QString& advice, const QString& name);

    /// These are for after it was accepted.
    [[nodiscard]] pack::KeyPairPaths paths() const;
    [[nodiscard]] const PrivateKey& key() const { return m_key.value(); }

    void accept() override;

private:
    QLineEdit* m_prefix;
    QLineEdit* m_passphrase;
    QLineEdit* m_repeated;
    QLabel* m_refusal;
    std::optional<PrivateKey> m_key;
};

/// Where keys were last picked or made, else the user's folder for documents.
[[nodiscard]] QString keyFolder();
void rememberKeyFolder(const QString& keyFile);

} // namespace cw
