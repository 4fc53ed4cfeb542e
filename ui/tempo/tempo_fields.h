#pragma once

#include "core/tempo/tap_tempo.h"
#include "ui/editing/form_dialog.h"

#include <QCoreApplication>
#include <QElapsedTimer>

class QDoubleSpinBox;
class QPushButton;

namespace cw {

/// The rows of a form in which a tempo and a first beat are confirmed, halved, doubled, typed or tapped.
class TempoFields : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TempoFields)

public:
    /// The time in the music that is being heard; empty while none is.
    using MusicClock = std::function<std::optional<double>()>;

    /// It belongs to the dialog. Taps move the first beat only while the clock runs.
    explicit TempoFields(FormDialog& dialog, MusicClock clock = {});

    [[nodiscard]] Beats beats() const;
    void setBeats(Beats beats);
    /// Takes the result of a search, and says how far it can be trusted.
    void showFound(const std::optional<FoundTempo>& found);
    void setRemark(const QString& text);
    void setEditable(bool tempo, bool firstBeat);
    void focusTapButton();

private:
    QPushButton* addButton(const char* name, const QString& text, const QString& tip);
    void tap();

    MusicClock m_clock;
    QWidget* m_tempoRow;
    QDoubleSpinBox* m_bpm;
    QDoubleSpinBox* m_firstBeat;
    QPushButton* m_tapButton = nullptr;
    QLabel* m_remark;
    QElapsedTimer m_wallClock;
    TapTempo m_taps;
    bool m_tapsFollowMusic = false;
};

} // namespace cw
