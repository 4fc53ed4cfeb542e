#include "ui/export/export_dialog.h"

#include "ui/export/key_panel.h"
#include "ui/files/places.h"
#include "ui/files/questions.h"
#include "ui/session/file_name.h"
#include "ui/session/sound_font_setting.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QFile>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace cw {

namespace {

constexpr auto assetsSetting = "export/assets";
constexpr auto renderMidiSetting = "export/renderMidi";

QString packExtension()
{
    return QString::fromStdString(std::string(pack::extension));
}

QString suggestedPackName(const Session& session)
{
    const std::filesystem::path& own = session.file().path;
    return (own.empty() ? fileNameFor(session.project()) : fileNameFrom(toQString(own.stem()))) +
           packExtension();
}

} // namespace

ExportDialog::ExportDialog(Workbench& workbench)
    : QDialog(workbench.window()),
      m_workbench(workbench),
      m_project(workbench.session()->project()),
      m_folder(startFolder(m_project)),
      m_charts(new QListWidget),
      m_assets(new QCheckBox(tr("&Include sounds, music and images"))),
      m_renderMidi(new QCheckBox(tr("Render &MIDI voices as sounds"))),
      m_keys(new KeyPanel),
      m_problems(new QListWidget),
      m_allowForeign(new QCheckBox(tr("&Ship those files all the same"))),
      m_target(new QLineEdit),
      m_planning(std::chrono::milliseconds(0), [this] { return planningJob(); })
{
    setWindowTitle(tr("Export for a game"));
    auto* choices = new QHBoxLayout;
    choices->addWidget(makeContentBox(), 1);
    choices->addWidget(m_keys, 2);
    m_keys->setMinimumWidth(fontMetrics().horizontalAdvance(QString(76, '0')) + 30); // A whole fingerprint.
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choices);
    layout->addWidget(makeProblemBox(), 1);
    auto* form = new QFormLayout;
    layout->addLayout(form);
    form->addRow(tr("Export to:"), makeTargetRow());
    m_export = addOkAndCancel(*this, *form, tr("Export"));
    m_export->setObjectName("export");
    resize(sizeHint().width(), 500);

    connect(m_keys, &KeyPanel::changed, this, &ExportDialog::showProblems);
    connect(&workbench, &Workbench::sessionChanged, this, &QDialog::reject);
    replan();
}

QWidget* ExportDialog::makeContentBox()
{
    auto* box = new QGroupBox(tr("Charts"));
    auto* layout = new QVBoxLayout(box);
    layout->addWidget(m_charts);
    m_charts->setObjectName("charts");
    m_charts->setAccessibleName(box->title());
    m_charts->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_charts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_charts->setTextElideMode(Qt::ElideMiddle);
    for (const Chart& chart : m_project.charts) {
        const std::string level = m_project.field(chart, Field::Level);
        QString text = QString::fromStdString(m_project.chartLabel(chart) + " · " + chart.layout->id);
        if (!level.empty())
            text += tr(" · level %1").arg(QString::fromStdString(level));
        (new QListWidgetItem(text, m_charts))->setCheckState(Qt::Checked);
    }
    connect(m_charts, &QListWidget::itemChanged, this, &ExportDialog::replan);

    m_assets->setObjectName("assets");
    m_assets->setChecked(QSettings().value(assetsSetting, true).toBool());
    m_renderMidi->setChecked(QSettings().value(renderMidiSetting, false).toBool());
    for (QCheckBox* option : {m_assets, m_renderMidi}) {
        layout->addWidget(option);
        connect(option, &QCheckBox::toggled, this, &ExportDialog::replan);
    }
    m_renderMidi->setVisible(std::ranges::any_of(*m_project.sounds, &Sound::voice));
    return box;
}

QWidget* ExportDialog::makeProblemBox()
{
    auto* box = new QGroupBox(tr("Problems"));
    auto* layout = new QVBoxLayout(box);
    layout->addWidget(m_problems);
    layout->addWidget(m_allowForeign);
    m_problems->setObjectName("problems");
    m_problems->setAccessibleName(box->title());
    m_problems->setWordWrap(true);
    m_problems->setSpacing(2);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_allowForeign->setObjectName("allowForeign");
    connect(m_allowForeign, &QCheckBox::toggled, this, &ExportDialog::showProblems);
    connect(m_problems, &QListWidget::itemDoubleClicked, this,
            [this](QListWidgetItem* item) { reveal(*item); });
    return box;
}

QLayout* ExportDialog::makeTargetRow()
{
    m_target->setObjectName("target");
    m_target->setAccessibleName(tr("Export to"));
    m_target->setText(QDir::toNativeSeparators(m_folder.filePath(suggestedPackName(*m_workbench.session()))));
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen = QFileDialog::getSaveFileName(this, windowTitle(), m_target->text(),
                                                            tr("Packs (*%1)").arg(packExtension()), nullptr,
                                                            QFileDialog::DontConfirmOverwrite);
        if (!chosen.isEmpty())
            m_target->setText(QDir::toNativeSeparators(chosen));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_target);
    row->addWidget(browse);
    return row;
}

