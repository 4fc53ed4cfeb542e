#include "ui/window/shortcut_editor.h"

#include "ui/window/action_list.h"

#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace cw {

namespace {

/// Where BMSE's keys differ from ours.
const std::map<QString, QString>& bmseKeys()
{
    static const std::map<QString, QString> keys{
        {"play.fromStart", "F6"},
        {"play.fromHere", "F7"},
        {"play.stop", "F8"},
    };
    return keys;
}

/// Takes the first key combination at once, where Qt's own field would wait a second for more.
class KeyCatcher : public QKeySequenceEdit {
public:
    explicit KeyCatcher(std::function<void(const QKeySequence&)> take) : m_take(std::move(take)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QKeySequenceEdit::keyPressEvent(event);
        if (const QKeySequence typed = keySequence(); !typed.isEmpty()) {
            clear();
            m_take(typed);
        }
    }

private:
    std::function<void(const QKeySequence&)> m_take;
};

} // namespace

ShortcutEditor::ShortcutEditor(Workbench& workbench)
    : QDialog(workbench.window()), m_workbench(workbench), m_notice(new QLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Shortcuts"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search by name or key"));
    search->setAccessibleName(search->placeholderText());
    m_list = new ActionList(workbench.actions(), ActionList::Showing::All, *search);
    m_notice->setTextFormat(Qt::PlainText);

    auto* keys = new KeyCatcher([this](const QKeySequence& typed) {
        bindCurrent(typed);
        m_list->setFocus();
    });
    connect(m_list, &QTreeWidget::itemActivated, keys, qOverload<>(&QWidget::setFocus));
    auto* label = new QLabel(tr("&New keys:"));
    label->setBuddy(keys);
    auto* remove = new QPushButton(tr("&Remove"));
    connect(remove, &QPushButton::clicked, this, [this] { bindCurrent({}); });
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(keys, 1);
    row->addWidget(remove);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(tr("μBMSC &defaults"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            this, [this] { applyPreset(Preset::Default); });
    connect(buttons->addButton(tr("&BMSE preset"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] { applyPreset(Preset::Bmse); });

    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(m_list);
    column->addLayout(row);
    column->addWidget(m_notice);
    column->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(640, 520);
}

void ShortcutEditor::bindCurrent(const QKeySequence& keys)
{
    if (const ActionTable::Entry* entry = m_list->currentEntry()) {
        const QString loser = bind(*entry, keys);
        m_notice->setText(loser.isEmpty() ? loser : tr("“%1” no longer has these keys.").arg(loser));
        m_list->updateShortcuts();
    }
}

QString ShortcutEditor::bind(const ActionTable::Entry& entry, const QKeySequence& keys)
{
    ActionTable& actions = m_workbench.actions();
    QString loser;
    for (const ActionTable::Entry& other : actions.entries()) {
        if (QList<QKeySequence> theirs = other.action->shortcuts();
            &other != &entry && theirs.removeAll(keys) > 0) {
            actions.setShortcuts(other.spec.id, theirs);
            loser = other.plainText();
        }
    }
    actions.setShortcuts(entry.spec.id, keys.isEmpty() ? QList<QKeySequence>() : QList{keys});
    return loser;
}

void ShortcutEditor::applyPreset(Preset preset)
{
    ActionTable& actions = m_workbench.actions();
    for (const ActionTable::Entry& entry : actions.entries())
        actions.setShortcuts(entry.spec.id, QKeySequence::listFromString(entry.spec.keys));
    for (const ActionTable::Entry& entry : actions.entries()) {
        if (const auto keys = bmseKeys().find(entry.spec.id);
            preset == Preset::Bmse && keys != bmseKeys().end())
            bind(entry, QKeySequence(keys->second));
    }
    m_workbench.setTool(&Tools::rightClickPicksSound, preset == Preset::Bmse);
    m_notice->setText(preset == Preset::Bmse ? tr("A right click now picks up a note's sound.")
                                             : tr("A right click now removes a note."));
    m_list->updateShortcuts();
}

} // namespace cw
