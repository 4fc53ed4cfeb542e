#include "core/audio/known_peaks.h"
#include "core/check/check.h"
#include "core/check/text_problems.h"
#include "ui/files/opening.h"
#include "ui/panels/common/live_panel.h"
#include "ui/panels/problems/install.h"
#include "ui/panels/problems/problem_list.h"
#include "ui/playback/player.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

namespace cw {

namespace {

using namespace std::chrono_literals;

void goToProblem(Session& session, const Diagnostic& diagnostic)
{
    if (diagnostic.chart)
        session.showChart(*diagnostic.chart);
    if (diagnostic.sound != noSound && diagnostic.sound < session.project().sounds->size())
        session.setCurrentSound(diagnostic.sound);
    if (!diagnostic.position && !diagnostic.measure)
        return;
    const Chart& chart = session.chart();
    const Position position =
        diagnostic.position ? *diagnostic.position : chart.timing.measures().start(*diagnostic.measure);
    std::vector<Note> notes;
    std::ranges::copy_if(chart.notes.startingAt(position), std::back_inserter(notes),
                         [&](const Note& note) { return note.lane == diagnostic.lane; });
    session.select({NoteList(std::move(notes))});
    session.setCursor(position);
    session.reveal(position, diagnostic.lane);
}

class ProblemsPanel : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(ProblemsPanel)

public:
    explicit ProblemsPanel(Workbench& workbench);

private:
    BackgroundWork::Job prepare(Session& session) override;
    [[nodiscard]] BackgroundWork::Job prepareMix();
    void forget() override;
    void showEvent(QShowEvent* event) override;
    [[nodiscard]] QLayout* makeFilters();
    [[nodiscard]] QWidget* makeDetail();
    /// The chart whose problems alone are wanted, beside those of the whole song.
    [[nodiscard]] std::optional<std::size_t> wantedChart() const;
    void present();
    void presentDetail();
    [[nodiscard]] const Problem* current() const;
    void goToCurrent();
    void fixCurrent();

    Player& m_player = *workbench().findChild<Player*>();
    std::optional<std::vector<ProblemRow>> m_found; ///< Empty until the first check of a tab is over.
    std::vector<ProblemRow> m_foundInMix;
    ProblemModel m_model;
    std::array<QToolButton*, 3> m_filters{};
    QCheckBox* m_ownOnly = new QCheckBox(tr("This difficulty only"));
    std::optional<std::size_t> m_presentedChart;
    QListView* m_list = new QListView;
    QLabel* m_advice = adviceLabel({});
    QWidget* m_detail = nullptr;
    QLabel* m_message = new QLabel;
    QPushButton* m_fix = new QPushButton;
    bool m_presenting = false;
    bool m_hasLookedAtText = false;
    bool m_isMixStale = true;
    std::uint64_t m_mixedFiles = 0; ///< The bank's revision at the last mix.
    std::shared_ptr<KnownPeaks> m_knownPeaks = std::make_shared<KnownPeaks>();
    /// Playing the whole song through takes long, so it waits for a pause in the work.
    BackgroundWork m_mixWork{2s, [this] { return prepareMix(); }};
};

ProblemsPanel::ProblemsPanel(Workbench& workbench)
    : LivePanel(workbench, 250ms, tr("Open a song to have it checked as you work."))
{
    m_list->setModel(&m_model);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setStatusTip(tr("Click: go to the problem"));
    m_list->setItemDelegate(new ProblemDelegate(m_model, m_list));
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(2 * fontMetrics().height()); // In a low dock, the message needs the room more.
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(makeFilters());
    layout->addWidget(m_list, 1);
    layout->addWidget(m_advice, 1);
    layout->addWidget(m_detail = makeDetail());
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        presentDetail();
        if (!m_presenting)
            goToCurrent();
    });
    connect(m_list, &QListView::pressed, this, &ProblemsPanel::goToCurrent);
    connect(&workbench, &Workbench::fileChanged, this, &LivePanel::invalidate);
    connect(&m_player, &Player::soundsChanged, this, [this] {
        if (m_player.bank())
            noteFileRevision(m_player.bank()->revision());
    });
    connect(&m_player, &Player::playingChanged, this, [this] { m_mixWork.request(); });
    connect(&workbench, &Workbench::projectChanged, this, [this] {
        m_isMixStale = true;
        m_mixWork.request();
        if (wantedChart() != m_presentedChart)
            present();
    });
    present();
}

