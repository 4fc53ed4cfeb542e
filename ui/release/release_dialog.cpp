#include "ui/release/release_dialog.h"

#include "core/model/input_limits.h"
#include "ui/files/questions.h"
#include "ui/session/sound_font_setting.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace cw {

namespace {

enum PreviewChoice : std::uint8_t { Automatic, FromTime, None };

} // namespace

std::optional<ReleaseOptions> askHowToRelease(QWidget* parent, const Project& project)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(ReleaseText::tr("Release the song"));
    auto* format = new QComboBox;
    format->setObjectName("format");
    format->addItems({"BMS", "bmson"});
    format->setCurrentIndex(project.charts.front().origin->format == "bmson" ? 1 : 0);
    auto* preview = new QComboBox;
    preview->setObjectName("preview");
    preview->addItems({ReleaseText::tr("The song's own, or else its busiest part"),
                       ReleaseText::tr("Cut from a time that I choose"), ReleaseText::tr("Do not cut one")});
    auto* start = new QDoubleSpinBox;
    start->setObjectName("start");
    start->setRange(0, limits::songSeconds);
    start->setDecimals(1);
    start->setSuffix(ReleaseText::tr(" s"));
    start->setEnabled(false);
    QObject::connect(preview, &QComboBox::currentIndexChanged, start,
                     [start](int choice) { start->setEnabled(choice == FromTime); });

    auto* form = new QFormLayout(&dialog);
    form->addRow(
        plainLabel(ReleaseText::tr("Checks the song, then zips every difficulty (%1) with the sounds "
                                   "and images that it uses. Sounds become Ogg Vorbis.")
                       .arg(project.charts.size())));
    form->addRow(ReleaseText::tr("&Format:"), format);
    form->addRow(ReleaseText::tr("&Preview clip:"), preview);
    form->addRow(ReleaseText::tr("&Starting at:"), start);
    addOkAndCancel(dialog, *form, ReleaseText::tr("Release…"), 440)->setEnabled(true);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return ReleaseOptions{.format = static_cast<ReleaseFormat>(format->currentIndex()),
                          .cutsPreview = preview->currentIndex() != None,
                          .previewSeconds = start->isEnabled() ? std::optional(start->value()) : std::nullopt,
                          .soundFont = chosenSoundFont()};
}

} // namespace cw
