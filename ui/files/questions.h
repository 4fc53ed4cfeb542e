#pragma once

#include "core/model/diagnostic.h"
#include "ui/session/ask.h"

#include <QCoreApplication>

#include <optional>

// The small dialogs of opening and saving. All their text is plain.

class QFormLayout;
class QLabel;
class QPushButton;

namespace cw {

/// What `tr` translates in this folder's free functions.
struct FilesText {
    Q_DECLARE_TR_FUNCTIONS(FilesText)
};

enum class LossAnswer : std::uint8_t { Cancel, SaveAnyway, SaveAsProject };

[[nodiscard]] LossAnswer askAboutLosses(QWidget* parent, const QString& fileName, const Diagnostics& losses,
                                        bool offerProject);

/// Whether another try, with a passphrase, may get past it.
[[nodiscard]] bool wantsPassphrase(const Error& error);
/// These are empty if the user cancels.
[[nodiscard]] std::optional<std::string> askPassphrase(QWidget* parent, const QString& name,
                                                       const Error& refusal);
[[nodiscard]] std::optional<std::string> askNewPassphrase(QWidget* parent);

/// Returns the button that accepts, which is disabled at first.
QPushButton* addOkAndCancel(QDialog& dialog, QFormLayout& form, const QString& okText, int leastWidth = 0);
/// A label that wraps, and shows markup as the text that it is.
[[nodiscard]] QLabel* plainLabel(const QString& text);

} // namespace cw
