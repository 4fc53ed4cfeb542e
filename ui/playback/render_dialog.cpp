#include "ui/playback/render_dialog.h"

#include "core/audio/encode.h"
#include "core/audio/render.h"
#include "core/io/files.h"
#include "ui/playback/player.h"
#include "ui/session/jobs.h"
#include "ui/session/position_text.h"
#include "ui/session/workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QMessageBox>
#include <QPushButton>

namespace cw {

namespace {

struct RenderChoice {
    RenderOptions options;
    SoundFormat format = SoundFormat::Wav;
    int rate = defaultSampleRate;
};

std::optional<RenderChoice> askWhatToRender(QWidget* parent, const Session& session, const Balance& balance)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Player::tr("Render audio"));
    RenderOptions range;
    auto* part = new QComboBox;
    part->addItem(Player::tr("The whole song"));
    if (const std::optional<Range> marked = session.timeRange()) {
        range = {.beginSeconds = session.chart().timing.seconds(marked->begin),
                 .endSeconds = session.chart().timing.seconds(marked->end)};
        part->addItem(Player::tr("The time range, %1 to %2")
                          .arg(timeText(range.beginSeconds), timeText(*range.endSeconds)));
        part->setCurrentIndex(1);
    }
    auto* format = new QComboBox;
    format->setObjectName("format");
    format->addItems({"WAV", "Ogg Vorbis", "FLAC"});
    auto* rate = new QComboBox;
    for (const int hertz : {defaultSampleRate, 48'000, 96'000})
        rate->addItem(Player::tr("%1 Hz").arg(hertz), hertz);
    auto* asHeard = new QCheckBox(Player::tr("&Use the mixer's volumes, mutes and solos"));
    asHeard->setEnabled(balance != Balance());
    asHeard->setChecked(asHeard->isEnabled());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Player::tr("Render…"));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* form = new QFormLayout(&dialog);
    form->addRow(Player::tr("&Part:"), part);
    form->addRow(Player::tr("&Format:"), format);
    form->addRow(Player::tr("&Sample rate:"), rate);
    form->addRow(asHeard);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    RenderChoice choice{part->currentIndex() == 1 ? range : RenderOptions(),
                        static_cast<SoundFormat>(format->currentIndex()), rate->currentData().toInt()};
    choice.options.chart = session.chartIndex();
    choice.options.balance = asHeard->isChecked() ? balance : Balance();
    return choice;
}

QString askWhereToRender(QWidget* parent, const Session& session, SoundFormat format)
{
    const QString extension = QString::fromStdString(std::string(extensionOf(format)));
    // Not the chart's own name, which its music file often has.
    const QString name = QFileInfo(session.name()).completeBaseName() + "-render" + extension;
    QFileDialog dialog(parent, Player::tr("Render audio"), toQString(session.project().folder),
                       '*' + extension);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool mayReadOutside(QWidget* parent, const Diagnostic& problem)
{
    QMessageBox box(
        QMessageBox::Question, Player::tr("Render audio"),
        Player::tr("%1 lies outside the song's folder. Put it, and any others that do, in the render?")
            .arg(QString::fromStdString(problem.file)),
        QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

void renderWithDialog(Workbench& workbench, const Player& player)
{
    workbench.commitTyping();
    const Session& session = *workbench.session();
    const Project project = session.project();
    SoundOptions sounds = player.bank()->options();
    const std::optional<RenderChoice> choice = askWhatToRender(workbench.window(), session, player.balance());
    const QString file = choice ? askWhereToRender(workbench.window(), session, choice->format) : QString();
    if (file.isEmpty())
        return;

    sounds.rate = choice->rate;
    RenderReport report;
    const auto render = [&](bool insideFolderOnly) {
        sounds.insideFolderOnly = insideFolderOnly;
        return runWithProgress(workbench.window(), Player::tr("Rendering…"), [&](Progress& progress) {
            report = renderToFile(project, std::make_shared<SoundBank>(sounds), choice->options, toPath(file),
                                  progress);
        });
    };
    bool finished = false;
    try {
        finished = render(true);
    } catch (const Error& error) {
        if (error.diagnostic().code != "sound-outside-folder")
            throw;
        finished = mayReadOutside(workbench.window(), error.diagnostic()) && render(false);
    }
    if (!finished)
        return;
    workbench.showMessage(Player::tr("Rendered %1 to %2.").arg(timeText(report.seconds), file));
    if (!report.warnings.empty())
        workbench.showError(Player::tr("The render lacks %n sounds. The first is %1", nullptr,
                                       static_cast<int>(report.warnings.size()))
                                .arg(QString::fromStdString(report.warnings.front().toText())));
}

} // namespace cw
