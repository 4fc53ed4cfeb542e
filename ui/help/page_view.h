#pragma once

#include <QTextBrowser>

namespace cw {

/// One page of the manual, with the history of those before it.
class PageView : public QTextBrowser {
public:
    PageView();

    /// Marks these words on this page and the next ones, and brings the section's first into sight.
    void markWords(const QStringList& words);

protected:
    void doSetSource(const QUrl& address, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void finishPage(const QUrl& address);
    void updateMarks();

    QStringList m_words;
};

} // namespace cw
