#pragma once

#include "ui/panels/properties/note_values.h"
#include "ui/panels/properties/property_page.h"

#include <QCoreApplication>

class QComboBox;
class QLabel;

namespace cw {

/// The exact values of the selected notes.
class NotePage : public PropertyPage {
    Q_DECLARE_TR_FUNCTIONS(NotePage)

public:
    /// `edited` follows each attempt at a change, taken or refused.
    NotePage(Workbench& workbench, std::function<void()> edited);

    void present(const NoteValues& values);
    void addSection(QWidget* section);

private:
    void addEditable(NoteValue value, const QString& id, const QString& caption, const QString& toolTip);
    void addReadOnly(NoteValue value, const QString& id, const QString& caption);
    void addHoldStyle();
    void edit(const QString& label, const Operation& operation);

    std::function<void()> m_edited;
    QLabel* m_advice;
    std::map<NoteValue, ValueEdit*> m_edits;
    QComboBox* m_holdStyle;
};

} // namespace cw
