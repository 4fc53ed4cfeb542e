#pragma once

#include "core/audio/balance.h"
#include "ui/playback/playback_settings.h"

#include <QTimer>
#include <QWidget>

#include <variant>

class QFormLayout;
class QTreeWidget;
class QTreeWidgetItem;

namespace cw {

class Player;
class Workbench;

/// Key and background volume, and a mute and a solo for each lane and group.
class MixerPanel : public QWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, MuteColumn, SoloColumn };

    MixerPanel(Workbench& workbench, Player& player);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QString name;
        std::variant<std::monostate, Lane, std::string> part; ///< The music, a lane or a group.

        bool operator==(const Row&) const = default;
    };

    void addVolume(QFormLayout& form, const QString& label, int PlaybackSettings::*volume);
    [[nodiscard]] std::vector<Row> currentRows() const;
    void refresh();
    void toggle(const QTreeWidgetItem& item, int column);

    Workbench& m_workbench;
    Player& m_player;
    QTreeWidget* m_list;
    std::vector<Row> m_rows;
    QTimer m_refreshTimer;
};

} // namespace cw
