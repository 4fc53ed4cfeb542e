#pragma once

#include "core/pack/export.h"
#include "ui/session/jobs.h"
#include "ui/session/workbench.h"

#include <QDialog>
#include <QDir>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QPushButton;

namespace cw {

class KeyPanel;

/// Exports a snapshot of the session in front as a pack.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Workbench& workbench);

    void accept() override;

private:
    [[nodiscard]] QWidget* makeContentBox();
    [[nodiscard]] QWidget* makeProblemBox();
    [[nodiscard]] QLayout* makeTargetRow();
    [[nodiscard]] pack::ContentOptions content() const;
    [[nodiscard]] BackgroundWork::Job planningJob();
    void replan();
    void showProblems();
    void reveal(const QListWidgetItem& item);
    /// Empty if none is typed, or the user wants to keep the file that is there.
    [[nodiscard]] QString confirmedTarget();

    Workbench& m_workbench;
    Project m_project;
    QDir m_folder;                    ///< Where a typed name starts from.
    std::optional<pack::Plan> m_plan; ///< Empty while it is being worked out, and with no chart picked.
    Diagnostics m_shown;
    QListWidget* m_charts;
    QCheckBox* m_assets;
    QCheckBox* m_renderMidi;
    KeyPanel* m_keys;
    QListWidget* m_problems;
    QCheckBox* m_allowForeign;
    QLineEdit* m_target;
    QPushButton* m_export = nullptr;
    BackgroundWork m_planning;
};

} // namespace cw
