#include "core/formats/project/byte_stream.h"

#include "core/model/translation.h"

#include <QtEndian>

#include <array>

namespace cw {

void ItemBudget::spend(std::uint64_t count, ListLimit limit)
{
    if (count > limit.most)
        refuseLargeProject(limit.things, limit.most);
    if (count > m_left)
        refuseLargeProject(sayLater("notes and other items in all its charts"), maxPayloadItems);
    m_left -= count;
}

void ByteWriter::signedNumber(int value)
{
    number(static_cast<std::uint32_t>(value));
}

void ByteWriter::real(double value)
{
    std::array<char, sizeof value> bytes{};
    qToLittleEndian(value, bytes.data());
    m_bytes.append(bytes.data(), bytes.size());
}

void ByteWriter::text(std::string_view value)
{
    number(value.size());
    m_bytes += value;
}

void ByteWriter::position(Position value)
{
    number(static_cast<std::uint64_t>(value.count()) * 2 + (value.isWhole() ? 0 : 1));
    if (!value.isWhole()) {
        number(value.numerator());
        number(value.denominator());
    }
}

std::string ByteWriter::finish()
{
    if (m_bytes.size() > maxPayloadBytes)
        refuseLargeProject(sayLater("bytes before compression"), maxPayloadBytes);
    return std::move(m_bytes);
}

int ByteReader::signedNumber()
{
    return static_cast<int>(number<std::uint32_t>());
}

double ByteReader::real()
{
    return qFromLittleEndian<double>(take(sizeof(double)).data());
}

std::string ByteReader::text()
{
    return std::string(take(anyNumber()));
}

Position ByteReader::position()
{
    const std::int64_t doubled = number(Position::farthest().count() * 2);
    const Position whole(doubled / 2);
    if (doubled % 2 == 0)
        return whole;
    const std::int64_t numerator = number(Position::maxDenominator);
    const std::int64_t denominator = number(Position::maxDenominator);
    if (numerator >= denominator)
        refuseDamagedProject(sayLater("a fraction is out of range"));
    return whole + Position::ratio(numerator, denominator);
}

std::size_t ByteReader::count(ListLimit limit)
{
    const std::uint64_t items = anyNumber();
    m_budget.spend(items, limit);
    return items;
}

std::string_view ByteReader::take(std::uint64_t size)
{
    if (size > m_rest.size())
        refuseDamagedProject(sayLater("its content ends early"));
    const std::string_view taken = m_rest.substr(0, size);
    m_rest.remove_prefix(size);
    return taken;
}

} // namespace cw