pack::ContentOptions ExportDialog::content() const
{
    pack::ContentOptions options{.includeAssets = m_assets->isChecked(),
                                 .renderMidi = m_renderMidi->isChecked()};
    for (int row = 0; row < m_charts->count(); ++row) {
        if (m_charts->item(row)->checkState() == Qt::Checked)
            options.charts.push_back(row);
    }
    return options;
}

BackgroundWork::Job ExportDialog::planningJob()
{
    if (content().charts.empty())
        return {};
    return [this, project = m_project, options = content()](Progress& progress) -> BackgroundWork::Delivery {
        return [this, plan = pack::planExport(project, options, progress)] {
            m_plan = plan;
            showProblems();
        };
    };
}

void ExportDialog::replan()
{
    m_plan.reset();
    m_renderMidi->setEnabled(m_assets->isChecked());
    m_allowForeign->setChecked(false); // Consent covers only the files that were listed.
    m_planning.request();
    showProblems();
}

void ExportDialog::showProblems()
{
    m_shown = m_keys->problems();
    if (content().charts.empty())
        m_shown.push_back({Severity::Error, "no-chart", tr("Tick at least one chart.").toStdString()});
    if (m_plan) {
        m_shown.insert(m_shown.end(), m_plan->errors.begin(), m_plan->errors.end());
        for (Diagnostic file : m_plan->foreignFiles) {
            file.severity = m_allowForeign->isChecked() ? Severity::Warning : Severity::Error;
            m_shown.push_back(std::move(file));
        }
        m_shown.insert(m_shown.end(), m_plan->warnings.begin(), m_plan->warnings.end());
    }
    std::ranges::stable_sort(m_shown, {}, &Diagnostic::severity);

    m_problems->clear();
    for (const Diagnostic& problem : m_shown) {
        new QListWidgetItem(themeIcon(QString::fromStdString(std::string(severityName(problem.severity)))),
                            QString::fromStdString(problem.toText()), m_problems);
    }
    if (m_shown.empty()) {
        const QString text = m_plan ? tr("Ready to export. Charts: %1. Sound and image files: %2.")
                                          .arg(m_plan->catalogue.charts.size())
                                          .arg(m_plan->catalogue.assets.size())
                                    : tr("Checking…");
        (new QListWidgetItem(text, m_problems))->setFlags(Qt::ItemIsEnabled);
    }
    m_allowForeign->setVisible(m_plan && !m_plan->foreignFiles.empty());
    m_export->setEnabled(m_plan && (m_shown.empty() || m_shown.front().severity != Severity::Error));
}

void ExportDialog::reveal(const QListWidgetItem& item)
{
    const std::size_t row = m_problems->row(&item);
    if (row >= m_shown.size() || !m_shown[row].chart)
        return;
    const Diagnostic& problem = m_shown[row];
    Session& session = *m_workbench.session();
    if (const auto index = session.project().indexOf(m_project.charts[*problem.chart].id))
        session.showChart(*index);
    if (problem.position)
        session.reveal(*problem.position, problem.lane);
    reject();
}

QString ExportDialog::confirmedTarget()
{
    QString target = m_target->text().trimmed();
    if (target.isEmpty()) {
        m_target->setFocus();
        return {};
    }
    if (!target.endsWith(packExtension(), Qt::CaseInsensitive))
        target += packExtension();
    target = m_folder.filePath(target);
    const bool keepsOld =
        QFile::exists(target) && ask(this, QMessageBox::Question,
                                     tr("“%1” already exists. Replace it?").arg(QFileInfo(target).fileName()),
                                     {{tr("Replace")}, {tr("Cancel"), QMessageBox::RejectRole}}) != 0;
    return keepsOld ? QString() : target;
}

void ExportDialog::accept()
{
    const QString target = confirmedTarget();
    if (target.isEmpty() || !m_keys->unlock())
        return;
    QSettings settings;
    settings.setValue(assetsSetting, m_assets->isChecked());
    settings.setValue(renderMidiSetting, m_renderMidi->isChecked());
    const pack::ExportOptions options{m_keys->keys(), m_allowForeign->isChecked(), chosenSoundFont()};
    pack::Exported exported;
    try {
        if (!runWithProgress(this, tr("Exporting…"), [&, plan = m_plan.value()](Progress& progress) {
                exported = pack::exportPack(plan, toPath(target), options, progress);
            }))
            return;
    } catch (const Error& error) {
        tell(this, QMessageBox::Warning, QString::fromUtf8(error.what()));
        return;
    }
    m_workbench.showMessage(tr("Exported and checked “%1”: %2, id %3.")
                                .arg(QFileInfo(target).fileName(),
                                     locale().formattedDataSize(static_cast<qint64>(exported.bytes)),
                                     QString::fromStdString(exported.id)));
    QDialog::accept();
}

} // namespace cw
