#include "ui/export/key_panel.h"

#include "core/pack/export.h"
#include "ui/export/new_key_dialog.h"
#include "ui/files/questions.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QGroupBox>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

#include <algorithm>
#include <functional>

namespace cw {

namespace {

constexpr auto gameKeysSetting = "export/gameKeys";
constexpr auto authorKeySetting = "export/authorKey";

struct KeyButton {
    const char* name;
    QString text;
    std::function<void()> run;
};

QWidget* keyBox(const QString& title, QListWidget* list, const std::vector<KeyButton>& buttons)
{
    auto* box = new QGroupBox(title);
    auto* layout = new QVBoxLayout(box);
    auto* row = new QHBoxLayout;
    layout->addWidget(list);
    layout->addLayout(row);
    for (const KeyButton& spec : buttons) {
        auto* button = new QPushButton(spec.text);
        button->setObjectName(spec.name);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, box, spec.run);
        row->addWidget(button);
    }
    row->addStretch();
    list->setAccessibleName(title);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return box;
}

QListWidgetItem* addKeyRow(QListWidget& list, const QString& file, const QString& detail)
{
    auto* item = new QListWidgetItem(QFileInfo(file).fileName() + '\n' + detail, &list);
    item->setToolTip("<p>" + QDir::toNativeSeparators(file).toHtmlEscaped());
    return item;
}

void addKeyRow(QListWidget& list, const QString& file, const PublicKey& key)
{
    addKeyRow(list, file, KeyPanel::tr("RSA %1 · %2").arg(key.bits()).arg(toHex(key.fingerprint()).c_str()));
}

void showKeyRefusal(QWidget* parent, const Error& error)
{
    tell(parent, QMessageBox::Warning, QString::fromUtf8(error.what()));
}

} // namespace

KeyPanel::KeyPanel(QWidget* parent)
    : QWidget(parent),
      m_gameFiles(QSettings().value(gameKeysSetting).toStringList()),
      m_authorFile(QSettings().value(authorKeySetting).toString()),
      m_games(new QListWidget),
      m_author(new QListWidget)
{
    const int rowHeight = 2 * fontMetrics().lineSpacing() + 4;
    m_games->setObjectName("gameKeys");
    m_games->setFixedHeight(2 * rowHeight + 4);
    m_author->setObjectName("authorKey");
    m_author->setFixedHeight(rowHeight + 4);
    m_author->setSelectionMode(QAbstractItemView::NoSelection);
    m_author->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeGameBox());
    layout->addWidget(makeAuthorBox());
    refresh();
}

QWidget* KeyPanel::makeGameBox()
{
    const auto pick = [this] {
        addGameKey(chooseKeyFile(tr("The game's public key"), tr("Public keys (*.pem *.pub)")));
    };
    const auto make = [this] {
        NewKeyDialog dialog(this, tr("New game key"),
                            tr("The private key opens packs, and goes into the game or onto the key service. "
                               "The Unity loader takes one without a passphrase."),
                            "game");
        if (dialog.exec() == QDialog::Accepted)
            addGameKey(toQString(dialog.paths().publicKey));
    };
    const auto remove = [this] {
        m_gameFiles.removeAt(m_games->currentRow());
        refresh();
    };
    return keyBox(tr("Games that can open it"), m_games,
                  {{"addGameKey", tr("&Add key…"), pick},
                   {"newGameKey", tr("&New key…"), make},
                   {"removeGameKey", tr("&Remove"), remove}});
}

QWidget* KeyPanel::makeAuthorBox()
{
    const auto pick = [this] {
        const QString file = chooseKeyFile(tr("The author's private key"), tr("Private keys (*.pem *.key)"));
        if (std::optional<PrivateKey> key = file.isEmpty() ? std::nullopt : openPrivateKey(file))
            setAuthor(file, std::move(key));
    };
    const auto make = [this] {
        NewKeyDialog dialog(this, tr("New author key"),
                            tr("The private key signs your packs: keep it to yourself, and keep a copy. The "
                               "public key goes into the game, which then takes no packs but yours."),
                            "author");
        if (dialog.exec() == QDialog::Accepted)
            setAuthor(toQString(dialog.paths().privateKey), dialog.key());
    };
    return keyBox(tr("Signed by"), m_author,
                  {{"chooseAuthorKey", tr("C&hoose key…"), pick},
                   {"newAuthorKey", tr("New &key…"), make},
                   {"removeAuthorKey", tr("&Don't sign"), [this] { setAuthor({}, {}); }}});
}

