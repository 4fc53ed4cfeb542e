#include "core/model/header.h"

#include "core/model/translation.h"

#include <array>

namespace cw {

std::span<const FieldInfo> fields()
{
    static constexpr auto all = std::to_array<FieldInfo>({
        {Field::Title, "title", sayLater("Title"), true, false},
        {Field::Subtitle, "subtitle", sayLater("Subtitle"), true, false},
        {Field::Artist, "artist", sayLater("Artist"), true, false},
        {Field::Subartist, "subartist", sayLater("Subartist"), true, false},
        {Field::Genre, "genre", sayLater("Genre"), true, false},
        {Field::Maker, "maker", sayLater("Maker"), true, false},
        {Field::Comment, "comment", sayLater("Comment"), true, false},
        {Field::BackgroundImage, "background_image", sayLater("Background"), true, true},
        {Field::Banner, "banner", sayLater("Banner"), true, true},
        {Field::Music, "music", sayLater("Music"), true, true},
        {Field::Preview, "preview", sayLater("Preview"), true, true},
        {Field::Length, "length", sayLater("Length"), true, false},
        {Field::ChartName, "chart_name", sayLater("Name"), false, false},
        {Field::Level, "level", sayLater("Level"), false, false},
        {Field::Cover, "cover", sayLater("Cover"), false, true},
        {Field::Difficulty, "difficulty", sayLater("Difficulty"), false, false},
        {Field::Rank, "rank", sayLater("Rank"), false, false},
        {Field::Total, "total", sayLater("Total"), false, false},
        {Field::HoldStyle, "hold_style", sayLater("Hold style"), false, false},
    });
    return all;
}

const FieldInfo& infoOf(Field field)
{
    return fields()[static_cast<std::size_t>(field)];
}

} // namespace cw
