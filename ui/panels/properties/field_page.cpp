#include "ui/panels/properties/field_page.h"

#include "core/edit/header_editing.h"
#include "core/model/text.h"
#include "ui/panels/common/live_panel.h"
#include "ui/panels/common/song_file_import.h"
#include "ui/session/typed_text.h"
#include "ui/theme/icons.h"

namespace cw {

namespace {

constexpr std::array songFields{Field::Title,  Field::Subtitle, Field::Artist,          Field::Subartist,
                                Field::Genre,  Field::Maker,    Field::Comment,         Field::Music,
                                Field::Length, Field::Preview,  Field::BackgroundImage, Field::Banner};

QString fieldCaption(Field field)
{
    return QString::fromStdString(say(infoOf(field).label));
}

QString fieldAdvice(Field field)
{
    static const std::map<Field, const char*> advice{
        {Field::Music, QT_TRANSLATE_NOOP("FieldPage", "none")},
        {Field::ChartName, QT_TRANSLATE_NOOP("FieldPage", "such as Hard")},
        {Field::Difficulty, QT_TRANSLATE_NOOP("FieldPage", "1 beginner to 5 insane")},
        {Field::Rank, QT_TRANSLATE_NOOP("FieldPage", "0 very hard to 4 very easy")},
        {Field::Total, QT_TRANSLATE_NOOP("FieldPage", "Statistics suggests one")},
        {Field::HoldStyle, QT_TRANSLATE_NOOP("FieldPage", "1 long, 2 charge, 3 hell")},
    };
    const auto found = advice.find(field);
    return found == advice.end() ? QString() : FieldPage::tr(found->second);
}

} // namespace

FieldPage::FieldPage(Workbench& workbench, Subject subject, std::function<void()> edited)
    : PropertyPage(workbench), m_edited(std::move(edited))
{
    if (subject == Subject::Chart) {
        for (const FieldInfo& info : fields()) {
            if (!info.belongsToSong)
                addField(info.field);
        }
        return;
    }
    for (const Field field : songFields) {
        addField(field);
        if (field == Field::Genre)
            addTempo();
        else if (field == Field::Music)
            addMusicOffset();
    }
}

void FieldPage::addField(Field field)
{
    const FieldInfo& info = infoOf(field);
    const auto apply = [this, field](const QString& typed) {
        const QString text = fieldFault(field, typed.toStdString()) ? plainDigits(typed) : typed;
        const auto value =
            text.trimmed().isEmpty() ? std::nullopt : std::optional(text.trimmed().toStdString());
        edit(tr("Set %1").arg(fieldCaption(field).toLower()),
             [&](Draft& draft) { setField(draft, field, value); });
    };
    Row row{field, addValue(QString::fromStdString(std::string(info.key)), fieldCaption(field), apply)};
    row.edit->setPlaceholderText(fieldAdvice(field));
    row.edit->setToolTip(fieldAdvice(field));
    if (info.belongsToSong) {
        row.overrideButton = row.edit->addAction(QIcon(), QLineEdit::TrailingPosition);
        row.overrideButton->setObjectName("override");
        row.overrideButton->setVisible(false);
        connect(row.overrideButton, &QAction::triggered, this, [this, field] { toggleOverride(field); });
    }
    if (info.namesFile) {
        QAction* choose = row.edit->addAction(themeIcon("open"), QLineEdit::TrailingPosition);
        choose->setText(tr("Choose a file…"));
        connect(choose, &QAction::triggered, this, [this, field] { browse(field); });
    }
    m_rows.push_back(row);
}

void FieldPage::addTempo()
{
    m_tempo = addValue("tempo", tr("Tempo"), [this](const QString& text) {
        edit(tr("Set tempo"), [&](Draft& draft) { setInitialTempo(draft, typedNumber(text)); });
    });
    m_tempo->setToolTip(tr("The tempo at the start, in BPM."));
}

void FieldPage::addMusicOffset()
{
    m_musicOffset = addValue("music_offset", tr("Offset"), [this](const QString& text) {
        const double seconds = text.trimmed().isEmpty() ? 0 : typedNumber(text);
        edit(tr("Set music offset"), [&](Draft& draft) { setMusicOffset(draft, seconds); });
    });
    m_musicOffset->setToolTip(tr("How many seconds into the music measure 0 starts."));
}

void FieldPage::browse(Field field)
{
    const SongFileType type =
        field == Field::Music || field == Field::Preview ? SongFileType::Sound : SongFileType::Image;
    const QStringList paths = askForSongFiles(workbench(), fieldCaption(field), type, false);
    for (const std::string& name : importSongFiles(workbench(), paths, type))
        edit(tr("Set %1").arg(fieldCaption(field).toLower()),
             [&](Draft& draft) { setField(draft, field, name); });
}

void FieldPage::toggleOverride(Field field)
{
    workbench().commitTyping();
    edit(tr("Override %1").arg(fieldCaption(field).toLower()), [field](Draft& draft) {
        const std::string shown = draft.project.field(draft.chart(), field);
        setChartField(draft, field,
                      overridesSong(draft.chart(), field) ? std::nullopt : std::optional(shown));
    });
}

void FieldPage::edit(const QString& label, const Operation& operation)
{
    // A shortcut may have brought another chart into view since the typing began.
    Session& session = *workbench().session();
    const std::size_t shown = session.chartIndex();
    if (const auto index = session.project().indexOf(m_chart)) {
        session.showChart(*index);
        session.edit(label, operation);
        session.showChart(shown);
    }
    m_edited();
}

void FieldPage::present(const Session& session)
{
    if (m_chart != session.chart().id)
        std::ranges::for_each(findChildren<QLineEdit*>(),
                              [](QLineEdit* each) { static_cast<ValueEdit*>(each)->commit(); });
    const Chart& chart = session.chart();
    m_chart = chart.id;
    for (const Row& row : m_rows) {
        row.edit->setValue(QString::fromStdString(session.project().field(chart, row.field)));
        if (row.field == Field::Length)
            row.edit->setPlaceholderText(
                tr("%1 s, to the last note").arg(chart.timing.seconds(chart.notes.reach()), 0, 'f', 1));
        if (row.overrideButton)
            showOverride(row, session);
    }
    if (m_tempo) {
        m_tempo->setValue(QString::fromStdString(formatNumber(chart.timing.initialBpm())));
        m_musicOffset->setValue(QString::fromStdString(formatNumber(chart.musicOffset)));
    }
}

void FieldPage::showOverride(const Row& row, const Session& session)
{
    const bool overrides = overridesSong(session.chart(), row.field);
    row.overrideButton->setVisible(overrides || session.project().charts.size() > 1);
    if (row.overrideButton->data() != QVariant(overrides)) {
        row.overrideButton->setData(overrides);
        row.overrideButton->setIcon(overrides ? themeIcon("unlink", &Colours::warning)
                                              : themeIcon("link", &Colours::faintText));
        row.overrideButton->setText(overrides ? tr("Use the song's value")
                                              : tr("Give this chart its own value"));
        QFont font = row.edit->font();
        font.setItalic(overrides);
        row.edit->setFont(font);
    }
    const QString ofSong = QString::fromStdString(session.project().field(Chart(), row.field));
    row.overrideButton->setToolTip(plainToolTip(
        overrides ? tr("This chart has a value of its own. Click to use the song's, \"%1\".").arg(ofSong)
                  : tr("The song's value, for all its charts. Click to give this chart its own.")));
}

} // namespace cw
