#include "ui/files/questions.h"

#include "ui/theme/icons.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace cw {

namespace {

QLineEdit* addPassphraseField(QFormLayout& form, const QString& label)
{
    auto* field = new QLineEdit;
    field->setEchoMode(QLineEdit::Password);
    field->setMinimumWidth(280);
    form.addRow(label, field);
    return field;
}

} // namespace

LossAnswer askAboutLosses(QWidget* parent, const QString& fileName, const Diagnostics& losses,
                          bool offerProject)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(FilesText::tr("Before saving"));
    dialog.resize(620, 280);
    auto* list = new QListWidget;
    list->setWordWrap(true);
    list->setAccessibleName(FilesText::tr("What would be lost"));
    list->setSpacing(4);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Diagnostic& loss : losses)
        list->addItem(new QListWidgetItem(themeIcon("warning"), QString::fromStdString(loss.toText())));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(
        FilesText::tr("“%1” cannot hold everything. Nothing has been written yet.").arg(fileName)));
    layout->addWidget(list);
    auto* buttons = new QDialogButtonBox;
    layout->addWidget(buttons);
    const auto addAnswer = [&](const QString& text, QDialogButtonBox::ButtonRole role, LossAnswer answer) {
        QPushButton* button = buttons->addButton(text, role);
        QObject::connect(button, &QPushButton::clicked, &dialog,
                         [&dialog, answer] { dialog.done(static_cast<int>(answer)); });
        return button;
    };
    QPushButton* safest =
        addAnswer(FilesText::tr("Cancel"), QDialogButtonBox::RejectRole, LossAnswer::Cancel);
    addAnswer(FilesText::tr("Save &anyway"), QDialogButtonBox::DestructiveRole, LossAnswer::SaveAnyway);
    if (offerProject)
        safest = addAnswer(FilesText::tr("Save as &project…"), QDialogButtonBox::AcceptRole,
                           LossAnswer::SaveAsProject);
    safest->setDefault(true);
    safest->setFocus();
    return static_cast<LossAnswer>(dialog.exec());
}

bool wantsPassphrase(const Error& error)
{
    return error.diagnostic().code == "passphrase-needed" || error.diagnostic().code == "wrong-passphrase";
}

std::optional<std::string> askPassphrase(QWidget* parent, const QString& name, const Error& refusal)
{
    const QString text = refusal.diagnostic().code == "wrong-passphrase"
                             ? FilesText::tr("That passphrase does not open “%1”. Try again.")
                             : FilesText::tr("“%1” is protected by a passphrase.");
    QDialog dialog(parent);
    dialog.setWindowTitle(FilesText::tr("Passphrase"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(plainLabel(text.arg(name)));
    QLineEdit* field = addPassphraseField(*form, FilesText::tr("&Passphrase:"));
    QPushButton* ok = addOkAndCancel(dialog, *form, FilesText::tr("Open"));
    QObject::connect(field, &QLineEdit::textChanged, ok, [=] { ok->setEnabled(!field->text().isEmpty()); });
    return dialog.exec() == QDialog::Accepted ? std::optional(field->text().toStdString()) : std::nullopt;
}

std::optional<std::string> askNewPassphrase(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(FilesText::tr("Set passphrase"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(plainLabel(FilesText::tr(
        "The project file, its recovery copies and its earlier saves will open only with this "
        "passphrase. Nobody can bring it back if you forget it. Sound files are not covered.")));
    QLineEdit* first = addPassphraseField(*form, FilesText::tr("&Passphrase:"));
    QLineEdit* second = addPassphraseField(*form, FilesText::tr("&Again:"));
    QLabel* mismatch = plainLabel({});
    form->addRow({}, mismatch);
    QPushButton* ok = addOkAndCancel(dialog, *form, FilesText::tr("Set and save"));
    for (QLineEdit* field : {first, second}) {
        QObject::connect(field, &QLineEdit::textChanged, ok, [=] {
            ok->setEnabled(!first->text().isEmpty() && first->text() == second->text());
            mismatch->setText(first->text().startsWith(second->text()) ? QString()
                                                                       : FilesText::tr("The two differ."));
        });
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(first->text().toStdString()) : std::nullopt;
}

QPushButton* addOkAndCancel(QDialog& dialog, QFormLayout& form, const QString& okText, int leastWidth)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->setMinimumWidth(leastWidth); // On the dialog, it would cut off fields that need more.
    QPushButton* ok = buttons->addButton(okText, QDialogButtonBox::AcceptRole);
    ok->setEnabled(false);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form.addRow(buttons);
    // Only now that it is inside the dialog, which would otherwise give Enter to Cancel.
    ok->setDefault(true);
    return ok;
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace cw
