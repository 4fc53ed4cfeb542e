#pragma once

#include "ui/panels/properties/property_page.h"

#include <QCoreApplication>

namespace cw {

/// The fields of the song, or those of the chart in view.
class FieldPage : public PropertyPage {
    Q_DECLARE_TR_FUNCTIONS(FieldPage)

public:
    enum class Subject : std::uint8_t { Song, Chart };

    /// `edited` follows each attempt at a change, taken or refused.
    FieldPage(Workbench& workbench, Subject subject, std::function<void()> edited);

    void present(const Session& session);

private:
    struct Row {
        Field field;
        ValueEdit* edit = nullptr;
        QAction* overrideButton = nullptr; ///< Only a field of the song has one.
    };

    void addField(Field field);
    void addTempo();
    void addMusicOffset();
    void browse(Field field);
    void toggleOverride(Field field);
    void showOverride(const Row& row, const Session& session);
    void edit(const QString& label, const Operation& operation);

    std::function<void()> m_edited;
    std::vector<Row> m_rows;
    ValueEdit* m_tempo = nullptr;
    ValueEdit* m_musicOffset = nullptr;
    ChartId m_chart = 0; ///< The one whose values are on show.
};

} // namespace cw
