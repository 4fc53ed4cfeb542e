#include "core/formats/layouts/layout_file.h"
#include "core/io/files.h"
#include "core/model/text.h"

#include <QDir>
#include <QStandardPaths>

namespace cw {

std::filesystem::path userLayoutFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)) / "Chartwright" /
           "layouts";
}

LayoutChoices availableLayouts(const std::filesystem::path& folder)
{
    LayoutChoices choices{builtInLayouts()};
    for (const QString& entry : QDir(toQString(folder)).entryList({"*.json"}, QDir::Files, QDir::Name)) {
        const std::string name = entry.toStdString();
        try {
            Layout layout = readLayout(readFile(folder / toPath(entry), maxLayoutFileBytes), name);
            if (std::ranges::any_of(choices.layouts,
                                    [&](const auto& other) { return other->id == layout.id; }))
                throw Error("invalid-layout",
                            say("Another file has the id \"%1\". Change one of them.", layout.id), name);
            choices.layouts.emplace_back(std::move(layout));
        } catch (const Error& error) {
            choices.problems.push_back(error.diagnostic());
        }
    }
    return choices;
}

Layout installLayout(const std::filesystem::path& file, const std::filesystem::path& folder)
{
    const std::string bytes = readFile(file, maxLayoutFileBytes);
    Layout layout = readLayout(bytes, toUtf8(file.filename()));
    QDir().mkpath(toQString(folder)); // If this fails, writing says why.
    writeFile(folder / (layout.id + ".json"), bytes);
    return layout;
}

} // namespace cw
