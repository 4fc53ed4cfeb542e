#include "ui/help/manual.h"

#include <QHash>
#include <QRegularExpression>
#include <QResource>
#include <QTextDocument>

#include <algorithm>

namespace cw::manual {

namespace {

QString markdownOf(const QString& page)
{
    return QString::fromUtf8(QResource(address(page).path()).uncompressedData());
}

bool isHeading(const QTextBlock& block)
{
    return block.blockFormat().headingLevel() > 0;
}

void addSections(std::vector<Section>& sections, const QString& page)
{
    QTextDocument document;
    document.setMarkdown(markdownOf(page));
    for (const Heading& heading : headingsOf(document)) {
        QString text;
        for (QTextBlock block = heading.block.next(); block.isValid() && !isHeading(block);
             block = block.next())
            text += block.text() + ' ';
        sections.push_back(
            {address(page, heading.anchor), document.firstBlock().text(), heading.block.text(), text});
    }
}

qsizetype countIn(const QString& text, const QStringList& words)
{
    return std::ranges::count_if(
        words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

QUrl address(const QString& page, const QString& anchor)
{
    QUrl url("qrc:/manual/" + page);
    url.setFragment(anchor);
    return url;
}

std::vector<Heading> headingsOf(const QTextDocument& document)
{
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Heading> headings;
    QHash<QString, int> uses;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (!isHeading(block))
            continue;
        const QString anchor = block.text().toLower().remove(punctuation).replace(' ', '-');
        const int earlier = uses[anchor]++;
        headings.push_back({block, earlier == 0 ? anchor : anchor + '-' + QString::number(earlier)});
    }
    return headings;
}

std::vector<Link> linksIn(const QTextBlock& block)
{
    std::vector<Link> links;
    bool continues = false;
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        const QString target = range.format.anchorHref();
        const QString text = block.text().mid(range.start, range.length);
        if (continues && links.back().target == target)
            links.back().text += text;
        else if (!target.isEmpty())
            links.push_back({text, target});
        continues = !target.isEmpty();
    }
    return links;
}

std::vector<Chapter> chapters()
{
    QTextDocument document;
    document.setMarkdown(markdownOf(contentsPage));
    std::vector<Chapter> all;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2)
            all.push_back({block.text()});
        else if (const std::vector<Link> links = linksIn(block); !links.empty() && !all.empty())
            all.back().pages.push_back(links.front());
    }
    return all;
}

std::vector<Section> readSections()
{
    std::vector<Section> sections;
    for (const Chapter& chapter : chapters()) {
        for (const Link& page : chapter.pages)
            addSections(sections, page.target);
    }
    return sections;
}

std::vector<const Section*> search(const std::vector<Section>& sections, const QStringList& words)
{
    std::vector<const Section*> found;
    for (const Section& section : sections) {
        if (countIn(section.heading + ' ' + section.text, words) == words.size())
            found.push_back(&section);
    }
    if (found.empty()) {
        for (const Section& section : sections) {
            if (countIn(section.heading, words) > 0)
                found.push_back(&section);
        }
    }
    std::ranges::stable_sort(found, std::ranges::greater(), [&](const Section* section) {
        return std::pair(countIn(section->heading, words), countIn(section->pageTitle, words));
    });
    return found;
}

} // namespace cw::manual
