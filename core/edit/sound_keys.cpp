#include "core/edit/sound_keys.h"

#include "core/model/sorting.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

std::string resolvedName(const std::string& name)
{
    QString folded = QString::fromStdString(name).normalized(QString::NormalizationForm_C).toCaseFolded();
    QStringList parts = folded.replace('\\', '/').split('/', Qt::SkipEmptyParts);
    parts.removeAll(QStringLiteral("."));
    if (!parts.isEmpty())
        parts.last() = parts.last().left(parts.last().lastIndexOf('.'));
    return parts.join('/').toStdString();
}

} // namespace

SoundSource resolvedSource(SoundSource source)
{
    if (auto* slice = std::get_if<SoundSlice>(&source)) {
        if (slice->beginSeconds == 0 && slice->endSeconds == SoundSlice::toTheEnd)
            return SoundFile{resolvedName(slice->name)};
        // Slices come from sums of note times, which differ in their last bits from one chart to the next.
        const auto rounded = [](double seconds) { return std::round(seconds * 1e5) / 1e5; };
        return SoundSlice{resolvedName(slice->name), rounded(slice->beginSeconds),
                          rounded(slice->endSeconds)};
    }
    if (auto* file = std::get_if<SoundFile>(&source))
        file->name = resolvedName(file->name);
    return source;
}

SoundKey SoundKeys::of(const SoundSource& source)
{
    return m_keys.try_emplace(resolvedSource(source), static_cast<SoundKey>(m_keys.size())).first->second;
}

SoundKey SoundKeys::of(const Project& project, SoundId id)
{
    if (id >= project.sounds->size())
        return silence;
    std::vector<std::optional<SoundKey>>& known = m_tables[&*project.sounds];
    if (known.empty())
        known.resize(project.sounds->size());
    if (!known[id])
        known[id] = of(project.sound(id).source);
    return *known[id];
}

void sortStrikes(std::vector<Strike>& strikes)
{
    sortByPosition(strikes, soundsBefore);
}

} // namespace cw
