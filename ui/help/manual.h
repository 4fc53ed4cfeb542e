#pragma once

#include <QTextBlock>
#include <QUrl>

#include <vector>

// The pages of docs/, which are built into the program.

namespace cw::manual {

inline constexpr auto contentsPage = "README.md";

/// The address of a page, such as "bms.md".
[[nodiscard]] QUrl address(const QString& page, const QString& anchor = {});

struct Heading {
    QTextBlock block;
    QString anchor; ///< Spelt as GitHub does, so that one link works in both places.
};
[[nodiscard]] std::vector<Heading> headingsOf(const QTextDocument& document);

struct Link {
    QString text;
    QString target;
};
[[nodiscard]] std::vector<Link> linksIn(const QTextBlock& block);

struct Chapter {
    QString title;
    std::vector<Link> pages;
};
/// The headings of the contents page, each with the first link of every item under it.
[[nodiscard]] std::vector<Chapter> chapters();

/// A heading and the text up to the next one.
struct Section {
    QUrl address;
    QString pageTitle;
    QString heading;
    QString text;
};
/// Of every page, in the order of the contents.
[[nodiscard]] std::vector<Section> readSections();
/// The sections that hold all the words or, failing that, whose headings hold any. Those come first whose
/// headings hold the most.
[[nodiscard]] std::vector<const Section*> search(const std::vector<Section>& sections,
                                                 const QStringList& words);

} // namespace cw::manual
