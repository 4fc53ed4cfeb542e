#pragma once

#include "ui/session/workbench.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace cw {

/// The song's charts. A click shows one, links or unlinks it, or shows it beside the one in view.
class ChartList : public QWidget {
public:
    enum Column : std::uint8_t { Name, LayoutName, Level, Link, Shown };

    explicit ChartList(Workbench& workbench);
    [[nodiscard]] QSize sizeHint() const override { return {260, 170}; }

private:
    struct Row {
        std::string name;
        std::string layout;
        std::string level;
        bool linked = false;
        bool inView = false;
        std::optional<Comparison::Style> shown;

        bool operator==(const Row&) const = default;
    };

    void addButtons();
    void refresh();
    void fill(QTreeWidgetItem& item, const Row& row) const;
    void click(std::size_t index, int column);

    Workbench& m_workbench;
    QTreeWidget* m_tree;
    std::vector<Row> m_rows;
};

} // namespace cw
