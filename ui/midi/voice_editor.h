#pragma once

#include "core/voices/voice_editing.h"
#include "ui/session/workbench.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace cw {

class PianoKeyboard;

/// Edits the MIDI voice of the selected notes or, with none selected, of the current sound, and plays it.
class VoiceEditor : public QWidget {
    Q_OBJECT

public:
    explicit VoiceEditor(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QSpinBox* addNumber(const QString& id, const QString& caption, int least, int most,
                        std::uint8_t MidiVoice::*member);
    void addInstrument();
    void addDuration();
    /// The note whose voice is on show; it stands for the current sound if nothing is selected.
    [[nodiscard]] std::optional<Note> subject() const;
    void refresh();
    void change(const VoiceChange& change);
    void addVoice();
    void finishEdit();

    Workbench& m_workbench;
    MidiVoice m_voice;
    bool m_refreshing = false;
    QLabel* m_heading;
    QWidget* m_fields;
    QFormLayout* m_form;
    PianoKeyboard* m_keyboard;
    QComboBox* m_instrument = nullptr;
    QSpinBox* m_pitch = nullptr;
    QSpinBox* m_velocity = nullptr;
    QSpinBox* m_channel = nullptr;
    QDoubleSpinBox* m_duration = nullptr;
    QPushButton* m_add;
};

} // namespace cw
