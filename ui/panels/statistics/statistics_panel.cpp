#include "core/check/statistics.h"
#include "core/edit/header_editing.h"
#include "core/formats/common/usual_total.h"
#include "core/level/level.h"
#include "core/model/text.h"
#include "ui/panels/common/live_panel.h"
#include "ui/panels/statistics/figure_table.h"
#include "ui/panels/statistics/install.h"
#include "ui/panels/statistics/statistics_plots.h"
#include "ui/session/position_text.h"
#include "ui/theme/colours.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QScrollArea>

namespace cw {

namespace {

class StatisticsPanel : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(StatisticsPanel)

public:
    explicit StatisticsPanel(Workbench& workbench);

private:
    BackgroundWork::Job prepare(Session& session) override;
    void forget() override { m_sheet->hide(); }
    [[nodiscard]] static std::vector<Figure> figuresOf(const Statistics& statistics, double level,
                                                       const std::string& total);
    void present(const Statistics& statistics, const LevelEstimate& estimate, const Session& session);
    void applySuggestedTotal();

    QScrollArea* m_sheet = new QScrollArea;
    QLabel* m_advice = adviceLabel(tr("Place some notes to see how many there are, and how dense they get."));
    FigureTable* m_figures = new FigureTable(figuresOf({}, 0, {}));
    RatePlot* m_rates = new RatePlot(tr("%1 notes/s"), &Colours::accent, &Colours::warning);
    RatePlot* m_strain = new RatePlot(tr("Strain up to level %1"), &Colours::warning, &Colours::text);
    LanePlot* m_lanes = new LanePlot;
    QPushButton* m_applyTotal = new QPushButton;
};

StatisticsPanel::StatisticsPanel(Workbench& workbench)
    : LivePanel(workbench, std::chrono::milliseconds(200), tr("Open a song to see its statistics."))
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(8);
    column->addWidget(m_figures);
    column->addWidget(m_applyTotal);
    column->addWidget(m_rates);
    column->addWidget(m_strain);
    column->addWidget(m_lanes);
    column->addStretch();
    m_sheet->setWidget(content);
    m_sheet->setWidgetResizable(true);
    m_sheet->setFrameShape(QFrame::NoFrame);
    m_sheet->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_sheet);
    layout->addWidget(m_advice);
    m_sheet->hide();
    m_advice->hide();

    m_applyTotal->setObjectName("applyTotal");
    m_applyTotal->setFocusPolicy(Qt::TabFocus);
    m_applyTotal->setToolTip(tr("The #TOTAL that gives this many notes the usual gauge."));
    connect(m_applyTotal, &QPushButton::clicked, this, &StatisticsPanel::applySuggestedTotal);
    m_rates->setToolTip(tr("Notes per second; the line is the mean. Click to go there."));
    m_strain->setObjectName("strain");
    m_strain->setToolTip(tr("How hard each passage is; the line is the estimated level. Click to go there."));
    m_rates->setAccessibleName(tr("Notes per second"));
    m_strain->setAccessibleName(tr("Strain"));
    m_lanes->setAccessibleName(tr("Notes in each lane"));
    m_sheet->setAccessibleName(tr("Statistics"));
    for (RatePlot* plot : {m_rates, m_strain}) {
        plot->setStatusTip(tr("Click: go to that time"));
        connect(plot, &RatePlot::timeClicked, this, [&workbench](double seconds) {
            Session& session = *workbench.session();
            session.reveal(Position::floorOf(session.chart().timing.tempoMap().countsAt(seconds)));
        });
    }
}

std::vector<Figure> StatisticsPanel::figuresOf(const Statistics& statistics, double level,
                                               const std::string& total)
{
    const auto count = [](std::size_t value) { return QLocale().toString(static_cast<qulonglong>(value)); };
    QString tempo = QString::number(statistics.slowestBpm);
    if (statistics.fastestBpm != statistics.slowestBpm)
        tempo += "–" + QString::number(statistics.fastestBpm);
    return {{"notes", tr("Notes"), count(statistics.counts.playable)},
            {"length", tr("Length"), timeText(statistics.seconds).section('.', 0, 0)},
            {"holds", tr("Holds"), count(statistics.counts.holds)},
            {"tempo", tr("BPM"), tempo},
            {"mines", tr("Mines"), count(statistics.counts.mines)},
            {"mean", tr("Mean"), tr("%1/s").arg(statistics.meanPerSecond, 0, 'f', 1)},
            {"invisible", tr("Invisible"), count(statistics.counts.invisible)},
            {"peak", tr("Peak"), tr("%1/s").arg(statistics.peakPerSecond)},
            {"background", tr("Background"), count(statistics.counts.background)},
            {"total", "#TOTAL", total.empty() ? tr("none") : QString::fromStdString(total)},
            {"level", tr("Est. level"), QLocale().toString(level, 'f', 1)}};
}

BackgroundWork::Job StatisticsPanel::prepare(Session& session)
{
    return [this, chart = session.chart()](Progress&) {
        const Statistics statistics = statisticsOf(chart);
        const LevelEstimate estimate =
            estimateLevel(chart, statistics.perSecond.size(), statistics.intervalSeconds);
        return [this, statistics, estimate] { present(statistics, estimate, *workbench().session()); };
    };
}

void StatisticsPanel::present(const Statistics& statistics, const LevelEstimate& estimate,
                              const Session& session)
{
    const std::string total = session.project().field(session.chart(), Field::Total);
    m_figures->setValues(figuresOf(statistics, estimate.level, total));
    m_applyTotal->setText(tr("Set #TOTAL to %1").arg(statistics.suggestedTotal));
    m_applyTotal->setEnabled(parseNumber(total) != statistics.suggestedTotal);
    m_rates->setValues(statistics.perSecond, statistics.intervalSeconds, statistics.meanPerSecond);
    m_strain->setValues(estimate.strain, statistics.intervalSeconds, estimate.level);
    m_lanes->setCounts(session.chart().layout, statistics.notesByLane);
    m_sheet->setVisible(!session.chart().notes.empty());
    m_advice->setVisible(session.chart().notes.empty());
}

void StatisticsPanel::applySuggestedTotal()
{
    workbench().session()->edit(tr("Set #TOTAL"), [](Draft& draft) {
        setField(draft, Field::Total, formatNumber(usualTotal(countNotes(draft.chart().notes).playable)));
    });
}

} // namespace

void installStatistics(Workbench& workbench)
{
    workbench.addPanel({.id = "statistics",
                        .title = StatisticsPanel::tr("Statistics"),
                        .place = PanelPlace::LowerLeft,
                        .create = [&workbench] { return new StatisticsPanel(workbench); }});
}

} // namespace cw
