#include "core/check/rules.h"
#include "core/edit/sound_editing.h"
#include "core/model/text.h"
#include "core/model/translation.h"
#include "core/storage/song_files.h"

#include <QRegularExpression>

// The song's list of sounds, and the names of its files.

namespace cw {

namespace {

constexpr ProblemKind unusedSound{"unused-sound", Severity::Hint};
constexpr ProblemKind unportableName{"unportable-name", Severity::Warning};

struct NameFault {
    QRegularExpression pattern;
    const char* message;
};

const std::vector<NameFault>& nameFaults()
{
    static const std::vector<NameFault> faults{
        {QRegularExpression(R"(^[/\\]|^[A-Za-z]:|(^|[/\\])\.\.[/\\])"),
         sayLater("\"%1\" leads out of the song's folder, so the file will not travel with the song. Copy it "
                  "in and "
                  "relink it.")},
        {QRegularExpression(
             R"([<>:"|?*\x00-\x1f]|[^/\\.][. ]($|[/\\])|(^|[/\\])(con|prn|aux|nul|com\d|lpt\d)($|[./\\]))",
             QRegularExpression::CaseInsensitiveOption),
         sayLater("\"%1\" is not a name that Windows allows. Rename the file and relink it.")},
        {QRegularExpression(R"([^\x00-\x7f])"), sayLater("\"%1\" has letters outside ASCII, which archives "
                                                         "and older players garble on other systems. Rename "
                                                         "the file and relink it.")},
    };
    return faults;
}

} // namespace

void checkSoundTable(const Project& project, Report& report)
{
    const std::vector<SoundId> unused = unusedSounds(project);
    for (const SoundId id : unused) {
        report.add(unusedSound, [&] {
            return Finding{.message = say("No note plays \"%1\". Use it, or remove it from the sound list.",
                                          project.sound(id).displayName()),
                           .sound = id,
                           .fix = Fix{say("Remove all unused sounds"), removeUnusedSounds}};
        });
    }
    for (const NamedFile& file : namedFiles(project)) {
        const QString name = QString::fromStdString(file.name);
        const auto fault = std::ranges::find_if(
            nameFaults(), [&](const NameFault& each) { return each.pattern.match(name).hasMatch(); });
        if (fault != nameFaults().end())
            report.add(unportableName, [&] { return Finding{say(fault->message, file.name)}; });
    }
}

} // namespace cw
