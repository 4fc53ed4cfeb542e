#include "ui/help/page_view.h"

#include "ui/help/typesetting.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QScrollBar>

namespace cw {

PageView::PageView()
{
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    // Pictures follow the width, so a bar that came and went could resize them for ever.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() * 1.15);
    setFont(reading);
    document()->setDocumentMargin(24);
    connect(this, &QTextBrowser::sourceChanged, this, &PageView::finishPage);
}

void PageView::doSetSource(const QUrl& address, QTextDocument::ResourceType type)
{
    // Or Qt would lay the page out once before it is typeset, and once after.
    document()->setLayoutEnabled(false);
    QTextBrowser::doSetSource(address, type);
    document()->setLayoutEnabled(true);
}

void PageView::finishPage(const QUrl& address)
{
    manual::typeset(*document(), palette());
    manual::fitPictures(*document(), viewport()->width(), devicePixelRatio());
    document()->setLayoutEnabled(true);
    // Qt lays a long page out bit by bit, and cannot scroll to what it has not reached.
    verticalScrollBar()->setMaximum(qRound(document()->documentLayout()->documentSize().height()) -
                                    viewport()->height());
    updateMarks();
    scrollToAnchor(address.fragment());
}

void PageView::markWords(const QStringList& words)
{
    m_words = words;
    updateMarks();
    const QTextCursor first = document()->find(words.value(0), cursorForPosition({0, 0}));
    if (!first.isNull() && cursorRect(first).bottom() > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect(first).top() -
                                      viewport()->height() / 2);
}

void PageView::updateMarks()
{
    QTextCharFormat marked;
    marked.setBackground(palette().brush(QPalette::Active, QPalette::Highlight));
    marked.setForeground(palette().brush(QPalette::Active, QPalette::HighlightedText));
    QList<ExtraSelection> marks;
    for (const QString& word : m_words) {
        for (QTextCursor at = document()->find(word); !at.isNull(); at = document()->find(word, at))
            marks.push_back({at, marked});
    }
    setExtraSelections(marks);
}

void PageView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        manual::typeset(*document(), palette());
        updateMarks();
    }
}

void PageView::resizeEvent(QResizeEvent* event)
{
    manual::fitPictures(*document(), viewport()->width(), devicePixelRatio());
    QTextBrowser::resizeEvent(event);
}

} // namespace cw
