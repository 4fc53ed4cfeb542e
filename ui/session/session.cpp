#include "ui/session/session.h"

#include "core/io/files.h"
#include "ui/session/ask.h"

#include <algorithm>

namespace cw {

namespace {

SoundId firstDefinedSound(const Project& project)
{
    const auto found = std::ranges::find_if(*project.sounds, &Sound::isDefined);
    return found == project.sounds->end() ? noSound : static_cast<SoundId>(found - project.sounds->begin());
}

} // namespace

Session::Session(Project project, SessionFile file)
    : m_document(std::move(project)),
      m_file(std::move(file)),
      m_currentSound(firstDefinedSound(m_document.project()))
{
}

bool Session::edit(const QString& label, const Operation& operation)
{
    const std::size_t shown = chartIndex();
    bool changed = false;
    try {
        changed = m_document.apply(label.toStdString(), operation);
    } catch (const Error& error) {
        emit editRefused(QString::fromUtf8(error.what()));
        return false;
    } catch (const std::bad_alloc&) {
        emit editRefused(outOfMemoryText());
        return false;
    }
    if (changed)
        m_scrollOfRevision[m_document.revision()] = m_view.bottom;
    if (changed || shown != chartIndex())
        announceProject();
    else
        emit selectionChanged();
    return changed;
}

void Session::undo()
{
    if (m_document.canUndo()) {
        const std::uint64_t undone = m_document.revision();
        showStep(undone, m_document.undo());
    }
}

void Session::redo()
{
    if (m_document.canRedo()) {
        const auto firstChange = m_document.redo();
        showStep(m_document.revision(), firstChange);
    }
}

void Session::showStep(std::uint64_t revision, std::optional<Position> firstChange)
{
    announceProject();
    const auto isShown = [&] {
        return m_view.range().contains(*firstChange) || !selection().notes.startingIn(m_view.range()).empty();
    };
    if (!firstChange || isShown())
        return;
    View then = m_view;
    then.bottom = m_scrollOfRevision[revision];
    setView(then);
    if (!isShown())
        reveal(*firstChange);
}

void Session::announceProject()
{
    if (m_currentSound >= project().sounds->size())
        setCurrentSound(firstDefinedSound(project()));
    emit projectChanged();
    emit selectionChanged();
}

void Session::select(Selection selection)
{
    m_document.select(std::move(selection));
    emit selectionChanged();
}

void Session::showChart(std::size_t index)
{
    if (index == chartIndex())
        return;
    m_document.showChart(index);
    announceProject();
}

void Session::setBranch(BranchId branch)
{
    m_document.setBranch(branch);
    emit selectionChanged();
}

void Session::reload(Project project, Diagnostics readProblems)
{
    const std::size_t shown = chartIndex();
    m_document = Document(std::move(project));
    m_document.showChart(shown);
    m_file.readProblems = std::move(readProblems);
    m_scrollOfRevision.clear();
    setSavedRevision(m_document.revision());
    announceProject();
}

void Session::setFolder(std::filesystem::path folder)
{
    m_document.setFolder(std::move(folder));
    announceProject();
}

void Session::setFile(SessionFile file)
{
    m_file = std::move(file);
    emit fileChanged();
}

QString Session::name() const
{
    if (!m_file.path.empty())
        return toQString(m_file.path.filename());
    const std::string title = project().field(chart(), Field::Title);
    return title.empty() ? tr("Untitled") : QString::fromStdString(title);
}

void Session::setSavedRevision(std::optional<std::uint64_t> revision)
{
    m_savedRevision = revision;
    emit fileChanged();
}

void Session::setCurrentSound(SoundId sound)
{
    if (std::exchange(m_currentSound, sound) != sound)
        emit currentSoundChanged();
}

void Session::setCursor(Position position)
{
    m_cursor = std::max(position, Position());
    emit marksChanged();
}

Position Session::here() const
{
    const Range shown = m_view.range();
    if (m_view.height == 0 || shown.contains(m_cursor))
        return m_cursor;
    if (shown.contains(Position()))
        return {};
    const Measures& measures = chart().timing.measures();
    const Position bar = measures.start(measures.at(shown.begin) + 1);
    return bar.toDouble() < m_view.bottom + m_view.span() / 2 ? bar : Grid{4}.after(measures, shown.begin);
}

void Session::setTimeRange(std::optional<Range> range)
{
    m_timeRange = range && !range->isEmpty() ? range : std::nullopt;
    emit marksChanged();
}

void Session::setPlayhead(std::optional<double> counts)
{
    if (std::exchange(m_playhead, counts) != counts)
        emit playheadChanged();
}

void Session::setView(const View& view)
{
    if (std::exchange(m_view, view) != view)
        emit viewChanged();
}

void Session::reveal(Position position, std::optional<Lane> lane)
{
    View view = m_view;
    const double counts = position.toDouble();
    const double margin = view.span() / 16;
    const double nearest = std::clamp(view.bottom, counts + margin - view.span(), counts - margin);
    // After a long jump, what follows the place matters more than what precedes it.
    view.bottom = std::abs(nearest - view.bottom) > view.span() / 2 ? counts - view.span() / 4 : nearest;
    view.bottom = std::max(view.bottom, -margin);
    setView(view);
    if (lane)
        emit laneRevealRequested(*lane);
}

void Session::setComparison(std::optional<Comparison> comparison)
{
    m_comparison = comparison;
    emit marksChanged();
}

const Chart* Session::comparedChart() const
{
    const auto index = m_comparison ? project().indexOf(m_comparison->chart) : std::nullopt;
    return index && *index != chartIndex() ? &project().charts[*index] : nullptr;
}

} // namespace cw
