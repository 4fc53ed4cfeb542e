#include "core/draft/drafting.h"
#include "core/edit/chart_editing.h"
#include "core/edit/note_editing.h"
#include "ui/difficulties/layout_field.h"
#include "ui/draft/install.h"
#include "ui/editing/action_group.h"
#include "ui/playback/player.h"
#include "ui/session/jobs.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QSettings>

namespace cw {

namespace {

constexpr auto followsSetting = "draft/followsOthers";
constexpr auto densitySetting = "draft/density";

QString freeDraftName(const Project& project)
{
    const auto isTaken = [&](const QString& name) {
        return std::ranges::any_of(project.charts, [&](const Chart& chart) {
            return project.chartLabel(chart) == name.toStdString();
        });
    };
    QString name = "Draft";
    for (int number = 2; isTaken(name); ++number)
        name = "Draft " + QString::number(number);
    return name;
}

class DraftDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(DraftDialog)

public:
    DraftDialog(Workbench& workbench, Session& session);

    void draftAsAsked();

private:
    enum Target : std::uint8_t { NewChart, WholeChart, TimeRange, SelectedNotes };

    [[nodiscard]] QComboBox* addTargets();
    [[nodiscard]] Target target() const { return static_cast<Target>(m_target->currentData().toInt()); }
    [[nodiscard]] DraftOptions options() const;

    Workbench& m_workbench;
    Session& m_session;
    QComboBox* m_target = addTargets();
    QLineEdit* m_name = addText("name", tr("&Name:"), freeDraftName(m_session.project()));
    LayoutBox& m_layout = addLayoutField(*this, m_session.chart().layout);
    QDoubleSpinBox* m_density = add("density", tr("&Density:"), new QDoubleSpinBox);
    QSpinBox* m_seed = addNumber("seed", tr("&Seed:"), 1, 0, std::numeric_limits<int>::max());
    QCheckBox* m_follows =
        add("follows", {}, new QCheckBox(tr("&Prefer the sounds that other difficulties play")));
};

DraftDialog::DraftDialog(Workbench& workbench, Session& session)
    : FormDialog(workbench.window(), tr("Draft a chart"), tr("Draft")),
      m_workbench(workbench),
      m_session(session)
{
    m_density->setDecimals(1);
    m_density->setRange(DraftOptions::leastDensity, DraftOptions::mostDensity);
    m_density->setSingleStep(0.5);
    m_density->setSuffix(tr(" notes a second"));
    m_density->setValue(QSettings().value(densitySetting, DraftOptions().density).toDouble());
    m_density->setFocus();
    m_density->selectAll();
    m_follows->setChecked(QSettings().value(followsSetting, true).toBool());
    addRemark(tr("About 2 notes a second is easy, 7 is hard and 12 is for experts. Another seed gives other "
                 "patterns. The music stays as it is."));
    const auto follow = [this] {
        m_name->setEnabled(target() == NewChart);
        m_layout.setEnabled(target() == NewChart);
        m_follows->setEnabled(isKeySounded(m_session.project(), m_session.chart()) &&
                              (target() == NewChart || m_session.project().charts.size() > 1));
    };
    connect(m_target, &QComboBox::currentIndexChanged, this, follow);
    follow();
}

/// The narrowest that the user has marked comes first. Unasked, no finished chart is replaced.
QComboBox* DraftDialog::addTargets()
{
    QComboBox* box = addChoice("target", tr("&Fill:"), {});
    if (!m_session.selection().notes.empty())
        box->addItem(tr("Selected notes"), int{SelectedNotes});
    if (m_session.timeRange())
        box->addItem(tr("Time range"), int{TimeRange});
    box->addItem(tr("New difficulty"), int{NewChart});
    const bool isBlank = std::ranges::none_of(m_session.chart().notes, &Note::isPlayable);
    box->addItem(isBlank ? tr("This difficulty") : tr("This difficulty, in place of its notes"),
                 int{WholeChart});
    if (isBlank && box->count() == 2)
        box->setCurrentIndex(1);
    return box;
}

DraftOptions DraftDialog::options() const
{
    const Player* player = m_workbench.findChild<Player*>();
    return {.density = m_density->value(),
            .seed = static_cast<std::uint32_t>(m_seed->value()),
            .range =
                (target() == TimeRange ? m_session.timeRange() : std::nullopt).value_or(Range::everything()),
            .selectionOnly = target() == SelectedNotes,
            .followsOthers = m_follows->isChecked(),
            .sounds = player ? player->bank() : nullptr};
}

void DraftDialog::draftAsAsked()
{
    const DraftOptions asked = options();
    QSettings().setValue(densitySetting, asked.density);
    QSettings().setValue(followsSetting, asked.followsOthers);
    const Project before = m_session.project();
    Draft drafted = m_session.document().state();
    if (target() == NewChart)
        addChart(drafted, m_layout.chosen(), m_name->text().trimmed().toStdString());
    DraftReport report;
    if (!runWithProgress(m_workbench.window(), tr("Drafting…"),
                         [&](Progress& progress) { report = draftChart(drafted, asked, progress); }))
        return;
    if (m_session.project() != before)
        throw Error("song-changed", tr("The song was reloaded meanwhile. Draft it again.").toStdString());
    m_session.edit(windowTitle(), [&](Draft& draft) { draft = std::move(drafted); });
    m_workbench.showMessage(
        report.shortfall.empty()
            ? tr("Notes drafted: %L1 (%L2 a second)").arg(report.notes).arg(report.density, 0, 'f', 1)
            : QString::fromStdString(report.shortfall));
}

} // namespace

void installDraft(Workbench& workbench)
{
    ActionGroup{workbench, Menu::Song, 10}.add(
        {.id = "chart.draft", .text = DraftDialog::tr("Dra&ft a chart…"), .keys = "Ctrl+Shift+D"},
        [&workbench](Session& session) {
            DraftDialog dialog(workbench, session);
            if (dialog.ask())
                dialog.draftAsAsked();
        });
}

} // namespace cw
