#pragma once

#include <QFont>
#include <QHash>
#include <QPixmap>

#include <unordered_map>

namespace cw {

/// Small opaque pictures of labelled boxes. Copying one is many times faster than drawing its text.
class Sprites {
public:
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
    const QPixmap& numbered(std::uint32_t number, const Look& look, MakeLabel&& makeLabel)
    {
        QPixmap& sprite = m_numbered[{number, look}];
        if (sprite.isNull())
            sprite = draw(makeLabel(), look);
        return sprite;
    }
    const QPixmap& labelled(const QString& label, const Look& look);

private:
    template <typename Label>
    using Key = std::pair<Label, Look>;
    struct KeyHash {
        template <typename Label>
        std::size_t operator()(const Key<Label>& key) const
        {
            const Look& look = key.second;
            return qHash(key.first,
                         (std::size_t{look.colour} * 251 + look.size.width()) * 31 + look.size.height());
        }
    };

    [[nodiscard]] QPixmap draw(const QString& label, const Look& look) const;

    QFont m_font;
    qreal m_pixelRatio = 1;
    std::unordered_map<Key<std::uint32_t>, QPixmap, KeyHash> m_numbered;
    std::unordered_map<Key<QString>, QPixmap, KeyHash> m_labelled;
};

} // namespace cw
