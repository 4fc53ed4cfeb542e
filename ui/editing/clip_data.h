#pragma once

#include "core/formats/clipboard/clipboard.h"

#include <QMimeData>

namespace cw {

class Session;

/// Copied notes on the clipboard. Their bytes and their text are made only if another program asks.
class ClipData : public QMimeData {
    Q_OBJECT

public:
    /// A project file's payload, which loses nothing.
    static constexpr auto exactType = "application/x-chartwright-clip";

    ClipData(Project clip, ClipboardFormat textFormat) : m_clip(std::move(clip)), m_textFormat(textFormat) {}

    [[nodiscard]] const Project& clip() const { return m_clip; }
    [[nodiscard]] QStringList formats() const override { return {exactType, "text/plain"}; }

protected:
    [[nodiscard]] QVariant retrieveData(const QString& type, QMetaType preferred) const override;

private:
    Project m_clip;
    ClipboardFormat m_textFormat;
};

struct PastedClip {
    Project clip;
    bool isText = false; ///< Its positions count from a bar line, and not from the start of a song.
    Diagnostics problems;
};

/// Empty if the data holds no notes or events. Text is read for the session's chart. Throws `Error`.
[[nodiscard]] std::optional<PastedClip> readClip(const QMimeData* data, const Session& session);

} // namespace cw
