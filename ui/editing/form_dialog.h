#pragma once

#include "core/model/project.h"

#include <QComboBox>
#include <QDialog>

#include <functional>

class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

namespace cw {

/// A small modal form. Its fields are named, so that tests and assistive tools can find them.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

    template <typename Field>
    Field* add(const char* name, const QString& label, Field* field)
    {
        addField(name, label, field);
        return field;
    }
    QSpinBox* addNumber(const char* name, const QString& label, int value, int least, int most);
    QLineEdit* addText(const char* name, const QString& label, const QString& text);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& choices);
    /// Dim plain text across the form.
    void addRemark(const QString& text);

    /// Returns whether it was accepted. While `fault` says what is wrong, the form shows that and stays open.
    bool ask(std::function<QString()> fault = {});
    void accept() override;

protected:
    /// Unlike `setMinimumWidth`, this leaves fields that need more their room.
    void widenTo(int width);
    /// Call it when what the form complained of has been put right.
    void hideFault();

private:
    void addField(const char* name, const QString& label, QWidget* field);

    QVBoxLayout* m_column;
    QFormLayout* m_form;
    QLabel* m_faultLabel;
    std::function<QString()> m_fault;
};

/// Picks one of a project's sounds, or none, by any part of its name.
class SoundBox : public QComboBox {
public:
    /// `noneText` stands for `noSound`.
    SoundBox(const Project& project, SoundId chosen, const QString& noneText);

    /// Empty while the text names no sound.
    [[nodiscard]] std::optional<SoundId> sound() const;
    /// What is wrong with the text, if anything.
    [[nodiscard]] QString fault() const;

private:
    std::vector<SoundId> m_sounds;
};

} // namespace cw
