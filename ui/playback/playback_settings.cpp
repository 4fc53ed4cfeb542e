#include "ui/playback/playback_settings.h"
#include "ui/session/sound_font_setting.h"

#include <QSettings>

namespace cw {

namespace {

template <typename Settings, typename Visit>
void forEachStored(Settings& settings, Visit visit)
{
    visit("audio/metronome", settings.metronome);
    visit("audio/keyTicks", settings.keyTicks);
    visit("audio/keyVolume", settings.keyVolume);
    visit("audio/backgroundVolume", settings.backgroundVolume);
    visit("audio/device", settings.device);
    visit("audio/bufferMilliseconds", settings.bufferMilliseconds);
    visit("audio/latencyMilliseconds", settings.latencyMilliseconds);
    visit(soundFontSetting, settings.soundFont);
}

} // namespace

PlaybackSettings PlaybackSettings::load()
{
    const QSettings stored;
    PlaybackSettings settings;
    forEachStored(settings, [&]<typename Value>(const char* key, Value& value) {
        value = stored.value(key, value).template value<Value>();
    });
    for (int* volume : {&settings.keyVolume, &settings.backgroundVolume})
        *volume = std::clamp(*volume, 0, mostVolume);
    settings.bufferMilliseconds =
        std::clamp(settings.bufferMilliseconds, bufferSizes.front(), bufferSizes.back());
    settings.latencyMilliseconds = std::clamp(settings.latencyMilliseconds, -mostLatency, mostLatency);
    return settings;
}

void PlaybackSettings::save() const
{
    QSettings stored;
    forEachStored(*this, [&](const char* key, const auto& value) { stored.setValue(key, value); });
}

} // namespace cw
