#include "ui/panels/problems/problem_list.h"

#include "ui/panels/common/live_panel.h"
#include "ui/session/position_text.h"
#include "ui/theme/colours.h"
#include "ui/theme/icons.h"

#include <QCoreApplication>
#include <QPainter>

namespace cw {

namespace {

constexpr int problemPadding = 4;
constexpr int problemIconSize = 16;

QString placeInWords(const Project& project, const Diagnostic& diagnostic)
{
    QStringList parts;
    const std::size_t index = diagnostic.chart.value_or(0);
    const Chart& chart = project.charts[index < project.charts.size() ? index : 0];
    if (diagnostic.position)
        parts << positionText(chart.timing.measures(), *diagnostic.position);
    else if (diagnostic.measure)
        parts << positionText(Measures(), Measures().start(*diagnostic.measure));
    if (diagnostic.line)
        parts << QCoreApplication::translate("ProblemsPanel", "line %1").arg(*diagnostic.line);
    if (diagnostic.chart && project.charts.size() > 1)
        parts << QString::fromStdString(project.chartLabel(chart));
    parts << QString::fromStdString(diagnostic.code);
    return parts.join("  ·  ");
}

} // namespace

QIcon severityIcon(Severity severity)
{
    return themeIcon(QString::fromStdString(std::string(severityName(severity))));
}

std::vector<ProblemRow> problemRows(const Project& project, Problems problems)
{
    std::vector<ProblemRow> rows;
    rows.reserve(problems.size());
    for (Problem& problem : problems) {
        QString place = placeInWords(project, problem.diagnostic);
        rows.push_back({std::move(problem), std::move(place)});
    }
    return rows;
}

void ProblemModel::setRows(std::vector<ProblemRow> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int ProblemModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const
{
    const ProblemRow& row = m_rows.at(index.row());
    if (role == Qt::DisplayRole)
        return QString::fromStdString(row.problem.diagnostic.message);
    if (role == Qt::ToolTipRole)
        return plainToolTip(QString::fromStdString(row.problem.diagnostic.message));
    return role == Qt::AccessibleDescriptionRole ? row.place : QVariant();
}

ProblemDelegate::ProblemDelegate(const ProblemModel& model, QObject* parent)
    : QStyledItemDelegate(parent),
      m_model(model),
      m_icons{severityIcon(Severity::Error), severityIcon(Severity::Warning), severityIcon(Severity::Hint)}
{
}

void ProblemDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const ProblemRow& row = m_model.rows().at(index.row());
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, colours().highlight);
    const QFontMetrics& metrics = option.fontMetrics;
    QRect line =
        option.rect.adjusted(problemIconSize + 3 * problemPadding, problemPadding, -problemPadding, 0);
    line.setHeight(metrics.height());
    m_icons.at(static_cast<std::size_t>(row.problem.diagnostic.severity))
        .paint(painter, option.rect.left() + 6, line.top(), problemIconSize, line.height());
    const auto drawLine = [&](QRgb colour, const QString& text) {
        painter->setPen(colour);
        // On the baseline, or a letter from a taller font would push the line down and cut it off.
        painter->drawText(line.left(), line.top() + metrics.ascent(),
                          metrics.elidedText(text.left(400), Qt::ElideRight, line.width()));
        line.translate(0, line.height());
    };
    drawLine(colours().text, index.data().toString());
    drawLine(colours().dimText, row.place);
}

QSize ProblemDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {0, 2 * (option.fontMetrics.height() + problemPadding)};
}

} // namespace cw
