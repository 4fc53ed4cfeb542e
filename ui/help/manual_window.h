#pragma once

#include "ui/help/manual.h"

#include <QWidget>

class QLayout;
class QLineEdit;
class QTreeWidget;

namespace cw {

class PageView;

/// The manual: its contents or what a search found on the left, and a page on the right.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// With no name, the page stays, or is the contents at first.
    void showPage(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QLayout* makeTopRow();
    void listContents();
    void listMatches();
    void openRow();
    void selectRowOf(const QUrl& address);

    QLineEdit* m_search;
    QTreeWidget* m_list;
    PageView* m_page;
    std::vector<manual::Section> m_sections; ///< Read for the first search.
};

} // namespace cw