QLayout* ProblemsPanel::makeFilters()
{
    const std::array names{tr("Show errors"), tr("Show warnings"), tr("Show hints")};
    auto* grid = new QGridLayout;
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setSpacing(4);
    for (std::size_t index = 0; index < m_filters.size(); ++index) {
        const auto severity = static_cast<Severity>(index);
        auto* filter = m_filters.at(index) = new QToolButton;
        filter->setObjectName(std::string(severityName(severity)));
        filter->setIcon(severityIcon(severity));
        filter->setToolTip(names.at(index));
        filter->setAccessibleName(names.at(index));
        filter->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        filter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        filter->setAutoRaise(true);
        filter->setCheckable(true);
        filter->setChecked(true);
        connect(filter, &QToolButton::toggled, this, &ProblemsPanel::present);
        grid->addWidget(filter, 0, static_cast<int>(index));
    }
    m_ownOnly->setObjectName("ownOnly");
    connect(m_ownOnly, &QCheckBox::toggled, this, &ProblemsPanel::present);
    grid->addWidget(m_ownOnly, 1, 0, 1, -1);
    return grid;
}

QWidget* ProblemsPanel::makeDetail()
{
    auto* detail = new QWidget;
    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setWordWrap(true);
    m_message->setMinimumWidth(1); // Or a long file name would widen the dock.
    m_fix->setObjectName("fix");
    m_fix->setFocusPolicy(Qt::TabFocus);
    connect(m_fix, &QPushButton::clicked, this, &ProblemsPanel::fixCurrent);
    auto* layout = new QVBoxLayout(detail);
    layout->addWidget(m_message);
    layout->addWidget(m_fix);
    return detail;
}

BackgroundWork::Job ProblemsPanel::prepare(Session& session)
{
    // A tab from a project file or a recovery copy has BMS text that no reader has reported on.
    const bool looksAtText = !m_hasLookedAtText && session.file().readProblems.empty() &&
                             (!isChartFile(session) || session.isModified());
    return [this, looksAtText, project = session.project(), asOpened = session.file().readProblems,
            sounds = m_player.bank(), isEdited = session.document().canUndo()](Progress& progress) {
        const Diagnostics stored = looksAtText ? storedTextProblems(project) : Diagnostics();
        const CheckOptions options{.textProblems = looksAtText ? stored
                                                   : isEdited  ? remainingTextProblems(project, asOpened)
                                                               : asOpened,
                                   .sounds = sounds,
                                   .mix = false};
        return [this, looksAtText, stored,
                rows = problemRows(project, checkProject(project, options, progress))]() mutable {
            m_hasLookedAtText |= looksAtText;
            if (Session* shown = workbench().session(); shown && !stored.empty())
                shown->setFile({shown->file().path, shown->file().passphrase, stored});
            m_found = std::move(rows);
            present();
            m_mixWork.request();
        };
    };
}

BackgroundWork::Job ProblemsPanel::prepareMix()
{
    const Session* session = workbench().session();
    if (!session || !isVisible() || m_player.isPlaying())
        return {};
    const std::uint64_t files = m_player.bank()->revision();
    if (!m_isMixStale && files == m_mixedFiles)
        return {};
    return [this, project = session->project(), sounds = m_player.bank(), known = m_knownPeaks,
            files](Progress& progress) {
        return [this, files,
                rows = problemRows(project, checkMix(project, sounds, *known, progress))]() mutable {
            m_isMixStale = false;
            m_mixedFiles = files;
            m_foundInMix = std::move(rows);
            present();
        };
    };
}

void ProblemsPanel::forget()
{
    m_found.reset();
    m_hasLookedAtText = false;
    m_foundInMix.clear();
    m_list->clearSelection();
    present();
}

void ProblemsPanel::showEvent(QShowEvent* event)
{
    LivePanel::showEvent(event);
    m_mixWork.request();
}

