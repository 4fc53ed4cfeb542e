#include "ui/help/typesetting.h"

#include "ui/help/manual.h"
#include "ui/theme/colours.h"

#include <QFontInfo>
#include <QPalette>
#include <QPixmap>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace cw::manual {

namespace {

/// From the page's colour towards the text's, which suits any theme.
QColor shade(const QPalette& palette, double amount)
{
    return blend(palette.color(QPalette::Base).rgb(), palette.color(QPalette::Text).rgb(), amount);
}

bool isCode(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void setBlock(const QTextBlock& block, const QPalette& palette)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const auto setMargins = [&](int top, int bottom) {
        format.setTopMargin(top);
        format.setBottomMargin(bottom);
    };
    if (format.headingLevel() > 0) {
        setMargins(format.headingLevel() == 1 ? 0 : 24, 8);
    } else if (isCode(block)) {
        setMargins(isCode(block.previous()) ? 0 : 10, isCode(block.next()) ? 0 : 10);
        format.setBackground(shade(palette, 0.08));
        format.setNonBreakableLines(false);
    } else if (!cursor.currentTable()) {
        const int gap = block.textList() ? 4 : 10;
        setMargins(gap, gap);
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void setWords(const QTextBlock& block, const QPalette& palette)
{
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format;
        if (!range.format.anchorHref().isEmpty())
            format.setForeground(palette.link());
        // Only code names a font, and Qt gives it the system's size and not the page's.
        if (range.format.hasProperty(QTextFormat::FontFamilies)) {
            format.setFontPointSize(QFontInfo(block.document()->defaultFont()).pointSizeF() * 0.92);
            format.setBackground(shade(palette, 0.08));
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
}

void setTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(shade(palette, 0.2));
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat head = cell.format();
        head.setBackground(shade(palette, 0.08));
        cell.setFormat(head);
    }
}

} // namespace

void typeset(QTextDocument& document, const QPalette& palette)
{
    QTextCursor whole(&document);
    whole.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        setBlock(block, palette);
        setWords(block, palette);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            setTable(*table, palette);
    }
    for (const Heading& heading : headingsOf(document)) {
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({heading.anchor});
        QTextCursor cursor(heading.block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
    whole.endEditBlock();
}

void fitPictures(QTextDocument& document, int pageWidth, double pixelRatio)
{
    const QString picture(QChar::ObjectReplacementCharacter);
    QTextImageFormat fitted;
    fitted.setWidth(pageWidth - 2 * document.documentMargin());
    for (QTextCursor at = document.find(picture); !at.isNull(); at = document.find(picture, at)) {
        // Qt would scale it as it paints, without smoothing.
        const QUrl file = address(at.charFormat().toImageFormat().name());
        document.addResource(
            QTextDocument::ImageResource, file,
            QPixmap(':' + file.path())
                .scaledToWidth(qRound(fitted.width() * pixelRatio), Qt::SmoothTransformation));
        at.mergeCharFormat(fitted);
    }
}

} // namespace cw::manual
