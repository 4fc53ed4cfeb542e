#pragma once

#include "ui/panels/common/live_panel.h"

class QComboBox;

namespace cw {

class DifferenceTable;

/// Where the chart in view sounds different from another difficulty, or from a chart of another file.
class DiffPanel : public LivePanel {
public:
    explicit DiffPanel(Workbench& workbench);

    [[nodiscard]] QSize sizeHint() const override { return {600, 200}; }
    /// Throws `Error` if the file cannot be read.
    void askForFile();

private:
    /// A chart to compare with.
    struct Rival {
        bool isInFile = false;
        ChartId chart = 0;
        QString label;

        bool operator==(const Rival&) const = default;
    };

    BackgroundWork::Job prepare(Session& session) override;
    void forget() override;
    void listRivals(const Session& session);
    void jumpTo(int row);

    QComboBox* m_choice;
    QLabel* m_summary;
    DifferenceTable* m_table;
    std::vector<Rival> m_rivals;
    std::optional<Rival> m_picked; ///< By the user.
    Project m_file;
    QString m_fileName;
};

} // namespace cw
