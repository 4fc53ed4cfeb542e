#include "core/model/header.h"

#include <array>

namespace cw {

std::span<const FieldInfo> fields()
{
    static constexpr auto all = std::to_array<FieldInfo>({
        {Field::Title, "title", "Title", true, false},
        {Field::Subtitle, "subtitle", "Subtitle", true, false},
        {Field::Artist, "artist", "Artist", true, false},
        {Field::Subartist, "subartist", "Subartist", true, false},
        {Field::Genre, "genre", "Genre", true, false},
        {Field::Maker, "maker", "Maker", true, false},
        {Field::Comment, "comment", "Comment", true, false},
        {Field::BackgroundImage, "background_image", "Background", true, true},
        {Field::Banner, "banner", "Banner", true, true},
        {Field::Music, "music", "Music", true, true},
        {Field::Preview, "preview", "Preview", true, true},
        {Field::Length, "length", "Length", true, false},
        {Field::ChartName, "chart_name", "Name", false, false},
        {Field::Level, "level", "Level", false, false},
        {Field::Cover, "cover", "Cover", false, true},
        {Field::Difficulty, "difficulty", "Difficulty", false, false},
        {Field::Rank, "rank", "Rank", false, false},
        {Field::Total, "total", "Total", false, false},
        {Field::HoldStyle, "hold_style", "Hold style", false, false},
    });
    return all;
}

const FieldInfo& infoOf(Field field)
{
    return fields()[static_cast<std::size_t>(field)];
}

} // namespace cw
