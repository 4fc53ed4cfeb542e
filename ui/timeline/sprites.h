#pragma once

#include <QFont>
#include <QHash>
#include <QImage>
#include <QVarLengthArray>

#include <unordered_map>

namespace cw {

/// Small opaque pictures of labelled boxes. Copying one is many times faster than drawing its text.
class Sprites {
public:
    static constexpr int leastLabelHeight = 10;

    enum class Shape : std::uint8_t { Solid, Hollow, Striped, Plain };

    struct Look {
        QRgb colour = 0;
        QSize size;
        Shape shape = Shape::Solid;

        bool operator==(const Look&) const = default;
    };

    Sprites();

    /// Forgets everything if the screen's scale is another, or if too much has gathered.
    void beginFrame(qreal pixelRatio);
    void forgetNumbered();

    /// A box whose label is known by a number, so that its text is only worked out once.
    template <typename MakeLabel>
    const QImage& numbered(std::uint32_t number, const Look& look, MakeLabel&& makeLabel)
    {
        if (number >= m_numbered.size())
            m_numbered.resize(number + 1);
        for (const auto& [known, sprite] : m_numbered[number]) {
            if (known == look)
                return sprite;
        }
        ++m_numberedCount;
        return m_numbered[number].emplace_back(look, draw(makeLabel(), look)).second;
    }
    const QImage& labelled(const QString& label, const Look& look);

private:
    using Key = std::pair<QString, Look>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return qHash(key.first, key.second.colour); }
    };

    [[nodiscard]] QImage draw(const QString& label, const Look& look) const;
    void paintBox(QPainter& painter, const QString& label, const Look& look) const;

    QFont m_font;
    QFont m_smallFont;
    qreal m_pixelRatio = 1;
    std::vector<QVarLengthArray<std::pair<Look, QImage>, 4>> m_numbered;
    std::size_t m_numberedCount = 0;
    std::unordered_map<Key, QImage, KeyHash> m_labelled;
};

} // namespace cw
