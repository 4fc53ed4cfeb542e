#pragma once

#include "core/new_song/song_source.h"
#include "ui/new_song/source_box.h"
#include "ui/session/workbench.h"
#include "ui/tempo/tempo_fields.h"

class QCheckBox;
class QDoubleSpinBox;

namespace cw {

class LayoutBox;

/// From music, a MIDI file or stems to an open song.
class NewSongDialog : public FormDialog {
    Q_OBJECT

public:
    explicit NewSongDialog(Workbench& workbench);

    /// Shows the dialog, with these files or this folder chosen if there are any, and opens the song in a
    /// tab.
    void run(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addDraftRow();
    /// Returns false if the user cancels.
    bool choose(const QStringList& paths);
    void showSource(const QStringList& paths);
    void start();
    void draftInto(Session& session);

    Workbench& m_workbench;
    std::optional<SongSource> m_source;
    SourceBox* m_sourceBox;
    QLineEdit* m_title;
    QLineEdit* m_artist;
    TempoFields* m_tempo;
    LayoutBox* m_layout;
    QCheckBox* m_drafts = nullptr;
    QDoubleSpinBox* m_density = nullptr;
};

} // namespace cw
