#pragma once

class QPalette;
class QTextDocument;

namespace cw::manual {

/// Gives a page that Qt has read from Markdown its spacing, colours and anchors. It may be run again.
void typeset(QTextDocument& document, const QPalette& palette);

void fitPictures(QTextDocument& document, int pageWidth, double pixelRatio);

} // namespace cw::manual
