#include "ui/tempo/tempo_fields.h"

#include "core/model/input_limits.h"
#include "ui/panels/common/live_panel.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace cw {

TempoFields::TempoFields(FormDialog& dialog, MusicClock clock)
    : QObject(&dialog),
      m_clock(std::move(clock)),
      m_tempoRow(new QWidget),
      m_bpm(new QDoubleSpinBox),
      m_firstBeat(new QDoubleSpinBox),
      m_remark(captionLabel({}))
{
    m_wallClock.start();
    m_bpm->setObjectName("bpm");
    m_bpm->setAccessibleName(tr("Tempo"));
    m_bpm->setDecimals(4);
    m_bpm->setRange(1, 9999);
    m_bpm->setValue(defaultBpm);
    m_bpm->setSuffix(tr(" BPM"));
    m_firstBeat->setDecimals(4);
    m_firstBeat->setRange(-limits::soundSeconds, limits::soundSeconds);
    m_firstBeat->setSingleStep(0.005);
    m_firstBeat->setSuffix(tr(" s"));
    m_remark->setWordWrap(true);
    m_remark->setAlignment(Qt::AlignTop);
    m_remark->setMinimumHeight(2 * m_remark->fontMetrics().lineSpacing());

    auto* row = new QHBoxLayout(m_tempoRow);
    row->setContentsMargins({});
    row->addWidget(m_bpm, 1);
    m_tempoRow->setFocusProxy(m_bpm);
    connect(addButton("half", tr("÷ 2"), tr("Half the tempo")), &QPushButton::clicked, this,
            [this] { m_bpm->setValue(m_bpm->value() / 2); });
    connect(addButton("double", tr("× 2"), tr("Double the tempo")), &QPushButton::clicked, this,
            [this] { m_bpm->setValue(m_bpm->value() * 2); });
    m_tapButton = addButton("tap", tr("Tap"), tr("Click, or press Space, on each beat"));
    connect(m_tapButton, &QPushButton::pressed, this, &TempoFields::tap);

    dialog.add("tempo", tr("Te&mpo:"), m_tempoRow);
    if (!dialog.focusWidget())
        m_bpm->setFocus();
    dialog.add("firstBeat", tr("First &bar line:"), m_firstBeat);
    dialog.add("tempoRemark", " ", m_remark);
}

QPushButton* TempoFields::addButton(const char* name, const QString& text, const QString& tip)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    button->setFixedWidth(button->fontMetrics().horizontalAdvance(text) + 28);
    m_tempoRow->layout()->addWidget(button);
    return button;
}

Beats TempoFields::beats() const
{
    m_bpm->interpretText();
    m_firstBeat->interpretText();
    return {m_bpm->value(), m_firstBeat->value()};
}

void TempoFields::setBeats(Beats beats)
{
    m_bpm->setValue(beats.bpm);
    m_firstBeat->setValue(beats.offsetSeconds);
}

void TempoFields::showFound(const std::optional<FoundTempo>& found)
{
    constexpr double sure = 0.85;
    if (!found)
        return setRemark(tr("No steady tempo found. Type it, or tap along."));
    setBeats(found->bars);
    const QString text =
        found->confidence >= sure
            ? tr("Found with %1% confidence.")
            : tr("Found with only %1% confidence. Where it drifts, drag the bar lines onto the waveform.");
    setRemark(text.arg(qRound(found->confidence * 100)));
}

void TempoFields::setRemark(const QString& text)
{
    m_remark->setText(text);
}

void TempoFields::setEditable(bool tempo, bool firstBeat)
{
    m_tempoRow->setEnabled(tempo);
    m_firstBeat->setEnabled(firstBeat);
}

void TempoFields::focusTapButton()
{
    m_tapButton->setFocus();
}

void TempoFields::tap()
{
    const std::optional<double> heard = m_clock ? m_clock() : std::nullopt;
    if (std::exchange(m_tapsFollowMusic, heard.has_value()) != heard.has_value())
        m_taps = {};
    m_taps.tap(heard.value_or(static_cast<double>(m_wallClock.nsecsElapsed()) / 1e9));
    setRemark(tr("Taps: %1. The longer you keep on, the more exact it gets.").arg(m_taps.count()));
    const std::optional<Beats> tapped = m_taps.beats();
    if (!tapped)
        return;
    m_bpm->setValue(std::round(tapped->bpm * 100) / 100);
    if (heard)
        m_firstBeat->setValue(tapped->offsetSeconds);
}

} // namespace cw
