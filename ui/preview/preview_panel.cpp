#include "ui/preview/preview_panel.h"

#include "ui/panels/common/live_panel.h"
#include "ui/preview/game_colours.h"
#include "ui/preview/score_view.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMainWindow>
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
        painter.fillRect(rect(), QColor(gameColours().base));
        painter.setPen(gameColours().dimText);
        painter.drawText(rect().adjusted(16, 0, -16, 0), static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap,
                         tr("Open a song to see it as a game shows it."));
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
    : m_workbench(workbench),
      m_play(play),
      m_field(new FieldView(workbench, play)),
      m_score(new ScoreView),
      m_speed(new QDoubleSpinBox)
{
    m_speed->setObjectName("previewSpeed");
    m_speed->setAccessibleName(tr("Note speed"));
    m_speed->setRange(0.5, 12);
    m_speed->setSingleStep(0.25);
    m_speed->setSuffix(QStringLiteral("×"));
    m_speed->setFocusPolicy(Qt::StrongFocus);
    m_speed->setValue(QSettings().value(previewSpeedKey, 2.0).toDouble());
    m_field->setSpeed(m_speed->value());
    connect(m_speed, &QDoubleSpinBox::valueChanged, m_field, &FieldView::setSpeed);
    connect(m_speed, &QDoubleSpinBox::valueChanged, this,
            [](double speed) { QSettings().setValue(previewSpeedKey, speed); });
    connect(m_speed, &QDoubleSpinBox::editingFinished, this, [this] {
        if (m_speed->hasFocus())
            m_workbench.focusTimeline();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeBar());
    column->addWidget(m_field, 1);
    column->addWidget(m_score);
    followPlay();
    connect(&play, &LivePlay::changed, this, &PreviewPanel::followPlay);
    connect(&workbench, &Workbench::playheadChanged, this, &PreviewPanel::followPlay);
}

QLayout* PreviewPanel::makeBar()
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 4, 4);
    bar->setSpacing(4);
    bar->addWidget(captionLabel(tr("Speed")));
    bar->addWidget(m_speed);
    bar->addStretch();
    for (const char* id : {"play.test", "play.record"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(m_workbench.actions().find(id));
        button->setAutoRaise(true);

        bar->addWidget(button);
    }
    return bar;
}

void PreviewPanel::followPlay()
{
    m_score->setVisible(m_play.judge() != nullptr);
    if (m_play.judge())
        m_score->setScore(m_play.judge()->score());
    if (m_play.mode() != LivePlay::Mode::Test) {
        delete std::exchange(m_stage, nullptr).data();
    } else if (!m_stage) {
        QWidget* middle = qobject_cast<QMainWindow*>(m_workbench.window())->centralWidget();
        middle->installEventFilter(this);
        m_stage = new FieldView(m_workbench, m_play);
        m_stage->setObjectName("playTestStage");
        m_stage->setParent(middle);
        m_stage->resize(middle->size());
        m_stage->setSpeed(m_speed->value());
        m_stage->show();
        connect(m_speed, &QDoubleSpinBox::valueChanged, m_stage, &FieldView::setSpeed);
    }
}

bool PreviewPanel::eventFilter(QObject* target, QEvent* event)
{
    if (event->type() == QEvent::Resize && m_stage)
        m_stage->resize(static_cast<QWidget*>(target)->size());
    return false;
}

} // namespace cw
