#pragma once

#include "core/edit/draft.h"

namespace cw {

/// The file of an image; empty for an id that nothing defines.
[[nodiscard]] std::string imageName(const Chart& chart, ImageId image);

/// Finds a chart's images by file name, and adds those that it lacks.
class ImageTable {
public:
    explicit ImageTable(const Chart& chart);

    /// An image that is new takes the `preferred` id if that is free.
    [[nodiscard]] ImageId idOf(const std::string& name, ImageId preferred = 1);
    /// The event of another chart, with this table's id for its image.
    [[nodiscard]] Event adopt(Event event, const Chart& from);
    void storeIn(Chart& chart) const;

private:
    std::map<ImageId, std::string> m_names;
    std::map<std::string, ImageId> m_ids;
};

/// `names` leads from a file's old name to its new one.
void renameImages(Chart& chart, const std::map<std::string, std::string>& names);

/// Shows a file from `position` on, in the layer that `kind` names.
void setImageEvent(Draft& draft, Position position, EventKind kind, const std::string& fileName);

} // namespace cw
