#include "ui/midi/voice_editor.h"

#include "core/audio/synthesiser.h"
#include "core/edit/sound_editing.h"
#include "core/model/general_midi.h"
#include "ui/midi/piano_keyboard.h"
#include "ui/panels/common/live_panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace cw {

VoiceEditor::VoiceEditor(Workbench& workbench)
    : m_workbench(workbench),
      m_heading(captionLabel({})),
      m_fields(new QWidget),
      m_form(new QFormLayout(m_fields)),
      m_keyboard(new PianoKeyboard),
      m_add(new QPushButton)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(m_heading);
    column->addWidget(m_fields);
    column->addWidget(m_add);
    m_form->setContentsMargins({});
    m_form->addRow(m_keyboard);
    addInstrument();
    m_pitch = addNumber("voicePitch", tr("Pitch"), 0, 127, &MidiVoice::pitch);
    m_velocity = addNumber("voiceVelocity", tr("Velocity"), 1, 127, &MidiVoice::velocity);
    addDuration();
    m_channel = addNumber("voiceChannel", tr("Channel"), 1, 16, &MidiVoice::channel);
    m_channel->setToolTip(tr("Channel 10 plays drums."));
    m_add->setObjectName("voiceAdd");
    m_add->setFocusPolicy(Qt::TabFocus);
    for (QAbstractSpinBox* box : findChildren<QAbstractSpinBox*>()) {
        box->setKeyboardTracking(false);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(&workbench, &Workbench::typingEnded, box, &QAbstractSpinBox::interpretText);
    }

    connect(m_add, &QPushButton::clicked, this, &VoiceEditor::addVoice);
    connect(m_keyboard, &PianoKeyboard::pressed, this, [this](int pitch) {
        change([=](MidiVoice& voice) { voice.pitch = static_cast<std::uint8_t>(pitch); });
    });
    connect(&workbench, &Workbench::selectionChanged, this, &VoiceEditor::refresh);
    connect(&workbench, &Workbench::currentSoundChanged, this, &VoiceEditor::refresh);
}

QSpinBox* VoiceEditor::addNumber(const QString& id, const QString& caption, int least, int most,
                                 std::uint8_t MidiVoice::*member)
{
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setRange(least, most);
    m_form->addRow(captionLabel(caption), box);
    box->setAccessibleName(caption);
    connect(box, &QSpinBox::valueChanged, this, [this, member](int value) {
        change([=](MidiVoice& voice) { voice.*member = static_cast<std::uint8_t>(value); });
    });
    return box;
}

void VoiceEditor::addInstrument()
{
    m_instrument = new QComboBox;
    m_instrument->setObjectName("voiceInstrument");
    m_instrument->setAccessibleName(tr("Instrument"));
    m_instrument->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (int program = 0; program < 128; ++program)
        m_instrument->addItem(QString::fromStdString(std::string(instrumentName(program))));
    m_form->addRow(captionLabel(tr("Instrument")), m_instrument);
    connect(m_instrument, &QComboBox::activated, this, [this](int program) {
        change([=](MidiVoice& voice) { voice.instrument = static_cast<std::uint8_t>(program); });
    });
}

void VoiceEditor::addDuration()
{
    m_duration = new QDoubleSpinBox;
    m_duration->setObjectName("voiceDuration");
    m_duration->setAccessibleName(tr("Duration"));
    m_duration->setDecimals(3);
    m_duration->setRange(0.001, longestVoiceSeconds);
    m_duration->setSingleStep(0.05);
    m_duration->setSuffix(tr(" s"));
    m_form->addRow(captionLabel(tr("Duration")), m_duration);
    connect(m_duration, &QDoubleSpinBox::valueChanged, this,
            [this](double seconds) { change([=](MidiVoice& voice) { voice.durationSeconds = seconds; }); });
}

std::optional<Note> VoiceEditor::subject() const
{
    const Session* session = m_workbench.session();
    if (!session)
        return std::nullopt;
    const NoteList& selected = session->selection().notes;
    if (selected.empty())
        return Note{.sound = session->currentSound()};
    // Only so far, so that a selection costs the same whatever its size.
    const auto last = std::next(selected.begin(),
                                static_cast<std::ptrdiff_t>(std::min(selected.size(), NoteList::chunkSize)));
    const auto voiced = std::find_if(selected.begin(), last, [&](const Note& note) {
        return session->project().sound(note.sound).voice();
    });
    return voiced == last ? selected.front() : *voiced;
}

void VoiceEditor::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void VoiceEditor::refresh()
{
    const std::optional<Note> note = isVisible() ? subject() : std::nullopt;
    if (!note)
        return;
    const QScopedValueRollback refreshing(m_refreshing, true);
    const bool forSelection = !m_workbench.session()->selection().notes.empty();
    const MidiVoice* voice = m_workbench.session()->project().sound(note->sound).voice();
    m_heading->setText(forSelection ? tr("MIDI voice of the selected notes")
                                    : tr("MIDI voice of the current sound"));
    m_heading->setVisible(voice != nullptr);
    m_fields->setVisible(voice != nullptr);
    m_add->setText(forSelection ? tr("Play a MIDI voice instead") : tr("New MIDI voice"));
    m_add->setVisible(!voice || !forSelection);
    if (!voice)
        return;
    m_voice = *voice;
    const bool isDrum = voice->channel == MidiVoice::drumChannel;
    const std::string name = isDrum ? std::string(drumName(voice->pitch)) : pitchName(voice->pitch);
    if (const QString suffix = "  " + QString::fromStdString(name); suffix != m_pitch->suffix())
        m_pitch->setSuffix(suffix);
    m_form->setRowVisible(m_instrument, !isDrum);
    m_instrument->setCurrentIndex(voice->instrument);
    m_keyboard->setPitch(voice->pitch);
    m_pitch->setValue(voice->pitch);
    m_velocity->setValue(voice->velocity);
    m_channel->setValue(voice->channel);
    m_duration->setValue(voice->durationSeconds);
}

void VoiceEditor::change(const VoiceChange& change)
{
    Session* session = m_workbench.session();
    if (m_refreshing || !session)
        return;
    session->edit(tr("Change voice"), [&](Draft& draft) {
        if (!draft.selection.notes.empty()) {
            changeSelectedVoices(draft, change);
        } else if (const MidiVoice* current = draft.project.sound(session->currentSound()).voice()) {
            MidiVoice voice = *current;
            change(voice);
            replaceSound(draft, session->currentSound(), voice);
        }
    });
    finishEdit();
}

void VoiceEditor::addVoice()
{
    Session* session = m_workbench.session();
    if (!session)
        return;
    SoundId current = session->currentSound();
    session->edit(tr("Add voice"), [&](Draft& draft) {
        const Sound& like = draft.project.sound(current);
        if (draft.selection.notes.empty())
            current = draft.project.addSound(like.voice() ? like : Sound{m_voice});
        else
            giveSelectionVoice(draft, m_voice);
    });
    session->setCurrentSound(current);
    finishEdit();
}

void VoiceEditor::finishEdit()
{
    refresh();
    if (const std::optional<Note> note = subject())
        m_workbench.session()->audition(*note);
}

} // namespace cw
