#pragma once

#include <memory>
#include <utility>

namespace cw {

/// An immutable value whose copies share one allocation. It makes a project snapshot nearly free.
template <typename T>
class Shared {
public:
    Shared() : m_value(emptyValue()) {}
    Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    /// Replaces the value with a copy that `change` has altered.
    template <typename Change>
    void update(Change&& change)
    {
        T copy = *m_value;
        std::forward<Change>(change)(copy);
        *this = std::move(copy);
    }

    bool operator==(const Shared& other) const { return m_value == other.m_value || **this == *other; }

private:
    static const std::shared_ptr<const T>& emptyValue()
    {
        static const auto empty = std::make_shared<const T>();
        return empty;
    }

    std::shared_ptr<const T> m_value;
};

} // namespace cw
