#include "ui/panels/common/live_panel.h"

#include "ui/theme/colours.h"

#include <QLabel>
#include <QVBoxLayout>

namespace cw {

LivePanel::LivePanel(Workbench& workbench, std::chrono::milliseconds delay, const QString& withoutSong)
    : m_workbench(workbench),
      m_body(new QWidget),
      m_withoutSong(adviceLabel(withoutSong)),
      m_work(delay, [this] {
          m_stale = !isVisible();
          Session* session = m_workbench.session();
          return session && !m_stale ? prepare(*session) : BackgroundWork::Job();
      })
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_body);
    layout->addWidget(m_withoutSong);
    showBodyOrAdvice();
    connect(&workbench, &Workbench::projectChanged, this, &LivePanel::invalidate);
    connect(&workbench, &Workbench::sessionChanged, this, [this] {
        forget();
        showBodyOrAdvice();
    });
}

void LivePanel::invalidate()
{
    m_stale = true;
    if (isVisible() || m_work.isBusy())
        m_work.request();
}

void LivePanel::noteFileRevision(std::uint64_t revision)
{
    if (std::exchange(m_fileRevision, revision) != revision)
        invalidate();
}

void LivePanel::showEvent(QShowEvent* /*event*/)
{
    if (m_stale)
        m_work.request();
}

void LivePanel::showBodyOrAdvice()
{
    m_body->setVisible(m_workbench.session() != nullptr);
    m_withoutSong->setVisible(m_workbench.session() == nullptr);
}

QLabel* captionLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(dimRole);
    return label;
}

QLabel* adviceLabel(const QString& text)
{
    QLabel* label = captionLabel(text);
    label->setObjectName("advice");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(16);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return label;
}

QLabel* valueLabel()
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QString plainToolTip(const QString& text)
{
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace cw