std::optional<std::size_t> ProblemsPanel::wantedChart() const
{
    const Session* session = workbench().session();
    return session && m_ownOnly->isChecked() ? std::optional(session->chartIndex()) : std::nullopt;
}

void ProblemsPanel::present()
{
    const Session* session = workbench().session();
    m_ownOnly->setVisible(session && session->project().charts.size() > 1);
    m_presentedChart = wantedChart();
    std::vector<ProblemRow> shown = m_found.value_or(std::vector<ProblemRow>());
    shown.insert(shown.end(), m_foundInMix.begin(), m_foundInMix.end());
    const bool hasProblems = !shown.empty();
    std::erase_if(shown, [&](const ProblemRow& row) {
        const auto& chart = row.problem.diagnostic.chart;
        return chart && m_presentedChart && chart != m_presentedChart && !row.problem.isShared;
    });
    const bool hasOwnProblems = !shown.empty();
    const auto severityOf = [](const ProblemRow& row) {
        return static_cast<std::size_t>(row.problem.diagnostic.severity);
    };
    std::ranges::stable_sort(shown, {}, severityOf);
    std::array<std::size_t, 3> counts{};
    for (const ProblemRow& row : shown)
        counts.at(severityOf(row)) += row.problem.count;
    for (std::size_t index = 0; index < counts.size(); ++index)
        m_filters.at(index)->setText(QString::number(counts.at(index)));
    std::erase_if(shown, [&](const ProblemRow& row) { return !m_filters.at(severityOf(row))->isChecked(); });

    // The picked problem stays picked. Once it is gone, the next of its kind takes its row.
    const QScopedValueRollback presenting(m_presenting, true);
    const Diagnostic picked = current() ? current()->diagnostic : Diagnostic();
    const auto same =
        std::ranges::find(shown, picked, [](const ProblemRow& row) { return row.problem.diagnostic; });
    const auto row =
        same != shown.end() ? static_cast<int>(same - shown.begin()) : m_list->currentIndex().row();
    const int scroll = m_list->verticalScrollBar()->value();
    m_model.setRows(std::move(shown));
    if (m_model.hasIndex(row, 0) && m_model.rows()[row].problem.diagnostic.code == picked.code)
        m_list->setCurrentIndex(m_model.index(row));
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scroll);

    m_advice->setText(!m_found          ? tr("Checking…")
                      : !hasProblems    ? tr("No problems. The song is checked again after each change.")
                      : !hasOwnProblems ? tr("Only other difficulties have problems.")
                                        : tr("The buttons above hide every problem."));
    m_advice->setVisible(m_model.rows().empty());
    m_list->setVisible(!m_model.rows().empty());
    presentDetail();
}

void ProblemsPanel::presentDetail()
{
    const Problem* problem = current();
    m_detail->setVisible(problem != nullptr);
    if (!problem)
        return;
    constexpr int longestMessage = 400;
    m_message->setText(QString::fromStdString(problem->diagnostic.message).left(longestMessage));
    m_fix->setVisible(problem->fix.has_value());
    m_fix->setText(problem->fix ? QString::fromStdString(problem->fix->label) : QString());
}

const Problem* ProblemsPanel::current() const
{
    const QModelIndexList picked = m_list->selectionModel()->selectedIndexes();
    return picked.isEmpty() ? nullptr : &m_model.rows().at(picked.front().row()).problem;
}

void ProblemsPanel::goToCurrent()
{
    if (const Problem* problem = current(); problem && workbench().session())
        goToProblem(*workbench().session(), problem->diagnostic);
}

void ProblemsPanel::fixCurrent()
{
    if (const Problem* problem = current(); problem && problem->fix) {
        goToCurrent();
        workbench().session()->edit(QString::fromStdString(problem->fix->label), problem->fix->apply);
    }
}

} // namespace

void installProblems(Workbench& workbench)
{
    workbench.addPanel({.id = "problems",
                        .title = ProblemsPanel::tr("Problems"),
                        .place = PanelPlace::LowerRight,
                        .create = [&workbench] { return new ProblemsPanel(workbench); }});
}

} // namespace cw
