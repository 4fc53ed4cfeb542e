#pragma once

#include <QAction>
#include <QKeySequence>

#include <deque>
#include <functional>

namespace cw {

enum class Menu : std::uint8_t { File, Edit, Select, Notes, Time, Song, Sound, Play, View, Help };

/// What must be there for an action to be enabled.
enum class Needs : std::uint8_t { Nothing, Session, Selection, TimeRange };

struct ActionSpec {
    QString id; ///< Stable, since settings name it: "notes.mirror".
    QString text;
    Menu menu = Menu::Edit;
    int group = 0; ///< A menu shows its groups in rising order, with lines between them.
    QString submenu;
    QString keys; ///< Default shortcuts in Qt's portable spelling: "Ctrl+Y; Ctrl+Shift+Z".
    QString icon; ///< A name in resources/icons.
    bool onToolbar = false;
    Needs needs = Needs::Session;
    std::function<bool()> enabled; ///< Asked after every change, once `needs` is met; keep it cheap.
    std::function<bool()> checked; ///< Makes the action checkable.
    std::function<void()> run;     ///< An `Error` that it throws is shown to the user.
};

/// Every command of the editor. Menus, toolbar, palette and shortcut editor are all made from it.
class ActionTable : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;

        /// Without menu marks, and with its submenu: "Colour by: Lane".
        [[nodiscard]] QString plainText() const;
    };

    ActionTable(QWidget& window, std::function<bool(Needs)> isMet);

    QAction* add(ActionSpec spec);
    [[nodiscard]] const std::deque<Entry>& entries() const { return m_entries; }
    /// Null if there is no such action.
    [[nodiscard]] QAction* find(const QString& id) const;
    /// Asks each action again whether it is enabled and checked. Changes to sessions and tools already do.
    void refresh();
    /// Rebinds an action, and remembers that.
    void setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts);

    [[nodiscard]] static QString title(Menu menu);

signals:
    void failed(const QString& reason);

private:
    void refresh(const Entry& entry);
    void run(const Entry& entry);

    QWidget& m_window;
    std::function<bool(Needs)> m_isMet;
    std::deque<Entry> m_entries;
    QVariantMap m_rebound;
};

} // namespace cw
