#include "ui/preview/preview_panel.h"

#include "ui/panels/common/live_panel.h"
#include "ui/preview/score_view.h"
#include "ui/theme/colours.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPainter>
#include <QSettings>
#include <QToolButton>

namespace cw {

namespace {

const char* const previewSpeedKey = "preview/speed";
constexpr double keyFlashSeconds = 0.09;
constexpr double verdictSeconds = 0.8;
constexpr int mostNotesFlashed = 1000;

/// The keys that a perfect player has down.
LaneSet perfectKeys(const Chart& chart, double counts)
{
    const Position now = Position::floorOf(counts);
    const TempoMap& tempo = chart.timing.tempoMap();
    LaneSet down;
    for (const Note& note : chart.notes.heldAcross(now))
        down[note.lane.index()] = note.isPlayable();
    int seen = 0;
    for (const Note& note : chart.notes.startingIn(
             {Position::floorOf(tempo.countsAt(tempo.seconds(now) - keyFlashSeconds)), now + Position(1)})) {
        if (++seen > mostNotesFlashed)
            break;
        if (note.isPlayable())
            down.set(note.lane.index());
    }
    return down;
}

} // namespace

FieldView::FieldView(Workbench& workbench, const LivePlay& play)
    : m_workbench(workbench), m_play(play), m_backdrop([this](QImage picture) {
          m_painter.setBackdrop(std::move(picture));
          update();
      })
{
    setAccessibleName(tr("Game preview"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(140, 160);
    for (const auto signal : {&Workbench::projectChanged, &Workbench::playheadChanged,
                              &Workbench::marksChanged, &Workbench::viewChanged})
        connect(&workbench, signal, this, qOverload<>(&QWidget::update));
    connect(&play, &LivePlay::changed, this, qOverload<>(&QWidget::update));
}

void FieldView::setSpeed(double speed)
{
    m_speed = speed;
    update();
}

void FieldView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Session* session = m_workbench.session();
    if (!session) {
        painter.fillRect(rect(), QColor(colours::base));
        return;
    }
    const Chart& chart = session->chart();
    GameScene scene{chart, session->playhead().value_or(session->here().toDouble()), m_speed};
    if (m_play.mode() == LivePlay::Mode::Test)
        scene.judge = m_play.judge();
    if (m_play.mode() != LivePlay::Mode::Off)
        scene.lit = m_play.keysDown();
    else if (session->playhead())
        scene.lit = perfectKeys(chart, scene.counts);
    m_painter.paint(painter, size(), scene);

    const bool showsVerdict = scene.judge && scene.judge->score().last &&
                              chart.timing.seconds(Position::floorOf(scene.counts)) <
                                  scene.judge->score().lastSeconds + verdictSeconds;
    if (showsVerdict)
        ScoreView::paintVerdict(painter, fieldGeometry().field(), scene.judge->score());
    m_backdrop.follow(session->project(), chart, scene.counts,
                      showsVerdict && scene.judge->score().last == Judgement::Miss);
}

PreviewPanel::PreviewPanel(Workbench& workbench, const LivePlay& play)
{
    auto* field = new FieldView(workbench, play);
    auto* score = new ScoreView;
    auto* speed = new QDoubleSpinBox;
    speed->setObjectName("previewSpeed");
    speed->setAccessibleName(tr("Note speed"));
    speed->setRange(0.5, 12);
    speed->setSingleStep(0.25);
    speed->setSuffix(QStringLiteral("×"));
    speed->setFocusPolicy(Qt::ClickFocus);
    speed->setValue(QSettings().value(previewSpeedKey, 2.0).toDouble());
    field->setSpeed(speed->value());
    connect(speed, &QDoubleSpinBox::valueChanged, field, [field](double value) {
        field->setSpeed(value);
        QSettings().setValue(previewSpeedKey, value);
    });
    connect(speed, &QDoubleSpinBox::editingFinished, this, [&workbench, speed] {
        if (speed->hasFocus())
            workbench.focusTimeline();
    });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 4, 4);
    bar->setSpacing(4);
    bar->addWidget(captionLabel(tr("Speed")));
    bar->addWidget(speed);
    bar->addStretch();
    for (const char* id : {"play.test", "play.record"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(workbench.actions().find(id));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        bar->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(field, 1);
    column->addWidget(score);

    const auto showScore = [score, &play] {
        if (score->isHidden() == (play.judge() != nullptr))
            score->setVisible(play.judge() != nullptr);
        if (play.judge())
            score->setScore(play.judge()->score());
    };
    score->hide();
    showScore();
    connect(&play, &LivePlay::changed, score, showScore);
    connect(&workbench, &Workbench::playheadChanged, score, showScore);
}

} // namespace cw