QString KeyPanel::chooseKeyFile(const QString& title, const QString& filter)
{
    return QFileDialog::getOpenFileName(this, title, keyFolder(), filter + ";;" + tr("All files (*)"));
}

void KeyPanel::addGameKey(const QString& file)
{
    if (file.isEmpty() || m_gameFiles.contains(file))
        return;
    try {
        std::ignore = pack::readPublicKey(toPath(file));
    } catch (const Error& error) {
        return showKeyRefusal(this, error);
    }
    rememberKeyFolder(file);
    m_gameFiles += file;
    refresh();
}

void KeyPanel::setAuthor(const QString& file, std::optional<PrivateKey> key)
{
    if (!file.isEmpty())
        rememberKeyFolder(file);
    m_authorFile = file;
    m_keys.author = std::move(key);
    refresh();
}

std::optional<PrivateKey> KeyPanel::openPrivateKey(const QString& file)
{
    for (Secret passphrase;;) {
        try {
            return pack::readPrivateKey(toPath(file), passphrase.view());
        } catch (const Error& error) {
            if (!wantsPassphrase(error)) {
                showKeyRefusal(this, error);
                return std::nullopt;
            }
            std::optional<std::string> typed = askPassphrase(this, QFileInfo(file).fileName(), error);
            if (!typed)
                return std::nullopt;
            passphrase = Secret::takenFrom(std::move(*typed));
        }
    }
}

bool KeyPanel::unlock()
{
    if (!m_authorFile.isEmpty() && !m_keys.author)
        setAuthor(m_authorFile, openPrivateKey(m_authorFile));
    return m_authorFile.isEmpty() || m_keys.author;
}

// A remembered key that has gone stays listed and blocks the export, which would otherwise go out unsigned or
// to fewer games.
void KeyPanel::refresh()
{
    const auto addUnreadable = [this](QListWidget& list, const QString& file, const Error& error) {
        addKeyRow(list, file, tr("Cannot be used"))->setIcon(themeIcon("error"));
        m_unreadable.push_back(error.diagnostic());
    };
    const auto addPlaceholder = [](QListWidget& list, const QString& text) {
        (new QListWidgetItem(text, &list))->setFlags(Qt::NoItemFlags);
    };
    m_games->clear();
    m_author->clear();
    m_keys.recipients.clear();
    m_unreadable.clear();
    for (const QString& file : std::as_const(m_gameFiles)) {
        try {
            addKeyRow(*m_games, file, m_keys.recipients.emplace_back(pack::readPublicKey(toPath(file))));
        } catch (const Error& error) {
            addUnreadable(*m_games, file, error);
        }
    }
    m_games->setCurrentRow(m_games->count() - 1);
    if (m_gameFiles.isEmpty())
        addPlaceholder(*m_games, tr("No game's key yet"));

    try {
        if (!m_authorFile.isEmpty() && !m_keys.author)
            m_keys.author = pack::readPrivateKey(toPath(m_authorFile));
        if (m_keys.author)
            addKeyRow(*m_author, m_authorFile, m_keys.author->publicKey());
        else
            addPlaceholder(*m_author, tr("Not signed"));
    } catch (const Error& error) {
        if (error.diagnostic().code == "passphrase-needed")
            addKeyRow(*m_author, m_authorFile, tr("Locked: its passphrase is asked for at the export"));
        else
            addUnreadable(*m_author, m_authorFile, error);
    }
    findChild<QPushButton*>("removeGameKey")->setEnabled(!m_gameFiles.isEmpty());
    findChild<QPushButton*>("removeAuthorKey")->setEnabled(!m_authorFile.isEmpty());
    QSettings settings;
    settings.setValue(gameKeysSetting, m_gameFiles);
    settings.setValue(authorKeySetting, m_authorFile);
    emit changed();
}

Diagnostics KeyPanel::problems() const
{
    Diagnostics all = m_unreadable;
    if (m_gameFiles.isEmpty())
        all.push_back({Severity::Error, "no-game-key",
                       tr("Add the game's public key, or make a new one.").toStdString()});
    if (m_authorFile.isEmpty() || m_keys.author)
        std::ranges::move(pack::keyWarnings(m_keys), std::back_inserter(all));
    return all;
}

} // namespace cw
