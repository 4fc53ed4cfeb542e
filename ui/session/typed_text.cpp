#include "ui/session/typed_text.h"

namespace cw {

QString plainDigits(const QString& typed)
{
    return typed.normalized(QString::NormalizationForm_KC)
        .replace(u'。', u'.')
        .replace(u'・', u'/')
        .replace(u'ー', u'-')
        .replace(u'−', u'-');
}

QStringList searchWords(const QString& typed)
{
    return typed.simplified().split(' ', Qt::SkipEmptyParts);
}

} // namespace cw
