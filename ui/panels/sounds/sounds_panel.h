#pragma once

#include "ui/panels/common/live_panel.h"
#include "ui/panels/sounds/sound_commands.h"
#include "ui/panels/sounds/sound_rows.h"
#include "ui/panels/sounds/thumbnails.h"

class QComboBox;
class QLineEdit;
class QListView;
class QToolButton;

namespace cw {

/// The sound list. Its current row is the sound of the next note placed.
class SoundsPanel : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(SoundsPanel)

public:
    SoundsPanel(Workbench& workbench, const Player& player);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    BackgroundWork::Job prepare(Session& session) override;
    void forget() override;

    [[nodiscard]] QLayout* makeHead();
    [[nodiscard]] QLayout* makeFoot();
    void setUpList();
    void present();
    void presentCounts();
    void showCurrentSound();
    [[nodiscard]] std::vector<SoundId> selectedSounds() const;
    void pressRow(const QModelIndex& index);
    bool pressKey(const QObject* watched, const QKeyEvent& event);
    void openMenu(QPoint place, const QModelIndex& index);

    SoundCommands m_commands;
    std::optional<std::vector<SoundRow>> m_all; ///< Empty until a tab's sounds have been listed.
    SoundFilter m_filter;
    SoundModel m_model;
    Thumbnails m_thumbnails;
    QLineEdit* m_search;
    QListView* m_list;
    QLabel* m_advice;
    QComboBox* m_show;
    QToolButton* m_relink;
    bool m_following = false; ///< The list's current row is being set, and not by the user.
    bool m_isPicking = false; ///< A press is picking the row that the list is about to select.
};

} // namespace cw
