#include "core/edit/images.h"

#include "core/edit/note_editing.h"

#include <algorithm>

namespace cw {

std::string imageName(const Chart& chart, ImageId image)
{
    const auto found = chart.images->find(image);
    return found == chart.images->end() ? std::string() : found->second;
}

ImageTable::ImageTable(const Chart& chart) : m_names(*chart.images)
{
    // Events may name ids with no file, to show nothing. Those are not free.
    for (const Event& event : chart.timing.events()) {
        if (event.isImage())
            m_names.try_emplace(event.image);
    }
    for (const auto& [id, name] : m_names) {
        if (id != 0) // BMS events cannot name #BMP00.
            m_ids.try_emplace(name, id);
    }
}

ImageId ImageTable::idOf(const std::string& name, ImageId preferred)
{
    if (const auto own = m_names.find(preferred); own != m_names.end() && own->second == name)
        return preferred;
    if (const auto known = m_ids.find(name); known != m_ids.end())
        return known->second;
    ImageId id = preferred;
    while (m_names.contains(id))
        ++id;
    m_names[id] = name;
    return m_ids[name] = id;
}

Event ImageTable::adopt(Event event, const Chart& from)
{
    if (event.isImage())
        event.image = idOf(imageName(from, event.image), event.image);
    return event;
}

void ImageTable::storeIn(Chart& chart) const
{
    std::map<ImageId, std::string> images = *chart.images;
    for (const auto& [id, name] : m_names) {
        if (!name.empty())
            images[id] = name;
    }
    if (images.size() != chart.images->size())
        chart.images = std::move(images);
}

void renameImages(Chart& chart, const std::map<std::string, std::string>& names)
{
    chart.images.update([&](std::map<ImageId, std::string>& images) {
        for (auto& [id, name] : images) {
            if (const auto renamed = names.find(name); renamed != names.end())
                name = renamed->second;
        }
    });
}

void setImageEvent(Draft& draft, Position position, EventKind kind, const std::string& fileName)
{
    ImageTable images(draft.chart());
    setEvent(draft, {.position = position, .kind = kind, .image = images.idOf(fileName)});
    images.storeIn(draft.chart());
}

} // namespace cw
