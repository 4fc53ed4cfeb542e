#pragma once

#include <QObject>

namespace cw {

/// A child of the workbench that is offered whatever the user opens, since not every file is a chart.
class OpeningDetour : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Returns whether it will see to these, in which case they are not opened.
    virtual bool take(const QStringList& paths) = 0;
    /// Its files, for the Open dialog: "*.wav *.ogg".
    [[nodiscard]] virtual QString patterns() const = 0;
};

} // namespace cw
