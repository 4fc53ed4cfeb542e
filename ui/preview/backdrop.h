#pragma once

#include "core/model/project.h"
#include "ui/session/jobs.h"

#include <QImage>

namespace cw {

/// The picture behind the field: the chart's image events, else the song's background. Files are read and
/// scaled off the UI thread.
class Backdrop {
public:
    /// `show` gets each new picture, which is null where there is none.
    explicit Backdrop(std::function<void(QImage)> show);

    /// Cheap enough for every frame.
    void follow(const Project& project, const Chart& chart, double counts, bool justMissed);

private:
    struct Wanted {
        std::filesystem::path folder;
        std::array<std::string, 3> layers; ///< From the bottom up.

        bool operator==(const Wanted&) const = default;
    };
    class Loader;

    Timing m_timing;
    std::map<EventKind, std::vector<Event>> m_changes;
    Wanted m_wanted;
    std::shared_ptr<Loader> m_loader;
    std::function<void(QImage)> m_show;
    BackgroundWork m_work;
};

} // namespace cw
