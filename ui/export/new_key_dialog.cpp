#include "ui/export/new_key_dialog.h"

#include "core/io/files.h"
#include "ui/files/questions.h"
#include "ui/session/jobs.h"
#include "ui/theme/colours.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace cw {

namespace {

constexpr auto keyFolderSetting = "export/keyFolder";

} // namespace

QString keyFolder()
{
    // Never the song's folder, which people zip and pass on.
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QSettings()
        .value(keyFolderSetting, QDir(documents).exists() ? documents : QDir::homePath())
        .toString();
}

void rememberKeyFolder(const QString& keyFile)
{
    QSettings().setValue(keyFolderSetting, QFileInfo(keyFile).absolutePath());
}

NewKeyDialog::NewKeyDialog(QWidget* parent, const QString& title, const QString& advice, const QString& name)
    : QDialog(parent),
      m_prefix(new QLineEdit(QDir::toNativeSeparators(QDir(keyFolder()).filePath(name)))),
      m_passphrase(new QLineEdit),
      m_repeated(new QLineEdit),
      m_refusal(plainLabel({}))
{
    setWindowTitle(title);
    auto* form = new QFormLayout(this);
    form->addRow(plainLabel(advice));
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    auto* place = new QHBoxLayout;
    place->addWidget(m_prefix);
    m_prefix->setAccessibleName(tr("Save as:"));
    place->addWidget(browse);
    form->addRow(tr("Save as:"), place);
    form->addRow({}, plainLabel(tr("This makes a private .key.pem file and a public .pub.pem file.")));
    form->addRow(tr("&Passphrase:"), m_passphrase);
    form->addRow(tr("&Again:"), m_repeated);
    form->addRow(m_refusal);
    m_refusal->setObjectName("refusal");
    m_refusal->setForegroundRole(errorRole);
    m_passphrase->setPlaceholderText(tr("Optional"));
    for (QLineEdit* field : {m_passphrase, m_repeated})
        field->setEchoMode(QLineEdit::Password);
    addOkAndCancel(*this, *form, tr("Make keys"), 500)->setEnabled(true);

    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen = QFileDialog::getSaveFileName(this, windowTitle(), m_prefix->text(), {},
                                                            nullptr, QFileDialog::DontConfirmOverwrite);
        if (!chosen.isEmpty())
            m_prefix->setText(QDir::toNativeSeparators(chosen));
    });
}

pack::KeyPairPaths NewKeyDialog::paths() const
{
    const QString typed = m_prefix->text().trimmed();
    return pack::KeyPairPaths(toPath(QDir(keyFolder()).filePath(typed.isEmpty() ? "./" : typed)));
}

void NewKeyDialog::accept()
{
    if (m_passphrase->text() != m_repeated->text())
        return m_refusal->setText(tr("The two passphrases differ."));
    try {
        const pack::KeyPairPaths files = paths();
        const Secret passphrase = Secret::takenFrom(m_passphrase->text().toStdString());
        const bool isMade = runWithProgress(this, tr("Making keys…"), [&](Progress& progress) {
            m_key = PrivateKey::generate();
            progress.report(0.9);
            pack::writeKeyPair(files, *m_key, passphrase.view());
        });
        if (isMade)
            QDialog::accept();
    } catch (const Error& error) {
        m_refusal->setText(QString::fromUtf8(error.what()));
    }
}

} // namespace cw
