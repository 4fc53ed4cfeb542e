#include "ui/difficulties/diff_panel.h"

#include "core/io/files.h"
#include "ui/difficulties/chart_actions.h"
#include "ui/difficulties/difference_table.h"
#include "ui/files/opening.h"
#include "ui/files/places.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QVBoxLayout>

namespace cw {

namespace {

/// A view lays out every row that it is given, and nobody reads this far.
constexpr std::size_t mostDifferencesListed = 20'000;

QString summaryOf(std::size_t count)
{
    if (count == 0)
        return Difficulties::tr("They sound the same.");
    if (count <= mostDifferencesListed)
        return Difficulties::tr("Differences: %1").arg(count);
    return Difficulties::tr("Differences: %1, of which the first %2 are listed")
        .arg(count)
        .arg(mostDifferencesListed);
}

} // namespace

DiffPanel::DiffPanel(Workbench& workbench)
    : LivePanel(workbench, std::chrono::milliseconds(150),
                Difficulties::tr("Open a song to compare its sounds.")),
      m_choice(new QComboBox),
      m_summary(valueLabel()),
      m_table(new DifferenceTable)
{
    m_choice->setObjectName("rival");
    m_choice->setAccessibleName(Difficulties::tr("Compare with"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(24);
    m_summary->setObjectName("summary");
    m_table->setObjectName("differences");
    m_table->setAccessibleName(Difficulties::tr("Sound differences"));
    m_table->setStatusTip(Difficulties::tr("Click: go to the difference"));
    m_table->setFrameShape(QFrame::NoFrame);
    auto* file = new QPushButton(Difficulties::tr("A file…"));
    file->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(8);
    row->addWidget(captionLabel(Difficulties::tr("Compare with")));
    row->addWidget(m_choice);
    row->addWidget(file);
    row->addWidget(m_summary, 1);
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_table);

    connect(file, &QPushButton::clicked, workbench.actions().find("chart.diffFile"), &QAction::trigger);
    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        m_picked = m_rivals.at(index);
        invalidate();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { jumpTo(index.row()); });
    connect(m_table, &QTreeView::clicked, this, [this](const QModelIndex& index) { jumpTo(index.row()); });
}

void DiffPanel::askForFile()
{
    const QStringList paths =
        chooseFilesToOpen(workbench().window(), Difficulties::tr("Compare with a file"));
    if (paths.isEmpty())
        return;
    const std::filesystem::path path = toPath(paths.front());
    const QTemporaryDir unpacked; // Only the charts are needed, so an archive leaves nothing behind.
    const auto opened = readAsking(
        workbench(), toQString(path.filename()), {.unpackInto = toPath(unpacked.path())},
        [&](const OpenOptions& options, Progress& progress) { return openProject(path, options, progress); });
    if (!opened)
        return;
    m_file = opened->result.project;
    m_fileName = toQString(path.filename());
    m_picked = Rival{true, m_file.charts.front().id};
    invalidate();
}

void DiffPanel::listRivals(const Session& session)
{
    std::vector<Rival> rivals;
    for (const Chart& chart : session.project().charts) {
        if (&chart != &session.chart())
            rivals.push_back({false, chart.id, QString::fromStdString(session.project().chartLabel(chart))});
    }
    for (const Chart& chart : m_file.charts) {
        const QString label = QString::fromStdString(m_file.chartLabel(chart));
        rivals.push_back(
            {true, chart.id, m_file.charts.size() == 1 ? m_fileName : m_fileName + " · " + label});
    }
    if (rivals != m_rivals) {
        m_rivals = std::move(rivals);
        m_choice->clear();
        for (const Rival& rival : m_rivals)
            m_choice->addItem(rival.label);
    }
    const auto picked = std::ranges::find_if(m_rivals, [&](const Rival& rival) {
        return m_picked && rival.isInFile == m_picked->isInFile && rival.chart == m_picked->chart;
    });
    m_choice->setCurrentIndex(picked == m_rivals.end() ? 0 : static_cast<int>(picked - m_rivals.begin()));
    m_choice->setEnabled(!m_rivals.empty());
}

BackgroundWork::Job DiffPanel::prepare(Session& session)
{
    listRivals(session);
    if (m_rivals.empty()) {
        m_table->list({}, {}, {});
        m_summary->setText(Difficulties::tr("This song has one chart. Pick a file to compare it with."));
        return {};
    }
    const Rival rival = m_rivals.at(m_choice->currentIndex());
    return [this, rival, ours = session.project(), chart = session.chart(),
            theirs = rival.isInFile ? m_file : session.project()](Progress&) -> BackgroundWork::Delivery {
        std::vector<SoundDifference> found =
            soundDifferences(theirs, theirs.charts[theirs.indexOf(rival.chart).value()], ours, chart);
        const std::size_t count = found.size();
        found.resize(std::min(count, mostDifferencesListed));
        return [this, count, listed = std::move(found), timing = chart.timing,
                name = rival.label.toStdString()] {
            m_table->list(listed, timing, name);
            m_summary->setText(summaryOf(count));
        };
    };
}

void DiffPanel::forget()
{
    m_file = {};
    m_picked.reset();
    m_rivals.clear();
    m_choice->clear();
    m_summary->clear();
    m_table->list({}, {}, {});
}

void DiffPanel::jumpTo(int row)
{
    Session* session = workbench().session();
    if (!session || row < 0)
        return;
    const Position position = m_table->positionAt(row);
    const std::optional<SoundDifference::Place> own = m_table->differenceAt(row).second;
    std::vector<Note> notes;
    std::ranges::copy_if(
        session->chart().notes.startingAt(position), std::back_inserter(notes),
        [&](const Note& note) { return own && note.lane == own->lane && note.sound == own->sound; });
    session->select({NoteList(std::move(notes))});
    session->setCursor(position);
    session->reveal(position, own ? std::optional(own->lane) : std::nullopt);
}

} // namespace cw
