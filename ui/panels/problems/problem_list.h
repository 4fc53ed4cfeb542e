#pragma once

#include "core/check/problem.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace cw {

[[nodiscard]] QIcon severityIcon(Severity severity);

/// A problem with its place in words, as of the snapshot that was checked.
struct ProblemRow {
    Problem problem;
    QString place;
};

[[nodiscard]] std::vector<ProblemRow> problemRows(const Project& project, Problems problems);

class ProblemModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setRows(std::vector<ProblemRow> rows);
    [[nodiscard]] const std::vector<ProblemRow>& rows() const { return m_rows; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<ProblemRow> m_rows;
};

/// Two lines a row: the start of the message, and the place.
class ProblemDelegate : public QStyledItemDelegate {
public:
    ProblemDelegate(const ProblemModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const ProblemModel& m_model;
    std::array<QIcon, 3> m_icons;
};

} // namespace cw
